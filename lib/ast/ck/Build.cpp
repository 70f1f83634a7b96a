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
  if (IsDevicePass)
    OfThisPass = targetsNamed(TU.Context.getTargetInfo().getTargetOpts().CPU);
}

Setting Build::settingFor(const Instance &Set) const {
  Setting Known = Setting::forList(Rev.value_or(Revision::Jan2026), Configured);
  if (Set.family() == Family::WmmaV3 || Set.family() == Family::WmmaLarge)
    Known.Rev = Revision::Jan2026;
  if (DevicePassesRun)
    Known.Targets = {};
  else if (Configured.empty() || !(OfThisPass & Configured).empty())
    Known.Targets = OfThisPass;
  return Known;
}

Verdict Build::verdictOn(const Instance &Set) const {
  Setting Known = settingFor(Set);
  Verdict Found = judge(Set, Known);
  if (Found.empty())
    return Found;
  // A header's rows are parsed for every target, whichever they are used for.
  if (Configured.empty() && !isComplete(Set) &&
      judge(Set, {Known.Rev, {}, {}}).empty())
    return {};
  if (Rev)
    return Found;
  // Between the revisions, only what both refuse is certain.
  Known.Rev = Revision::Oct2024;
  Verdict Earlier = judge(Set, Known);
  if (Earlier.isAboutTarget())
    Earlier = judge(Set, {Known.Rev, {}, {}});
  return Earlier.empty() ? Earlier : Found;
}

} // namespace tilelint::ck
