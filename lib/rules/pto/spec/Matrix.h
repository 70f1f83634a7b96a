// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The specification's 12 CUBE operations: an MxK left operand times a KxN
/// right one.

#ifndef TILELINT_RULES_PTO_SPEC_MATRIX_H
#define TILELINT_RULES_PTO_SPEC_MATRIX_H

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

constexpr Condition isLocal(Role Who) { return is(Who, Storage::Local); }
constexpr Condition isShared(Role Who) { return is(Who, Storage::Shared); }

constexpr Requirements holdsProduct(Role Who) {
  return when(isLocal(R::Left),
              {ExtentFrom{Who, M::ValidRows, R::Left, M::ValidRows}}) +
         Requirements{ExtentFrom{Who, M::ValidCols, R::Right, M::ValidCols}};
}

/// Options may ask for post-processing, which converts the destination.
inline constexpr Requirements Product =
    when(without(R::Option), {accumulates(R::Dst)}) +
    Requirements{{TypeFrom{R::Dst, R::Left, outputsFor,
                           "with options, that or a type that it converts to"},
                  Baseline},
                 {LocationIn{R::Left, Location::Left}, Since0587},
                 {LocationIn{R::Right, Location::Right}, Since0587}} +
    when(isLocal(R::Left), {LayoutIn{R::Left, CubeM}}) +
    when(isLocal(R::Right), {LayoutIn{R::Right, Layout::CubeN8}}) +
    Requirements{LayoutIn{R::Dst, CubeM}, LayoutIn{R::Acc, CubeM}} +
    when(isLocal(R::Left), {SameLayout{{R::Left, R::Dst, R::Acc}}}) +
    Requirements{
        {Special{"'left', 'right', 'dst' and any 'bias': a static valid shape",
                 checkStaticShape<R::Left, R::Right, R::Dst, R::Bias>},
         Library0587},
        InnerExtent} +
    holdsProduct(R::Dst);

/// \p Who is Shared if \p Model is and, if \p OnlyThen, Local otherwise.
template <Role Who, Role Model, bool OnlyThen>
constexpr Verdict checkSharedWith(const Call &C, Target For) {
  const Tile *Mine = C.tile(Who), *Other = C.tile(Model);
  if (!Mine || !Other || Mine->IsShared == Other->IsShared ||
      (Mine->IsShared && !OnlyThen))
    return std::nullopt;
  return Violation{
      &LocationRule, Who,
      formatText("is a {} tile, but {} requires a {} one, as in {}",
                 Mine->IsShared ? "Shared" : "Local", For,
                 Other->IsShared ? "Shared" : "Local", Model)};
}

/// Four processing elements divide the rows of a Shared left operand.
constexpr Verdict checkRowsPerElement(const Call &C, Target For) {
  Known Rows = measure(C, R::Left, M::ValidRows);
  if (!Rows || *Rows > 128)
    return std::nullopt;
  Verdict Fault =
      Extent{R::Dst, M::ValidRows, *Rows <= 64 ? 16 : 32}.check(C, For);
  if (Fault)
    appendFormat(Fault->Complaint,
                 " for each processing element's part of M = {}", *Rows);
  return Fault;
}

constexpr Requirements sharedAsRowMajor(Role Who) {
  return when(isShared(Who), {LayoutIn{Who, Layout::RowMajor}});
}

/// What a product needs if an input is Shared.
inline constexpr Requirements Cooperative =
    on(Since0587,
       sharedAsRowMajor(R::Left) + sharedAsRowMajor(R::Right) +
           when(isShared(R::Left),
                {SameLayout{{R::Dst, R::Acc}},
                 Extent{R::Left, M::ValidRows, 128, Relation::AtMost}})) +
    on(Library0587,
       when(isShared(R::Right),
            when(isShared(R::Left),
                 {Special{
                     "'dst': 16 valid rows if M is at most 64, otherwise 32",
                     checkRowsPerElement}}) +
                when(isLocal(R::Left),
                     {MultipleOf{R::Left, M::ValidRows, 16}})));

/// The library lets an MX product have a Shared left operand alone.
inline constexpr Requirements PlainCooperative =
    Cooperative +
    on(Since0587, {Special{"'right': Shared if 'left' is",
                           checkSharedWith<R::Right, R::Left, false>}});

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
          {LayoutIn{Scale, {Layout::RowMajor, Layout::CubeM32}}, Baseline}} +
          when(isLocal(Scale),
               on(Since0586, {LayoutIn{Scale, Layout::CubeM32}})) +
          when(is(Scale, Layout::RowMajor),
               on(Baseline, {ExtentFrom{Scale, Across, Input, Across},
                             Special{"one scale for every 32 along K",
                                     checkScaleBlocks<Scale, AlongK>}})));
}

