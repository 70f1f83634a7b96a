// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "repair/Goal.h"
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
           bool Thorough)
    : Uses(std::move(AllUses)), Build(Build), Waived(std::move(WaivedRules)),
      Original(Uses.front()) {
  if (!Thorough)
    Uses.erase(Uses.begin() + 1, Uses.end());
  Family F = Original.family();
  Target Primary = Found.platform().GPU;
  MustRun.push_back(Primary);

  TargetSet Configured = (Build.Targets | Build.WholeList) - OtherTargets;
  for (Target T :
       (Configured.empty() ? targetsRunning(F, Build.Rev) : Configured) -
           TargetSet{Primary}) {
    Verdict There = checkOn(current(), {Build.Rev, T});
    bool SeemsMeant = Configured.empty()
                          ? infoOf(T).WaveSize == infoOf(Primary).WaveSize &&
                                breaksOnlyRulesOf(There, Found)
                          : !There.isAboutTarget();
    if (Thorough && SeemsMeant)
      MustRun.push_back(T);
    else if (!Configured.empty())
      MustNotHarm.push_back(T);
  }

  for (size_t Use = 0; Use < Uses.size(); ++Use)
    for (Target T : MustRun)
      addRuns(Use, T);
}

void Goal::addRuns(size_t Use, Target GPU) {
  for (Span<Check> Topic : Topics) {
    for (const Check &Rule : Topic) {
      if (!Rule.Families.contains(Original.family()) || isWaived(&Rule))
        continue;
      for (Scope In : Rule.Scopes) {
        Checker C(Uses[Use], {Build.Rev, GPU}, In);
        Rule.Run(C);
        Runs[static_cast<int>(partOf(In))].push_back(
            {&Rule, In, Use, GPU,
             C.isBroken() ? std::nullopt : std::optional(C.dependencies())});
      }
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

std::optional<Violation> Goal::firstViolation(Part Of) const {
  Violation Found;
  for (const Run &R : Runs[static_cast<int>(Of)])
    if (!(R.HoldsUntil && (*R.HoldsUntil & Changed).empty()) &&
        isBroken(*R.Rule, R.In, Uses[R.Use], {Build.Rev, R.GPU}, Found))
      return Found;
  for (const Instance &Use : Uses)
    for (Target T : MustNotHarm)
      for (const Violation &V : harmOn(Use, {Build.Rev, T}))
        if (partOf(V.In) == Of && !isWaived(V.Broken))
          return V;
  return std::nullopt;
}

bool Goal::isMet() const {
  return std::all_of(Uses.begin(), Uses.end(), [&](const Instance &Use) {
    return isClean(judge(Use, Build));
  });
}

} // namespace tilelint::ck
