// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint fit`: which instances of a file can run a problem.

#include "ck/ast/Instances.h"
#include "ck/rows/Assessment.h"
#include "ck/rows/Assumptions.h"
#include "ck/rows/ProblemText.h"
#include "ck/text/ValueText.h"
#include "command/ParseFile.h"
#include "command/Subcommand.h"
#include "driver/parse/Paths.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint {
namespace {

enum class Format { Text, JSONLines };

struct Fitting {
  clang::PresumedLoc Where;
  /// With what had to be assumed.
  Instance Set;
  ParamSet Assumed;
  rows::Assessment Found;
  std::optional<Instance> Repaired;

  bool fits() const { return Found.Findings.empty(); }
};

} // namespace

static Expected<ExitStatus> fit();

static Subcommand
    Fit("fit", "List the CK instances of a file that can run a problem", fit);
static cl::opt<std::string> Input(cl::Positional, cl::desc("<file>"),
                                  cl::sub(Fit), cl::cat(optionCategory()));
static cl::list<std::string>
    Problems("problem",
             cl::desc("\"N=32 C=64 K=128 input=56x56 filter=3x3 pad=1\", "
                      "\"M=256 N=128 K=64\", or an "
                      "MIOpenDriver command; may be repeated"),
             cl::value_desc("sizes"), cl::sub(Fit), cl::cat(optionCategory()));
static cl::opt<Format> OutputFormat(
    "format", cl::desc("How to print the answers"),
    cl::values(clEnumValN(Format::Text, "text", "For people"),
               clEnumValN(Format::JSONLines, "json", "One object to a line")),
    cl::sub(Fit), cl::cat(optionCategory()));

/// A file that includes a header of instance lists seldom uses them all.
static std::vector<WrittenInstance> instancesOfFile(const Unit &TU) {
  const clang::SourceManager &SM = TU.Context.getSourceManager();
  std::vector<WrittenInstance> All = instancesIn(TU);
  auto IsUnusedInHeader = [&](const WrittenInstance &I) {
    return !isComplete(I.Set) && !SM.isWrittenInMainFile(I.Loc);
  };
  if (!all_of(All, IsUnusedInHeader))
    erase_if(All, IsUnusedInHeader);
  return All;
}

static Fitting tryFitting(const Unit &TU, const WrittenInstance &Written,
                          const Problem &Sizes) {
  Fitting F = {TU.Context.getSourceManager().getPresumedLoc(Written.Loc),
               Written.Set,
               {},
               {},
               {}};
  F.Assumed = rows::assumeFromProblem(F.Set, Written.Build.CK.Newest, Sizes);
  rows::Assessor Judge(TU.Out.options(), Written.Build, &Sizes);
  Judge.checkArguments(Written.Set, F.Found, /*OnlyIfFatal=*/true);
  Judge.checkProblem(F.Set, F.Found);
  if (!F.fits())
    F.Repaired = Judge.repair(F.Set);
  return F;
}

