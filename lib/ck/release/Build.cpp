// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/release/Build.h"
#include "ck/Configured.h"
#include "ck/release/Markers.h"
#include "ck/repair/PossibleUses.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"

namespace tilelint::ck {

static std::string processorOfPass(const Unit &TU) {
  // Since LLVM 24 the GPU is a part of the triple, and only a macro names it.
  const clang::MacroInfo *Macro =
      TU.PP.getMacroInfo(TU.PP.getIdentifierInfo("__amdgcn_processor__"));
  if (!Macro || Macro->getNumTokens() != 1)
    return TU.Context.getTargetInfo().getTargetOpts().CPU;
  return llvm::StringRef(TU.PP.getSpelling(Macro->tokens().front()))
      .trim('"')
      .str();
}

Build::Build(const Unit &TU, Templates &Known)
    : BuildGPUs(TU), TU(TU), Known(Known) {}

BuildGPUs::BuildGPUs(const Unit &TU)
    : IsDevicePass(TU.Context.getTargetInfo().getTriple().isAMDGCN()),
      DevicePassesRun(TU.DevicePassesRun) {
  Configured = configuredSetting(TU.Out.options()).WholeList;
  std::vector<std::string> Names(TU.GPUsOfCompile);
  if (IsDevicePass) {
    Names.push_back(processorOfPass(TU));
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

ReleaseRange Build::releasesOf(const TemplateInfo &Info) const {
  std::optional<ReleaseRange> &Range = Releases[&Info];
  if (!Range) {
    const Options &Opts = TU.Out.options();
    ReleaseRange CK = Opts.revision(ckLibrary())
                          ? configuredSetting(Opts).CK
                          : readFeatures(TU, Known, Info).releases();
    Range = Setting{CK, Configured | OfCompile}.releasesWith(Info);
  }
  return *Range;
}

Setting Build::settingFor(const Instance &Set, bool IsListed) const {
  Setting Assumed{releasesOf(Set.info()), Configured,
                  IsListed ? TargetSet() : Configured};
  if (DevicePassesRun)
    Assumed.Targets = OfCompile;
  else if (Configured.empty() || !(OfThisPass & Configured).empty())
    Assumed.Targets = OfThisPass;
  return Assumed;
}

Setting Build::settingOfCompile(const Instance &Set, bool IsListed) const {
  return {releasesOf(Set.info()), Configured.empty() ? OfCompile : Configured,
          IsListed ? TargetSet() : Configured};
}

Verdict Build::verdictOn(const Instance &Row, bool IsListed) const {
  Setting Assumed = settingFor(Row, IsListed);
  Instance Set = representativeOf(Row, Assumed);
  Verdict Found = judge(Set, Assumed);
  // A value may differ in the device passes, which report their own faults.
  if (!Found.empty() && DevicePassesRun &&
      judge(Set, {Assumed.CK, {}, Assumed.WholeList}).empty())
    return {};
  return Found;
}

bool Build::mayRunSomewhere(const Instance &Set) const {
  Setting Anywhere{releasesOf(Set.info()), {}, {}};
  return judge(representativeOf(Set, Anywhere), Anywhere).empty();
}

} // namespace tilelint::ck
