// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The specification's 12 CUBE operations on Local tiles: an MxK left operand
/// times a KxN right one.

#ifndef TILELINT_RULES_PTO_MATRIX_H
#define TILELINT_RULES_PTO_MATRIX_H

#include "TEPL.h"

namespace tilelint::pto::spec {

inline constexpr TypeSet MatrixInputs =
    AnyType - typesOfWidth(64) - TypeSet{S32, U32, E8M0, HiF4X2};
inline constexpr TypeSet ScaledInputs = {E4M3, E5M2, E2M1X2, E1M2X2};

constexpr TypeSet sameClassAs(DataType Type) {
  return SignedTypes.contains(Type)     ? SignedTypes
         : UnsignedTypes.contains(Type) ? UnsignedTypes
                                        : FloatingTypes;
}

constexpr TypeSet rightInputsFor(DataType Left) {
  return sameClassAs(Left) & MatrixInputs;
}

constexpr TypeSet accumulatorFor(DataType Left) {
  return sameClassAs(Left) & TypeSet{FP32, S32, U32};
}

/// Each conversion takes either an FP32 or an S32 accumulator; none takes U32.
constexpr TypeSet outputsFor(DataType Left) {
  if (UnsignedTypes.contains(Left))
    return U32;
  if (SignedTypes.contains(Left))
    return {S32, FP16, BF16, S16, S8, S4X2};
  return {FP32, FP16, BF16, HiF8, E4M3, S8};
}

constexpr TypeFrom accumulates(Role Who) {
  return {Who, R::Left, accumulatorFor,
          "FP32, S32 or U32, by the class of 'left'"};
}

inline constexpr ExtentFrom InnerExtent{R::Right, M::ValidRows, R::Left,
                                        M::ValidCols};

constexpr Requirements holdsProduct(Role Who) {
  return {ExtentFrom{Who, M::ValidRows, R::Left, M::ValidRows},
          ExtentFrom{Who, M::ValidCols, R::Right, M::ValidCols}};
}

inline constexpr LayoutSet LeftLayouts = {Layout::CubeM16, Layout::CubeM32};

/// Options may ask for post-processing, which converts the destination.
inline constexpr Requirements Product =
    when(without(R::Option), {accumulates(R::Dst)}) +
    Requirements{{TypeFrom{R::Dst, R::Left, outputsFor,
                           "with options, that or a type that it converts to"},
                  Baseline},
                 LayoutIn{R::Left, LeftLayouts},
                 LayoutIn{R::Right, Layout::CubeN8},
                 LayoutIn{R::Dst, LeftLayouts},
                 LayoutIn{R::Acc, LeftLayouts},
                 SameLayout{{R::Left, R::Dst, R::Acc}},
                 InnerExtent} +
    holdsProduct(R::Dst);

inline constexpr Requirements Ordinary =
    Requirements{TypeIn{{R::Left, R::Right}, MatrixInputs},
                 TypeFrom{R::Right, R::Left, rightInputsFor,
                          "floating, signed or unsigned as 'left' is"}} +
    Product;

/// A scale has one element for every 32 along K.
template <Role Scale, Measure AlongK>
constexpr Verdict checkScaleBlocks(const Call &C, Target For) {
  Known K = measure(C, R::Left, M::ValidCols);
  return K ? Extent{Scale, AlongK, static_cast<int>((*K + 31) / 32)}.check(C,
                                                                           For)
           : std::nullopt;
}

/// Release 0.58.4 moved scales to CubeM32, in another shape. Headers of that
/// time do not show their release, so the default accepts that too.
template <Role Input, Role Scale, Measure AlongK, Measure Across>
constexpr Requirements scaled() {
  return when(
      is(Input, ScaledInputs),
      Requirements{
          TypeIn{Scale, E8M0},
          {LayoutIn{Scale, {Layout::RowMajor, Layout::CubeM32}}, Baseline},
          {LayoutIn{Scale, Layout::CubeM32}, Later}} +
          when(is(Scale, Layout::RowMajor),
               on(Baseline, {ExtentFrom{Scale, Across, Input, Across},
                             Special{"one scale for every 32 along K",
                                     checkScaleBlocks<Scale, AlongK>}})));
}

inline constexpr Requirements Microscaled =
    Requirements{
        {TypeIn{{R::Left, R::Right}, ScaledInputs | TypeSet{FP16, BF16}},
         Baseline},
        {TypeIn{{R::Left, R::Right},
                ScaledInputs | TypeSet{FP16, BF16, HiF4X2}},
         Later}} +
    Product + scaled<R::Left, R::LeftScale, M::ValidCols, M::ValidRows>() +
    scaled<R::Right, R::RightScale, M::ValidRows, M::ValidCols>();

inline constexpr Requirements Biased = {
    accumulates(R::Bias),
    {LayoutIn{R::Bias, Layout::RowMajor}, Baseline},
    Extent{R::Bias, M::ValidRows, 1},
    ExtentFrom{R::Bias, M::ValidCols, R::Right, M::ValidCols}};

inline constexpr Requirements Accumulating =
    Requirements{accumulates(R::Acc)} + holdsProduct(R::Acc) +
    when(without(R::Option), {Same{{R::Dst, R::Acc}, M::Capacity}});

inline constexpr Requirements Vector = {Extent{R::Left, M::ValidRows, 1}};

inline constexpr Roles Plain = {R::Dst, R::Left, R::Right, R::Option},
                       WithBias = {R::Dst, R::Left, R::Right, R::Bias,
                                   R::Option},
                       WithAcc = {R::Dst, R::Acc, R::Left, R::Right, R::Option},
                       Scaled = {R::Dst,   R::Left,       R::LeftScale,
                                 R::Right, R::RightScale, R::Option},
                       ScaledWithBias = {R::Dst,   R::Left,       R::LeftScale,
                                         R::Right, R::RightScale, R::Bias,
                                         R::Option},
                       ScaledWithAcc = {R::Dst,       R::Acc,   R::Left,
                                        R::LeftScale, R::Right, R::RightScale,
                                        R::Option};

inline constexpr Operation CUBE[] = {
    {"TMATMUL", Plain, Ordinary},
    {"TMATMUL_BIAS", WithBias, Ordinary + Biased},
    {"TMATMUL_ACC", WithAcc, Ordinary + Accumulating},
    {"TMATMUL_MX", Scaled, Microscaled},
    {"TMATMUL_MX_BIAS", ScaledWithBias, Microscaled + Biased},
    {"TMATMUL_MX_ACC", ScaledWithAcc, Microscaled + Accumulating},
    {"TGEMV", Plain, Vector + Ordinary},
    {"TGEMV_BIAS", WithBias, Vector + Ordinary + Biased},
    {"TGEMV_ACC", WithAcc, Vector + Ordinary + Accumulating},
    {"TGEMV_MX", Scaled, Vector + Microscaled},
    {"TGEMV_MX_BIAS", ScaledWithBias, Vector + Microscaled + Biased},
    {"TGEMV_MX_ACC", ScaledWithAcc, Vector + Microscaled + Accumulating},
};

/// For headers that cannot spell a CUBE layout: what any product needs.
inline constexpr Operation MatrixBeforeCube = {
    "TMATMUL", Plain, {InnerExtent}, Specification | Older};

} // namespace tilelint::pto::spec

#endif // TILELINT_RULES_PTO_MATRIX_H
