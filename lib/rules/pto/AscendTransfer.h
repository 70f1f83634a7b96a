// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's loads, stores and moves between buffers. A tensor's ND and DN
/// layouts are RowMajor and ColMajor here.

#ifndef TILELINT_RULES_PTO_ASCENDTRANSFER_H
#define TILELINT_RULES_PTO_ASCENDTRANSFER_H

#include "AscendTerms.h"

namespace tilelint::pto::ascend {

/// The layouts of \p Who that go with each layout of the tensor.
constexpr Requirements byTensor(Role Who, LayoutSet ForND, LayoutSet ForDN) {
  return when(is(R::Memory, Layout::RowMajor), {LayoutIn{Who, ForND}}) +
         when(is(R::Memory, Layout::ColMajor), {LayoutIn{Who, ForDN}}) +
         when(is(R::Memory, Layout::NZ), {LayoutIn{Who, Layout::NZ}});
}

inline constexpr LayoutSet FromDNOnA5 = {Layout::ColMajor, Layout::ZN,
                                         Layout::NZ};

inline constexpr Requirements Load =
    on(A2A3, {TypeIn{R::Dst, Wide}, LocationIn{R::Dst, {L::Vec, L::Mat}}}) +
    Requirements{Same{{R::Dst, R::Memory}, M::ElementBytes}} +
    when(is(R::Dst, L::Vec),
         byTensor(R::Dst, Layout::RowMajor, Layout::ColMajor)) +
    when(
        is(R::Dst, L::Mat),
        on(A2A3, byTensor(R::Dst, {Layout::RowMajor, Layout::NZ},
                          {Layout::ColMajor, Layout::ZN})) +
            on(A5, when(is(R::Dst, AnyType - E8M0),
                        byTensor(R::Dst, {Layout::RowMajor, Layout::NZ},
                                 FromDNOnA5)) +
                       when(is(R::Dst, E8M0),
                            byTensor(R::Dst,
                                     {Layout::RowMajor, Layout::NZ, Layout::ZZ},
                                     FromDNOnA5)))) +
    on(A2A3, when(is(R::Dst, Ints64), {LayoutIn{R::Dst, Unboxed}})) +
    on(A5, when(is(R::Dst, L::Mat), when(is(R::Dst, Layout::NZ),
                                         when(is(R::Memory, Unboxed),
                                              {TypeIn{R::Dst, UpTo4Bytes}})))) +
    on(A5,
       when(is(R::Dst, L::Vec),
            when(is(R::Dst, Layout::RowMajor),
                 {ExtentFrom{R::Dst, M::ValidRows, R::Memory, M::ValidRows},
                  ExtentFrom{R::Dst, M::ValidCols, R::Memory, M::ValidCols}})));

/// A single row or column is stored whatever its layout.
constexpr Verdict checkStoredLayout(const Call &C, Target For) {
  const Tile *Src = C.tile(R::Src), *Memory = C.tile(R::Memory);
  if (!Src || !Memory || Src->Rows <= 1 || Src->Cols <= 1 ||
      Memory->Order == Layout::Other || Src->Order == Memory->Order)
    return std::nullopt;
  return Violation{
      &LayoutRule,
      R::Src,
      formatText("has layout {}, but {} requires {}, as in 'memory'",
                 Src->Order, For, Memory->Order),
      {{}, Memory->Order}};
}

inline constexpr TypeSet Accumulators = {FP32, S32};

inline constexpr Requirements Store =
    Requirements{{LocationIn{R::Src, {L::Vec, L::Mat, L::Acc}}, A2A3},
                 {LocationIn{R::Src, {L::Vec, L::Acc}}, A5}} +
    when(is(R::Src, LocationSet{L::Vec, L::Mat}),
         types(R::Src, Wide, AnyType - FP64) +
             Requirements{Same{{R::Src, R::Memory}, M::ElementBytes},
                          Special{"'src': the layout of 'memory', unless it is "
                                  "one row or column",
                                  checkStoredLayout}}) +
    on(A2A3, when(is(R::Src, Ints64), {LayoutIn{R::Src, Unboxed}})) +
    when(is(R::Src, L::Acc),
         Requirements{TypeIn{R::Src, Accumulators},
                      Extent{R::Src, M::Cols, 4095, Relation::AtMost}} +
             when(is(R::Memory, Layout::ColMajor),
                  {LayoutIn{R::Memory, {Layout::RowMajor, Layout::NZ}}}) +
             when(without(R::Scalar), {TypeIn{R::Memory, Floats3 | S32}}));

constexpr TypeSet castFromAccumulator(DataType Type) {
  return Type == FP32 ? Floats3 : Type;
}

inline constexpr Requirements FromAccumulator = when(
    is(R::Src, L::Acc),
    Requirements{TypeIn{R::Src, Accumulators},
                 LayoutIn{R::Src, Layout::NZ},
                 {LocationIn{R::Dst, L::Mat}, A2A3},
                 {LayoutIn{R::Dst, Layout::NZ}, A2A3},
                 {LayoutIn{R::Dst, Unboxed | Layout::NZ}, A5}} +
        when(without(R::Scalar),
             on(A2A3, {TypeIn{R::Src, FP32}, TypeIn{R::Dst, {FP16, BF16}}}) +
                 on(A5,
                    {TypeFrom{R::Dst, R::Src, castFromAccumulator,
                              "S32 from S32; FP32, FP16 or BF16 from FP32"}})));

/// What A5 moves into the matrix unit's buffers.
inline constexpr TypeSet MatrixData =
    Floats3 | TypeSet{S8, HiF8, E4M3, E5M2, E8M0, E2M1X2, E1M2X2};
inline constexpr LocationSet Inputs = {L::Left, L::Right};

constexpr TypeSet biasFrom(DataType Type) { return Type == S32 ? S32 : FP32; }

constexpr Requirements withinVec(const Requirements &Needs) {
  return when(is(R::Src, L::Vec), when(is(R::Dst, L::Vec), Needs));
}

inline constexpr Requirements SameStorage = {Same{Data, M::Rows},
                                             Same{Data, M::Cols}};

inline constexpr Requirements Move =
    on(A2A3,
       Requirements{LocationIn{R::Src, {L::Vec, L::Mat, L::Acc}}} +
           when(is(R::Src, L::Vec),
                inVec(R::Dst) + Requirements{Same{Data, M::ElementBytes}}) +
           when(is(R::Src, L::Mat),
                {LocationIn{R::Dst,
                            Inputs | LocationSet{L::Bias, L::Scaling}}}) +
           when(without(R::Option), when(without(R::Scalar), SameStorage))) +
    on(A5, when(is(R::Src, L::Mat),
                SameStorage +
                    when(is(R::Dst, Inputs),
                         oneType(MatrixData, MatrixData) +
                             Requirements{
                                 LayoutIn{R::Src, RowOuter | Layout::NZ}}) +
                    when(is(R::Dst, L::Left), {LayoutIn{R::Dst, Layout::NZ}}) +
                    when(is(R::Dst, L::Right), {LayoutIn{R::Dst, Layout::ZN}}) +
                    when(is(R::Dst, L::Bias),
                         {TypeIn{R::Src, Floats3 | S32},
                          TypeFrom{R::Dst, R::Src, biasFrom,
                                   "S32 from S32, else FP32"}})) +
               when(is(R::Src, L::Vec),
                    when(is(R::Dst, L::Mat),
                         oneType(MatrixData, MatrixData) +
                             Requirements{
                                 LayoutIn{R::Src, RowOuter | Layout::NZ}}))) +
    on(A5, withinVec({TypeIn{R::Dst, UpTo4Bytes}})) +
    when(is(R::Dst, L::Bias), {Extent{R::Src, M::Rows, 1}}) + FromAccumulator;

/// A part of one Vec tile is copied to or from another, in the same order.
constexpr Requirements window(Role Part, Role Whole) {
  return withinVec(
      oneType(Narrow, MatrixData | S32) +
      when(is(Whole, RowOuter),
           rowOuter(Part) +
               Requirements{
                   ExtentFrom{Part, M::Rows, Whole, M::Rows, Relation::AtMost},
                   ExtentFrom{Part, M::Cols, Whole, M::Cols,
                              Relation::AtMost}}) +
      when(is(Part, RowOuter), rowOuter(Whole)));
}

/// `TileLeft` is ZZ in a build for A2/A3, but NZ in the simulator.
inline constexpr Requirements Extract =
    when(is(R::Src, LocationSet{L::Vec, L::Mat}),
         when(is(R::Dst, Inputs | L::Mat), oneType(Floats3 | S8, MatrixData))) +
    when(is(R::Src, L::Mat),
         when(is(R::Dst, L::Left),
              {{LayoutIn{R::Dst, {Layout::ZZ, Layout::NZ}}, A2A3},
               {LayoutIn{R::Dst, Layout::NZ}, A5}}) +
             when(is(R::Dst, L::Right),
                  {LayoutIn{R::Dst, Layout::ZN},
                   LayoutIn{R::Src, {Layout::ZN, Layout::NZ}}})) +
    window(R::Dst, R::Src) + FromAccumulator;

inline constexpr Requirements Insert =
    on(A2A3, Requirements{LocationIn{R::Src, {L::Vec, L::Acc}}} +
                 when(is(R::Src, L::Vec), inVec(R::Dst))) +
    on(A5, when(is(R::Src, L::Vec),
                when(is(R::Dst, L::Mat),
                     when(without(R::Option),
                          oneType(MatrixData | S32, MatrixData | S32))))) +
    window(R::Src, R::Dst) + FromAccumulator;

inline constexpr Roles Window = {R::Dst, R::Src, R::RowOffset, R::ColOffset};

/// A scalar asks for quantization.
inline constexpr Operation Transfer[] = {
    {"TLOAD", {R::Dst, R::Memory}, Load, Ascend},
    {"TSTORE", {R::Memory, R::Src, R::Scalar}, Store, Ascend},
    {"TMOV", {R::Dst, R::Src, R::Scalar}, Move, Ascend},
    {"TEXTRACT", Window, Extract, Ascend},
    {"TINSERT", Window, Insert, Ascend},
};

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCENDTRANSFER_H
