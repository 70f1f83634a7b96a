// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/fix/Retuning.h"
#include "ck/find/Inventory.h"
#include "ck/fix/Edits.h"
#include "ck/repair/PossibleUses.h"
#include "ck/repair/Quality.h"
#include "ck/text/Derived.h"

using namespace clang;

namespace tilelint::ck {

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

Retuning findRetuning(Inventory &All, ArrayRef<Selected> Uses,
                      RepairRequest &Request) {
  // The search starts from a use that needs it.
  auto Illegal = llvm::find_if(Request.Uses, [&](const Instance &Use) {
    return !judge(Use, Request.Build).empty();
  });
  size_t Start =
      Illegal == Request.Uses.end() ? 0 : Illegal - Request.Uses.begin();
  std::swap(Request.Uses.front(), Request.Uses[Start]);
  const Selected &Row = Uses[Start];

  RepairRequest Wider = Request;
  std::optional<Repair> Best = search(Request);
  TargetSet Lost;
  if (Best && (Row.IsListed || All.Text.mayHaveOtherIncluders(Row.Loc)))
    Lost = gpusLost(Row, Uses, Best->Result);
  if (Lost.empty())
    return {Row, Best, Lost};
  // Prefer an answer that serves those GPUs too.
  Wider.Build = Setting::forList(
      Wider.Build.CK, Wider.Build.Targets | Wider.Build.WholeList | Lost);
  if (std::optional<Repair> Shared = search(Wider);
      Shared && !Shared->changesMeaning() &&
      judge(Shared->Result, Request.Build).empty() &&
      gpusLost(Row, Uses, Shared->Result).empty())
    return {Row, Shared, {}};
  return {Row, Best, Lost};
}

/// Those with text of their own, which all of \p Uses and no others share.
static ParamSet writableArguments(Inventory &All, ArrayRef<Selected> Uses) {
  const WrittenInstance &First = Uses.front();
  Sharing Text(*First.List, All.Traced);
  auto IsChosen = [&](const Use *Other) {
    return !isComplete(Other->Set) ||
           llvm::any_of(Uses, [&](const WrittenInstance &Chosen) {
             return Text.generalizes(*Chosen.Named, *Other);
           });
  };
  ParamSet Writable, Doubled;
  llvm::SmallDenseMap<SourceLocation, Param, 64> EditedBy;
  for (Param P : First.Set.params()) {
    if (!First.Set[P].isKnown())
      continue;
    const Origin &O = Text.originOf(*First.Named, P);
    if (O.Editable == Origin::Access::Locked || !O.Caveat.empty())
      continue;
    if (auto [Earlier, IsNew] = EditedBy.try_emplace(O.Edited.getBegin(), P);
        !IsNew)
      Doubled = Doubled | ParamSet{P, Earlier->second};
    ArrayRef<const Use *> Sharers = Text.sharers(*First.Named, P);
    if (llvm::all_of(Sharers, IsChosen) &&
        llvm::all_of(Uses, [&](const WrittenInstance &Chosen) {
          return llvm::is_contained(Sharers, Chosen.Named);
        }))
      Writable.insert(P);
  }
  return Writable - Doubled;
}

Expected<EditList> editsFor(Inventory &All, ArrayRef<Selected> Uses,
                            const Retuning &Found) {
  auto Refusal = [](const Twine &Reason) {
    return llvm::createStringError("nothing was written, since " + Reason);
  };
  const auto &[Row, Best, Lost] = Found;
  if (!Lost.empty())
    return Refusal(formatText("other builds share this row, and it would no "
                              "longer work for {}",
                              Lost)
                       .view());
  if (Best->changesMeaning())
    return Refusal("the answer changes what the kernel computes");
  ParamSet Writable = writableArguments(All, Uses);
  EditList Edits;
  for (Param P : Row.Set.params()) {
    if (Row.Set[P] == Best->Result[P])
      continue;
    if (!Writable.contains(P) || !canWrite(All.Traced.originOf(*Row.Named, P),
                                           Row.Set[P], Best->Result[P]))
      return Refusal(Twine(Row.Set.info().nameOf(P)) +
                     (Row.Set[P].isOmitted()
                          ? " is not in the list"
                          : " has no text of its own to edit"));
    appendEdits(All.Traced.originOf(*Row.Named, P), Row.Set.info(), P,
                Row.Set[P], Best->Result[P], All.TU.Context, Edits);
  }
  return Edits;
}

} // namespace tilelint::ck
