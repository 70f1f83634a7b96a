// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Requirements that bound an extent or a scalar.

#ifndef TILELINT_RULES_PTO_BOUNDS_H
#define TILELINT_RULES_PTO_BOUNDS_H

#include "Measure.h"

namespace tilelint::pto {

inline constexpr Rule ScalarRule = {
    .Name = "tilelint-pto-scalar",
    .Summary = "A constant scalar operand must be in the operation's range",
    .Consequence = "The call compiles, and the operation faults.",
    .Details = "The operation faults on an integer divisor that is zero once "
               "cut to the element's width, on a window that leaves its tile, "
               "and on a scale, zero point or selector out of range. On "
               "Ascend, a window must also start on a box or block. Only "
               "values that constants decide are checked.",
    .Upstream =
        "TileOperandsLegal_ExecuteTileScalar, TileOperandsLegal_TEXTRACT",
    .AppliesTo = "PTO tile operations with a constant operand",
    .Given = "Tile<Location::Vec, int, 16, 16> a, b;",
    .Illegal = "TDIVS(a, b, 0);",
    .Legal = "TDIVS(a, b, 1);"};

enum class Relation : std::uint8_t { Exactly, AtLeast, AtMost };

constexpr bool holds(std::int64_t Value, Relation How, std::int64_t Bound) {
  return How == Relation::Exactly   ? Value == Bound
         : How == Relation::AtLeast ? Value >= Bound
                                    : Value <= Bound;
}

constexpr void append(Text &Out, Relation How) {
  if (How != Relation::Exactly)
    tilelint::append(Out, How == Relation::AtLeast ? "at least " : "at most ");
}

/// Says why \p Fault counts rows where columns are expected, or the reverse.
constexpr Violation explainTransposes(Violation Fault, const Call &C,
                                      RoleSet Who) {
  for (const Operand &O : C.Operands)
    if (Who.contains(O.For) && O.IsTransposed == true)
      appendFormat(Fault.Complaint, " ({} is stored as {})", O.For,
                   O.For == Role::Left ? "KxM" : "NxK");
  return Fault;
}

/// An extent against a constant.
struct Extent {
  Role Who;
  Measure Quantity;
  int Bound;
  Relation How = Relation::Exactly;

  constexpr Verdict check(const Call &C, Target For) const {
    Known Value = measure(C, Who, Quantity);
    if (!Value || holds(*Value, How, Bound))
      return std::nullopt;
    Measure Mine = asDeclared(*C.find(Who), Quantity);
    return explainTransposes({&ShapeRule, Who,
                              formatText("has {}, but {} requires {}{}",
                                         count(*Value, Mine), For, How, Bound),
                              remedyFor(Mine, Bound)},
                             C, Who);
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {}{}", Who, How, count(Bound, Quantity));
  }
};

/// An extent against the sum of other operands' extents; usually of one.
struct ExtentFrom {
  Role Who;
  Measure Quantity;
  RoleSet From;
  Measure FromQuantity;
  Relation How = Relation::Exactly;

  constexpr Verdict check(const Call &C, Target For) const {
    std::int64_t Bound = 0;
    for (Role Other : From) {
      Known Part = measure(C, Other, FromQuantity);
      if (!Part)
        return std::nullopt;
      Bound += *Part;
    }
    Known Value = measure(C, Who, Quantity);
    if (!Value || holds(*Value, How, Bound))
      return std::nullopt;
    Measure Mine = asDeclared(*C.find(Who), Quantity),
            Theirs = asDeclared(*C.find(From.front()), FromQuantity);
    return explainTransposes(
        {&ShapeRule, Who,
         formatText("has {}, but {} requires {}{}, the {} of {}",
                    count(*Value, Mine), For, How, Bound, Theirs,
                    listMembers(From, "plus")),
         remedyFor(Mine, Bound)},
        C, From | Who);
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {} {}the {} of {}", Who, Quantity,
                      How == Relation::Exactly ? formatText("equal to ")
                                               : formatText("{}", How),
                      FromQuantity, listMembers(From, "plus"));
  }
};

struct MultipleOf {
  Role Who;
  Measure Quantity;
  int Step;

  constexpr Verdict check(const Call &C, Target For) const {
    Known Value = measure(C, Who, Quantity);
    if (!Value || *Value % Step == 0)
      return std::nullopt;
    return Violation{&ShapeRule, Who,
                     formatText("has {}, but {} requires a multiple of {}",
                                count(*Value, Quantity), For, Step)};
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: a multiple of {}", Who, count(Step, Quantity));
  }
};

/// The range of a constant integer operand.
struct ScalarIn {
  Role Who;
  int Min, Max;

  constexpr Verdict check(const Call &C, Target For) const {
    const Operand *O = C.find(Who);
    if (!O || !O->Integer || (*O->Integer >= Min && *O->Integer <= Max))
      return std::nullopt;
    return Violation{&ScalarRule, Who,
                     formatText("is {}, but {} allows {} to {}", *O->Integer,
                                For, Min, Max)};
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {} to {}", Who, Min, Max);
  }
};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_BOUNDS_H
