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
  ReleaseRange CK = DefaultRelease;
  /// Targets that the code is compiled for. Empty if none is known.
  TargetSet Targets = {};
  /// Every target of the build, if the whole list is known. One device pass
  /// does not show it.
  TargetSet WholeList = {};

  static constexpr Setting forList(ReleaseRange CK, TargetSet List) {
    return {CK, List, List};
  }

  /// The releases that have the template \p Info. Whoever builds for a GPU that
  /// is newer than the default release has a CK that knows it.
  constexpr ReleaseRange releasesWith(const TemplateInfo &Info) const {
    ReleaseRange Range = CK.with(Info.Since);
    for (Target T : Targets | WholeList)
      if (Feature Since = infoOf(T).Since; !DefaultRelease.contains(Since))
        Range = Range.with(Since);
    return Range;
  }
};

namespace detail {

/// Empty if one of \p Among runs \p Set. Otherwise the verdict of the target
/// that comes closest, which has the fewest findings that are beside the point.
constexpr Verdict mildest(const Instance &Set, Release CK, TargetSet Among) {
  Verdict Best;
  auto Distance = [](const Verdict &V) {
    return V.size() + (V.isAboutTarget() ? 100 : 0);
  };
  for (Target T : Among) {
    Verdict V = checkOn(Set, {CK, T});
    if (V.empty())
      return V;
    if (Best.empty() || Distance(V) < Distance(Best))
      Best = V;
  }
  return Best;
}

/// Whether an unknown argument may decide that the kernel is empty.
constexpr bool mayHideEmptyKernel(const Instance &Set, Platform Env) {
  Reader Source(Set, Env);
  for (const ArgumentRule *Guard : argumentRulesOf(Set.info())) {
    if (!Guard->GuardsKernel || !Guard->Templates.admit(Source))
      continue;
    for (Scope Area : Guard->Scopes) {
      Checker C(Source, Area);
      Guard->Run(C);
      if (C.hasGuessed())
        return true;
    }
  }
  return false;
}

} // namespace detail

/// The violations that break the build or its results on this target, even if
/// another target is the one that runs the set.
constexpr Verdict harmOn(const Instance &Set, Platform Env) {
  Verdict All = checkOn(Set, Env);
  if (All.empty())
    return All;
  // An empty kernel hides what is wrong in its body.
  bool HasBody = isComplete(Set) || !detail::mayHideEmptyKernel(Set, Env);
  bool Runs = !refusesGPU(Set.info().traitsIn(Env.CK), infoOf(Env.GPU));
  for (const Violation &V : checkOn(Set, Env, /*AllConsequences=*/true)) {
    HasBody = HasBody && V.Happens != Effect::EmptyKernel &&
              V.Happens != Effect::NoKernel;
    Runs = Runs && V.Happens != Effect::NeverSelected;
  }
  Verdict Harm(Env);
  for (const Violation &V : All) {
    bool AtRunTime =
        V.Happens == Effect::WrongResults || V.Happens == Effect::LaunchError;
    if (V.Happens == Effect::Error ||
        (infoOf(V.Happens).IsHarmful && HasBody && (Runs || !AtRunTime)))
      Harm.add(V);
  }
  return Harm;
}

/// The violations that make the results wrong on this target.
constexpr Verdict miscomputationsOn(const Instance &Set, Platform Env) {
  Verdict Wrong(Env);
  for (const Violation &V : harmOn(Set, Env))
    if (V.Happens == Effect::WrongResults)
      Wrong.add(V);
  return Wrong;
}

/// What to report for one release: whatever keeps the set from running on all
/// targets, or else harms one of the build's.
constexpr Verdict judgeRelease(const Instance &Set, Release CK,
                               const Setting &Build) {
  Verdict Here = detail::mildest(Set, CK, Build.Targets);
  // No known target runs the set. Unless they are the whole list, it may be
  // meant for any other that the template has a kernel for.
  if (Build.Targets.empty() || !Here.empty()) {
    TargetSet Candidates = Build.WholeList;
    if (Candidates.empty())
      Candidates =
          targetsRunning(Set.info(), CK) | (Build.Targets & OtherTargets);
    Verdict Everywhere = Candidates == Build.Targets
                             ? Here
                             : detail::mildest(Set, CK, Candidates);
    // The arithmetic of the user's own GPU is the one that they can follow.
    if (!Everywhere.empty())
      return !Here.empty() && !Here.isAboutTarget() ? Here : Everywhere;
  }
  // It runs somewhere, which leaves the harm that it may do to the others.
  TargetSet Others = Build.Targets - OtherTargets;
  if (Here.empty() && Others == TargetSet{Here.platform().GPU})
    return Here;
  for (Target T : Others)
    if (Verdict Harm = harmOn(Set, {CK, T}); !Harm.empty())
      return Harm;
  return {};
}

/// Whether \p Earlier refuses what the set computes, or its GPU, where \p
/// Newest does not. Nobody with that release would have written the set.
constexpr bool rulesOutRelease(const Verdict &Earlier, const Verdict &Newest) {
  for (const Violation &V : Earlier) {
    bool IsShared = false;
    for (const Violation &Other : Newest)
      IsShared = IsShared || Other.Broken == V.Broken;
    if (!IsShared && (V.Broken->IsAboutTarget || !isTuning(V.Suspect)))
      return true;
  }
  return false;
}

/// The verdict of a release that the user may have instead of the newest. One
/// that lacks the user's GPU is asked about the set alone.
constexpr Verdict judgeEarlier(const Instance &Set, Release CK,
                               const Setting &Build, const Verdict &Newest) {
  Verdict Found = judgeRelease(Set, CK, Build);
  if (Found.isAboutTarget() && !Newest.isAboutTarget() &&
      judgeRelease(Set, CK, {}).empty())
    return {};
  return Found;
}

/// What holds both for the releases of \p SoFar and for that of \p Earlier:
/// nothing if either accepts the set, and otherwise the graver fault.
constexpr Verdict eitherWay(Verdict SoFar, const Verdict &Earlier) {
  if (SoFar.empty() || Earlier.empty())
    return {};
  const Violation Own = *SoFar.begin(), &Other = *Earlier.begin();
  if (rulesOutRelease(Earlier, SoFar) ||
      (Own.Broken == Other.Broken && Own.Happens == Other.Happens))
    return SoFar;
  if (infoOf(Other.Happens).IsHarmful && !infoOf(Own.Happens).IsHarmful)
    SoFar = Earlier;
  for (Violation &V : SoFar)
    V.DependsOnRelease = true;
  return SoFar;
}

/// What to report. Where the release is uncertain, that is nothing unless each
/// release that it may be refuses the set.
constexpr Verdict judge(const Instance &Set, const Setting &Build) {
  ReleaseRange Range = Build.releasesWith(Set.info());
  Verdict Found = judgeRelease(Set, Range.Newest, Build);
  while (!Found.empty() && !Range.isCertain()) {
    Range = Range.withoutNewest();
    Found = eitherWay(Found, judgeEarlier(Set, Range.Newest, Build, Found));
  }
  return Found;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_JUDGE_H
