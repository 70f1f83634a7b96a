// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Requirements that several operands be alike.

#ifndef TILELINT_RULES_PTO_AGREEMENT_H
#define TILELINT_RULES_PTO_AGREEMENT_H

#include "Measure.h"
#include "Membership.h"

namespace tilelint::pto {

struct Disagreement {
  const Operand *Odd, *Model;
};

/// Finds the operand that differs from most others, and one of those others.
template <typename Differs>
constexpr std::optional<Disagreement> oddOneOut(const Call &C, RoleSet Who,
                                                Differs Differ) {
  std::optional<Disagreement> Result;
  int Most = 0;
  for (const Operand &Candidate : C.Operands) {
    if (!Who.contains(Candidate.For))
      continue;
    int Conflicts = 0;
    const Operand *Model = nullptr;
    for (const Operand &Other : C.Operands) {
      if (Who.contains(Other.For) && Differ(Candidate.Shape, Other.Shape)) {
        ++Conflicts;
        Model = Model && Model->For < Other.For ? Model : &Other;
      }
    }
    if (Conflicts > Most ||
        (Result && Conflicts == Most && Candidate.For > Result->Odd->For)) {
      Most = Conflicts;
      Result = std::optional(Disagreement{&Candidate, Model});
    }
  }
  return Result;
}

struct SameType {
  RoleSet Who;

  constexpr Verdict check(const Call &C, Target For) const {
    auto Found = oddOneOut(C, Who, [](const Tile &A, const Tile &B) {
      return !A.Type.overlaps(B.Type);
    });
    if (!Found)
      return std::nullopt;
    TypeSet Wanted = Found->Model->Shape.Type;
    return Violation{
        &DTypeRule,
        Found->Odd->For,
        formatText("has element type {}, but {} requires {}, as in {}",
                   typeOf(*Found->Odd), For, Wanted, Found->Model->For),
        {Wanted}};
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 2, formatText("one type"));
  }
};

struct SameLayout {
  RoleSet Who;

  constexpr Verdict check(const Call &C, Target For) const {
    auto Found = oddOneOut(C, Who, [](const Tile &A, const Tile &B) {
      return A.Order != B.Order;
    });
    if (!Found)
      return std::nullopt;
    Layout Wanted = Found->Model->Shape.Order;
    return Violation{&LayoutRule,
                     Found->Odd->For,
                     formatText("has layout {}, but {} requires {}, as in {}",
                                layoutOf(*Found->Odd), For, Wanted,
                                Found->Model->For),
                     {{}, Wanted}};
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 2, formatText("one layout"));
  }
};

struct Same {
  RoleSet Who;
  Measure Quantity;

  constexpr Verdict check(const Call &C, Target For) const {
    auto Found = oddOneOut(C, Who, [this](const Tile &A, const Tile &B) {
      Known First = measure(A, Quantity), Second = measure(B, Quantity);
      return First && Second && *First != *Second;
    });
    if (!Found)
      return std::nullopt;
    const Tile &Odd = Found->Odd->Shape, &Model = Found->Model->Shape;
    Violation Fault{&ShapeRule, Found->Odd->For,
                    formatText("has {}, but {} requires {}, as in {}",
                               count(*measure(Odd, Quantity), Quantity), For,
                               *measure(Model, Quantity), Found->Model->For),
                    remedyFor(Quantity, *measure(Model, Quantity))};
    if (Quantity == Measure::ElementBits || Quantity == Measure::ElementBytes) {
      Fault.Broken = &DTypeRule;
      Fault.Wanted.Types = Model.Type;
    }
    if (Quantity == Measure::StoredRows &&
        (storedRows(Odd) != Odd.Rows || storedRows(Model) != Model.Rows))
      appendFormat(Fault.Complaint,
                   " (rows fill the tile's capacity, a power of two of at "
                   "least {} bytes)",
                   CellBytes);
    return Fault;
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 2, formatText("equal {}", Quantity));
  }
};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_AGREEMENT_H
