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

inline constexpr Span<ProblemCheck> ProblemTopics[] = {KindRules, ShapeRules,
                                                       GemmRules, SizeRules};

/// Whether \p V keeps an instance from running any problem.
constexpr bool preventsRunning(const Violation &V) {
  return V.Happens != Effect::Ignored;
}

/// The platform of \p Build that takes the most problems. They differ only in
/// that wave64 prefetches no deeper than wave32.
constexpr Platform mostLenient(const Setting &Build) {
  TargetSet Targets = Build.WholeList.empty() ? Build.Targets : Build.WholeList;
  Platform On = {Build.Rev, Target::Gfx942};
  for (Target T : Targets) {
    On.GPU = T;
    if (infoOf(T).WaveSize == 64)
      break;
  }
  return On;
}

/// Calls \p Use with each reason why \p Set, if legal, does not suit \p Sizes,
/// which have passed completeProblem. Unknown arguments give no reason.
/// Returns false if they kept a rule from deciding.
template <typename Fn>
constexpr bool forEachMisfit(const Instance &Set, const Setting &Build,
                             const Problem &Sizes, Fn Use) {
  Platform On = mostLenient(Build);
  bool IsDecided = true;
  for (Span<ProblemCheck> Topic : ProblemTopics) {
    for (const ProblemCheck &Rule : Topic) {
      if (!Rule.Families.contains(Set.family()))
        continue;
      for (Scope In : Rule.Scopes) {
        Fitter F(Set, On, Sizes, In);
        Rule.Run(F);
        IsDecided = IsDecided && !F.hasGuessed();
        if (!F.isBroken())
          continue;
        F.misfit().Broken = &Rule;
        Use(F.misfit());
        if (Topic.begin() == KindRules)
          return true;
      }
    }
  }
  return IsDecided;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_FIT_H
