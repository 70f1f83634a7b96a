// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/ck/Build.h"
#include "report/ck/Configured.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/TargetInfo.h"

namespace tilelint::ck {

Build::Build(const Unit &TU, Templates &Known)
    : IsDevicePass(TU.Context.getTargetInfo().getTriple().isAMDGCN()),
      DevicePassesRun(TU.DevicePassesRun) {
  Setting Given = configuredSetting(TU.Out.options());
  Rev = TU.Out.options().revision(ckLibrary()) ? Given.Rev
                                               : Known.detectRevision();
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

Revision Build::revisionFor(const Instance &Set) const {
  if (Set.family() == Family::WmmaV3 || Set.family() == Family::WmmaLarge)
    return Revision::Jan2026;
  return Rev.value_or(Revision::Jan2026);
}

Setting Build::settingFor(const Instance &Set, bool IsListed) const {
  Setting Known{revisionFor(Set), Configured,
                IsListed ? TargetSet() : Configured};
  if (DevicePassesRun)
    Known.Targets = OfCompile;
  else if (Configured.empty() || !(OfThisPass & Configured).empty())
    Known.Targets = OfThisPass;
  return Known;
}

Setting Build::settingOfCompile(const Instance &Set, bool IsListed) const {
  return {revisionFor(Set), Configured.empty() ? OfCompile : Configured,
          IsListed ? TargetSet() : Configured};
}

Verdict Build::verdictOn(const Instance &Set, bool IsListed) const {
  Setting Known = settingFor(Set, IsListed);
  Verdict Found = certainVerdict(Set, Known);
  // A value may differ in the device passes, which report their own faults.
  if (!Found.empty() && DevicePassesRun &&
      certainVerdict(Set, {Known.Rev, {}, Known.WholeList}).empty())
    return {};
  return Found;
}

bool Build::mayRunSomewhere(const Instance &Set) const {
  return certainVerdict(Set, {revisionFor(Set), {}, {}}).empty();
}

Verdict Build::certainVerdict(const Instance &Set, Setting Known) const {
  Verdict Found = judge(Set, Known);
  if (Found.empty() || Rev)
    return Found;
  // Between the revisions, only what both refuse is certain.
  Known.Rev = Revision::Oct2024;
  Verdict Earlier = judge(Set, Known);
  if (Earlier.isAboutTarget())
    Earlier = judge(Set, {Known.Rev, {}, {}});
  return Earlier.empty() ? Earlier : Found;
}

} // namespace tilelint::ck
