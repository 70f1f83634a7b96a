// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/ck/Retune.h"
#include "ck/Configured.h"
#include "ck/Templates.h"
#include "ck/find/Inventory.h"
#include "ck/find/Select.h"
#include "ck/fix/Retuning.h"
#include "ck/repair/Propose.h"
#include "ck/rows/Ranking.h"
#include "ck/rows/RowWriter.h"
#include "ck/text/Derived.h"
#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"
#include "command/ParseFile.h"
#include "command/cktile/Commands.h"
#include "driver/check/Locator.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace tilelint::ck {

/// With another type, a load keeps its bytes, and so does a row of the tile.
static void keepBytes(Instance &Use, const Instance &Old, ParamSet Locked) {
  Reader Now(Use, {}), Before(Old, {});
  for (Side S : {SideA, SideB}) {
    Param Type = onSide(Param::ADataType, S);
    Int From = bytesOf(Before.type(Type)), To = bytesOf(Now.type(Type));
    if (Now.hasGuessed() || Before.hasGuessed() || From == To ||
        !Now.has(Param::ASrcWidth))
      continue;
    ParamSet Scaled = {onSide(Param::AK1, S), onSide(Param::ADstWidth, S),
                       onSide(Param::ASrcWidth, S)};
    if (S == SideA)
      Scaled.insert(Param::KPerBlock);
    for (Param P : (Scaled & Use.params()) - Locked)
      // Scalar loads are there for problems of odd sizes.
      if (Old[P].isKnown() && Old[P][0] > 1)
        Use[P] = Value::of(larger(Old[P][0] * From / To, 1));
  }
}

Error applyWishes(RepairRequest &Request, const Wishes &Asked,
                  const Options &Opts) {
  const std::vector<Instance> Before = Request.Uses;
  for (Instance &Use : Request.Uses) {
    for (const std::string &Assignment : Asked.ToSet) {
      Expected<Param> P = assign(Use, Assignment);
      if (!P)
        return P.takeError();
      if (!isNumeric(kindOf(*P)) && !isSequence(kindOf(*P)) &&
          is_contained(Use[*P], 0) && kindOf(*P) != Kind::Operation)
        return createStringError("the value in '" + Assignment +
                                 "' is not one that tilelint knows");
      Request.Locked.insert(*P);
    }
  }
  for (const std::string &Name : Asked.ToKeep) {
    Expected<Param> P = parseParam(Request.Uses.front().info(), Name);
    if (!P)
      return P.takeError();
    Request.Locked.insert(*P);
  }
  for (auto [Use, Old] : zip(Request.Uses, Before))
    keepBytes(Use, Old, Request.Locked);
  Request.MaySpill = false;
  Request.Waived = disabledRules(Opts);
  return Error::success();
}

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

ExitStatus explainMisfit(const Instance &Set, const Setting &Build,
                         const Wishes &How, const Options &Opts) {
  raw_ostream &OS = How.AsRows ? errs() : outs();
  OS << "No tuning of " << Set.info().Name << " runs this problem.\n";
  if (How.Sizes)
    for (const rows::Objection &Each :
         Fitting(Opts, *How.Sizes, {Set, Build}).Found.Findings)
      OS << "  " << Each.Message << " [" << Each.Broken->Name << "]\n";
  return ExitStatus::Findings;
}

void printChanges(const Instance &Written, const Instance &Result) {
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
                        ParamSet Wished, ArrayRef<Alternative> Others) {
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
  else if (all_of(rows::differences(Written, Best.Result),
                  [&](Param P) { return Wished.contains(P); }))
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

static Expected<ExitStatus> retuneRow(Inventory &All, ArrayRef<Selected> Uses,
                                      const Wishes &How, Rewriting &Change) {
  RepairRequest Request{{}, Uses.front().Build};
  for (const Selected &One : Uses)
    Request.Uses.push_back(One.Set);
  if (Error E = applyWishes(Request, How, All.TU.Out.options()))
    return E;
  std::vector<Instance> Tuned;
  if (How.Sizes) {
    Tuned = tuneFor({Request}, *How.Sizes, All.TU.Out.options());
    if (Tuned.empty())
      return explainMisfit(Request.Uses.front(), Request.Build, How,
                           All.TU.Out.options());
    std::vector<Param> Changed =
        rows::differences(Request.Uses.front(), Tuned.front());
    for (Instance &Use : Request.Uses)
      for (Param P : Changed)
        Use[P] = Tuned.front()[P];
  }
  auto [Row, Best, Lost] = findRetuning(All, Uses, Request);
  if (!Best)
    return explainConflict(Request, How.AsRows ? errs() : outs());
  std::vector<Alternative> Others;
  if (!How.WritesFile)
    Others = findAlternatives(Request, *Best);
  if (How.AsRows) {
    rows::writeRow(outs(), Row.Where, Best->Result, Row.Build);
    for (const Alternative &Other : Others)
      rows::writeRow(outs(), Row.Where, Other.Edits.Result, Row.Build);
    for (const Instance &Next : ArrayRef(Tuned).drop_front(!Tuned.empty()))
      rows::writeRow(outs(), Row.Where, Next, Row.Build);
  } else {
    printAnswer(Row, *Best, Request.Locked, Others);
    for (const Instance &Next : ArrayRef(Tuned).drop_front(!Tuned.empty())) {
      outs() << "\nOr:\n";
      printChanges(Row.Set, Next);
    }
  }
  outs().flush();
  if (!How.WritesFile)
    return ExitStatus::Clean;
  Expected<EditList> Edits = editsFor(All, Uses, {Row, Best, Lost});
  if (!Edits)
    return Edits.takeError();
  Locator Files(All.TU.PP.getSourceManager(), All.TU.PP.getLangOpts());
  Change = {Files.editsOf(*Edits), {Files.placeOf(Row.Named->Id.anchor())}};
  return ExitStatus::Clean;
}

Expected<ExitStatus> retune(StringRef Place, const Wishes &How) {
  FilePlace Where = splitPlace(Place);
  ExitStatus Status = ExitStatus::Incomplete;
  Rewriting Change;
  Error Failure = parseFile(Where.Path, [&](const Unit &TU) -> Error {
    Inventory All(TU);
    std::vector<Selected> Uses;
    if (Error E = selectInstances(All, Where.Path, Where.Line, Uses)) {
      cktile::Inventory Tile(TU);
      Tile.scan();
      if (Tile.Kernels.empty())
        return E;
      consumeError(std::move(E));
      return cktile::retuneConfig(Tile, Where, How, Change).moveInto(Status);
    }
    if (Uses.back().Where != Uses.front().Where)
      return createStringError("'" + Place +
                               "' has several instances; name one, such as " +
                               Uses.front().Where);
    return retuneRow(All, Uses, How, Change).moveInto(Status);
  });
  if (Failure)
    return Failure;
  if (!Change.Edits.empty())
    if (Error E = rewrite(Where.Path, Change))
      return E;
  return Status;
}

} // namespace tilelint::ck
