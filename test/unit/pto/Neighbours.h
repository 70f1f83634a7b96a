// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A legal call of any operation, and the calls that differ from it in one way.

#ifndef TILELINT_TEST_UNIT_PTO_NEIGHBOURS_H
#define TILELINT_TEST_UNIT_PTO_NEIGHBOURS_H

#include "rules/pto/CheckCall.h"
#include <random>
#include <vector>

namespace tilelint::pto {

inline std::vector<Tile> neighboursOf(const Tile &Base) {
  std::vector<Tile> Tiles;
  auto Next = [&]() -> Tile & { return Tiles.emplace_back(Base); };
  for (DataType Type : AnyType)
    Next().Type = Type;
  for (Layout Order : LayoutSet::all() - Layout::Other)
    Next().Order = Order;
  for (Location Place : LocationSet::all() - Location::Other)
    Next().Place = Place;
  for (int Extent : {1, 8, 16, 24, 32, 64, 512, 4096}) {
    Next().ValidRows = Extent;
    Next().ValidCols = Extent;
    Next().Rows = Extent;
    Tiles.back().ValidRows = Extent;
    Next().Cols = Extent;
    Tiles.back().ValidCols = Extent;
  }
  return Tiles;
}

/// One operand changes, or every tile changes its type.
inline std::vector<Call> neighboursOf(const Call &Base) {
  std::vector<Call> Calls;
  for (std::size_t I = 0; I < Base.Operands.size(); ++I) {
    if (Base.Operands[I].For <= Role::Memory)
      for (const Tile &Other : neighboursOf(Base.Operands[I].Shape))
        Calls.emplace_back(Base).Operands[I].Shape = Other;
    else
      for (int Number : {-1, 0, 1, 2, 4, 31, 32, 256, 65536})
        Calls.emplace_back(Base).Operands[I].Integer = Number;
  }
  for (DataType Type : AnyType)
    for (Operand &Each : Calls.emplace_back(Base).Operands)
      Each.Shape.Type = Type;
  return Calls;
}

inline int unmetRequirements(const Operation &Op, const Call &C, Target For) {
  int Count = 0;
  for (const Operand &Each : C.Operands)
    Count += isTile(Each.For) && checkTile(Each.Shape, For);
  for (const Requirement &Need : Op.Needs)
    Count += Op.applies(Need, For) && check(Need, C, For);
  return Count;
}

/// Walks from plain tiles towards a legal call, the same one every time. It
/// gets there for all but a few operations with many operands.
inline Call nearlyLegalCall(const Operation &Op, Target For) {
  Call Best{Op.Names.substr(0, Op.Names.find(' ')), {}};
  for (Role R : Op.Operands)
    Best.Operands.push({R, {FP32, 32, 32}});
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the walk must repeat.
  std::mt19937 Random(1);
  for (int Step = 0; Step < 60; ++Step) {
    int Unmet = unmetRequirements(Op, Best, For);
    if (Unmet == 0)
      return Best;
    std::vector<Call> Level;
    for (const Call &Other : neighboursOf(Best)) {
      int Count = unmetRequirements(Op, Other, For);
      if (Count < Unmet) {
        Level.clear();
        Unmet = Count;
      }
      if (Count == Unmet)
        Level.push_back(Other);
    }
    Best = Level[Step < 8 ? 0 : Random() % Level.size()];
  }
  return Best;
}

} // namespace tilelint::pto

#endif // TILELINT_TEST_UNIT_PTO_NEIGHBOURS_H
