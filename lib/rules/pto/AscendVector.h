// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's vector operations.

#ifndef TILELINT_RULES_PTO_ASCENDVECTOR_H
#define TILELINT_RULES_PTO_ASCENDVECTOR_H

#include "AscendTerms.h"
#include "AscendTile.h"
#include "SpecialCases.h"

namespace tilelint::pto::ascend {

constexpr Requirements elementwise(TypeSet OnA2A3, TypeSet OnA5) {
  return oneType(OnA2A3, OnA5) + rowOuter() + OneShape;
}

constexpr Requirements unary(TypeSet OnA2A3, TypeSet OnA5) {
  return elementwise(OnA2A3, OnA5) + inVec();
}

/// The scalar forms mostly assert nothing about layouts. A5 reads the source as
/// the type of the result, unless that is among \p Strict.
constexpr Requirements withScalar(TypeSet OnA2A3, TypeSet OnA5,
                                  TypeSet Strict = UpTo4Bytes) {
  return types(R::Dst, OnA2A3, OnA5) + on(A2A3, OneType) + inVec(R::Src) +
         on(A5, when(is(R::Dst, Strict), OneType) + inVec(R::Dst));
}

constexpr Requirements division(TypeSet OnA5) {
  return withScalar(Basic, OnA5, Floats3) + on(A2A3, inVec(R::Dst)) + OneShape;
}

inline constexpr Requirements RowsOnlyOnA2A3 = on(A2A3, SameRows) + SameCols;

/// A2/A3 builds an exclusive or from other operations.
inline constexpr Requirements ThroughTmp =
    Requirements{SameType{{R::Dst, R::Tmp}}} + rowOuter(R::Tmp) + inVec(R::Dst);

inline constexpr TypeSet Divisible = Floats | Ints16 | Ints32 | Ints64;

constexpr Verdict checkSingleColumn(const Call &C, Target For) {
  for (Role Result : {R::Dst, R::DstIndex})
    if (const Tile *T = C.tile(Result);
        T && T->Order == Layout::ColMajor && T->Cols > 1)
      return Violation{&LayoutRule,
                       Result,
                       formatText("is ColMajor with {} columns, but {} allows "
                                  "RowMajor, or ColMajor with 1 column",
                                  T->Cols, For),
                       {{}, Layout::RowMajor}};
  return std::nullopt;
}

inline constexpr Requirements RowReduction =
    inVec() + rowMajor(R::Src) +
    Requirements{LayoutIn{{R::Dst, R::DstIndex}, Unboxed},
                 Special{"a ColMajor result has 1 column", checkSingleColumn}} +
    SameRows;

inline constexpr Requirements ColReduction = inVec() + rowMajor() + SameCols;

inline constexpr Requirements ColArg =
    types(R::Src, Floats | TypeSet{U32, U16}, UpTo4Bytes) +
    on(A2A3, {SameType{{R::Src, R::Tmp}}}) + inVec() +
    Requirements{LayoutIn{R::Src, Unboxed}} + rowMajor({R::Dst, R::DstIndex}) +
    Requirements{Extent{R::DstIndex, M::ValidRows, 1}} + SameCols;

constexpr TypeSet indexAsWideAs(DataType Value) {
  return tileElementBits(Value) == 16 ? Ints16 : Ints32;
}

constexpr TypeSet indexAtLeastAsWideAs(DataType Value) {
  return indexAsWideAs(Value) | Ints32;
}

/// Whether \p Full may be the whole tile and \p Spread the broadcast one.
constexpr bool mayBroadcastRows(const Call &C, Role Full, Role Spread,
                                bool AllowsBlock) {
  auto MayEqual = [](Known A, Known B) { return !A || !B || *A == *B; };
  const Tile &Small = *C.tile(Spread);
  Known Rows = measure(C, R::Dst, M::ValidRows),
        Bytes = measure(Small, M::ElementBytes);
  bool IsBlock = RowOuter.contains(Small.Order);
  Known Width = !IsBlock ? Known(1)
                : Bytes  ? Known(BlockBytes / *Bytes)
                         : std::nullopt;
  return RowOuter.contains(C.tile(Full)->Order) &&
         MayEqual(measure(C, Full, M::ValidRows), Rows) &&
         MayEqual(measure(C, Full, M::ValidCols),
                  measure(C, R::Dst, M::ValidCols)) &&
         (AllowsBlock || !IsBlock) &&
         MayEqual(measure(Small, M::ValidRows), Rows) &&
         MayEqual(measure(Small, M::ValidCols), Width);
}

/// Either source may be the one that is broadcast.
constexpr Verdict checkRowBroadcast(const Call &C, Target For) {
  bool AllowsBlock = For == Target::A5 || !C.find(R::Tmp);
  if (!C.find(R::Src0) || !C.find(R::Src1) ||
      mayBroadcastRows(C, R::Src0, R::Src1, AllowsBlock) ||
      mayBroadcastRows(C, R::Src1, R::Src0, AllowsBlock))
    return std::nullopt;
  return Violation{
      &ShapeRule, R::Src1,
      formatText("cannot be broadcast over 'src0', nor the reverse: {} "
                 "requires one RowMajor source with the valid shape of 'dst', "
                 "and one with its valid rows and 1 ColMajor column{}",
                 For, AllowsBlock ? " or 32 RowMajor bytes" : "")};
}

constexpr Requirements rowExpansion(TypeSet OnA2A3, TypeSet OnA5) {
  return oneType(OnA2A3, OnA5) + rowOuter(R::Dst) +
         Requirements{
             Special{"one source is RowMajor with the valid shape of 'dst'; "
                     "the other has its valid rows, and 1 ColMajor column or "
                     "(on A2/A3 only without 'tmp') 32 RowMajor bytes",
                     checkRowBroadcast}};
}

constexpr Requirements colExpansion(TypeSet OnA2A3, TypeSet OnA5) {
  return types(R::Dst, OnA2A3, OnA5) + rowOuter(R::Dst);
}

constexpr Requirements partial(TypeSet OnA5) {
  return oneType(Basic, OnA5) + on(A2A3, rowOuter()) + PartialCoverage;
}

constexpr TypeSet scatterIndexFor(DataType Value) {
  return tileElementBytes(Value) <= 2 ? Ints16 : Ints32;
}

inline constexpr Roles Binary = {R::Dst, R::Src0, R::Src1},
                       BinaryWithTmp = {R::Dst, R::Src0, R::Src1, R::Tmp},
                       WithScalar = {R::Dst, R::Src, R::Scalar},
                       WithScalarAndTmp = {R::Dst, R::Src, R::Scalar, R::Tmp},
                       IndexOnly = {R::DstIndex, R::Src, R::Tmp},
                       ValueAndIndex = {R::Dst, R::DstIndex, R::Src, R::Tmp};

// clang-format off
inline constexpr Operation Vector[] = {
  {"TADD TSUB TMAX TMIN", Binary, elementwise(Basic, Wide), Ascend},
  {"TMUL", Binary, elementwise(Basic, Wide - Ints8), Ascend},
  {"TDIV", Binary, elementwise(Floats, Divisible), Ascend},
  // A2/A3 reads the divisor as the type of the others.
  {"TREM", BinaryWithTmp,
   oneType({FP32, S32}, Divisible, {R::Dst, R::Src0}) +
   on(A5, {SameType{{R::Src0, R::Src1}}}) + rowOuter() + OneShape, Ascend},
  {"TAND TOR", Binary, elementwise(AnyType, UpTo4Bytes), Ascend},
  {"TXOR", BinaryWithTmp,
   elementwise(AnyType - FP32, Ints) + on(A2A3, ThroughTmp), Ascend},
  {"TSHL TSHR", Binary, elementwise(Ints, Ints | Ints64), Ascend},

  {"TEXP TLOG TSQRT", Unary, unary(Floats, Floats), Ascend},
  {"TRSQRT", UnaryWithTmp, unary(Floats, Floats), Ascend},
  {"TABS", Unary, unary(Floats, Basic | S8), Ascend},
  {"TRELU", Unary, unary(Floats | S32, Floats | S32), Ascend},
  {"TNOT", Unary, unary(AnyType - FP32, Ints), Ascend},
  {"TNEG", Unary, withScalar(Basic, Wide - Ints8) + RowsOnlyOnA2A3, Ascend},
  {"TRECIP", Unary, division(Registers), Ascend},

  {"TADDS TSUBS", WithScalar, withScalar(Basic, Wide) + OneShape, Ascend},
  {"TMULS", WithScalar, withScalar(Basic, Wide - Ints8) + RowsOnlyOnA2A3,
   Ascend},
  {"TMINS", WithScalar, withScalar(Basic, Wide) + RowsOnlyOnA2A3, Ascend},
  {"TMAXS", WithScalar,
   withScalar(Basic, Wide) + on(A2A3, inVec(R::Dst)) + RowsOnlyOnA2A3, Ascend},
  {"TDIVS", WithScalar, division(Divisible), Ascend},
  {"TDIVS", {R::Dst, R::Scalar, R::Src}, division(Registers), Ascend},
  {"TREMS", WithScalarAndTmp,
   oneType({FP32, S32}, Size2Or4 | Ints64) + on(A2A3, rowOuter()) +
   inVec() + OneShape, Ascend},
  {"TANDS TORS", WithScalar,
   elementwise(Narrow, UpTo4Bytes) +
   on(A2A3, {LocationIn{R::Dst, {L::Vec, L::Mat}}}),
   Ascend},
  {"TXORS", WithScalarAndTmp,
   elementwise(Narrow - FP32, UpTo4Bytes) + on(A2A3, ThroughTmp), Ascend},
  {"TSHLS TSHRS", WithScalar,
   withScalar(Ints16 | Ints32, Ints | Ints64) + on(A5, SameRows) + SameCols,
   Ascend},

  {"TCMP", {R::Mask, R::Src0, R::Src1, R::Mode},
   oneType(Floats | S32, Wide) + on(A5, rowOuter(AllTiles)) + inVec(AllTiles) +
   on(A2A3, SameCols + Requirements{Same{AllTiles, M::ValidRows}}), Ascend},
  {"TCMPS", {R::Mask, R::Src, R::Scalar, R::Mode},
   types(R::Src, Basic | U16, Wide) + rowOuter(R::Mask) + inVec(AllTiles) +
   Requirements{Same{AllTiles, M::ValidRows}}, Ascend},
  {"TCMPS", {R::Mask, R::Src0, R::Src1, R::Mode},
   oneType(Basic | U16, Wide) + rowOuter(R::Mask) + inVec({R::Mask, R::Src0}) +
   Requirements{Same{{R::Mask, R::Src0}, M::ValidRows}}, Ascend},
  {"TSEL", {R::Dst, R::Mask, R::SrcTrue, R::SrcFalse, R::Tmp},
   on(A2A3, {TypeIn{R::Dst, Size2Or4}}) + rowOuter(), Ascend},
  {"TSELS", {R::Dst, R::Mask, R::SrcTrue, R::Tmp, R::Scalar},
   elementwise(Size2Or4, Wide - BF16) + on(A5, rowOuter(R::Mask)), Ascend},
  {"TEXPANDS", {R::Dst, R::Scalar},
   types(R::Dst, Narrow, Wide) +
   Requirements{LocationIn{R::Dst, {L::Vec, L::Mat}}} +
   on(A5, when(is(R::Dst, L::Vec), when(is(R::Dst, Ints64), rowOuter()))),
   Ascend},
  // The headers assert nothing about a conversion.
  {"TCVT", {R::Dst, R::Src, R::Mode, R::Option}, {}, Ascend},
  {"TCVT", {R::Dst, R::Src, R::Tmp, R::Mode, R::Option}, {}, Ascend},

  {"TROWSUM", UnaryWithTmp, oneType(Basic, Basic | Ints64) + RowReduction,
   Ascend},
  {"TROWPROD", UnaryWithTmp, oneType(Basic, Basic) + RowReduction, Ascend},
  {"TROWMAX TROWMIN", UnaryWithTmp,
   oneType(Basic, Basic | Ints8 | Ints64) + RowReduction, Ascend},
  {"TROWARGMAX TROWARGMIN", UnaryWithTmp,
   Requirements{TypeIn{R::Dst, Ints32}, {TypeIn{R::Src, Basic}, A2A3}} +
   RowReduction, Ascend},
  {"TROWARGMAX TROWARGMIN", ValueAndIndex,
   oneType(Basic, Size2Or4, {R::Dst, R::Src}) + RowReduction + Requirements{
     TypeFrom{R::DstIndex, R::Src, indexAtLeastAsWideAs,
              "a 32-bit integer, or a 16-bit one for 16-bit values"}}, Ascend},
  {"TCOLSUM", {R::Dst, R::Src, R::Tmp, R::Option},
   oneType(Basic, Wide) + ColReduction +
   on(A2A3, inVec(R::Tmp) + rowMajor(R::Tmp)), Ascend},
  {"TCOLMAX TCOLMIN", Unary, oneType(Basic, Wide) + ColReduction, Ascend},
  {"TCOLPROD", Unary, oneType(Basic, Narrow - Ints8) + ColReduction, Ascend},
  {"TCOLARGMAX TCOLARGMIN", IndexOnly,
   ColArg + Requirements{TypeIn{R::DstIndex, Ints32}}, Ascend},
  {"TCOLARGMAX TCOLARGMIN", ValueAndIndex,
   ColArg + Requirements{
     {TypeIn{R::Src, Size2Or4}, A5}, SameType{{R::Dst, R::Src}},
     TypeFrom{R::DstIndex, R::Src, indexAsWideAs,
              "an integer as wide as 'src'"},
     Extent{R::Dst, M::ValidRows, 1}}, Ascend},

  {"TROWEXPAND", Unary,
   oneType(UpTo4Bytes, Registers) + inVec() + rowMajor(R::Dst) +
   Requirements{LayoutIn{R::Src, Unboxed},
                {Extent{R::Src, M::ValidCols, 1}, A5}} + SameRows, Ascend},
  {"TCOLEXPAND", Unary, oneType(UpTo4Bytes, Registers) + ColReduction, Ascend},
  {"TROWEXPANDADD TROWEXPANDSUB TROWEXPANDMUL TROWEXPANDMAX TROWEXPANDMIN",
   BinaryWithTmp, rowExpansion(Basic, Narrow), Ascend},
  {"TROWEXPANDDIV", BinaryWithTmp, rowExpansion(Floats, Narrow), Ascend},
  {"TROWEXPANDEXPDIF", BinaryWithTmp,
   rowExpansion(Floats, Floats) + on(A2A3, inVec(R::Dst)), Ascend},
  {"TCOLEXPANDADD TCOLEXPANDSUB TCOLEXPANDMUL TCOLEXPANDMAX TCOLEXPANDMIN",
   Binary, colExpansion(Basic, Narrow), Ascend},
  {"TCOLEXPANDDIV", Binary, colExpansion(Floats, Narrow), Ascend},
  {"TCOLEXPANDEXPDIF", Binary, colExpansion(Floats, Floats), Ascend},

  {"TPARTADD TPARTMAX TPARTMIN", Binary, partial(Wide), Ascend},
  {"TPARTMUL", Binary, partial(Narrow), Ascend},
  {"TCONCAT", Binary,
   oneType(Narrow, Narrow) + SameRows + on(A2A3, inVec() + Requirements{
     ExtentFrom{R::Dst, M::Cols, {R::Src0, R::Src1}, M::ValidCols,
                Relation::AtLeast}}) +
   on(A5, rowOuter() + Requirements{
     ExtentFrom{R::Dst, M::ValidCols, {R::Src0, R::Src1}, M::ValidCols}}),
   Ascend},
  {"TTRANS", UnaryWithTmp,
   types(Data, UpTo4Bytes, UpTo4Bytes) +
   Requirements{Same{Data, M::ElementBytes}} + rowOuter(R::Src), Ascend},
  {"TFILLPAD", Unary,
   types(Data, UpTo4Bytes, UpTo4Bytes) +
   Requirements{Same{Data, M::ElementBytes}} +
   when(is(R::Dst, L::Mat), {LayoutIn{R::Dst, Layout::NZ}}) +
   when(without(R::Option), {Same{Data, M::Rows}, Same{Data, M::Cols}}),
   Ascend},
  {"TCI", {R::Dst, R::Start, R::Tmp},
   types(R::Dst, Size2Or4, Ints16 | Ints32) +
   Requirements{Extent{R::Dst, M::Rows, 1}}, Ascend},
  {"TTRI", {R::Dst, R::Diagonal},
   types(R::Dst, Floats | Ints16 | Ints32, Wide) + on(A2A3, rowOuter()),
   Ascend},
  {"TGATHER", {R::Dst, R::Src, R::Index, R::Tmp},
   oneType(Size2Or4, AnyType, {R::Dst, R::Src}) +
   types(R::Index, typesOfWidth(32), Size2Or4) +
   on(A2A3, {SameType{{R::Index, R::Tmp}}}) +
   on(A5, when(is(R::Dst, typesOfWidth(64)),
               {TypeIn{R::Index, typesOfWidth(32)}})), Ascend},
  {"TGATHER", Unary,
   types(Data, Size2Or4, Wide | TypeSet{E4M3, E5M2, HiF8}) +
   Requirements{Same{Data, M::ElementBytes}} + rowOuter() + inVec(), Ascend},
  {"TSCATTER", {R::Dst, R::Src, R::Index},
   oneType(Narrow, Wide, {R::Dst, R::Src}) + inVec() + Requirements{
     TypeFrom{R::Index, R::Dst, scatterIndexFor,
              "a 16-bit integer for 8 or 16-bit data, else a 32-bit one"}},
   Ascend},
  {"TMRGSORT", {R::Dst, R::Src, R::Width},
   oneType(Floats, Floats) + rowOuter() + inVec() +
   Requirements{Extent{R::Dst, M::Rows, 1}, Extent{R::Src, M::Rows, 1}},
   Ascend},
  {"TDEQUANT", {R::Dst, R::Src, R::Scales, R::Offsets},
   Requirements{TypeIn{{R::Dst, R::Scales, R::Offsets}, FP32},
                TypeIn{R::Src, {S16, S8}}} +
   rowOuter({R::Dst, R::Src}) + sameValidShape({R::Dst, R::Src}), Ascend},
  {"THISTOGRAM", {R::Dst, R::Src, R::Index},
   Requirements{TypeIn{R::Dst, U32}, TypeIn{R::Src, {U32, U16}},
                TypeIn{R::Index, U8}} + rowOuter({R::Dst, R::Src}), A5},
};
// clang-format on

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCENDVECTOR_H
