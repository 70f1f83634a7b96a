// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/ck/FitReport.h"
#include "ck/problem/ProblemText.h"
#include "command/TextOutput.h"
#include "core/JSONText.h"
#include "driver/files/Paths.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint {

static void printRemarks(ArrayRef<rows::Objection> Remarks) {
  for (const rows::Objection &R : Remarks) {
    outs() << "  " << R.Message << " [" << R.Broken->Name << "]\n";
    if (!R.Note.empty())
      outs() << "    " << R.Note << '\n';
  }
}

static void printInstance(const ListedFitting &F) {
  const Span &Where = F.Origin.Where;
  outs() << formatv("{0}:{1}:{2}: {3}: {4}\n", displayPath(Where.File),
                    Where.Begin.Line, Where.Begin.Column,
                    !F.fits()           ? "does not fit"
                    : F.Found.IsDecided ? "fits"
                                        : "may fit",
                    F.Summary);
  printRemarks(F.Found.Findings);
  if (!F.fits()) {
    if (std::string Changes = F.DescribeRepair(); !Changes.empty())
      outs() << "  it would fit with " << Changes << '\n';
    return;
  }
  SmallVector<std::string> Facts;
  if (F.Merit)
    Facts.push_back(
        formatv("{0}% padding, vectors {1:$[/]}", F.Merit->Waste,
                make_range(F.Merit->Vectors.begin(), F.Merit->Vectors.end())));
  if (!F.Pipeline.empty())
    Facts.push_back("pipeline " + F.Pipeline);
  if (!F.Origin.Name.empty())
    Facts.push_back("in " + F.Origin.Name);
  if (!Facts.empty())
    outs() << "  " << join(Facts, ", ") << '\n';
}

using Selection = std::vector<const ListedFitting *>;

/// Those that fit, best first.
static Selection ranked(ArrayRef<ListedFitting> All) {
  Selection Fits;
  for (const ListedFitting &F : All)
    if (F.fits())
      Fits.push_back(&F);
  // The instances are in the order of the source, which settles ties.
  sort(Fits, [](const ListedFitting *A, const ListedFitting *B) {
    return A->ranksBefore(*B) || (!B->ranksBefore(*A) && A < B);
  });
  return Fits;
}

static void printBest(const Selection &Fits, bool ListsAll) {
  constexpr size_t MaxRows = 5;
  // One row of a list stands for many instances.
  std::set<Place> Rows;
  size_t Left = 0;
  for (const ListedFitting *F : Fits)
    if (ListsAll ||
        (Rows.size() < MaxRows && Rows.insert(F->Origin.Where.place()).second))
      printInstance(*F);
    else
      ++Left;
  if (Left != 0)
    outs() << "and " << Left << " more; --all lists them\n";
}

/// Of those with the fewest objections, the one that needs the fewest edits.
static void printNearest(Selection Refused) {
  constexpr size_t MaxRepaired = 64;
  sort(Refused, [](const ListedFitting *A, const ListedFitting *B) {
    return std::pair(A->Found.Findings.size(), A) <
           std::pair(B->Found.Findings.size(), B);
  });
  const ListedFitting *Nearest = nullptr;
  size_t Fewest = SIZE_MAX;
  for (const ListedFitting *F : ArrayRef(Refused).take_front(MaxRepaired))
    if (size_t Edits = StringRef(F->DescribeRepair()).count('=');
        Edits > 0 && Edits < Fewest)
      std::tie(Nearest, Fewest) = std::pair(F, Edits);
  if (!Nearest)
    return;
  outs() << "The nearest is:\n";
  printInstance(*Nearest);
}

