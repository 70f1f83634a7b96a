// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// All rules on problem sizes, and running them.

#ifndef TILELINT_RULES_CK_PROBLEM_FIT_H
#define TILELINT_RULES_CK_PROBLEM_FIT_H

#include "../Judge.h"
#include "ShapeRules.h"
#include "SizeRules.h"

namespace tilelint::ck {

inline constexpr const ProblemRule *ConvFwdProblemRules[] = {
    // The kind of problem.
    &ProblemKindRule, &ProblemRankRule, &ProblemTypeRule, &ProblemLayoutRule,
    // Its filter and channels.
    &ProblemSpecializationRule, &ProblemMergedGroupsRule,
    &ProblemSourceVectorRule, &ProblemOutputVectorRule, &ProblemTransposeRule,
    // Its GEMM.
    &ProblemTileRule, &ProblemReductionRule, &ProblemSwappedVectorRule,
    &ProblemKTileRule, &ProblemPipelineDepthRule, &ProblemPairedTilesRule,
    // Its addresses.
    &ProblemTensorSizeRule, &ProblemFilterSizeRule, &ProblemGroupStrideRule,
    &ProblemGemmSizeRule, &ProblemSplitRule, &ProblemSplitGroupsRule,
    &ProblemDTensorsRule};

constexpr Span<const ProblemRule *> problemRulesOf(const TemplateInfo &Info) {
  return Info.Rules ? Info.Rules->OnProblems : ConvFwdProblemRules;
}

/// Whether \p V keeps an instance from running any problem.
constexpr bool preventsRunning(const Violation &V) {
  return V.Happens != Effect::Ignored;
}

namespace detail {

/// The target of \p Build that takes the most problems. They differ only in
/// that wave64 prefetches no deeper than wave32.
constexpr Target mostLenient(const Setting &Build) {
  Target Chosen = KnownTargets.front();
  for (Target T : Build.WholeList.empty() ? Build.Targets : Build.WholeList) {
    Chosen = T;
    if (infoOf(T).WaveSize == 64)
      break;
  }
  return Chosen;
}

template <typename Fn>
constexpr bool forEachMisfitOn(const Reader &Source, const Problem &Sizes,
                               Fn Use) {
  bool IsDecided = true;
  for (const ProblemRule *Tested : problemRulesOf(Source.info())) {
    if (!Tested->Templates.admit(Source))
      continue;
    for (Scope Area : Tested->Scopes) {
      Fitter F(Source, Area, Sizes);
      Tested->Run(F);
      IsDecided = IsDecided && !F.hasGuessed();
      if (!F.isBroken())
        continue;
      F.misfit().Broken = Tested;
      Use(F.misfit());
      if (Tested->IsDecisive)
        return true;
    }
  }
  return IsDecided;
}

/// 0 if CK refuses the problem, 1 if it takes it, and 2 if it should not.
constexpr int rankOfAnswer(const Reader &Source, const Problem &Sizes) {
  int Rank = 1;
  forEachMisfitOn(Source, Sizes, [&](const Misfit &M) {
    Rank = !M.IsMiscomputed || Rank == 0 ? 0 : 2;
  });
  return Rank;
}

} // namespace detail

/// Calls \p Use with each reason why \p Set, if legal, does not suit \p Sizes,
/// which have passed completeProblem. Unknown arguments give no reason.
/// Returns false if they kept a rule from deciding.
///
/// As in \c judge, a release that may be the user's and takes the problem wins,
/// unless another computes it wrongly.
template <typename Fn>
constexpr bool forEachMisfit(const Instance &Set, const Setting &Build,
                             const Problem &Sizes, Fn Use) {
  ReleaseRange Range = Build.releasesWith(Set.info());
  Target GPU = detail::mostLenient(Build);
  Release CK = Range.Newest;
  if (!Range.isCertain()) {
    // A wrong result counts even if it is only possible.
    int Best = -1;
    Range.forEach([&](Release Each) {
      if (int Rank = detail::rankOfAnswer({Set, {Each, GPU}}, Sizes);
          Rank > Best) {
        Best = Rank;
        CK = Each;
      }
    });
  }
  return detail::forEachMisfitOn({Set, {CK, GPU}}, Sizes, [&](Misfit &M) {
    if (M.IsMiscomputed && CK != Range.Newest)
      append(M.Message, " in some of the releases that this CK may be");
    Use(M);
  });
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_FIT_H
