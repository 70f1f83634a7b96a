// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's moves between buffers.

#ifndef TILELINT_RULES_PTO_ASCEND_TRANSFER_H
#define TILELINT_RULES_PTO_ASCEND_TRANSFER_H

#include "../AscendTile.h"
#include "Scratch.h"

namespace tilelint::pto::ascend {

constexpr TypeSet castFromAccumulator(DataType Type) {
  return Type == FP32 ? Floats3 : Type;
}

constexpr TypeSet quantizedInMove(DataType Accumulator) {
  return Accumulator == FP32 ? TypeSet(S8) : Ints8 | TypeSet{FP16, S16};
}

inline constexpr Requirements FromAccumulator =
    when(with(Quantizers), {LocationIn{R::Src, L::Acc}}) +
    Requirements{LocationIn{R::Scales, L::Scaling}} +
    when(is(R::Src, L::Acc),
         Requirements{TypeIn{R::Src, Accumulators},
                      LayoutIn{R::Src, Layout::NZ},
                      {LocationIn{R::Dst, L::Mat}, A2A3},
                      {LayoutIn{R::Dst, Layout::NZ}, A2A3},
                      {LayoutIn{R::Dst, Unboxed | Layout::NZ}, A5}} +
             when(with(Quantizers),
                  {{TypeFrom{R::Dst, R::Src, quantizedInMove,
                             "S8; from S32 also U8, FP16 or S16"},
                    A2A3},
                   {quantizesOnA5(R::Dst), A5}}) +
             when(without(Quantizers),
                  on(A2A3,
                     {TypeIn{R::Src, FP32}, TypeIn{R::Dst, {FP16, BF16}}}) +
                      on(A5,
                         {TypeFrom{
                             R::Dst, R::Src, castFromAccumulator,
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

inline constexpr Requirements IntoTables =
    when(is(R::Dst, L::Bias),
         types(R::Src, Floats | S32, Floats3 | S32) +
             Requirements{
                 TypeFrom{R::Dst, R::Src, biasFrom, "S32 from S32, else FP32"},
                 {MultipleOf{R::Src, M::RowBytes, 64}, A2A3},
                 {MultipleOf{R::Dst, M::RowBytes, 64}, A5}}) +
    when(is(R::Dst, L::Scaling), {TypeIn{R::Dst, Ints64},
                                  {SameType{Data}, A2A3},
                                  MultipleOf{R::Dst, M::RowBytes, 128}}) +
    when(is(R::Dst, LocationSet{L::Bias, L::Scaling}),
         {Extent{R::Src, M::Rows, 1}});

inline constexpr Requirements Move =
    on(A2A3,
       Requirements{LocationIn{R::Src, {L::Vec, L::Mat, L::Acc}}} +
           when(is(R::Src, L::Vec),
                inVec(R::Dst) + Requirements{Same{Data, M::ElementBytes}}) +
           when(is(R::Src, L::Mat),
                {LocationIn{R::Dst,
                            Inputs | LocationSet{L::Bias, L::Scaling}}}) +
           // No assertion asks for this, but the move copies bits.
           when(is(R::Dst, Inputs), OneType) +
           when(without(Quantizers | R::Option), SameStorage)) +
    on(A5,
       when(
           is(R::Src, L::Mat),
           SameStorage +
               when(is(R::Dst, Inputs),
                    oneType(MatrixData, MatrixData) +
                        Requirements{LayoutIn{R::Src, RowOuter | Layout::NZ}}) +
               when(is(R::Dst, L::Left), {LayoutIn{R::Dst, Layout::NZ}}) +
               when(is(R::Dst, L::Right), {LayoutIn{R::Dst, Layout::ZN}})) +
           when(is(R::Src, L::Vec),
                when(is(R::Dst, L::Mat),
                     oneType(MatrixData, MatrixData) +
                         Requirements{
                             LayoutIn{R::Src, RowOuter | Layout::NZ}}))) +
    on(A5, withinVec({TypeIn{R::Dst, UpTo4Bytes}})) + IntoTables +
    FromAccumulator + withinVec(InPlaceOrApart);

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

/// The number of which an offset into \p Whole must be a multiple.
constexpr Box offsetSteps(const Tile &Part, const Tile &Whole, Target For) {
  int Size = commonBits(Whole.Type) / 8;
  if (Size == 0)
    return {1, 1};
  if (Whole.Place == L::Mat && Inputs.contains(Part.Place)) {
    if (!BoxedLayouts.contains(Whole.Order))
      return {1, Whole.Rows == 1 ? OperandBox / Size : 1};
    bool Transposes = (Whole.Order == Layout::NZ) == (Part.Place == L::Right);
    int Side = Size == 1 ? 32 : 16;
    return Transposes && For == Target::A2A3 ? Box{Side, Side}
                                             : boxOf(Whole, Size);
  }
  bool IsOneElement = Part.ValidRows <= 1 && Part.ValidCols <= 1;
  if (For == Target::A5 || Whole.Place != L::Vec || IsOneElement)
    return {1, 1};
  return {Whole.Order == Layout::NZ ? 16 : 1, BlockBytes / Size};
}

template <Role Part, Role Whole>
constexpr Verdict checkOffsets(const Call &C, Target For) {
  Box Steps = offsetSteps(*C.tile(Part), *C.tile(Whole), For);
  for (bool Down : {true, false}) {
    const Operand *Offset = C.find(Down ? R::RowOffset : R::ColOffset);
    Measure Declared = Down ? M::Rows : M::Cols;
    Known Room = measure(C, Whole, Declared);
    std::int64_t Size =
        measure(C, Part, Down ? M::ValidRows : M::ValidCols).value_or(1);
    if (!Offset || !Offset->Integer || !Room || Size > *Room)
      continue;
    if (*Offset->Integer > *Room - Size)
      return Violation{&ScalarRule,
                       Offset->For,
                       formatText("is {}, but {} allows 0 to {}, so that {} "
                                  "stays within the {} of {}",
                                  *Offset->Integer, For, *Room - Size, Part,
                                  count(*Room, Declared), Whole),
                       {},
                       {Part, Whole}};
    if (int Step = Down ? Steps.Rows : Steps.Cols; *Offset->Integer % Step != 0)
      return Violation{&ScalarRule,
                       Offset->For,
                       formatText("is {}, but {} requires a multiple of {} for "
                                  "this {}",
                                  *Offset->Integer, For, Step, Whole),
                       {},
                       Whole};
  }
  return std::nullopt;
}

template <Role Part, Role Whole> constexpr Requirements offsets() {
  return {ExtentFrom{Part, M::ValidRows, Whole, M::Rows, Relation::AtMost},
          ExtentFrom{Part, M::ValidCols, Whole, M::Cols, Relation::AtMost},
          Special{"the offsets keep the window inside the larger tile, and on "
                  "its boxes or blocks",
                  checkOffsets<Part, Whole>}};
}

/// `TileLeft` is ZZ in a build for A2/A3, but NZ in the simulator.
inline constexpr Requirements Extract =
    when(is(R::Src, LocationSet{L::Vec, L::Mat}),
         when(is(R::Dst, Inputs | L::Mat), oneType(Floats3 | S8, MatrixData))) +
    when(is(R::Src, L::Mat),
         when(is(R::Dst, L::Left),
              {{LayoutIn{R::Dst, {Layout::ZZ, Layout::NZ}}, A2A3},
               {LayoutIn{R::Dst, Layout::NZ}, A5}}) +
             when(is(R::Dst, L::ScaleLeft), {LayoutIn{Data, Layout::ZZ}}) +
             when(is(R::Dst, L::ScaleRight), {LayoutIn{Data, Layout::NN}}) +
             when(is(R::Dst, L::Right),
                  {LayoutIn{R::Dst, Layout::ZN},
                   LayoutIn{R::Src, {Layout::ZN, Layout::NZ}}})) +
    window(R::Dst, R::Src) + FromAccumulator + offsets<R::Dst, R::Src>();

inline constexpr Requirements Insert =
    on(A2A3, Requirements{LocationIn{R::Src, {L::Vec, L::Acc}}} +
                 when(is(R::Src, L::Vec), inVec(R::Dst))) +
    on(A5, when(is(R::Src, L::Vec),
                when(is(R::Dst, L::Mat),
                     when(without(R::Option),
                          oneType(MatrixData | S32, MatrixData | S32))))) +
    window(R::Src, R::Dst) + FromAccumulator + offsets<R::Src, R::Dst>();

inline constexpr Roles Window = {R::Dst, R::Src, R::RowOffset, R::ColOffset},
                       WindowWithScalar = {R::Dst, R::Src, R::Scalar,
                                           R::RowOffset, R::ColOffset},
                       WindowWithScales = {R::Dst, R::Src, R::Scales,
                                           R::RowOffset, R::ColOffset};

// clang-format off
inline constexpr Operation Transfer[] = {
  {"TMOV", {R::Dst, R::Src, R::Scalar}, Move, Ascend},
  {"TMOV", UnaryWithTmp,
   oneType({}, {U8, HiF8, E8M0}, AllTiles) + rowMajor(R::Src) + Requirements{
     LayoutIn{R::Dst, Layout::ZZ},
     Scratch{scaleIndices, "a 16-bit index for each box"}}, A5},
  {"TMOV TMOV_FP", {R::Dst, R::Src, R::Scales}, Move, Ascend},
  {"TEXTRACT", Window, Extract, Ascend},
  {"TEXTRACT", WindowWithScalar, Extract, Ascend},
  {"TEXTRACT TEXTRACT_FP", WindowWithScales, Extract, Ascend},
  {"TINSERT", Window, Insert, Ascend},
  {"TINSERT", WindowWithScalar, Insert, Ascend},
  {"TINSERT TINSERT_FP", WindowWithScales, Insert, Ascend},
  {"TIMG2COL", {R::Dst, R::Option, R::RowOffset, R::ColOffset},
   {LocationIn{R::Dst, L::Left}, {TypeIn{R::Dst, Floats3 | S8}, A2A3}}, Ascend},
  {"SET_QUANT_VECTOR", {R::Scales}, {LocationIn{R::Scales, L::Scaling}},
   Ascend},
};
// clang-format on

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_TRANSFER_H
