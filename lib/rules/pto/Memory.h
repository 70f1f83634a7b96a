// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The specification's 10 TLSU operations, which move tiles.

#ifndef TILELINT_RULES_PTO_MEMORY_H
#define TILELINT_RULES_PTO_MEMORY_H

#include "TEPL.h"

namespace tilelint::pto::spec {

inline constexpr TypeSet Transferable =
    TypeSet::where(tileRegularTLSUDataTypeSupported);
inline constexpr TypeSet UpTo32Bits =
    TypeSet::where(tileCarrierOrPackedBaselineDataTypeSupported);

inline constexpr Requirements NotCube = {
    LayoutIn{AllTiles, Indexable | BoxedLayouts}};

/// Later releases give indices another meaning and shape.
constexpr Requirements indexedMemory(const Requirements &More = {}) {
  return on(Baseline, oneTypeOf(AnyType - PackedTypes, Data - R::Index) +
                          Requirements{TypeIn{R::Index, IntegerTypes}} +
                          NotCube + More + sameValidShape(AllTiles));
}

// clang-format off
inline constexpr Operation TLSU[] = {
  {"TLOAD", {R::Dst, R::Memory}, {TypeIn{R::Dst, Transferable}}},
  {"TSTORE", {R::Memory, R::Src}, {TypeIn{R::Src, Transferable}}},
  {"TMOV", Unary,
   on(Baseline, NotCube + shapeAndTypeMatch(AllTiles)) +
   on(Later, sameValidShape(AllTiles))},
  {"TPREFETCH", {R::Memory, R::Cols, R::Rows},
   {{TypeIn{R::Memory, UpTo32Bits}, Baseline},
    ScalarIn{R::Cols, 1, MaxExtent}, ScalarIn{R::Rows, 1, MaxExtent}}},
  {"GMOV", {R::Dst, R::Src, R::Peer},
   on(Baseline, oneTypeOf(UpTo32Bits) + NotCube + logicalShapeMatch(AllTiles) +
     Requirements{LocationIn{AllTiles, {Location::Vec, Location::Mat,
                                        Location::Bias, Location::Scaling}}}) +
   Requirements{ScalarIn{R::Peer, 0, 3}}},
  {"MGATHER", {R::Dst, R::Memory, R::Index}, indexedMemory()},
  {"MSCATTER", {R::Memory, R::Src, R::Index},
   indexedMemory({SameLayout{AllTiles}})},
  {"MGATHER_MASK", {R::Dst, R::Memory, R::Index, R::Mask},
   indexedMemory({SameLayout{AllTiles}})},
  {"MSCATTER_MASK", {R::Memory, R::Src, R::Index, R::Mask},
   indexedMemory({SameLayout{AllTiles}})},
  {"MGATHER_CAS",
   {R::Dst, R::Memory, R::Index, R::Expected, R::Replacement, R::Cols, R::Rows},
   indexedMemory()},
};
// clang-format on

} // namespace tilelint::pto::spec

#endif // TILELINT_RULES_PTO_MEMORY_H
