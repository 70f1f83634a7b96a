// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's vector operations that compute.

#ifndef TILELINT_RULES_PTO_ASCEND_VECTOR_H
#define TILELINT_RULES_PTO_ASCEND_VECTOR_H

#include "../spec/SpecialCases.h"
#include "Conversion.h"

namespace tilelint::pto::ascend {

constexpr Requirements elementwise(TypeSet OnA2A3, TypeSet OnA5) {
  return oneType(OnA2A3, OnA5) + rowOuter() + OneShape + InPlaceOrApart;
}

constexpr Requirements unary(TypeSet OnA2A3, TypeSet OnA5) {
  return elementwise(OnA2A3, OnA5) + inVec();
}

/// The scalar forms mostly assert nothing about layouts. A5 reads the source as
/// the type of the result, unless that is among \p Strict.
constexpr Requirements withScalar(TypeSet OnA2A3, TypeSet OnA5,
                                  TypeSet Strict = UpTo4Bytes) {
  return types(R::Dst, OnA2A3, OnA5) + on(A2A3, OneType) + inVec(R::Src) +
         on(A5, when(is(R::Dst, Strict), OneType) + inVec(R::Dst)) +
         InPlaceOrApart;
}

constexpr Requirements division(TypeSet OnA5) {
  return withScalar(Basic, OnA5, Floats3) + on(A2A3, inVec(R::Dst)) + OneShape;
}

/// A2/A3 has no instruction for these, and fills the result with the scalar or
/// a partial result first.
inline constexpr Requirements InSteps = on(A2A3, NotInPlace);

inline constexpr Requirements RowsOnlyOnA2A3 = on(A2A3, SameRows) + SameCols;

/// A2/A3 builds an exclusive or from other operations.
inline constexpr Requirements ThroughTmp =
    Requirements{SameType{{R::Dst, R::Tmp}}} + rowOuter(R::Tmp) +
    inVec(R::Dst) + WholeResultInTmp + NotInPlace;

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
    on(A2A3, {SameType{{R::Src, R::Tmp}}, ColArgScratch}) + inVec() +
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

/// Without a scratch tile, A2/A3 spreads a column at a fixed address.
constexpr Verdict checkBroadcastOverlap(const Call &C, Target For) {
  constexpr std::int64_t ReservedAddress = std::int64_t{184} * 1024;
  RoleSet Read = {R::Src0, R::Src1};
  for (Role Source : {R::Src0, R::Src1})
    if (For == Target::A2A3 && !RowOuter.contains(C.tile(Source)->Order))
      Read = Read - Source;
  if (Verdict Fault = InStep{R::Dst, Read}.check(C, For))
    return Fault;
  if (Read.size() == 2 || C.find(R::Tmp))
    return std::nullopt;
  Footprint Reserved = spreadColumn(C, For)->at(ReservedAddress);
  for (const Operand &O : C.Operands) {
    Footprint Used = footprintOf(O.Shape).at(O.Address.value_or(0));
    if (O.absoluteAddress() && Used.meets(Reserved))
      return Violation{&OverlapRule, O.For,
                       formatText("lies at {}, but without 'tmp' {} takes {} "
                                  "as scratch",
                                  Used, For, Reserved)};
  }
  return std::nullopt;
}

constexpr Requirements rowExpansion(TypeSet OnA2A3, TypeSet OnA5) {
  return oneType(OnA2A3, OnA5) + rowOuter(R::Dst) +
         Requirements{
             Special{"one source is RowMajor with the valid shape of 'dst'; "
                     "the other has its valid rows, and 1 ColMajor column or "
                     "(on A2/A3 only without 'tmp') 32 RowMajor bytes",
                     checkRowBroadcast},
             Special{
                 "'dst': in place or apart from its sources; without 'tmp', "
                 "A2/A3 takes 32 bytes for each row at 184 KiB",
                 checkBroadcastOverlap},
             {Scratch{spreadColumn, "32 bytes for each row, up to 255 rows",
                      Data},
              A2A3}};
}

/// Every row of the result needs the one row, so only the last may replace it.
constexpr Verdict checkRowIsKept(const Call &C, Target For) {
  Footprint Earlier = footprintOf(C.find(R::Dst)->Shape);
  return --Earlier.Lines > 0 ? Apart{R::Dst, R::Src1}.check(C, For, Earlier)
                             : std::nullopt;
}

constexpr Requirements colExpansion(TypeSet OnA2A3, TypeSet OnA5) {
  return types(R::Dst, OnA2A3, OnA5) + rowOuter(R::Dst) +
         Requirements{InStep{R::Dst, R::Src0},
                      Special{"'dst': apart from 'src1'", checkRowIsKept}};
}

constexpr Requirements partial(TypeSet OnA5) {
  return oneType(Basic, OnA5) + on(A2A3, rowOuter()) + PartialCoverage;
}

inline constexpr RoleSet Values = {R::Dst, R::Src0, R::Src1},
                         Indices = {R::DstIndex, R::Src0Index, R::Src1Index};

inline constexpr Requirements Power =
    oneType(Ints | FP32, Narrow) + rowOuter() + inVec() + OneShape +
    InPlaceOrApart +
    on(A2A3, when(is(R::Dst, FP32), WholeResultInTmp + NotInPlace));

inline constexpr Requirements Quantize = {
    TypeIn{R::Src, FP32},
    TypeIn{R::Dst, Ints8},
    {SameType{{R::Src, R::Scales}}, A2A3}};

inline constexpr Roles WithScalar = {R::Dst, R::Src, R::Scalar},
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
   on(A5, {SameType{{R::Src0, R::Src1}}}) + rowOuter() + OneShape +
   InPlaceOrApart + InSteps + on(A2A3, {
     Special{"'tmp': valid columns for all that it holds",
             checkValidScratch<remainderScratch>},
     Scratch{remainderScratch, "a row of 'dst', and a bit for each element",
             Data}}), Ascend},
  {"TFMOD", Binary, elementwise(FP32, Divisible - Ints64) + InSteps, Ascend},
  {"TPOW", BinaryWithTmp, Power, Ascend},
  {"TPRELU", BinaryWithTmp,
   elementwise(Floats, Floats) +
   on(A2A3, inVec(AllTiles) + rowOuter(R::Tmp) + Requirements{
     TypeIn{R::Tmp, U8}, Apart{R::Dst, R::Src0},
     Scratch{signBits, "a bit for each element, and one more row", Data}}),
   Ascend},
  {"TSUBRELU TMULADDDST TFUSEDMULADD TFUSEDMULADDRELU", Binary,
   elementwise(Floats, Floats), Ascend},
  {"TADDRELUCONV TSUBRELUCONV", Binary,
   oneType(Floats | S16, Floats | S16, Data - R::Dst) + Requirements{
     TypeFrom{R::Dst, R::Src0, narrowedByRelu, "FP16 from FP32, else S8"}} +
   rowOuter() + inVec() + OneShape + InPlaceOrApart, Ascend},
  {"TADDDEQRELU", {R::Dst, R::Src0, R::Src1, R::Scale, R::Tmp},
   Requirements{TypeIn{{R::Src0, R::Src1}, S32}, TypeIn{R::Dst, FP16}} +
   rowOuter() + inVec() + OneShape +
   on(A2A3, rowOuter(R::Tmp) + inVec(R::Tmp) + Requirements{
     TypeIn{R::Tmp, S32}, Scratch{copyOf<R::Src0>, "the sum"}}), Ascend},
  // Only the simulator has these.
  {"TADDC TSUBC", {R::Dst, R::Src0, R::Src1, R::Src2}, {}, {}},
  {"TADDSC TSUBSC", {R::Dst, R::Src0, R::Scalar, R::Src1}, {}, {}},
  {"TAND TOR", Binary, elementwise(AnyType, UpTo4Bytes), Ascend},
  {"TXOR", BinaryWithTmp,
   elementwise(AnyType - FP32, Ints) + on(A2A3, ThroughTmp), Ascend},
  {"TSHL TSHR", Binary, elementwise(Ints, Ints | Ints64), Ascend},

  {"TEXP TLOG TSQRT", Unary, unary(Floats, Floats), Ascend},
  {"TRSQRT", UnaryWithTmp,
   unary(Floats, Floats) + on(A2A3, {oneBlockApartFrom(Data)}), Ascend},
  {"TABS", Unary, unary(Floats, Basic | S8), Ascend},
  {"TRELU", Unary, unary(Floats | S32, Floats | S32), Ascend},
  {"TNOT", Unary, unary(AnyType - FP32, Ints), Ascend},
  {"TNEG", Unary, withScalar(Basic, Wide - Ints8) + RowsOnlyOnA2A3, Ascend},
  {"TRECIP", Unary, division(Registers) + InSteps, Ascend},
  {"TPAIRREDUCESUM", Unary, oneType(Floats, Floats) + rowOuter() + OneShape,
   Ascend},

  {"TADDS TSUBS", WithScalar, withScalar(Basic, Wide) + OneShape, Ascend},
  {"TMULS", WithScalar, withScalar(Basic, Wide - Ints8) + RowsOnlyOnA2A3,
   Ascend},
  {"TMINS", WithScalar, withScalar(Basic, Wide) + RowsOnlyOnA2A3, Ascend},
  {"TMAXS", WithScalar,
   withScalar(Basic, Wide) + on(A2A3, inVec(R::Dst)) + RowsOnlyOnA2A3, Ascend},
  {"TDIVS", WithScalar,
   division(Divisible) + when(is(R::Dst, Ints), InSteps), Ascend},
  {"TDIVS", {R::Dst, R::Scalar, R::Src}, division(Registers) + InSteps,
   Ascend},
  {"TREMS", WithScalarAndTmp,
   oneType({FP32, S32}, Size2Or4 | Ints64) + on(A2A3, rowOuter()) +
   inVec() + OneShape + InPlaceOrApart + InSteps +
   on(A2A3, {Special{"'tmp': valid columns for all that it holds",
                     checkValidScratch<oneRow>},
             Scratch{oneRow, "a row of 'dst'", Data}}), Ascend},
  {"TFMODS", WithScalar,
   oneType(FP32, Size2Or4) + on(A2A3, rowOuter()) + inVec() + OneShape +
   InPlaceOrApart + InSteps, Ascend},
  {"TPOWS", WithScalarAndTmp, Power, Ascend},
  {"TLRELU", WithScalar, withScalar(Floats, Floats, {}) + inVec() + OneShape,
   Ascend},
  {"TAXPY", WithScalar,
   Requirements{TypeIn{Data, Floats}} + when(is(R::Dst, FP16), OneType) +
   on(A2A3, inVec(R::Src)) + on(A5, inVec(R::Dst)) + OneShape + InPlaceOrApart,
   Ascend},
  {"TANDS TORS", WithScalar,
   elementwise(Narrow, UpTo4Bytes) + InSteps +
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
   on(A2A3, {TypeIn{R::Dst, Size2Or4}, oneBlockApartFrom(AllTiles)}) +
   rowOuter() + InPlaceOrApart, Ascend},
  {"TSELS", {R::Dst, R::Mask, R::SrcTrue, R::Tmp, R::Scalar},
   elementwise(Size2Or4, Wide - BF16) + on(A5, rowOuter(R::Mask)) +
   on(A2A3, {oneBlockApartFrom(AllTiles - R::Dst)}), Ascend},
  {"TEXPANDS", {R::Dst, R::Scalar},
   types(R::Dst, Narrow, Wide) +
   Requirements{LocationIn{R::Dst, {L::Vec, L::Mat}}} +
   on(A5, when(is(R::Dst, L::Vec), when(is(R::Dst, Ints64), rowOuter()))),
   Ascend},
  {"TCVT", {R::Dst, R::Src, R::Mode, R::Option}, Convert, Ascend},
  {"TCVT", {R::Dst, R::Src, R::Tmp, R::Mode, R::Option}, ConvertWithTmp,
   Ascend},
  {"TQUANT", {R::Dst, R::Src, R::Scales, R::Option}, Quantize, Ascend},
  {"TQUANT", {R::Dst, R::Src, R::Scales, R::Tmp, R::Option},
   Quantize + on(A2A3, rowOuter(R::Src) + Requirements{
     Same{{R::Src, R::Scales}, M::ValidRows},
     Scratch{wordsOf<R::Src>, "'src' as 32-bit integers", R::Src}}), Ascend},
  // The exponents, maxima and scales of an MX format come as pointers.
  {"TQUANT", {R::Dst, R::Src, R::Byte, R::Scalar, R::Scale, R::Option},
   {TypeIn{R::Src, Floats3}}, A5},

  {"TROWSUM", UnaryWithTmp,
   oneType(Basic, Basic | Ints64) + RowReduction +
   reducesRowsThroughTmp<true>(), Ascend},
  {"TROWPROD", UnaryWithTmp,
   oneType(Basic, Basic) + RowReduction +
   on(A2A3, {oneBlockApartFrom(R::Src)}), Ascend},
  {"TROWMAX TROWMIN", UnaryWithTmp,
   oneType(Basic, Basic | Ints8 | Ints64) + RowReduction +
   reducesRowsThroughTmp<false>(), Ascend},
  {"TROWARGMAX TROWARGMIN", UnaryWithTmp,
   Requirements{TypeIn{R::Dst, Ints32}, {TypeIn{R::Src, Basic}, A2A3}} +
   RowReduction + on(A2A3, {RowArgScratch}), Ascend},
  {"TROWARGMAX TROWARGMIN", ValueAndIndex,
   oneType(Basic, Size2Or4, {R::Dst, R::Src}) + RowReduction + Requirements{
     TypeFrom{R::DstIndex, R::Src, indexAtLeastAsWideAs,
              "a 32-bit integer, or a 16-bit one for 16-bit values"},
     {RowArgScratch, A2A3}}, Ascend},
  {"TCOLSUM", {R::Dst, R::Src, R::Tmp, R::Option},
   oneType(Basic, Wide) + ColReduction +
   on(A2A3, inVec(R::Tmp) + rowMajor(R::Tmp)) + Requirements{ColSumScratch},
   Ascend},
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
   Requirements{LayoutIn{R::Src, Unboxed}} + SameRows +
   on(A5, when(isStatic(R::Src), {Extent{R::Src, M::ValidCols, 1}})), Ascend},
  {"TCOLEXPAND", Unary, oneType(UpTo4Bytes, Registers) + inVec() + rowMajor() +
   on(A5, SameCols), Ascend},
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
  {"TPARTARGMAX TPARTARGMIN",
   {R::Dst, R::Src0, R::Src1, R::DstIndex, R::Src0Index, R::Src1Index},
   oneType(Floats, Floats, Values) + Requirements{
     TypeFrom{R::DstIndex, R::Dst, indexAtLeastAsWideAs,
              "a 32-bit integer, or a 16-bit one for 16-bit values"},
     SameType{Indices}} + sameValidShape({R::Dst, R::DstIndex}) +
   sameValidShape({R::Src0, R::Src0Index}) +
   sameValidShape({R::Src1, R::Src1Index}), Ascend},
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

#endif // TILELINT_RULES_PTO_ASCEND_VECTOR_H
