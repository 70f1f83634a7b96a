// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/ck/FitReport.h"
#include "ck/problem/ProblemText.h"
#include "ck/text/Derived.h"
#include "ck/text/ValueText.h"
#include "command/TextOutput.h"
#include "core/JSONText.h"
#include "driver/files/Paths.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint {

/// Enough to tell apart the instances that one line of a list stands for.
static std::string summary(const ListedFitting &F) {
  const TemplateInfo &Info = F.Set.info();
  StringRef Name = Info.Name;
  for (StringRef Prefix :
       {"DeviceGroupedConvFwd", "MultipleABD_", "MultipleD_", "Device"})
    Name.consume_front(Prefix);
  auto Show = [&](Param P) { return display(P, F.Set[P]); };
  std::string Out = formatv(
      "{0} {1}x{2}x{3}", Name, Show(Param::MPerBlock), Show(Param::NPerBlock),
      Show(Info.has(Param::K0PerBlock) ? Param::K0PerBlock : Param::KPerBlock));
  Reader R(F.Set, {});
  SmallVector<Param> Telling = {inputType(R), inputLayout(R), Param::ConvSpec};
  if (Info.has(Trait::Gemm))
    Telling.append({Param::BLayout, Param::GemmSpec});
  for (Param P : Telling)
    if (F.Set[P].isKnown() && !F.Assumed.contains(P))
      Out += " " + Show(P);
  return Out;
}

static std::string assignments(const Instance &Set, ArrayRef<Param> Which) {
  return join(map_range(Which,
                        [&](Param P) {
                          return std::string(Set.info().nameOf(P)) + "=" +
                                 display(P, Set[P]);
                        }),
              " ");
}

static void printRemarks(ArrayRef<rows::Objection> Remarks) {
  for (const rows::Objection &R : Remarks) {
    outs() << "  " << R.Message << " [" << R.Broken->Name << "]\n";
    if (!R.Note.empty())
      outs() << "    " << R.Note << '\n';
  }
}

/// Empty for a template that has no choice.
static std::string pipelineOf(const Instance &Set) {
  SmallVector<std::string> Words;
  for (Param P : {Param::Scheduler, Param::BlockPipeline, Param::LoopScheduler,
                  Param::GridPipeline})
    if (Value V = valueOf(Set, P); Set.info().has(P) && V.isKnown())
      Words.push_back(display(P, V));
  return join(Words, " ");
}

static void printInstance(const ListedFitting &F) {
  const Span &Where = F.Origin.Where;
  outs() << formatv("{0}:{1}:{2}: {3}: {4}\n", displayPath(Where.File),
                    Where.Begin.Line, Where.Begin.Column,
                    !F.fits()           ? "does not fit"
                    : F.Found.IsDecided ? "fits"
                                        : "may fit",
                    summary(F));
  printRemarks(F.Found.Findings);
  if (!F.fits()) {
    if (std::optional<Instance> Repaired = F.repair())
      outs() << "  it would fit with "
             << assignments(*Repaired, rows::differences(F.Set, *Repaired))
             << '\n';
    return;
  }
  SmallVector<std::string> Facts;
  if (F.Merit)
    Facts.push_back(
        formatv("{0}% padding, vectors {1:$[/]}", F.Merit->Waste,
                make_range(F.Merit->Vectors.begin(), F.Merit->Vectors.end())));
  if (std::string Pipeline = pipelineOf(F.Set); !Pipeline.empty())
    Facts.push_back("pipeline " + Pipeline);
  if (!F.Origin.Name.empty())
    Facts.push_back("in " + F.Origin.Name);
  if (!Facts.empty())
    outs() << "  " << join(Facts, ", ") << '\n';
}

using Selection = std::vector<const ListedFitting *>;

static void printBest(Selection Fits, bool ListsAll) {
  constexpr size_t MaxRows = 5;
  // The instances are in the order of the source, which settles ties.
  sort(Fits, [](const ListedFitting *A, const ListedFitting *B) {
    return A->ranksBefore(*B) || (!B->ranksBefore(*A) && A < B);
  });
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

static void printRefusals(const Selection &Refused, bool ListsAll) {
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
}

static void printAssumptions(ArrayRef<ListedFitting> All) {
  std::vector<std::string> Assumptions;
  for (const ListedFitting &F : All)
    for (Param P : F.Assumed)
      if (std::string One = assignments(F.Set, P);
          !is_contained(Assumptions, One))
        Assumptions.push_back(One);
  if (!Assumptions.empty())
    outs() << "note: where a list leaves them open, this assumes "
           << join(Assumptions, " ") << '\n';
}

void printFittings(const Problem &Sizes, ArrayRef<ListedFitting> All,
                   bool ListsAll) {
  auto HasOtherType = [](const ListedFitting &F) {
    return any_of(F.Found.Findings, [](const rows::Objection &R) {
      return R.Broken == &ProblemTypeRule;
    });
  };
  bool HidesTypes = !ListsAll && !all_of(All, HasOtherType);
  Selection Fits, Refused;
  for (const ListedFitting &F : All)
    if (!HidesTypes || !HasOtherType(F))
      (F.fits() ? Fits : Refused).push_back(&F);

  outs() << "problem: " << spell(Sizes) << '\n';
  printBest(Fits, ListsAll);
  printRefusals(Refused, ListsAll);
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

void writeFitting(const Problem &Sizes, const ListedFitting &F) {
  const TemplateInfo &Info = F.Set.info();
  json::OStream Out(outs());
  Out.object([&] {
    Out.attribute("problem", spell(Sizes));
    Out.attribute("file", jsonText(F.Origin.Where.File));
    Out.attribute("line", F.Origin.Where.Begin.Line);
    Out.attribute("column", F.Origin.Where.Begin.Column);
    Out.attribute("template", StringRef(Info.Name));
    Out.attribute("summary", summary(F));
    Out.attribute("list", jsonText(F.Origin.Name));
    Out.attribute("pipeline", pipelineOf(F.Set));
    if (F.Merit) {
      Out.attribute("padding_percent", F.Merit->Waste);
      Out.attribute("vectors", json::Array(F.Merit->Vectors));
    }
    Out.attribute("fits", F.fits() && !F.Found.IsDecided
                              ? json::Value(nullptr)
                              : json::Value(F.fits()));
    F.Found.writeFindings(Out);
    if (!F.Assumed.empty())
      Out.attributeObject("assumed", [&] {
        for (Param P : F.Assumed)
          Out.attribute(Info.nameOf(P), display(P, F.Set[P]));
      });
    if (!F.fits())
      rows::writeRepair(Out, F.Set, F.repair());
  });
  outs() << '\n';
}

} // namespace tilelint