/// Enough to tell apart the instances that one line of a list stands for.
static std::string summary(const Fitting &F) {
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
    Telling.append({Param::BLayout, Param::GemmSpec, Param::BlockPipeline});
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

static void printRemarks(ArrayRef<rows::Remark> Remarks, StringRef Label) {
  for (const rows::Remark &R : Remarks) {
    outs() << "  " << Label << R.Message << " [" << R.Broken->Name << "]\n";
    if (!R.Note.empty())
      outs() << "    " << R.Note << '\n';
  }
}

static void printText(const Problem &Sizes, ArrayRef<Fitting> All) {
  outs() << "problem: " << spell(Sizes) << '\n';
  for (bool Fits : {true, false}) {
    for (const Fitting &F : All) {
      if (F.fits() != Fits)
        continue;
      outs() << formatv("{0}:{1}:{2}: {3}: {4}\n",
                        displayPath(F.Where.getFilename()), F.Where.getLine(),
                        F.Where.getColumn(),
                        !Fits               ? "does not fit"
                        : F.Found.IsDecided ? "fits"
                                            : "may fit",
                        summary(F));
      printRemarks(F.Found.Findings, "");
      printRemarks(F.Found.Warnings, "warning: ");
      if (F.Repaired)
        outs() << "  it would fit with "
               << assignments(*F.Repaired,
                              rows::differences(F.Set, *F.Repaired))
               << '\n';
    }
  }
  std::vector<std::string> Assumptions;
  for (const Fitting &F : All)
    for (Param P : F.Assumed)
      if (std::string One = assignments(F.Set, P);
          !is_contained(Assumptions, One))
        Assumptions.push_back(One);
  if (!Assumptions.empty())
    outs() << "note: where a list leaves them open, this assumes "
           << join(Assumptions, " ") << '\n';
  size_t Fit = count_if(All, [](const Fitting &F) { return F.fits(); });
  size_t Open = count_if(
      All, [](const Fitting &F) { return F.fits() && !F.Found.IsDecided; });
  outs() << formatv("{0} of {1} instance{2} can run this problem", Fit - Open,
                    All.size(), All.size() == 1 ? "" : "s");
  if (Open != 0)
    outs() << formatv("; {0} more may, depending on unknown arguments", Open);
  outs() << '\n';
}

static void printJSON(const Problem &Sizes, const Fitting &F) {
  const TemplateInfo &Info = F.Set.info();
  json::OStream Out(outs());
  Out.object([&] {
    StringRef File = F.Where.getFilename();
    Out.attribute("problem", spell(Sizes));
    Out.attribute("file",
                  json::isUTF8(File) ? File.str() : json::fixUTF8(File));
    Out.attribute("line", F.Where.getLine());
    Out.attribute("column", F.Where.getColumn());
    Out.attribute("template", StringRef(Info.Name));
    Out.attribute("summary", summary(F));
    Out.attribute("fits", F.fits() && !F.Found.IsDecided
                              ? json::Value(nullptr)
                              : json::Value(F.fits()));
    F.Found.writeAttributes(Out);
    if (!F.Assumed.empty())
      Out.attributeObject("assumed", [&] {
        for (Param P : F.Assumed)
          Out.attribute(Info.nameOf(P), display(P, F.Set[P]));
      });
    if (!F.fits())
      rows::writeRepair(Out, F.Set, F.Repaired);
  });
  outs() << '\n';
}

static ExitStatus report(const Unit &TU, ArrayRef<WrittenInstance> Instances,
                         const Problem &Sizes) {
  std::vector<Fitting> All;
  for (const WrittenInstance &Written : Instances)
    All.push_back(tryFitting(TU, Written, Sizes));
  if (OutputFormat == Format::Text)
    printText(Sizes, All);
  else
    for (const Fitting &F : All)
      printJSON(Sizes, F);

  ExitStatus Status = ExitStatus::Findings;
  for (const Fitting &F : All) {
    if (F.fits() && F.Found.IsDecided)
      return ExitStatus::Clean;
    if (F.fits())
      Status = ExitStatus::Incomplete;
  }
  return Status;
}

static Expected<ExitStatus> fit() {
  if (Input.empty())
    return createStringError("name a file that has CK instances");
  if (Problems.empty())
    return createStringError(
        "give a problem, as in --problem \"N=32 C=64 K=128 input=56x56 "
        "filter=3x3 pad=1\" or --problem \"M=256 N=128 K=64\"");
  std::vector<Problem> AllSizes;
  for (const std::string &Text : Problems)
    if (Error E = parseProblem(Text).moveInto(AllSizes.emplace_back()))
      return createStringError("--problem: " + toString(std::move(E)));

  ExitStatus Status = ExitStatus::Clean;
  Error Failure = parseFile(Input, [&](const Unit &TU) -> Error {
    std::vector<WrittenInstance> Instances = instancesOfFile(TU);
    if (Instances.empty())
      return createStringError(
          Input + " has no CK instance that tilelint has rules for");
    for (const Problem &Sizes : AllSizes)
      Status = std::max(Status, report(TU, Instances, Sizes));
    return Error::success();
  });
  if (Failure)
    return Failure;
  return Status;
}

} // namespace tilelint
