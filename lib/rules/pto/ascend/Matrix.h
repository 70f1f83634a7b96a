// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's matrix products.

#ifndef TILELINT_RULES_PTO_ASCEND_MATRIX_H
#define TILELINT_RULES_PTO_ASCEND_MATRIX_H

#include "Terms.h"

namespace tilelint::pto::ascend {

inline constexpr Rule PitchRule = {
    .Name = "tilelint-pto-accumulator-pitch",
    .Summary = "An accumulator must have as many rows as its product",
    .Consequence = "The call compiles, and all but the first 16 columns of "
                   "the result are read from the wrong place.",
    .Details = "The matrix unit writes columns of boxes end to end, each as "
               "high as the valid rows of the left operand, rounded up to 16. "
               "A store or a move reads them by the accumulator's declared "
               "rows, or by its valid rows if it is compact. Declare the "
               "accumulator with the product's rows, or as `TileAccCompact`.",
    .Upstream = "TMATMUL_IMPL and TStoreAccNz2nd in pto-isa",
    .AppliesTo = "TMATMUL and its variants on Ascend",
    .Options = "target=a2a3",
    .Given = "TileLeft<half, 64, 64, 16, 64> a;\nTileRight<half, 64, 64> b;",
    .Illegal = "TileAcc<float, 64, 64, 16, 64> c;\nTMATMUL(c, a, b);",
    .Legal = "TileAcc<float, 16, 64> c;\nTMATMUL(c, a, b);"};

inline constexpr TypeSet Floats8 = {E4M3, E5M2}, Floats4 = {E2M1X2, E1M2X2};

constexpr TypeSet partnersOf(DataType Left) {
  return Floats8.contains(Left)   ? Floats8
         : Floats4.contains(Left) ? Floats4
                                  : Left;
}

constexpr TypeSet productOf(DataType Left) { return Left == S8 ? S32 : FP32; }

inline constexpr int MaxLength = 4095;

/// The device takes M and K from the left operand, and N from the right.
inline constexpr Requirements Product = {
    TypeFrom{
        R::Right, R::Left, partnersOf,
        "the type of 'left', or its peer among the 8 or 4-bit E-M formats"},
    TypeFrom{R::Dst, R::Left, productOf, "S32 for S8, else FP32"},
    SameType{{R::Dst, R::Acc, R::Bias}},
    LocationIn{R::Left, L::Left},
    LocationIn{R::Right, L::Right},
    LocationIn{{R::Dst, R::Acc}, L::Acc},
    LocationIn{R::Bias, L::Bias},
    {LayoutIn{{R::Left, R::Dst}, Layout::NZ}, A5},
    {LayoutIn{R::Right, Layout::ZN}, A5},
    // Both have one tile type, or the call binds to another overload.
    SameLayout{{R::Dst, R::Acc}},
    Same{{R::Dst, R::Acc}, M::Rows},
    Same{{R::Dst, R::Acc}, M::Cols},
    ExtentFrom{R::Right, M::Rows, R::Left, M::ValidCols, Relation::AtLeast},
    ExtentFrom{R::Dst, M::Cols, R::Right, M::ValidCols, Relation::AtLeast},
    Extent{R::Left, M::ValidCols, MaxLength, Relation::AtMost},
    Extent{R::Right, M::ValidCols, MaxLength, Relation::AtMost}};

/// The matrix unit has no pitch for its result: it takes the product's rows,
/// rounded up to a box. Whatever reads the tile goes by the tile.
constexpr Verdict checkPitch(const Call &C, Target For) {
  constexpr int Side = 16;
  const Operand &Dst = *C.find(R::Dst);
  // A5 moves such a tile by its valid rows, although it stores it by the
  // others.
  bool IsReadByValidRows =
      Dst.Shape.IsCompact || (For == Target::A5 && Dst.HasDynamicShape);
  Known Written = measure(C, R::Left, M::ValidRows),
        Read = measure(Dst.Shape, IsReadByValidRows ? M::ValidRows : M::Rows);
  if (!Written || !Read || measure(C, R::Right, M::ValidCols) <= Side ||
      roundUp(*Written, Side) == roundUp(*Read, Side))
    return std::nullopt;
  return Violation{
      &PitchRule,
      R::Dst,
      formatText("is read with a pitch of {} rows, but {} writes the product "
                 "with one of {}, from the {} of 'left'",
                 roundUp(*Read, Side), For, roundUp(*Written, Side),
                 count(*Written, M::ValidRows)),
      {},
      R::Left};
}

/// A move lays the boxes of a Right tile out by its declared columns, unless it
/// is compact. The product reads them by its valid columns.
constexpr Verdict checkRightPitch(const Call &C, Target For) {
  constexpr int Side = 16;
  const Tile &Right = *C.tile(R::Right);
  Known Depth = measure(C, R::Left, M::ValidCols),
        Read = measure(Right, M::ValidCols);
  int Size = commonBytes(Right.Type);
  if (Right.IsCompact || !Read || Size == 0 || Depth <= BlockBytes / Size ||
      roundUp(*Read, Side) >= roundUp(Right.Cols, Side))
    return std::nullopt;
  return Violation{
      &LayoutRule, R::Right,
      formatText("is laid out with a pitch of {} columns, but {} reads it with "
                 "one of {}, from its {}; declare it with those columns, or as "
                 "TileRightCompact",
                 roundUp(Right.Cols, Side), For, roundUp(*Read, Side),
                 count(*Read, M::ValidCols))};
}

/// A matrix times a matrix, where the others take a vector.
inline constexpr Requirements ManyRows = {
    Extent{R::Left, M::ValidRows, MaxLength, Relation::AtMost},
    Special{"'dst': the valid rows of 'left' as its rows, or as its valid rows "
            "if it is compact, once both are rounded up to 16",
            checkPitch},
    {Special{"'right': its valid columns as its columns, once both are rounded "
             "up to 16, unless it is compact or one box deep",
             checkRightPitch},
     A2A3}};

inline constexpr Requirements Ordinary =
    types({R::Left, R::Right}, Floats3 | S8,
          Floats3 | Floats8 | TypeSet{S8, HiF8}) +
    Product;
inline constexpr Requirements Microscaled =
    Requirements{TypeIn{{R::Left, R::Right}, Floats8 | Floats4},
                 MultipleOf{R::Left, M::Cols, 64}} +
    Product;
inline constexpr Requirements Biased = {Extent{R::Bias, M::Rows, 1}};

inline constexpr Roles Plain = {R::Dst, R::Left, R::Right},
                       WithAcc = {R::Dst, R::Acc, R::Left, R::Right},
                       WithBias = {R::Dst, R::Left, R::Right, R::Bias},
                       Scaled = {R::Dst, R::Left, R::LeftScale, R::Right,
                                 R::RightScale},
                       ScaledWithBias = Scaled + Roles{R::Bias},
                       ScaledWithAcc = {R::Dst,       R::Acc,   R::Left,
                                        R::LeftScale, R::Right, R::RightScale};

// clang-format off
inline constexpr Operation Matrix[] = {
  {"TMATMUL TMATMUL_ACC", Plain, Ordinary + ManyRows, Ascend},
  {"TMATMUL_ACC", WithAcc, Ordinary + ManyRows, Ascend},
  {"TMATMUL_BIAS", WithBias,
   Ordinary + ManyRows + Biased + on(A5, rowOuter(R::Bias)), Ascend},
  {"TMATMUL_MX", Scaled, Microscaled + ManyRows, A5},
  {"TMATMUL_MX", ScaledWithBias, Microscaled + ManyRows + Biased, A5},
  {"TMATMUL_MX", ScaledWithAcc, Microscaled + ManyRows, A5},
  {"TGEMV", Plain, Ordinary, Ascend},
  {"TGEMV_ACC", WithAcc, Ordinary, Ascend},
  {"TGEMV_BIAS", WithBias, Ordinary + Biased, Ascend},
  {"TGEMV_MX", Scaled, Microscaled, A5},
  {"TGEMV_MX", ScaledWithBias, Microscaled + Biased, A5},
  {"TGEMV_MX", ScaledWithAcc, Microscaled, A5},
};
// clang-format on

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_MATRIX_H
