// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/repair/Porting.h"
#include "ck/repair/PossibleUses.h"
#include "llvm/ADT/STLExtras.h"

namespace tilelint::ck {

std::vector<Instance> usesToTry(const Instance &Row, const Setting &Build) {
  std::vector<Instance> Uses = likelyUses(Row, {Build.CK});
  return Uses.empty() ? std::vector{Row} : Uses;
}

TargetSet gpusRunning(llvm::ArrayRef<Instance> Uses, const Setting &Build) {
  std::optional<TargetSet> Common;
  for (const Instance &Use : Uses) {
    Release CK = Build.releasesWith(Use.info()).Newest;
    TargetSet Own;
    for (Target GPU :
         targetsRunning(Use.info(), CK, Build.WholeList) - OtherTargets)
      if (checkOn(Use, {CK, GPU}).empty())
        Own.insert(GPU);
    if (!Own.empty())
      Common = Common.value_or(Own) & Own;
  }
  return Common.value_or(TargetSet());
}

std::optional<Instance> port(const Instance &Row, std::vector<Instance> Uses,
                             const Setting &Build,
                             std::vector<const Rule *> Waived) {
  TargetSet Named = Build.WholeList;
  auto Running = [&](const Instance &Use) { return gpusRunning(Use, Build); };
  // A use that runs nowhere is not one that the row is meant for.
  llvm::erase_if(Uses,
                 [&](const Instance &Use) { return Running(Use).empty(); });
  auto Lacking = llvm::find_if(
      Uses, [&](const Instance &Use) { return !Named.within(Running(Use)); });
  if (Lacking == Uses.end())
    return Uses.empty() ? std::nullopt : std::optional(Row);
  std::iter_swap(Uses.begin(), Lacking);

  TargetSet Common = gpusRunning(Uses, Build);
  RepairRequest Request{
      Uses, Setting::forList(Build.CK, Named | Common), {}, std::move(Waived)};
  Request.MustRun = Named | Common;
  // Other rows of the list have the other tiles.
  Request.Locked = {Param::MPerBlock, Param::NPerBlock};
  for (Param P : Row.params())
    if (!Row[P].isKnown())
      Request.Locked.insert(P);
  std::optional<Repair> Best = findRepair(Request);
  if (!Best)
    return std::nullopt;
  auto Retuned = [&](Instance Set) {
    for (Param P : Best->Changed)
      Set[P] = Best->Result[P];
    return Set;
  };
  if (llvm::any_of(Uses, [&](const Instance &Use) {
        return !(Named | Running(Use)).within(Running(Retuned(Use)));
      }))
    return std::nullopt;
  return Retuned(Row);
}

} // namespace tilelint::ck
