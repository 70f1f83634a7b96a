// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The specification's 10 TLSU operations, which move tiles.

#ifndef TILELINT_RULES_PTO_SPEC_MEMORY_H
#define TILELINT_RULES_PTO_SPEC_MEMORY_H

#include "TEPL.h"

namespace tilelint::pto::spec {

inline constexpr TypeSet Transferable =
    TypeSet::where(tileRegularTLSUDataTypeSupported);
inline constexpr TypeSet UpTo32Bits =
    TypeSet::where(tileCarrierOrPackedBaselineDataTypeSupported);

inline constexpr Requirements NotCube = {
    LayoutIn{AllTiles, Indexable | BoxedLayouts}};

/// The other tiles need the layout of the mask, and a predicate is RowMajor
/// whatever its C++ type says.
inline constexpr Requirements LaidOutAsMask = {
    LayoutIn{Data, Layout::RowMajor}};

/// Later releases give indices another meaning and shape.
constexpr Requirements indexedMemory(const Requirements &Layouts) {
  return on(Baseline, oneTypeOf(AnyType - PackedTypes, Data - R::Index) +
                          Requirements{TypeIn{R::Index, IntegerTypes}} +
                          Layouts + sameValidShape(AllTiles));
}

template <Role Scalar, Measure Quantity>
constexpr Verdict checkGivenExtent(const Call &C, Target For) {
  const Operand *Given = C.find(Scalar);
  Known Wanted = measure(C, R::Index, Quantity);
  if (!Given || !Given->Integer || !Wanted)
    return std::nullopt;
  // If only some tiles have that extent, the fault is in their shapes.
  for (Role Who : AllTiles)
    if (measure(C, Who, Quantity) == Given->Integer)
      return std::nullopt;
  return Violation{&ScalarRule, Scalar,
                   formatText("is {}, but {} requires {}, the {} of {}",
                              *Given->Integer, For, *Wanted, Quantity,
                              R::Index)};
}

inline constexpr Requirements GivenValidShape = {
    Special{"'cols': the valid columns of 'index'",
            checkGivenExtent<R::Cols, M::ValidCols>},
    Special{"'rows': the valid rows of 'index'",
            checkGivenExtent<R::Rows, M::ValidRows>}};

/// The largest power of two that is an extent.
inline constexpr int MaxColumns = (MaxExtent + 1) / 2;

// clang-format off
inline constexpr Operation TLSU[] = {
  {"TLOAD", {R::Dst, R::Memory}, {TypeIn{R::Dst, Transferable}},
   Specification, R::Dst},
  {"TSTORE", {R::Memory, R::Src},
   Requirements{TypeIn{R::Src, Transferable}} +
   on(Library0587, when(is(R::Src, Storage::Shared), RowMajor)),
   Specification, R::Src},
  {"TMOV", Unary,
   on(Baseline, NotCube + shapeAndTypeMatch(AllTiles)) +
   on(Since0586, sameValidShape(AllTiles))},
  {"TPREFETCH", {R::Memory, R::Cols, R::Rows},
   {{TypeIn{R::Memory, UpTo32Bits}, Baseline},
    {ScalarIn{R::Cols, 1, MaxColumns}, Baseline},
    {ScalarIn{R::Cols, 1, MaxExtent}, Since0586}, ScalarIn{R::Rows, 1, MaxExtent}}},
  // Its handler refuses Matrix tiles. The layout makes one, not the location.
  {"GMOV", {R::Dst, R::Src, R::Peer},
   on(Baseline, oneTypeOf(UpTo32Bits) + NotCube + logicalShapeMatch(AllTiles)) +
   Requirements{ScalarIn{R::Peer, 0, 3}}},
  {"MGATHER", {R::Dst, R::Memory, R::Index}, indexedMemory(NotCube)},
  {"MSCATTER", {R::Memory, R::Src, R::Index},
   indexedMemory(NotCube + Requirements{SameLayout{AllTiles}})},
  {"MGATHER_MASK", {R::Dst, R::Memory, R::Index, R::Mask},
   indexedMemory(LaidOutAsMask)},
  {"MSCATTER_MASK", {R::Memory, R::Src, R::Index, R::Mask},
   indexedMemory(LaidOutAsMask)},
  {"MGATHER_CAS",
   {R::Dst, R::Memory, R::Index, R::Expected, R::Replacement, R::Cols, R::Rows},
   indexedMemory(NotCube) + on(Baseline, GivenValidShape)},
};
// clang-format on

} // namespace tilelint::pto::spec

#endif // TILELINT_RULES_PTO_SPEC_MEMORY_H
