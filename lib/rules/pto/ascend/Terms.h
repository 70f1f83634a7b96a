// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The sets and phrases in which the Ascend tables are written. Those tables
/// restate the assertions of pto-isa's device headers.

#ifndef TILELINT_RULES_PTO_ASCEND_TERMS_H
#define TILELINT_RULES_PTO_ASCEND_TERMS_H

#include "../Match.h"

namespace tilelint::pto::ascend {

using R = Role;
using M = Measure;
using L = Location;

inline constexpr TargetSet A2A3 = Target::A2A3, A5 = Target::A5;

inline constexpr TypeSet Floats = {FP32, FP16}, Floats3 = Floats | BF16;
inline constexpr TypeSet Ints8 = {S8, U8}, Ints16 = {S16, U16},
                         Ints32 = {S32, U32}, Ints64 = {S64, U64};
inline constexpr TypeSet Ints = Ints8 | Ints16 | Ints32;
/// What most arithmetic takes on A2/A3.
inline constexpr TypeSet Basic = Floats | TypeSet{S32, S16};
/// What most arithmetic takes on A5, without and with 64-bit integers.
inline constexpr TypeSet Narrow = Floats3 | Ints, Wide = Narrow | Ints64;
inline constexpr TypeSet Accumulators = {FP32, S32};
/// What A5's vector registers hold.
inline constexpr TypeSet Registers = AnyType - FP64;
inline constexpr TypeSet Size2Or4 = typesOfWidth(16) | typesOfWidth(32),
                         UpTo4Bytes = ByteTypes | Size2Or4;

/// What the headers call `isRowMajor`, which says nothing about boxes.
inline constexpr LayoutSet RowOuter = {Layout::RowMajor, Layout::ZN,
                                       Layout::ZZ};
inline constexpr LayoutSet Unboxed = {Layout::RowMajor, Layout::ColMajor};

/// No requirement speaks of scratch, masks or scales unless it names them.
inline constexpr RoleSet Data = AllTiles - RoleSet{R::Tmp, R::Mask, R::Scales};

constexpr Requirements types(RoleSet Who, TypeSet OnA2A3, TypeSet OnA5) {
  if (OnA2A3 == OnA5)
    return {TypeIn{Who, OnA5}};
  return {{TypeIn{Who, OnA2A3}, A2A3}, {TypeIn{Who, OnA5}, A5}};
}

constexpr Requirements oneType(TypeSet OnA2A3, TypeSet OnA5,
                               RoleSet Who = Data) {
  return types(Who, OnA2A3, OnA5) + Requirements{SameType{Who}};
}

constexpr Requirements rowOuter(RoleSet Who = Data) {
  return {LayoutIn{Who, RowOuter}};
}
constexpr Requirements rowMajor(RoleSet Who = Data) {
  return {LayoutIn{Who, Layout::RowMajor}};
}
constexpr Requirements inVec(RoleSet Who = Data) {
  return {LocationIn{Who, L::Vec}};
}

inline constexpr Requirements OneType = {SameType{Data}};
inline constexpr Requirements OneShape = sameValidShape(Data);
inline constexpr Requirements SameRows = {Same{Data, M::ValidRows}},
                              SameCols = {Same{Data, M::ValidCols}};

inline constexpr Requirements InPlaceOrApart = {InStep{R::Dst, Data}},
                              NotInPlace = {Apart{R::Dst, Data}};

inline constexpr Roles Unary = {R::Dst, R::Src},
                       UnaryWithTmp = {R::Dst, R::Src, R::Tmp},
                       Binary = {R::Dst, R::Src0, R::Src1},
                       BinaryWithTmp = {R::Dst, R::Src0, R::Src1, R::Tmp};

/// Either asks for an accumulator to be quantized as it is read.
inline constexpr RoleSet Quantizers = {R::Scalar, R::Scales};

constexpr TypeSet quantizedOnA5(DataType Accumulator) {
  TypeSet Common = Ints8 | TypeSet{FP16, BF16};
  return Accumulator == FP32 ? Common | TypeSet{FP32, HiF8, E4M3} : Common;
}

constexpr TypeFrom quantizesOnA5(Role Result) {
  return {Result, R::Src, quantizedOnA5,
          "S8, U8, FP16 or BF16; from FP32 also FP32, HiF8 or E4M3"};
}

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_TERMS_H
