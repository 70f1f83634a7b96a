// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A requirement of any kind, and when it applies. Each kind checks a call and
/// describes itself, so messages and pages cannot disagree with it.

#ifndef TILELINT_RULES_PTO_REQUIREMENT_H
#define TILELINT_RULES_PTO_REQUIREMENT_H

#include "Agreement.h"
#include "Bounds.h"
#include "Overlap.h"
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

enum class Storage : std::uint8_t { Any, Local, Shared };

/// Computing these for each unused condition of a table would exhaust the
/// compiler's steps for one constant expression.
inline constexpr LayoutSet EveryLayout = LayoutSet::all();
inline constexpr LocationSet EveryPlace = LocationSet::all();

/// Limits a requirement to some calls.
struct Condition {
  Role Who = Role::Dst;
  LayoutSet Layouts = EveryLayout;
  LocationSet Places = EveryPlace;
  TypeSet Types = AnyType;
  /// If either is set, only it counts: the call has one of the first, or none
  /// of the second.
  RoleSet Given = {}, Absent = {};
  /// The requirement is a `static_assert`, which sees only the type.
  bool NeedsStaticShape = false;
  Storage Held = Storage::Any;

  constexpr bool holds(const Call &C) const {
    if (!Given.empty())
      return C.roles().overlaps(Given);
    if (!Absent.empty())
      return !C.roles().overlaps(Absent);
    const Tile *T = C.tile(Who);
    return T && Layouts.contains(T->Order) && Places.contains(T->Place) &&
           T->Type.within(Types) &&
           Held != (T->IsShared ? Storage::Local : Storage::Shared) &&
           !(NeedsStaticShape && C.find(Who)->HasDynamicShape);
  }

  constexpr Text describe() const {
    if (!Given.empty())
      return formatText("{} is given", Given);
    if (!Absent.empty())
      return formatText("no {} is given", Absent);
    if (NeedsStaticShape)
      return formatText("{} has a static valid shape", Who);
    if (Held != Storage::Any)
      return formatText("{} is {}", Who,
                        Held == Storage::Local ? "Local" : "Shared");
    if (Layouts != LayoutSet::all())
      return formatText("{} is {}", Who, Layouts);
    if (Places != LocationSet::all())
      return formatText("{} is in {}", Who, Places);
    return formatText("{} has {}", Who, pto::describe(Types));
  }

  /// What makes it hold for \p C. Empty where that would tell a user nothing.
  constexpr Text explain(const Call &C) const {
    if (!Given.empty())
      return formatText("{} is given", C.roles() & Given);
    if (!Absent.empty())
      return Absent.contains(Role::Option) ? Text() : describe();
    if (Held == Storage::Shared)
      return describe();
    const Tile &T = *C.tile(Who);
    if (Layouts != LayoutSet::all())
      return Who == Role::Memory && C.Global.Order != TensorLayout::Other
                 ? formatText("the tensor is {}", C.Global.Order)
                 : formatText("{} is {}", Who, T.Order);
    if (Places != LocationSet::all())
      return formatText("{} is in {}", Who, T.Place);
    return Types.size() > (AnyType - Types).size()
               ? Text()
               : formatText("{} has {}", Who, T.Type);
  }
};

constexpr Condition isStatic(Role Who) {
  Condition If{Who};
  If.NeedsStaticShape = true;
  return If;
}

constexpr Condition with(RoleSet Any) {
  Condition If;
  If.Given = Any;
  return If;
}

constexpr Condition without(RoleSet All) {
  Condition If;
  If.Absent = All;
  return If;
}

constexpr Condition is(Role Who, LayoutSet Layouts) { return {Who, Layouts}; }
constexpr Condition is(Role Who, LocationSet Places) {
  return {Who, LayoutSet::all(), Places};
}
constexpr Condition is(Role Who, TypeSet Types) {
  return {Who, LayoutSet::all(), LocationSet::all(), Types};
}
constexpr Condition is(Role Who, Storage Held) {
  Condition If{Who};
  If.Held = Held;
  return If;
}

struct Requirement {
  std::variant<Special, TypeIn, SameType, TypeFrom, LayoutIn, SameLayout,
               LocationIn, Same, Extent, ExtentFrom, MultipleOf, ScalarIn,
               InStep, Apart, Scratch>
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
  Verdict Fault = std::visit(
      [&](const auto &What) { return What.check(C, For); }, Need.What);
  std::string_view Link = ", because ";
  if (Fault && Fault->Complaint.view().find(Link) != std::string_view::npos)
    Link = " and ";
  for (std::size_t I = Need.If.size(); Fault && I-- > 0;) {
    if (Text Reason = Need.If[I].explain(C); !Reason.empty()) {
      appendFormat(Fault->Complaint, "{}{}", Link, Reason);
      Link = " and ";
    }
  }
  return Fault;
}

/// The operands of which \p Need judges each by itself. Null for a requirement
/// that compares them.
constexpr RoleSet *subjectsOf(Requirement &Need) {
  if (auto *What = std::get_if<TypeIn>(&Need.What))
    return &What->Who;
  if (auto *What = std::get_if<LayoutIn>(&Need.What))
    return &What->Who;
  auto *What = std::get_if<LocationIn>(&Need.What);
  return What ? &What->Who : nullptr;
}

using Requirements = List<Requirement, 52>;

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
