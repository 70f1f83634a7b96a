// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The rules of the grouped forward convolutions, and running a template's
/// rules for one target.

#ifndef TILELINT_RULES_CK_RULES_H
#define TILELINT_RULES_CK_RULES_H

#include "ArgumentRules.h"
#include "DirectLoadRules.h"
#include "DirectionRules.h"
#include "DlRules.h"
#include "DlVectorRules.h"
#include "InstructionRules.h"
#include "LdsLayoutRules.h"
#include "PipelineRules.h"
#include "ResourceRules.h"
#include "TargetRules.h"
#include "TensorRules.h"
#include "TilingRules.h"
#include "TransferRules.h"
#include "TupleCopyRules.h"

namespace tilelint::ck {

inline constexpr const ArgumentRule *ConvFwdRules[] = {
#define TILELINT_FORWARD(Name) &(Name),
#define TILELINT_OTHERS(Name)
#include "RuleOrder.def"
};

constexpr Span<const ArgumentRule *> argumentRulesOf(const TemplateInfo &Info) {
  return Info.Rules ? Info.Rules->OnArguments : ConvFwdRules;
}

struct Violation {
  const ArgumentRule *Broken = nullptr;
  Scope Area = Scope::Whole;
  /// The likeliest argument to be wrong.
  Param Suspect = {};
  Effect Happens = Effect::Error;
  /// Every argument that led to it. A repair must change one of them.
  ParamSet Reads;
  /// The release is not known, and in others the set has another fault.
  bool DependsOnRelease = false;
};

/// The violations of one instance on one platform. Empty means legal.
class Verdict {
public:
  constexpr Verdict() = default;
  explicit constexpr Verdict(Platform Env) : Env(Env) {}

  constexpr void add(const Violation &V) {
    if (Size < Capacity)
      Items[Size++] = V;
  }
  constexpr Platform platform() const { return Env; }
  constexpr bool empty() const { return Size == 0; }
  constexpr std::size_t size() const { return Size; }
  constexpr const Violation *begin() const { return Items; }
  constexpr const Violation *end() const { return Items + Size; }

  constexpr Violation *begin() { return Items; }
  constexpr Violation *end() { return Items + Size; }

  constexpr bool isAboutTarget() const {
    for (const Violation &V : *this)
      if (V.Broken->IsAboutTarget)
        return true;
    return false;
  }

private:
  static constexpr std::size_t Capacity = 16;
  Platform Env;
  Violation Items[Capacity] = {};
  std::size_t Size = 0;
};

/// Runs one rule once. Returns whether it is broken, and then fills \p Found.
constexpr bool isBroken(const ArgumentRule &Tested, Scope Area,
                        const Reader &Source, Violation &Found) {
  Checker C(Source, Area);
  Tested.Run(C);
  if (!C.isBroken())
    return false;
  Found = {&Tested, Area, C.blamed(), C.effect(), C.reads()};
  return true;
}

/// One violation per cause or, with \p AllConsequences, every broken rule.
constexpr Verdict checkOn(const Instance &Set, Platform Env,
                          bool AllConsequences = false) {
  Verdict Result(Env);
  Reader Source(Set, Env);
  Violation Found;
  for (const ArgumentRule *Tested : argumentRulesOf(Set.info())) {
    if (!Tested->Templates.admit(Source))
      continue;
    for (Scope Area : Tested->Scopes) {
      if (!isBroken(*Tested, Area, Source, Found))
        continue;
      Result.add(Found);
      if (Tested == &TargetRule)
        return Result;
      // A set that belongs on another GPU may have faults of its own too.
      if (!AllConsequences && !Tested->IsAboutTarget)
        Source.distrust(Found.Suspect);
    }
  }
  return Result;
}

/// Words \p V as a fault of \p Subject, which is its suspect or one of its
/// reads.
constexpr Wording describe(const Violation &V, const Instance &Set,
                           Platform Env, Param Subject) {
  Wording Words;
  Words.Subject = Subject;
  Checker C(Reader(Set, Env), V.Area, &Words);
  V.Broken->Run(C);
  return Words;
}

/// What follows from \p V: the arithmetic, if any, and the effect.
constexpr Text describeEffect(const Violation &V, const Wording &Words,
                              Platform Env) {
  Text Out;
  if (!Words.Reason.empty())
    appendFormat(Out, "{}; ", Words.Reason);
  if (V.DependsOnRelease)
    append(Out, "each release that this CK may be finds fault with the set, "
                "and in one of them ");
  appendFormat(Out, infoOf(V.Happens).Pattern, Env.GPU);
  return Out;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_RULES_H
