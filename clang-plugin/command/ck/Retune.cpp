// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/ck/Retune.h"
#include "ck/ast/Inventory.h"
#include "ck/ast/Retuning.h"
#include "ck/repair/PossibleUses.h"
#include "ck/repair/Propose.h"
#include "ck/repair/Quality.h"
#include "ck/rows/RowWriter.h"
#include "ck/text/Derived.h"
#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"
#include "command/ck/Select.h"
#include "driver/check/Locator.h"
#include "driver/fix/Proof.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace tilelint::ck {
namespace {

/// What is to be written, once it is proved.
struct Rewriting {
  std::vector<Edit> Edits;
  Place Row;
};

} // namespace

ExitStatus explainConflict(const RepairRequest &Request, raw_ostream &OS) {
  const Instance &Set = Request.Uses.front();
  RepairRequest Lenient = Request;
  Lenient.MaySpill = true;
  bool OnlySpills = findRepair(Lenient).has_value();
  OS << "No legal " << Set.info().Name;
  if (!Request.Locked.empty())
    OS << " has "
       << listValues(Set, Request.Locked -
                              ParamSet{Param::ACompute, Param::BCompute});
  if (OnlySpills) {
    OS << " and room for its accumulators in registers.\n";
    return ExitStatus::Findings;
  }
  OS << ". These rules are in conflict:\n";
  for (const Rule *R : rulesInConflict(Lenient))
    OS << "  " << R->Name << ": " << R->Summary << "\n";
  return ExitStatus::Findings;
}

static void printChanges(const Instance &Written, const Instance &Result) {
  const TemplateInfo &Info = Written.info();
  unsigned Width = 0;
  SmallVector<Param> Changed;
  for (Param P : paramsInOrder(Info, Release::all())) {
    if (Written[P] != Result[P]) {
      Changed.push_back(P);
      Width = std::max<unsigned>(Width, Info.nameOf(P).size());
    }
  }
  for (Param P : Changed)
    outs() << "  " << left_justify(Info.nameOf(P), Width) << "  "
           << (Written[P].isOmitted() ? "default" : display(P, Written[P]))
           << " -> " << display(P, Result[P]) << "\n";
}

static void printAnswer(const Selected &Row, const Repair &Best,
                        ArrayRef<Alternative> Others) {
  const Instance &Written = Row.Set;
  outs() << Row.Where << ": " << Written.info().Name << "\n";
  printChanges(Written, Best.Result);
  ParamSet Unknown = ParamSet::where([&](Param P) {
    return Written.params().contains(P) && isTuning(P) &&
           !Best.Result[P].isKnown() && !Best.Result[P].isOmitted();
  });
  if (!Unknown.empty())
    outs() << "Whether this is legal depends on "
           << Written.info().nameOf(Unknown.front())
           << ", which the uses of this row decide.\n";
  else if (Best.Changed.empty())
    outs() << (Written == Best.Result ? "This set is legal as it is.\n"
                                      : "Nothing else has to change.\n");
  if (Best.changesMeaning())
    outs()
        << "This changes what the kernel computes; no tuning alone is legal.\n";
  outs() << summarizeResources(Best.Result, Row.Build) << "\n";
  for (const Alternative &Other : Others) {
    outs() << "\nOr, to keep " << listValues(Written, Other.Keeps) << ":\n";
    printChanges(Written, Other.Edits.Result);
  }
}

static std::optional<Repair> search(RepairRequest &Request) {
  const Instance &Wanted = Request.Uses.front();
  // A set that is legal is its own repair, even if it spills.
  if (judge(Wanted, Request.Build).empty() &&
      mustSpill(Wanted, platformsOf(Wanted, Request.Build).front()) &&
      !Request.Locked.empty())
    return std::nullopt;
  // Someone is waiting for this one answer, so it may take longer than a
  // fix-it.
  Request.Budget *= 10;
  if (std::optional<Repair> Best = findRepair(Request))
    return Best;
  Request.MayChangeMeaning = true;
  RepairRequest SameRank = Request;
  SameRank.Locked.insert(Param::NDimSpatial);
  return findRepair(SameRank);
}

/// Other builds share a row of a list or of a header. These are the GPUs that
/// \p Result would harm in some use, or that the row is tuned for and would
/// lose.
static TargetSet gpusLost(const Selected &Row, ArrayRef<Selected> Uses,
                          const Instance &Result) {
  Release CK = Row.Build.releasesWith(Result.info()).Newest;
  std::vector<Instance> All = likelyUses(Row.Set, {Row.Build.CK});
  for (const Selected &One : Uses)
    All.push_back(One.Set);
  TargetSet Lost;
  for (const Instance &Old : All) {
    Instance New = Old;
    for (Param P : Old.params())
      if (Row.Set[P] != Result[P])
        New[P] = Result[P];
    Int OwnWaveSize = 0;
    for (Target GPU : targetsRunning(Old.info(), CK)) {
      bool Runs = checkOn(Old, {CK, GPU}).empty();
      if (Runs && OwnWaveSize == 0)
        OwnWaveSize = infoOf(GPU).WaveSize;
      if ((Runs && infoOf(GPU).WaveSize == OwnWaveSize &&
           !checkOn(New, {CK, GPU}).empty()) ||
          (harmOn(Old, {CK, GPU}).empty() && !harmOn(New, {CK, GPU}).empty()))
        Lost.insert(GPU);
    }
  }
  return Lost;
}

