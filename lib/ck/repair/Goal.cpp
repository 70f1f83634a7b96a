// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/repair/Goal.h"
#include <algorithm>

namespace tilelint::ck {

static bool breaksOnlyRulesOf(const Verdict &V, const Verdict &Reference) {
  return std::all_of(V.begin(), V.end(), [&](const Violation &One) {
    return std::any_of(
        Reference.begin(), Reference.end(),
        [&](const Violation &Other) { return One.Broken == Other.Broken; });
  });
}

Goal::Goal(std::vector<Instance> AllUses, const Setting &Build,
           const Verdict &Found, std::vector<const Rule *> WaivedRules,
           bool Thorough, TargetSet Demanded)
    : Uses(std::move(AllUses)), Build(Build), Waived(std::move(WaivedRules)),
      Original(Uses.front()) {
  if (!Thorough)
    Uses.erase(Uses.begin() + 1, Uses.end());
  auto [CK, Primary] = Found.platform();
  MustRun.push_back(Found.platform());
  Build.releasesWith(Original.info()).forEach([&](Release Other) {
    if (Platform Env{Other, Found.platform().GPU};
        Other != Found.platform().CK &&
        !rulesOutRelease(checkOn(current(), Env), Found))
      MustRun.push_back(Env);
  });

  TargetSet Configured = (Build.Targets | Build.WholeList) - OtherTargets;
  for (Target T :
       (Configured.empty() ? targetsRunning(Original.info(), CK) : Configured) -
           TargetSet{Primary}) {
    Verdict There = checkOn(current(), {CK, T});
    bool SeemsMeant = Configured.empty()
                          ? infoOf(T).WaveSize == infoOf(Primary).WaveSize &&
                                breaksOnlyRulesOf(There, Found)
                          : !There.isAboutTarget();
    if ((Thorough && SeemsMeant) || Demanded.contains(T))
      MustRun.push_back({CK, T});
    else if (!Configured.empty())
      MustNotHarm.push_back({CK, T});
    else
      MustNotMiscompute.push_back({CK, T});
    HasOtherTargets = HasOtherTargets || (Thorough && SeemsMeant);
  }

  for (size_t Use = 0; Use < Uses.size(); ++Use)
    for (Platform Env : MustRun)
      addRuns(Use, Env);
}

void Goal::addRuns(size_t Use, Platform Env) {
  Reader Source(Uses[Use], Env);
  for (const ArgumentRule *Tested : argumentRulesOf(Source.info())) {
    if (!Tested->Templates.admit(Source) || isWaived(Tested))
      continue;
    for (Scope Area : Tested->Scopes) {
      Checker C(Source, Area);
      Tested->Run(C);
      Runs[static_cast<int>(partOf(Area))].push_back(
          {Tested, Area, Use, Env,
           C.isBroken() ? std::nullopt : std::optional(C.dependencies())});
    }
  }
}

bool Goal::isWaived(const Rule *R) const {
  return std::find(Waived.begin(), Waived.end(), R) != Waived.end();
}

bool Goal::isClean(const Verdict &V) const {
  return std::all_of(V.begin(), V.end(), [&](const Violation &One) {
    return isWaived(One.Broken);
  });
}

void Goal::set(Param P, const Value &V) {
  for (Instance &Use : Uses)
    Use[P] = V;
  Changed = V == Original[P] ? Changed - ParamSet{P} : Changed | ParamSet{P};
}

std::optional<Violation> Goal::firstViolation(Part Component) const {
  Violation Found;
  for (const Run &R : Runs[static_cast<int>(Component)])
    if (!(R.HoldsUntil && (*R.HoldsUntil & Changed).empty()) &&
        isBroken(*R.Tested, R.Area, {Uses[R.Use], R.Env}, Found))
      return Found;
  for (auto [Platforms, FaultsOn] :
       {std::pair(&MustNotHarm, &harmOn),
        std::pair(&MustNotMiscompute, &miscomputationsOn)})
    for (const Instance &Use : Uses)
      for (Platform Env : *Platforms)
        for (const Violation &V : FaultsOn(Use, Env))
          if (partOf(V.Area) == Component && !isWaived(V.Broken))
            return V;
  return std::nullopt;
}

bool Goal::isMet() const {
  return std::all_of(Uses.begin(), Uses.end(), [&](const Instance &Use) {
    return isClean(judge(Use, Build));
  });
}

} // namespace tilelint::ck
