// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// All CK rules, and running them for one target.

#ifndef TILELINT_RULES_CK_RULES_H
#define TILELINT_RULES_CK_RULES_H

#include "ArgumentRules.h"
#include "DlRules.h"
#include "InstructionRules.h"
#include "PipelineRules.h"
#include "ResourceRules.h"
#include "TargetRules.h"
#include "TensorRules.h"
#include "TilingRules.h"
#include "TransferRules.h"

namespace tilelint::ck {

/// Causes come before their consequences: a rule that reads an argument which
/// an earlier one has blamed stays quiet.
inline constexpr Span<Check> Topics[] = {
    KernelTargetRules, ArgumentRules, TensorRules,   InstructionRules,
    TargetRules,       TilingRules,   PipelineRules, DlRules,
    TransferRules,     LoadRules,     ResourceRules, IgnoredArgumentRules};

struct Violation {
  const Check *Broken = nullptr;
  Scope In = Scope::Whole;
  /// The likeliest argument to be wrong.
  Param Suspect = {};
  Effect Happens = Effect::Error;
  /// Every argument that led to it. A repair must change one of them.
  ParamSet Reads;
};

/// The violations of one instance on one platform. Empty means legal.
class Verdict {
public:
  constexpr Verdict() = default;
  explicit constexpr Verdict(Platform On) : On(On) {}

  constexpr void add(const Violation &V) {
    if (Size < Capacity)
      Items[Size++] = V;
  }
  constexpr Platform platform() const { return On; }
  constexpr bool empty() const { return Size == 0; }
  constexpr std::size_t size() const { return Size; }
  constexpr const Violation *begin() const { return Items; }
  constexpr const Violation *end() const { return Items + Size; }

  constexpr bool isAboutTarget() const {
    for (const Violation &V : *this)
      if (V.Broken->IsAboutTarget)
        return true;
    return false;
  }

private:
  static constexpr std::size_t Capacity = 16;
  Platform On;
  Violation Items[Capacity] = {};
  std::size_t Size = 0;
};

/// Runs one rule once. Returns whether it is broken, and then fills \p Found.
constexpr bool isBroken(const Check &Rule, Scope In, const Instance &Set,
                        Platform On, Violation &Found,
                        ParamSet Distrusted = {}) {
  Checker C(Set, On, In, Distrusted);
  Rule.Run(C);
  if (!C.isBroken())
    return false;
  Found = {&Rule, In, C.blamed(), C.effect(), C.reads()};
  return true;
}

/// One violation per cause or, with \p AllConsequences, every broken rule.
constexpr Verdict checkOn(const Instance &Set, Platform On,
                          bool AllConsequences = false) {
  Verdict Result(On);
  ParamSet Blamed;
  Violation Found;
  for (Span<Check> Topic : Topics) {
    for (const Check &Rule : Topic) {
      if (!Rule.Families.contains(Set.family()))
        continue;
      for (Scope In : Rule.Scopes) {
        if (!isBroken(Rule, In, Set, On, Found, Blamed))
          continue;
        Result.add(Found);
        // A set that belongs on another GPU may have faults of its own too.
        if (!AllConsequences && !Rule.IsAboutTarget)
          Blamed.insert(Found.Suspect);
      }
    }
    if (!runsOn(Set.family(), On))
      break;
  }
  return Result;
}

/// Words \p V as a fault of \p Subject, which is its suspect or one of its
/// reads.
constexpr Wording describe(const Violation &V, const Instance &Set, Platform On,
                           Param Subject) {
  Wording Words;
  Words.Subject = Subject;
  Checker C(Set, On, V.In, {}, &Words);
  V.Broken->Run(C);
  return Words;
}

/// What follows from \p V: the arithmetic, if any, and the effect.
constexpr Text describeEffect(const Violation &V, const Wording &Words,
                              std::string_view TargetName) {
  Text Out;
  if (!Words.Reason.empty())
    appendFormat(Out, "{}; ", Words.Reason);
  appendFormat(Out, effectPattern(V.Happens), TargetName);
  return Out;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_RULES_H
