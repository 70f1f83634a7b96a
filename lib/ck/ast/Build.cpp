// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/Build.h"
#include "ck/Configured.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/TargetInfo.h"

namespace tilelint::ck {

Build::Build(const Unit &TU, Templates &Known)
    : IsDevicePass(TU.Context.getTargetInfo().getTriple().isAMDGCN()),
      DevicePassesRun(TU.DevicePassesRun) {
  Setting Given = configuredSetting(TU.Out.options());
  CK = TU.Out.options().revision(ckLibrary()) ? Given.CK
                                              : Known.readRelease().releases();
  Configured = Given.WholeList;
  std::vector<std::string> Names(TU.GPUsOfCompile);
  if (IsDevicePass) {
    Names.push_back(TU.Context.getTargetInfo().getTargetOpts().CPU);
    OfThisPass = targetsNamed(Names.back());
  }
  for (const std::string &Name : Names)
    OfCompile = OfCompile | targetsNamed(Name);
  llvm::append_range(Names, TU.Out.options().targets(ckLibrary()));
  for (const std::string &Name : Names)
    if ((targetsNamed(Name) & KnownTargets).empty() &&
        !llvm::is_contained(UnknownGPUs, Name))
      UnknownGPUs.push_back(Name);
}

Setting Build::settingFor(const Instance &Set, bool IsListed) const {
  Setting Known{CK.with(Set.info().Since), Configured,
                IsListed ? TargetSet() : Configured};
  if (DevicePassesRun)
    Known.Targets = OfCompile;
  else if (Configured.empty() || !(OfThisPass & Configured).empty())
    Known.Targets = OfThisPass;
  return Known;
}

Setting Build::settingOfCompile(const Instance &Set, bool IsListed) const {
  return {CK.with(Set.info().Since),
          Configured.empty() ? OfCompile : Configured,
          IsListed ? TargetSet() : Configured};
}

Verdict Build::verdictOn(const Instance &Set, bool IsListed) const {
  Setting Known = settingFor(Set, IsListed);
  Verdict Found = judge(Set, Known);
  // A value may differ in the device passes, which report their own faults.
  if (!Found.empty() && DevicePassesRun &&
      judge(Set, {Known.CK, {}, Known.WholeList}).empty())
    return {};
  return Found;
}

bool Build::mayRunSomewhere(const Instance &Set) const {
  return judge(Set, {CK.with(Set.info().Since), {}, {}}).empty();
}

} // namespace tilelint::ck
