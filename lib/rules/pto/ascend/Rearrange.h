// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's vector operations that make, move or sort elements.

#ifndef TILELINT_RULES_PTO_ASCEND_REARRANGE_H
#define TILELINT_RULES_PTO_ASCEND_REARRANGE_H

#include "Scratch.h"

namespace tilelint::pto::ascend {

/// The second source may already lie where it belongs.
constexpr Verdict checkConcatInPlace(const Call &C, Target For) {
  Work First(C, R::Src0);
  auto Pair = sharing(C, R::Dst, R::Src1);
  if (!Pair || !First.isKnown() ||
      (Pair->Needed.Start == Pair->Written.Start + First.Cols * First.Size &&
       (Pair->Needed.Lines == 1 || Pair->Needed.Pitch == Pair->Written.Pitch)))
    return std::nullopt;
  return Apart{R::Dst, R::Src1}.check(C, For);
}

constexpr Verdict checkTransposeInPlace(const Call &C, Target For) {
  Work Src(C, R::Src);
  if (transposesThroughTmp(C, For) || Src.Rows == 1 || Src.Cols <= 1)
    return std::nullopt;
  return Apart{R::Dst, R::Src}.check(C, For);
}

constexpr Verdict checkPadValue(const Call &C, Target For) {
  if (C.tile(R::Dst)->HasPadValue)
    return std::nullopt;
  return Violation{
      &DescriptorRule, R::Dst,
      formatText("has PadValue::Null, but {} requires a value to pad with",
                 For)};
}

inline constexpr Requirements FillPad =
    types(Data, UpTo4Bytes, UpTo4Bytes) +
    Requirements{
        Same{Data, M::ElementBytes},
        ExtentFrom{R::Dst, M::Rows, R::Src, M::Rows, Relation::AtLeast},
        ExtentFrom{R::Dst, M::Cols, R::Src, M::Cols, Relation::AtLeast}} +
    when(is(R::Dst, L::Vec),
         {Special{"'dst': a value to pad with", checkPadValue}});

inline constexpr Requirements SameDeclaredShape = {Same{Data, M::Rows},
                                                   Same{Data, M::Cols}};

constexpr TypeSet scatterIndexFor(DataType Value) {
  return tileElementBytes(Value) <= 2 ? Ints16 : Ints32;
}

/// A2/A3 merges four runs of 'width' elements at a time.
constexpr Verdict checkRuns(const Call &C, Target For) {
  const Operand *Width = C.find(R::Width);
  if (!Width || Width->Integer <= 0 || Width->Integer > MaxSide)
    return std::nullopt;
  if (*Width->Integer % 64 != 0)
    return Violation{&ScalarRule, R::Width,
                     formatText("is {}, but {} requires a multiple of 64",
                                *Width->Integer, For)};
  return MultipleOf{R::Src, M::ValidCols, 4 * static_cast<int>(*Width->Integer)}
      .check(C, For);
}

inline constexpr Requirements Merge =
    oneType(Floats, Floats, AllTiles) + rowOuter(AllTiles) + inVec(AllTiles) +
    Requirements{Extent{R::Dst, M::Rows, 1},  Extent{R::Src, M::Rows, 1},
                 Extent{R::Tmp, M::Rows, 1},  Extent{R::Src0, M::Rows, 1},
                 Extent{R::Src1, M::Rows, 1}, Extent{R::Src2, M::Rows, 1}};

inline constexpr Requirements MergeLists =
    Merge + Requirements{Scratch{mergeScratch, "all the sources", Lists}};

inline constexpr Roles TwoLists = {R::Dst, R::Counts, R::Tmp, R::Src0, R::Src1},
                       TwoResults = {R::Dst1, R::Dst};

inline constexpr Requirements Interleaved = oneType({}, Narrow) + rowOuter();

// clang-format off
inline constexpr Operation Rearranging[] = {
  {"TCONCAT", Binary,
   oneType(Narrow, Narrow) + SameRows + on(A2A3, inVec() + Requirements{
     ExtentFrom{R::Dst, M::Cols, {R::Src0, R::Src1}, M::ValidCols,
                Relation::AtLeast}}) +
   on(A5, rowOuter() + Requirements{
     ExtentFrom{R::Dst, M::ValidCols, {R::Src0, R::Src1}, M::ValidCols}}) +
   Requirements{InStep{R::Dst, R::Src0},
                Special{"'dst': apart from 'src1'", checkConcatInPlace}},
   Ascend},
  {"TTRANS", UnaryWithTmp,
   types(Data, UpTo4Bytes, UpTo4Bytes) +
   Requirements{Same{Data, M::ElementBytes}} + rowOuter(R::Src) + Requirements{
     {TransposeScratch, A2A3},
     Special{"'dst': apart from 'src', unless A2/A3 goes through 'tmp', as it "
             "does for a multiple of 16 columns (32 for 8-bit data)",
             checkTransposeInPlace}}, Ascend},
  {"TFILLPAD", Unary,
   FillPad + when(is(R::Dst, L::Mat), {LayoutIn{R::Dst, Layout::NZ}}) +
   when(without(R::Option), SameDeclaredShape), Ascend},
  {"TFILLPAD_INPLACE", Unary, SameDeclaredShape + FillPad + inVec(), Ascend},
  {"TFILLPAD_EXPAND", Unary, FillPad + inVec() + InPlaceOrApart, Ascend},
  {"TCI", {R::Dst, R::Start, R::Tmp},
   types(R::Dst, Size2Or4, Ints16 | Ints32) + Requirements{
     Extent{R::Dst, M::Rows, 1},
     {Scratch{sequenceScratch, "up to 768 bytes, or 1,792 for 16-bit data"},
      A2A3}} +
   on(A2A3, when(with(R::Tmp), {TypeIn{R::Dst, Basic}})), Ascend},
  {"TTRI", {R::Dst, R::Diagonal},
   types(R::Dst, Floats | Ints16 | Ints32, Wide) + on(A2A3, rowOuter()),
   Ascend},
  {"TRANDOM", {R::Dst, R::Start, R::Counts},
   Requirements{TypeIn{R::Dst, Ints32}} + rowOuter(), A5},
  {"TGATHER", {R::Dst, R::Src, R::Index, R::Tmp},
   oneType(Size2Or4, AnyType, {R::Dst, R::Src}) +
   types(R::Index, typesOfWidth(32), Size2Or4) +
   on(A2A3, Requirements{SameType{{R::Index, R::Tmp}}, Apart{R::Dst, R::Src}} +
            sameValidShape({R::Index, R::Tmp}) +
            when(is(R::Dst, typesOfWidth(16)), {
              Scratch{wordsOf<R::Dst>, "an address for each element",
                      R::Src}})) +
   on(A5, when(is(R::Dst, typesOfWidth(64)),
               {TypeIn{R::Index, typesOfWidth(32)}})), Ascend},
  {"TGATHER", Unary,
   types(Data, Size2Or4, Wide | TypeSet{E4M3, E5M2, HiF8}) +
   Requirements{Same{Data, M::ElementBytes}} + rowOuter() + inVec(), Ascend},
  {"TGATHERB", {R::Dst, R::Src, R::Offsets},
   Requirements{TypeIn{R::Dst, UpTo4Bytes}} + on(A2A3, rowOuter(R::Dst)),
   Ascend},
  {"TSCATTER", {R::Dst, R::Src, R::Index},
   oneType(Narrow, Wide, {R::Dst, R::Src}) + inVec() + Requirements{
     TypeFrom{R::Index, R::Dst, scatterIndexFor,
              "a 16-bit integer for 8 or 16-bit data, else a 32-bit one"}} +
   NotInPlace, Ascend},
  {"TINTERLEAVE", TwoResults + Roles{R::Src1, R::Src0},
   Interleaved + OneShape + Requirements{MultipleOf{R::Dst, M::ValidCols, 2},
     Apart{R::Dst, {R::Src0, R::Src1}}}, A5},
  {"TDEINTERLEAVE", TwoResults + Roles{R::Src1, R::Src0},
   Interleaved + OneShape, A5},
  {"TDEINTERLEAVE", TwoResults + Roles{R::Src},
   Interleaved + SameRows +
   Requirements{Same{{R::Dst, R::Dst1}, M::ValidCols}}, A5},
  {"TSORT32", {R::Dst, R::Src, R::Index, R::Tmp},
   oneType(Floats, Floats, {R::Dst, R::Src}) + rowOuter() + inVec() +
   Requirements{
     TypeIn{R::Index, U32}, InStep{R::Dst, R::Src},
     Scratch{sortScratch, "a row, unless that is a multiple of 32 elements"}},
   Ascend},
  {"TMRGSORT", {R::Dst, R::Src, R::Width},
   Merge + NotInPlace + on(A2A3, {
     Special{"'width': a multiple of 64, of which 'src' has a multiple of 4",
             checkRuns}}), Ascend},
  {"TMRGSORT", TwoLists, MergeLists, Ascend},
  {"TMRGSORT", TwoLists + Roles{R::Src2}, MergeLists, Ascend},
  {"TMRGSORT", TwoLists + Roles{R::Src2, R::Src3}, MergeLists, Ascend},
};
// clang-format on

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_REARRANGE_H
