// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The specification's two ways for tiles to be alike.

#ifndef TILELINT_RULES_PTO_MATCH_H
#define TILELINT_RULES_PTO_MATCH_H

#include "Descriptor.h"
#include "Operation.h"

namespace tilelint::pto {

constexpr Requirements sameValidShape(RoleSet Who) {
  return {Same{Who, Measure::ValidRows}, Same{Who, Measure::ValidCols}};
}

/// Later releases let some tiles keep their declared rows.
constexpr Requirements logicalShapeMatch(RoleSet Who) {
  return Requirements{SameLayout{Who}} + sameValidShape(Who) +
         Requirements{Same{Who, Measure::StoredCols},
                      {Same{Who, Measure::StoredRows}, Target::Spec0583}};
}

constexpr Requirements shapeAndTypeMatch(RoleSet Who) {
  return Requirements{SameType{Who}} + logicalShapeMatch(Who);
}

constexpr bool pairMeets(const Requirements &Needs, const Tile &A,
                         const Tile &B) {
  Call Pair{{}, {{Role::Src0, A}, {Role::Src1, B}}};
  for (const Requirement &Need : Needs)
    if (check(Need, Pair, Target::Spec0583))
      return false;
  return tileDescriptorLegal(A) && tileDescriptorLegal(B);
}

/// Like the next, this gives what is unknown the benefit of the doubt.
constexpr bool tileLogicalShapeMatch(const Tile &A, const Tile &B) {
  return pairMeets(logicalShapeMatch(AllTiles), A, B);
}

constexpr bool tileShapeAndTypeMatch(const Tile &A, const Tile &B) {
  return pairMeets(shapeAndTypeMatch(AllTiles), A, B);
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_MATCH_H
