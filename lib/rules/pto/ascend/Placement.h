// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The operations that give a tile its place in a buffer.

#ifndef TILELINT_RULES_PTO_ASCEND_PLACEMENT_H
#define TILELINT_RULES_PTO_ASCEND_PLACEMENT_H

#include "../AscendTile.h"
#include "Terms.h"

namespace tilelint::pto::ascend {

constexpr Verdict checkPlacement(const Call &C, Target For) {
  const Operand *Placed = C.find(R::Dst);
  if (!Placed || !Placed->absoluteAddress())
    return std::nullopt;
  const Tile &T = Placed->Shape;
  std::int64_t Address = *Placed->Address;
  // With the address as a template argument, pto-isa asserts that the whole
  // declared shape fits.
  std::int64_t Bytes =
      C.find(R::Address) ? footprintOf(T).end() : declaredBytes(T);
  Known Room = bufferBytes(T, For);
  auto FaultOfAddress = [&](const Text &Why) {
    return Violation{&PlacementRule,
                     R::Dst,
                     formatText("is placed at {}, but {}", Hex{Address}, Why),
                     {},
                     R::Address};
  };
  if (Room && (Address < 0 || Address >= *Room))
    return FaultOfAddress(formatText("the {} buffer of {} goes from 0 to {}",
                                     T.Place, For, Hex{*Room}));
  if (Room && Address + Bytes > *Room && !checkBuffer(T, For))
    return Violation{&PlacementRule, R::Dst,
                     formatText("takes {} bytes from {} to {}, but the {} "
                                "buffer of {} ends at {}",
                                Bytes, Hex{Address}, Hex{Address + Bytes},
                                T.Place, For, Hex{*Room})};
  if (Address % BlockBytes != 0 && T.Place != L::Other)
    return FaultOfAddress(
        formatText("{} requires a multiple of {} bytes", For, BlockBytes));
  return std::nullopt;
}

inline constexpr Requirements InsideBuffer = {Special{
    "'dst': inside its buffer, at a multiple of 32 bytes", checkPlacement}};

constexpr Verdict checkSameBuffer(const Call &C, Target For) {
  const Tile *Src = C.tile(R::Src);
  return Src && Src->Place != L::Other
             ? LocationIn{R::Dst, Src->Place}.check(C, For)
             : std::nullopt;
}

inline constexpr Special SameBuffer{"'dst': in the buffer of 'src'",
                                    checkSameBuffer};

constexpr Verdict checkSameBytes(const Call &C, Target For) {
  std::int64_t Mine = declaredBytes(*C.tile(R::Dst)),
               Theirs = declaredBytes(*C.tile(R::Src));
  if (Mine == 0 || Theirs == 0 || Mine == Theirs)
    return std::nullopt;
  return Violation{&ShapeRule, R::Dst,
                   formatText("has {} bytes, but {} requires {}, as in 'src'",
                              Mine, For, Theirs)};
}

// clang-format off
inline constexpr Operation Placement[] = {
  {"TASSIGN", {R::Dst, R::Address}, InsideBuffer, Ascend},
  {"TASSIGN", {R::Memory, R::Address}, {}, Ascend},
  {"TRESHAPE", Unary,
   Requirements{SameBuffer,
                Special{"'dst': the bytes of 'src'", checkSameBytes}} +
   when(is(R::Src, Unboxed), {LayoutIn{R::Dst, Unboxed}}) +
   when(is(R::Src, BoxedLayouts), {LayoutIn{R::Dst, BoxedLayouts}}), Ascend},
  {"TSUBVIEW", {R::Dst, R::Src, R::RowOffset, R::ColOffset}, {SameBuffer},
   Ascend},
  {"TGET_SCALE_ADDR", Unary, {}, A5},
};
// clang-format on

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_PLACEMENT_H
