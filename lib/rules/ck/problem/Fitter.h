// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How a rule on problem sizes is declared, and how it says that it is broken.

#ifndef TILELINT_RULES_CK_PROBLEM_FITTER_H
#define TILELINT_RULES_CK_PROBLEM_FITTER_H

#include "../Check.h"
#include "Problem.h"

namespace tilelint::ck {

class Fitter;

struct ProblemCheck : Rule {
  FamilySet Families;
  ScopeSet Scopes;
  void (*Run)(Fitter &);
};

/// One reason why an instance does not suit a problem.
struct Misfit {
  const ProblemCheck *Broken = nullptr;
  /// If not, CK lets the problem through although it cannot compute it.
  bool IsRefused = true;
  Text Message;
  /// What would help, the remedy included. May be empty.
  Text Help;
  /// A value for Subject that meets this rule, if it is known.
  Value Remedy;
  Param Subject = {};
};

/// One run of one rule.
class Fitter : public Reader {
public:
  constexpr Fitter(const Instance &Set, Platform On, const Problem &Sizes,
                   Scope In)
      : Reader(Set, On), Sizes(Sizes), In(In) {}

  constexpr const Problem &sizes() const { return Sizes; }
  constexpr Scope scope() const { return In; }
  constexpr Side side() const {
    return In == Scope::AxisN || In == Scope::TransferB ? SideB : SideA;
  }

  /// Records that what follows rests on the filter, strides or pads.
  constexpr void readFilter() {
    if (!Sizes.HasFilter)
      guess(0);
  }

  /// IsSupportedArgument is false. A Param among \p Values is shown with its
  /// value.
  template <typename... Ts>
  constexpr void refuse(std::string_view Pattern, const Ts &...Values) {
    appendFormat(Found.Message, Pattern, mention(Values)...);
  }

  /// Follows a refusal that CK should make, but does not.
  constexpr void onlyWarn() {
    append(Found.Message, "; CK does not check this, so expect wrong results");
    Found.IsRefused = false;
  }

  /// Adds one way out of the failure just reported.
  template <typename... Ts>
  constexpr void advise(std::string_view Pattern, const Ts &...Values) {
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
    return formatText(
        "{} ({})", name(P),
        Shown{kindOf(P), peek(P).isOmitted() ? defaultOf(P) : peek(P)});
  }
  template <typename T> static constexpr const T &mention(const T &Other) {
    return Other;
  }

  const Problem &Sizes;
  Scope In;
  Misfit Found;
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_FITTER_H