/// In 0.58.7 and later, a scale has a row for each row of the left operand, or
/// for each column of the right one, and a call passes only the scales that it
/// needs.
template <Role Input, Role Scale, Measure Across>
constexpr Requirements scaledByRows() {
  constexpr TypeSet Unscaled = {FP16, BF16};
  return on(Since0587,
            when(without(Scale), {TypeIn{Input, Unscaled}}) +
                when(is(Input, TypeSet(HiF4X2)), {TypeIn{Scale, U32}}) +
                when(is(Input, ScaledInputs),
                     {ExtentFrom{Scale, M::ValidRows, Input, Across},
                      Special{"one column of scales for every 32 along K",
                              checkScaleBlocks<Scale, M::ValidCols>}})) +
         // Options come with a mask that can turn a scale off.
         on(Library0587,
            when(with(Scale), when(without(R::Option),
                                   {TypeIn{Input, ScaledInputs | HiF4X2}})));
}

template <Role Input, Role Scale> constexpr Requirements sharedScale() {
  return on(Since0587,
            when(is(Input, ScaledInputs | HiF4X2),
                 Requirements{Special{"its scale is Shared exactly if it is",
                                      checkSharedWith<Scale, Input, true>}} +
                     sharedAsRowMajor(Scale)));
}

inline constexpr Requirements ScaledCooperative =
    Cooperative + sharedScale<R::Left, R::LeftScale>() +
    sharedScale<R::Right, R::RightScale>();

inline constexpr Requirements Microscaled =
    Requirements{
        {TypeIn{{R::Left, R::Right}, ScaledInputs | TypeSet{FP16, BF16}},
         Baseline},
        {TypeIn{{R::Left, R::Right},
                ScaledInputs | TypeSet{FP16, BF16, HiF4X2}},
         Since0586}} +
    Product + scaled<R::Left, R::LeftScale, M::ValidCols, M::ValidRows>() +
    scaled<R::Right, R::RightScale, M::ValidRows, M::ValidCols>() +
    scaledByRows<R::Left, R::LeftScale, M::ValidRows>() +
    scaledByRows<R::Right, R::RightScale, M::ValidCols>();

inline constexpr Requirements Biased = {
    accumulates(R::Bias),
    {LayoutIn{R::Bias, Layout::RowMajor}, Baseline},
    {LayoutIn{R::Bias, Layout::CubeN8}, Since0587},
    Extent{R::Bias, M::ValidRows, 1},
    ExtentFrom{R::Bias, M::ValidCols, R::Right, M::ValidCols}};

inline constexpr Requirements Accumulating =
    Requirements{accumulates(R::Acc)} + holdsProduct(R::Acc) +
    on(Since0587, when(isShared(R::Left), {ExtentFrom{R::Acc, M::ValidRows,
                                                      R::Dst, M::ValidRows}})) +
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

inline constexpr RoleSet Inputs = {R::Left, R::Right, R::LeftScale,
                                   R::RightScale};

inline constexpr Operation CUBE[] = {
    {"TMATMUL", Plain, Ordinary + PlainCooperative, Specification, Inputs},
    {"TMATMUL_BIAS", WithBias, Ordinary + PlainCooperative + Biased,
     Specification, Inputs},
    {"TMATMUL_ACC", WithAcc, Ordinary + PlainCooperative + Accumulating,
     Specification, Inputs},
    {"TMATMUL_MX", Scaled, Microscaled + ScaledCooperative, Specification,
     Inputs},
    {"TMATMUL_MX_BIAS", ScaledWithBias,
     Microscaled + ScaledCooperative + Biased, Specification, Inputs},
    {"TMATMUL_MX_ACC", ScaledWithAcc,
     Microscaled + ScaledCooperative + Accumulating, Specification, Inputs},
    {"TGEMV", Plain, Vector + Ordinary},
    {"TGEMV_BIAS", WithBias, Vector + Ordinary + Biased},
    {"TGEMV_ACC", WithAcc, Vector + Ordinary + Accumulating},
    {"TGEMV_MX", Scaled, Vector + Microscaled},
    {"TGEMV_MX_BIAS", ScaledWithBias, Vector + Microscaled + Biased},
    {"TGEMV_MX_ACC", ScaledWithAcc, Vector + Microscaled + Accumulating},
};

/// For headers that cannot spell a CUBE layout: what any product needs.
inline constexpr Operation MatrixBeforeCube = {
    "TMATMUL", Plain, {InnerExtent}, Specification | OlderLibraries};

} // namespace tilelint::pto::spec

#endif // TILELINT_RULES_PTO_SPEC_MATRIX_H
