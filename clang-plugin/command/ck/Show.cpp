// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint show`: an instance's arguments by name, and what CK derives.

#include "command/Subcommand.h"
#include "command/ck/Select.h"
#include "report/ck/ValueText.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

static Expected<ExitStatus> runShow();
static Subcommand
    Show("show", "Print CK instances as tables of names and values", runShow);
static cl::opt<std::string> Place(cl::Positional, cl::Required,
                                  cl::desc("FILE[:LINE]"), cl::sub(Show),
                                  cl::cat(optionCategory()));

namespace {
class Table {
public:
  explicit Table(const Selected &Of) : Of(Of) {
    for (Param P : signatureOf(Of.Set.family()).members())
      Width = std::max<unsigned>(Width, nameOf(Of.Set.family(), P).size());
  }

  void print() const {
    Family F = Of.Set.family();
    outs() << Of.Where << ": " << templateName(F) << "\n";
    ParamSet Later = signatureOf(F).members();
    for (Param P : signatureOf(F).inOrder()) {
      Later = Later - ParamSet{P};
      if (P != Param::DirectLoad || Of.Build.Rev != Revision::Oct2024)
        printArgument(P);
    }
    for (Param P : Later)
      if (!Of.Set[P].isOmitted())
        printArgument(P);

    TargetSet Running = targetsRunning(F, Of.Build.Rev);
    TargetSet Targets = (Of.Build.Targets | Of.Build.WholeList) & Running;
    for (Target T : Targets.empty() ? TargetSet{*Running.begin()} : Targets)
      printDerived({Of.Build.Rev, T});
    printMissingKernels();
  }

private:
  void row(StringRef Name, const Twine &Shown) const {
    outs() << "  " << left_justify(Name, Width) << "  " << Shown << "\n";
  }

  void printMissingKernels() const {
    TargetSet Missing, Running;
    for (Target T : KnownTargets)
      (checkOn(Of.Set, {Of.Build.Rev, T}).empty() ? Running : Missing)
          .insert(T);
    Missing = Missing & (Of.Build.Targets | Of.Build.WholeList);
    if (Missing.empty() || Running.empty())
      return;
    outs() << formatText("It does not run on {}, only on {}.", Missing, Running)
                  .view();
    if (Of.IsListed && judge(Of.Set, {Of.Build.Rev, Missing, {}}).empty())
      outs() << " In a list that is normal: CK chooses a row at run time.";
    outs() << "\n";
  }

  void printArgument(Param P) const {
    Reader R(Of.Set, {});
    const Value &V = Of.Set[P];
    if (!V.isOmitted())
      return row(R.name(P), V.isKnown() ? display(P, V)
                                        : "depends on a template parameter");
    bool IsType = P == Param::ACompute || P == Param::BCompute;
    Value Default =
        IsType ? Value::of(R.computeType(P == Param::ACompute ? SideA : SideB))
               : defaultOf(P);
    row(R.name(P),
        display(P, R.hasGuessed() ? Value::unknown() : Default) + " (default)");
  }

  void printDerived(Platform On) const {
    outs() << "On " << infoOf(On.GPU).Name << ", with CK "
           << RevisionNames[static_cast<int>(On.Rev)] << ":\n";
    auto Derived = [&](StringRef Name,
                       function_ref<std::string(Reader &)> Compute) {
      Reader R(Of.Set, On);
      std::string Shown = Compute(R);
      row(Name, R.hasGuessed() ? "unknown" : Shown);
    };
    Derived("waves", [&](Reader &R) -> std::string {
      Int WaveSize = infoOf(On.GPU).WaveSize;
      if (R.is(DlFamilies))
        return formatv("{0} of {1} threads",
                       roundUp(R[Param::BlockSize], WaveSize) / WaveSize,
                       WaveSize);
      Tiling T(R);
      if (!T.exists())
        return "none fit the tile";
      return formatv(
          "{0} x {1} of {2} threads, each {3} x {4} instructions of {5}x{6}",
          T.waves(SideA), T.waves(SideB), waveSize(R), T.repeat(SideA),
          T.repeat(SideB), T.instruction(SideA), T.instruction(SideB));
    });
    if (!DlFamilies.contains(Of.Set.family()))
      Derived("KPack", [](Reader &R) { return std::to_string(kPack(R)); });
    Derived("LDS bytes", [&](Reader &R) {
      return formatv("{0} of {1}", ldsBytes(R), infoOf(On.GPU).LdsBytes).str();
    });
  }

  const Selected &Of;
  unsigned Width = 0;
};
} // namespace

static Expected<ExitStatus> runShow() {
  Expected<std::vector<Selected>> Found = selectInstances(Place);
  if (!Found)
    return Found.takeError();
  interleave(
      *Found, [](const Selected &One) { Table(One).print(); },
      [] { outs() << "\n"; });
  return ExitStatus::Clean;
}

} // namespace tilelint::ck
