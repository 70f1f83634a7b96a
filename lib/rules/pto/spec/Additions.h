// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The operations that the specification gained after release 0.58.3.

#ifndef TILELINT_RULES_PTO_SPEC_ADDITIONS_H
#define TILELINT_RULES_PTO_SPEC_ADDITIONS_H

#include "TEPL.h"

namespace tilelint::pto::spec {

constexpr TypeSet offsetsFor(DataType Index) {
  return SignedTypes.contains(Index) ? S64 : U64;
}

constexpr Verdict checkElementWidth(const Call &C, Target For) {
  const Operand *Width = C.find(R::Width);
  Known Bits = Width ? Width->Integer : std::nullopt;
  if (!Bits || (*Bits >= 8 && *Bits <= 64 && isPowerOfTwo(*Bits)))
    return std::nullopt;
  return Violation{
      &ScalarRule, R::Width,
      formatText("is {}, but {} allows 8, 16, 32 or 64 bits", *Bits, For)};
}

constexpr Requirements alikeIn(LayoutSet Layouts) {
  return {LayoutIn{AllTiles, Layouts}, SameLayout{AllTiles},
          Same{AllTiles, M::ValidRows}};
}

/// An index of type \p Type for each byte or word of the data.
constexpr Requirements rearrangedBy(DataType Type, Measure Unit) {
  constexpr RoleSet Moved = AllTiles - R::Index;
  return Requirements{SameType{Moved}, TypeIn{R::Index, Type}} +
         alikeIn(CubeM) +
         Requirements{Same{Moved, M::ValidCols},
                      ExtentFrom{R::Index, M::ValidCols, R::Dst, Unit}};
}

/// Not every state of these releases has U64; it is accepted in all.
inline constexpr Requirements Packing =
    Requirements{TypeIn{R::Dst, {U64, U32, U16, U8}},
                 TypeIn{AllTiles - R::Dst, AnyType - PackedTypes}} +
    alikeIn(CubeM) + Requirements{Same{AllTiles, M::ValidWords}};

constexpr Requirements planes(Layout Order, int Rows, int Cols) {
  return when(is(R::Dst, Order), {Extent{R::Dst, M::ValidRows, Rows},
                                  Extent{R::Dst, M::ValidCols, Cols}});
}

/// The call's own arguments give the destination its shape. The widths that an
/// index may have differ between states of these releases.
constexpr Requirements atomic(TypeSet Allowed) {
  constexpr RoleSet Read = {R::Src, R::Index};
  return oneTypeOf(Allowed, FullSized) +
         Requirements{TypeIn{R::Index, IntegerTypes}, SameLayout{Read}} +
         sameValidShape(Read);
}

inline constexpr TypeSet AtomicBits = {U64, U32},
                         AtomicOrdered = AtomicBits | TypeSet{S64, S32},
                         AtomicSums =
                             AtomicBits | TypeSet{FP64, FP32, FP16, BF16, S32};

/// A range of bytes may stand before the last number.
inline constexpr Roles Fetching = {R::Dst,  R::Memory, R::Index, R::Src,
                                   R::Cols, R::Option, R::Rows},
                       Reducing = {R::Memory, R::Index,  R::Src,
                                   R::Cols,   R::Option, R::Rows};

// clang-format off
inline constexpr Operation AddedTEPL[] = {
  {"TEXPDIF", Binary,
   Requirements{TypeIn{{R::Dst, R::Src0}, ExpDifFloats},
                Same{{R::Src0, R::Src1}, M::ElementBits},
                TypeFrom{R::Dst, R::Src0, expDifResults,
                         "the type of 'src0', or FP32"}} +
   alikeIn(Elementwise) + Requirements{Same{AllTiles, M::ValidCols}},
   Since0587},
  {"TLEA", {R::Dst, R::Src, R::Width},
   Requirements{TypeIn{R::Src, {S64, S32, U64, U32}},
                TypeIn{R::Dst, {S64, U64}},
                TypeFrom{R::Dst, R::Src, offsetsFor, "signed as 'src' is"}} +
   alikeIn({Layout::RowMajor, Layout::CubeM32}) +
   Requirements{Same{AllTiles, M::ValidCols},
                Special{"'width': 8, 16, 32 or 64", checkElementWidth}},
   Target::Spec059},
  // The library's names for TCI on a CUBE tile.
  {"TCI_2D TCI_ROW TCI_COL", {R::Dst, R::Start},
   SequenceTypes + Requirements{LocationIn{R::Dst, Location::Left},
                                LayoutIn{R::Dst, CubeM}, StaticDestination},
   Since0587},
  {"TPERMUTE", {R::Dst, R::Src0, R::Src1, R::Index},
   rearrangedBy(U8, M::ValidBytes), Since0587},
  {"TSHUF", {R::Dst, R::Src, R::Index, R::Mode},
   rearrangedBy(U32, M::ValidWords), Since0587},
  {"TPACK", {R::Dst, R::Src0, R::Src1, R::Mode}, Packing, Since0587},
  {"TUNPACK", {R::Dst, R::Src, R::Mode}, Packing, Since0587},
  {"TGPR2T", {R::Dst, R::Scalar, R::Scalar, R::Scalar, R::Scalar},
   Requirements{TypeIn{R::Dst, U8}, LayoutIn{R::Dst, CubeM}} +
   planes(Layout::CubeM16, 16, 8) + planes(Layout::CubeM32, 32, 4),
   Since0587},
};

inline constexpr Operation AddedTLSU[] = {
  {"MGATHER_ADD", Fetching, atomic(AtomicSums), Since0587},
  {"MGATHER_MAX MGATHER_MIN", Fetching, atomic(AtomicOrdered), Since0587},
  {"MGATHER_AND MGATHER_OR MGATHER_XOR MGATHER_EXCH", Fetching,
   atomic(AtomicBits), Since0587},
  {"MGATHER_INC MGATHER_DEC", Fetching, atomic(U32), Since0587},
  {"MSCATTER_ADD", Reducing, atomic(AtomicSums), Since0587},
  {"MSCATTER_MAX MSCATTER_MIN", Reducing, atomic(AtomicOrdered), Since0587},
  {"MSCATTER_AND MSCATTER_OR MSCATTER_XOR", Reducing, atomic(AtomicBits),
   Since0587},
  {"MSCATTER_INC MSCATTER_DEC", Reducing, atomic(U32), Since0587},
  {"MSCATTER_POPC", {R::Memory, R::Index, R::Cols, R::Option, R::Rows},
   {TypeIn{R::Index, IntegerTypes}}, Since0587},
};
// clang-format on

} // namespace tilelint::pto::spec

#endif // TILELINT_RULES_PTO_SPEC_ADDITIONS_H