static Expected<Rewriting> rewriting(Inventory &All, const Selected &Row,
                                     const Repair &Best, ParamSet Writable,
                                     TargetSet Lost) {
  if (!Lost.empty())
    return createStringError(
        formatText("nothing was written, since other builds share this row, "
                   "and it would no longer work for {}",
                   Lost)
            .view());
  if (Best.changesMeaning())
    return createStringError("nothing was written, since the answer changes "
                             "what the kernel computes");
  for (Param P : Row.Set.params() - Writable)
    if (Row.Set[P] != Best.Result[P])
      return createStringError(
          Twine("nothing was written, since ") + Row.Set.info().nameOf(P) +
          (Row.Set[P].isOmitted() ? " is not in the list"
                                  : " has no text of its own to edit"));
  Locator Files(All.TU.PP.getSourceManager(), All.TU.PP.getLangOpts());
  return Rewriting{Files.editsOf(editsTowards(All, Row, Best.Result)),
                   Files.placeOf(Row.Naming->Id.anchor())};
}

static Error write(StringRef Path, const Rewriting &Change) {
  Expected<Options> Flags = optionsFromFlags();
  if (!Flags)
    return Flags.takeError();
  Expected<SourceSet> Files = openSources({Path.str()});
  if (!Files)
    return Files.takeError();
  CheckSettings Settings{*Flags};
  Settings.Jobs = hardware_concurrency().compute_thread_count();
  Expected<std::vector<FileChange>> Proven =
      proveRetuning(Change.Edits, Change.Row, *Files, Settings);
  if (!Proven)
    return Proven.takeError();
  if (Error E = applyFixes(*Proven))
    return E;
  for (const FileChange &File : *Proven)
    errs() << "wrote " << displayPath(File.Path) << "\n";
  return Error::success();
}

static Expected<ExitStatus> retuneRow(Inventory &All, ArrayRef<Selected> Uses,
                                      const Retuning &How, Rewriting &Change) {
  RepairRequest Request{{}, Uses.front().Build};
  for (const Selected &One : Uses)
    Request.Uses.push_back(One.Set);
  if (Error E = How.ApplyWishes(Request))
    return E;
  // The search starts from a use that needs it.
  auto Illegal = find_if(Request.Uses, [&](const Instance &Use) {
    return !judge(Use, Request.Build).empty();
  });
  size_t Start =
      Illegal == Request.Uses.end() ? 0 : Illegal - Request.Uses.begin();
  std::swap(Request.Uses.front(), Request.Uses[Start]);
  const Selected &Row = Uses[Start];

  RepairRequest Wider = Request;
  std::optional<Repair> Best = search(Request);
  if (!Best)
    return explainConflict(Request, How.AsRows ? errs() : outs());
  TargetSet Lost;
  if (Row.IsListed || All.Text.mayHaveOtherIncluders(Row.Loc))
    Lost = gpusLost(Row, Uses, Best->Result);
  if (!Lost.empty()) {
    // Prefer an answer that serves those GPUs too.
    Wider.Build = Setting::forList(
        Wider.Build.CK, Wider.Build.Targets | Wider.Build.WholeList | Lost);
    if (std::optional<Repair> Shared = search(Wider);
        Shared && !Shared->changesMeaning() &&
        judge(Shared->Result, Request.Build).empty() &&
        gpusLost(Row, Uses, Shared->Result).empty()) {
      Best = Shared;
      Lost = {};
    }
  }
  std::vector<Alternative> Others;
  if (!How.WritesFile)
    Others = findAlternatives(Request, *Best);
  if (How.AsRows) {
    rows::writeRow(outs(), Row.Where, Best->Result, Row.Build);
    for (const Alternative &Other : Others)
      rows::writeRow(outs(), Row.Where, Other.Edits.Result, Row.Build);
  } else {
    printAnswer(Row, *Best, Others);
  }
  outs().flush();
  if (How.WritesFile)
    if (Error E =
            rewriting(All, Row, *Best,
                      writableArguments(All, std::vector<WrittenInstance>(
                                                 Uses.begin(), Uses.end())),
                      Lost)
                .moveInto(Change))
      return E;
  return ExitStatus::Clean;
}

Expected<ExitStatus> retune(StringRef Place, const Retuning &How) {
  FilePlace Where = splitPlace(Place);
  ExitStatus Status = ExitStatus::Incomplete;
  Rewriting Change;
  Error Failure = parseFile(Where.Path, [&](const Unit &TU) -> Error {
    Inventory All(TU);
    std::vector<Selected> Uses;
    if (Error E = selectInstances(All, Where, Uses))
      return E;
    if (Uses.back().Where != Uses.front().Where)
      return createStringError("'" + Place +
                               "' has several instances; name one, such as " +
                               Uses.front().Where);
    return retuneRow(All, Uses, How, Change).moveInto(Status);
  });
  if (Failure)
    return Failure;
  if (!Change.Edits.empty())
    if (Error E = write(Where.Path, Change))
      return E;
  return Status;
}

} // namespace tilelint::ck
