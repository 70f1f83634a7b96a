// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Decides what to report, given what is known about the targets.

#ifndef TILELINT_RULES_CK_JUDGE_H
#define TILELINT_RULES_CK_JUDGE_H

#include "Rules.h"

namespace tilelint::ck {

/// What is known about a build.
struct Setting {
  Revision Rev = Revision::Jan2026;
  /// Targets that the code is compiled for. Empty if none is known.
  TargetSet Targets;
  /// Every target of the build, if the whole list is known. One device pass
  /// does not show it.
  TargetSet WholeList;

  static constexpr Setting forList(Revision Rev, TargetSet List) {
    return {Rev, List, List};
  }
};

namespace detail {

/// Empty if one of \p Targets runs \p Set. Otherwise the verdict of the target
/// that comes closest, which has the fewest findings that are beside the point.
constexpr Verdict mildest(const Instance &Set, Revision Rev,
                          TargetSet Targets) {
  Verdict Best;
  auto Distance = [](const Verdict &V) {
    return V.size() + (V.isAboutTarget() ? 100 : 0);
  };
  for (Target T : Targets) {
    Verdict V = checkOn(Set, {Rev, T});
    if (V.empty())
      return V;
    if (Best.empty() || Distance(V) < Distance(Best))
      Best = V;
  }
  return Best;
}

/// Whether an unknown argument may decide that the kernel is empty.
constexpr bool mayHideEmptyKernel(const Instance &Set, Platform On) {
  for (Span<Check> Topic : {Span<Check>(TargetRules), Span<Check>(TilingRules)})
    for (const Check &Rule : Topic)
      for (Scope In : Rule.Scopes) {
        Checker C(Set, On, In);
        if (Rule.Families.contains(Set.family()))
          Rule.Run(C);
        if (C.hasGuessed())
          return true;
      }
  return false;
}

} // namespace detail

/// The violations that break the build or its results on this target, even if
/// another target is the one that runs the set.
constexpr Verdict harmOn(const Instance &Set, Platform On) {
  Verdict All = checkOn(Set, On);
  if (All.empty())
    return All;
  // An empty kernel hides what is wrong in its body.
  bool HasBody = isComplete(Set) || !detail::mayHideEmptyKernel(Set, On);
  bool Runs = true;
  for (const Violation &V : checkOn(Set, On, /*AllConsequences=*/true)) {
    HasBody = HasBody && V.Happens != Effect::EmptyKernel;
    Runs = Runs && V.Happens != Effect::NeverSelected;
  }
  Verdict Harm(On);
  for (const Violation &V : All) {
    bool AtRunTime =
        V.Happens == Effect::WrongResults || V.Happens == Effect::LaunchError;
    if (V.Happens == Effect::Error ||
        (isHarmful(V.Happens) && HasBody && (Runs || !AtRunTime)))
      Harm.add(V);
  }
  return Harm;
}

/// What to report: whatever harms one of the targets, or else keeps the set
/// from running on all of them. Where the whole list is not known, "all" is
/// every target that the template has a kernel for.
constexpr Verdict judge(const Instance &Set, const Setting &Build) {
  Verdict Here = detail::mildest(Set, Build.Rev, Build.Targets);
  if (Build.Targets.empty() || !Here.empty()) {
    TargetSet Candidates = Build.WholeList;
    if (Candidates.empty())
      Candidates = targetsRunning(Set.family(), Build.Rev) |
                   (Build.Targets & OtherTargets);
    Verdict Everywhere = Candidates == Build.Targets
                             ? Here
                             : detail::mildest(Set, Build.Rev, Candidates);
    // The arithmetic of the user's own GPU is the one that they can follow.
    if (!Everywhere.empty())
      return !Here.empty() && !Here.isAboutTarget() ? Here : Everywhere;
  }
  TargetSet Others = Build.Targets - OtherTargets;
  if (Here.empty() && Others == TargetSet{Here.platform().GPU})
    return Here;
  for (Target T : Others)
    if (Verdict Harm = harmOn(Set, {Build.Rev, T}); !Harm.empty())
      return Harm;
  return {};
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_JUDGE_H
