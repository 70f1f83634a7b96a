// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A requirement of any kind, and when it applies. Each kind checks a call and
/// describes itself, so messages and pages cannot disagree with it.

#ifndef TILELINT_RULES_PTO_REQUIREMENT_H
#define TILELINT_RULES_PTO_REQUIREMENT_H

#include "Agreement.h"
#include "Bounds.h"
#include "Membership.h"
#include <variant>

namespace tilelint::pto {

/// Whatever only one or two operations need.
struct Special {
  std::string_view Description;
  Verdict (*Check)(const Call &, Target) = nullptr;

  constexpr Verdict check(const Call &C, Target For) const {
    return Check(C, For);
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}", Description);
  }
};

/// Limits a requirement to some calls.
struct Condition {
  Role Who = Role::Dst;
  LayoutSet Layouts = LayoutSet::all();
  LocationSet Places = LocationSet::all();
  TypeSet Types = AnyType;
  bool IsAbsent = false;

  constexpr bool holds(const Call &C) const {
    const Tile *T = C.tile(Who);
    if (IsAbsent)
      return !T;
    return T && Layouts.contains(T->Order) && Places.contains(T->Place) &&
           T->Type.within(Types);
  }

  constexpr Text describe() const {
    if (IsAbsent)
      return formatText("no {} is given", Who);
    if (Layouts != LayoutSet::all())
      return formatText("{} is {}", Who, Layouts);
    if (Places != LocationSet::all())
      return formatText("{} is in {}", Who, Places);
    return formatText("{} has {}", Who, pto::describe(Types));
  }
};

constexpr Condition without(Role Who) {
  return {Who, LayoutSet::all(), LocationSet::all(), AnyType, true};
}

constexpr Condition is(Role Who, LayoutSet Layouts) { return {Who, Layouts}; }
constexpr Condition is(Role Who, LocationSet Places) {
  return {Who, LayoutSet::all(), Places};
}
constexpr Condition is(Role Who, TypeSet Types) {
  return {Who, LayoutSet::all(), LocationSet::all(), Types};
}

struct Requirement {
  std::variant<Special, TypeIn, SameType, TypeFrom, LayoutIn, SameLayout,
               LocationIn, Same, Extent, ExtentFrom, ScalarIn>
      What;
  /// Empty for those that the operation's row names.
  TargetSet Targets = {};
  List<Condition, 3> If = {};

  constexpr Requirement() = default;
  template <typename Kind>
  constexpr Requirement(Kind What, TargetSet Targets = {})
      : What(What), Targets(Targets) {}
};

constexpr Verdict check(const Requirement &Need, const Call &C, Target For) {
  for (const Condition &If : Need.If)
    if (!If.holds(C))
      return std::nullopt;
  return std::visit([&](const auto &What) { return What.check(C, For); },
                    Need.What);
}

using Requirements = List<Requirement, 36>;

constexpr Requirements on(TargetSet Targets, Requirements Needs) {
  for (Requirement &Need : Needs)
    Need.Targets = Targets;
  return Needs;
}

/// May be nested three deep.
constexpr Requirements when(const Condition &If, Requirements Needs) {
  for (Requirement &Need : Needs)
    Need.If.push(If);
  return Needs;
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_REQUIREMENT_H
