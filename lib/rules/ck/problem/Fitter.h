// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How a rule on problem sizes is declared, and how it says that it is broken.

#ifndef TILELINT_RULES_CK_PROBLEM_FITTER_H
#define TILELINT_RULES_CK_PROBLEM_FITTER_H

#include "../Checker.h"
#include "Problem.h"

namespace tilelint::ck {

class Fitter;

struct ProblemLogic {
  void (*Run)(Fitter &);
  Filter Templates = {};
  ScopeSet Scopes = Once;
  /// Once it is broken, no other rule has anything to say.
  bool IsDecisive = false;
};

/// A rule on problem sizes. Its example is given as for an ArgumentRule, and
/// its two halves are problems.
struct ProblemRule : Rule, ProblemLogic {};

/// One reason why an instance does not suit a problem.
struct Misfit {
  const ProblemRule *Broken = nullptr;
  /// CK lets the problem through, although it cannot compute it.
  bool IsMiscomputed = false;
  Text Message;
  /// What would help, the remedy included. May be empty.
  Text Help;
  /// A value for Subject that meets this rule, if it is known.
  Value Remedy;
  Param Subject = {};
};

/// One run of one rule.
class Fitter : public ScopedReader {
public:
  constexpr Fitter(const Reader &Source, Scope Area, const Problem &Sizes)
      : ScopedReader(Source, Area), Sizes(Sizes) {}

  constexpr const Problem &sizes() const { return Sizes; }

  /// Records that what follows rests on the filter, strides or pads.
  constexpr void readFilter() {
    if (!Sizes.HasFilter)
      giveUp();
  }

  /// The instance cannot compute the problem. A Param among \p Values is shown
  /// with its value.
  template <typename... Ts>
  constexpr void refuse(std::string_view Pattern, const Ts &...Values)
      TILELINT_FORMAT(Pattern, sizeof...(Ts)) {
    appendFormat(Found.Message, Pattern, mention(Values)...);
  }

  /// Follows a refusal that CK should make, but does not.
  constexpr void markUnchecked() {
    append(Found.Message, "; CK does not check this, and gives wrong results");
    Found.IsMiscomputed = true;
  }

  /// Adds one way out of the failure just reported.
  template <typename... Ts>
  constexpr void advise(std::string_view Pattern, const Ts &...Values)
      TILELINT_FORMAT(Pattern, sizeof...(Ts)) {
    if (!Found.Help.empty())
      append(Found.Help, ", or ");
    appendFormat(Found.Help, Pattern, Values...);
  }
  constexpr void remedy(Param P, const Value &V) {
    Found.Subject = P;
    Found.Remedy = V;
    advise("set {} to {}", name(P), Shown{kindOf(P), V});
  }

  /// Whether the rule failed on arguments and sizes that are all known.
  constexpr bool isBroken() const {
    return !Found.Message.empty() && !hasGuessed();
  }
  constexpr Misfit &misfit() { return Found; }

private:
  constexpr Text mention(Param P) {
    return formatText("{} ({})", name(P), shown(P));
  }
  template <typename T> static constexpr const T &mention(const T &Other) {
    return Other;
  }

  const Problem &Sizes;
  Misfit Found;
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_FITTER_H