static void printRefusals(const Selection &Refused, bool ListsAll, bool IsAll) {
  constexpr size_t MaxInFull = 4, MaxReasons = 8;
  if (ListsAll || Refused.size() <= MaxInFull) {
    for (const ListedFitting *F : Refused)
      printInstance(*F);
    return;
  }
  MapVector<const Rule *, Selection> ByRule;
  for (const ListedFitting *F : Refused)
    ByRule[F->Found.Findings.front().Broken].push_back(F);
  auto Groups = ByRule.takeVector();
  sort(Groups, [](const auto &A, const auto &B) {
    return std::pair(B.second.size(), A.first->Name) <
           std::pair(A.second.size(), B.first->Name);
  });
  outs() << Refused.size()
         << " do not fit. For each reason, this is one case:\n";
  size_t Left = Refused.size();
  for (const auto &[Broken, Cases] : ArrayRef(Groups).take_front(MaxReasons)) {
    outs() << formatv("{0,6}  {1} [{2}]\n", Cases.size(),
                      Cases.front()->Found.Findings.front().Message,
                      StringRef(Broken->Name));
    Left -= Cases.size();
  }
  if (Left != 0)
    outs() << formatv("{0,6}  have other reasons\n", Left);
  if (IsAll)
    printNearest(Refused);
}

static void printAssumptions(ArrayRef<ListedFitting> All) {
  std::vector<std::string> Assumptions;
  for (const ListedFitting &F : All)
    for (const auto &[Name, Value] : F.Assumed)
      if (std::string One = formatv("{0}={1}", Name, Value);
          !is_contained(Assumptions, One))
        Assumptions.push_back(One);
  if (!Assumptions.empty())
    outs() << "note: where a list leaves them open, this assumes "
           << join(Assumptions, " ") << '\n';
}

void printFittings(const Problem &Sizes, ArrayRef<ListedFitting> All,
                   bool ListsAll) {
  auto HasOtherType = [](const ListedFitting &F) { return F.HasOtherType; };
  bool HidesTypes = !ListsAll && !all_of(All, HasOtherType);
  Selection Fits = ranked(All), Refused;
  for (const ListedFitting &F : All)
    if (!F.fits() && (!HidesTypes || !HasOtherType(F)))
      Refused.push_back(&F);

  outs() << "problem: " << spell(Sizes) << '\n';
  printBest(Fits, ListsAll);
  printRefusals(Refused, ListsAll, Fits.empty());
  printAssumptions(All);
  size_t Open = count_if(
      Fits, [](const ListedFitting *F) { return !F->Found.IsDecided; });
  outs() << Fits.size() - Open << " of " << counted(All.size(), "instance")
         << " can run this problem";
  if (Open != 0)
    outs() << "; " << Open << " more may, depending on unknown arguments";
  if (size_t Hidden = All.size() - Fits.size() - Refused.size())
    outs() << "; not shown: " << Hidden << " of other data types";
  outs() << '\n';
}

static void writeFitting(const Problem &Sizes, const ListedFitting &F,
                         size_t Rank) {
  json::OStream Out(outs());
  Out.object([&] {
    Out.attribute("problem", spell(Sizes));
    Out.attribute("file", jsonText(F.Origin.Where.File));
    Out.attribute("line", F.Origin.Where.Begin.Line);
    Out.attribute("column", F.Origin.Where.Begin.Column);
    Out.attribute("template", F.Template);
    Out.attribute("summary", F.Summary);
    Out.attribute("list", jsonText(F.Origin.Name));
    Out.attribute("pipeline", F.Pipeline);
    if (F.Merit) {
      Out.attribute("padding_percent", F.Merit->Waste);
      Out.attribute("vectors", json::Array(F.Merit->Vectors));
    }
    Out.attribute("fits", F.fits() && !F.Found.IsDecided
                              ? json::Value(nullptr)
                              : json::Value(F.fits()));
    if (F.fits())
      Out.attribute("rank", Rank);
    F.Found.writeFindings(Out);
    if (!F.Assumed.empty())
      Out.attributeObject("assumed", [&] {
        for (const auto &[Name, Value] : F.Assumed)
          Out.attribute(Name, Value);
      });
    if (!F.fits())
      F.WriteRepair(Out);
  });
  outs() << '\n';
}

void writeFittings(const Problem &Sizes, ArrayRef<ListedFitting> All) {
  std::vector<size_t> Ranks(All.size());
  for (auto [Place, F] : enumerate(ranked(All)))
    Ranks[F - All.begin()] = Place + 1;
  for (auto [F, Rank] : zip(All, Ranks))
    writeFitting(Sizes, F, Rank);
}

} // namespace tilelint
