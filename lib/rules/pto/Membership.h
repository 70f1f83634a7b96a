// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Requirements that an operand's type, layout or location be one of a set.

#ifndef TILELINT_RULES_PTO_MEMBERSHIP_H
#define TILELINT_RULES_PTO_MEMBERSHIP_H

#include "Call.h"

namespace tilelint::pto {

/// Says \p What of those of \p Who that are \p Present, if there are \p Enough.
constexpr Text say(RoleSet Who, RoleSet Present, int Enough, const Text &What) {
  Who = Who & Present;
  if (Who.size() < Enough)
    return {};
  if (Who.size() > 1 && Who == (Present & AllTiles))
    return formatText("all: {}", What);
  return formatText("{}: {}", listMembers(Who, "and"), What);
}

struct TypeIn {
  RoleSet Who;
  TypeSet Allowed;

  constexpr Verdict check(const Call &C, Target For) const {
    for (const Operand &O : C.Operands)
      if (Who.contains(O.For) && !O.Shape.Type.overlaps(Allowed))
        return Violation{&DTypeRule,
                         O.For,
                         formatText("has element type {}, but {} allows {}",
                                    typeOf(O), For, pto::describe(Allowed)),
                         {Allowed}};
    return std::nullopt;
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 1, pto::describe(Allowed));
  }
};

struct LayoutIn {
  RoleSet Who;
  LayoutSet Allowed;

  constexpr Verdict check(const Call &C, Target For) const {
    for (const Operand &O : C.Operands)
      if (Who.contains(O.For) && !Allowed.contains(O.Shape.Order))
        return Violation{&LayoutRule,
                         O.For,
                         formatText("has layout {}, but {} allows {}",
                                    layoutOf(O), For, Allowed),
                         {{}, Allowed}};
    return std::nullopt;
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 1, formatText("{}", Allowed));
  }
};

struct LocationIn {
  RoleSet Who;
  LocationSet Allowed;

  constexpr Verdict check(const Call &C, Target For) const {
    for (const Operand &O : C.Operands)
      if (Who.contains(O.For) && O.Shape.Place != Location::Other &&
          !Allowed.contains(O.Shape.Place))
        return Violation{&LocationRule, O.For,
                         formatText("is a {} tile, but {} allows {}",
                                    O.Shape.Place, For, Allowed)};
    return std::nullopt;
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 1, formatText("in {}", Allowed));
  }
};

/// One operand's type follows from another's.
struct TypeFrom {
  Role Who, From;
  TypeSet (*Allowed)(DataType);
  std::string_view Description;

  constexpr Verdict check(const Call &C, Target For) const {
    const Tile *Mine = C.tile(Who), *Other = C.tile(From);
    if (!Mine || !Other)
      return std::nullopt;
    TypeSet Wanted;
    for (DataType Type : Other->Type)
      Wanted = Wanted | Allowed(Type);
    if (Wanted.empty() || Mine->Type.overlaps(Wanted))
      return std::nullopt;
    return Violation{
        &DTypeRule,
        Who,
        formatText("has element type {}, but with {} in {}, {} allows {}",
                   typeOf(*C.find(Who)), pto::describe(Other->Type), From, For,
                   pto::describe(Wanted)),
        {Wanted}};
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {}", Who, Description);
  }
};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_MEMBERSHIP_H
