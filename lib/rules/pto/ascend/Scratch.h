// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What each operation writes to its scratch tile, by the device headers. Where
/// they branch on something unknown, the least counts.

#ifndef TILELINT_RULES_PTO_ASCEND_SCRATCH_H
#define TILELINT_RULES_PTO_ASCEND_SCRATCH_H

#include "Terms.h"

namespace tilelint::pto::ascend {

using Bytes = std::optional<Footprint>;

/// The valid shape of the operand that an operation goes through.
struct Work {
  /// At least 1.
  std::int64_t Rows;
  /// 0 if unknown.
  std::int64_t Cols, Size;
  std::int64_t DeclaredCols;

  constexpr Work(const Call &C, Role Who)
      : Rows(std::min(measure(C, Who, M::ValidRows).value_or(1), MaxSide)),
        Cols(measure(C, Who, M::ValidCols).value_or(0)),
        Size(measure(C, Who, M::ElementBytes).value_or(0)),
        DeclaredCols(measure(C, Who, M::Cols).value_or(0)) {}

  constexpr bool isKnown() const { return Cols > 0 && Size > 0; }
  constexpr std::int64_t perRepeat() const { return RepeatBytes / Size; }
  constexpr std::int64_t perBlock() const { return BlockBytes / Size; }
};

constexpr Footprint run(std::int64_t Length) { return {1, Length}; }

constexpr std::int64_t rowBytesOfTmp(const Call &C) {
  return measure(C, R::Tmp, M::RowBytes).value_or(MaxSide);
}

constexpr Bytes oneBlock(const Call &, Target) { return run(BlockBytes); }

constexpr Scratch oneBlockApartFrom(RoleSet Others) {
  return {oneBlock, "32 bytes", Others};
}

/// Four static shapes of 8,192 floats are reduced by a routine of their own.
constexpr bool isReducedInGroups(const Call &C) {
  const Tile &Src = *C.tile(R::Src), &Dst = *C.tile(R::Dst);
  return Src.Type == FP32 && !C.find(R::Src)->HasDynamicShape &&
         Src.ValidRows == Src.Rows && Src.ValidCols == Src.Cols &&
         isPowerOfTwo(Src.Rows) && Src.Rows >= 8 && Src.Rows <= 64 &&
         Src.Cols == 8192 / Src.Rows && Dst.Order == Layout::ColMajor;
}

template <bool InPairs>
constexpr Bytes rowReductionScratch(const Call &C, Target) {
  Work Src(C, R::Src);
  if (C.tile(R::Src)->Type.within(IntegerTypes))
    return run(BlockBytes);
  if (!Src.isKnown() || Src.Cols <= Src.perRepeat())
    return std::nullopt;
  if (isReducedInGroups(C))
    return run(4096);
  std::int64_t Repeats =
      InPairs ? std::max<std::int64_t>(Src.Cols / Src.perRepeat() / 2, 1) : 1;
  return Footprint{Src.Rows, Repeats * RepeatBytes,
                   C.tile(R::Tmp)->Cols * Src.Size};
}

/// The first pass combines the start of each row, so it can do that in place.
template <bool InPairs>
constexpr Verdict checkReductionInPlace(const Call &C, Target For) {
  Bytes Written =
      C.find(R::Tmp) ? rowReductionScratch<InPairs>(C, For) : std::nullopt;
  auto Pair = Written ? sharing(C, R::Tmp, R::Src, Written) : std::nullopt;
  if (!Pair || (Pair->Written.Start == Pair->Needed.Start &&
                !C.tile(R::Src)->Type.within(IntegerTypes) &&
                (Written->Lines == 1 || !InPairs
                     ? !Pair->overtakes()
                     : Written->Pitch == Pair->Needed.Pitch)))
    return std::nullopt;
  return Apart{R::Tmp, R::Src}.check(C, For, Written);
}

template <bool InPairs> constexpr Requirements reducesRowsThroughTmp() {
  return on(A2A3,
            {Scratch{rowReductionScratch<InPairs>,
                     InPairs ? "half of each row of floats that has more than "
                               "256 bytes"
                             : "256 bytes of each row of floats that has more"},
             Special{"'tmp': apart from 'src', or for floats in place",
                     checkReductionInPlace<InPairs>}});
}

constexpr Bytes rowArgScratch(const Call &C, Target) {
  Work Src(C, R::Src);
  if (!Src.isKnown())
    return std::nullopt;
  if (Src.Cols <= Src.perRepeat())
    return C.find(R::DstIndex) ? Bytes(run(Src.Rows * 2 * Src.Size))
                               : std::nullopt;
  std::int64_t Repeats = divideUp(Src.Cols, Src.perRepeat());
  return Footprint{Src.Rows,
                   (roundUp(2 * Repeats, Src.perBlock()) + Repeats) * Src.Size,
                   C.tile(R::Tmp)->Cols * Src.Size};
}

inline constexpr Scratch RowArgScratch{
    rowArgScratch, "a value and an index for every 256 bytes of each row"};

constexpr Bytes colArgScratch(const Call &C, Target) {
  Work Src(C, R::Src);
  if (!Src.isKnown())
    return std::nullopt;
  std::int64_t Width = std::min(Src.Cols, Src.perRepeat());
  int Before = Src.Size == 2 && !C.find(R::Dst) ? 2 : 1;
  return run((Before * roundUp(Width, Src.perBlock()) + Width) * Src.Size);
}

inline constexpr Scratch ColArgScratch{
    colArgScratch,
    "two rows of up to 256 bytes, or three for the index alone of 16-bit data",
    R::Src};

constexpr Bytes colSumScratch(const Call &C, Target) {
  Work Src(C, R::Src);
  const Operand *InPairs = C.find(R::Option);
  if (!Src.isKnown() || Src.Rows < 2 || !InPairs || InPairs->Integer != 1)
    return std::nullopt;
  return Footprint{Src.Rows / 2, Src.Cols * Src.Size, rowBytesOfTmp(C)};
}

inline constexpr Scratch ColSumScratch{
    colSumScratch, "half of the rows, if 'option' asks for a sum in pairs"};

/// A2/A3 transposes blocks of this many rows, if the result's pitch allows.
constexpr std::int64_t transposedRows(const Work &Src) {
  return Src.Size == 1 ? 32 : 16;
}

constexpr bool transposesThroughTmp(const Call &C, Target For) {
  const Tile &Dst = *C.tile(R::Dst);
  return For == Target::A2A3 && RowOuter.contains(Dst.Order) &&
         Dst.Cols % transposedRows(Work(C, R::Src)) == 0;
}

constexpr Bytes transposeScratch(const Call &C, Target For) {
  Work Src(C, R::Src);
  if (!Src.isKnown() || !transposesThroughTmp(C, For))
    return std::nullopt;
  return run(roundUp(Src.Cols, Src.perBlock()) *
             roundUp(Src.Rows, transposedRows(Src)) * Src.Size);
}

inline constexpr Scratch TransposeScratch{
    transposeScratch, "the result, rounded up to whole blocks", R::Src};

constexpr Bytes remainderScratch(const Call &C, Target) {
  std::int64_t Pitch = Work(C, R::Dst).DeclaredCols;
  return run((Pitch + 2 * divideUp(Pitch, 64)) * 4);
}

constexpr Bytes oneRow(const Call &C, Target) {
  Work Dst(C, R::Dst);
  return Dst.isKnown() ? Bytes(run(Dst.Cols * Dst.Size)) : std::nullopt;
}

/// The remainders assert this, although they go by the address alone.
template <Bytes (*Use)(const Call &, Target)>
constexpr Verdict checkValidScratch(const Call &C, Target For) {
  Bytes Written = Use(C, For);
  Known Cols = measure(C, R::Tmp, M::ValidCols);
  if (!Written || !Cols || *Cols * 4 >= Written->end())
    return std::nullopt;
  return Violation{&ScratchRule, R::Tmp,
                   formatText("has {}, but {} needs {} for this call",
                              count(*Cols, M::ValidCols), For,
                              Written->end() / 4)};
}

template <Role Like> constexpr Bytes copyOf(const Call &C, Target) {
  Work Model(C, Like);
  if (!Model.isKnown())
    return std::nullopt;
  return Footprint{Model.Rows, Model.Cols * Model.Size, rowBytesOfTmp(C)};
}

inline constexpr Requirements WholeResultInTmp =
    Requirements{Scratch{copyOf<R::Dst>, "the result", Data}} +
    sameValidShape({R::Dst, R::Tmp});

constexpr Bytes signBits(const Call &C, Target) {
  Work Dst(C, R::Dst);
  return Footprint{Dst.Rows + 1,
                   std::max<std::int64_t>(divideUp(Dst.Cols, 8), 1),
                   rowBytesOfTmp(C)};
}

/// A2/A3 first spreads each value of a column over a block.
constexpr Bytes spreadColumn(const Call &C, Target) {
  std::int64_t Rows = Work(C, R::Dst).Rows;
  return run((Rows < 256 ? roundUp(Rows, 8) : 240) * BlockBytes);
}

constexpr Bytes sortScratch(const Call &C, Target For) {
  constexpr int Group = 32, MaxCopied = 8160;
  Work Src(C, R::Src);
  if (!Src.isKnown() || Src.Cols % Group == 0)
    return std::nullopt;
  bool CopiesRow =
      (For == Target::A5 ? Src.Cols * Src.Size : Src.Cols) <= MaxCopied;
  return run((CopiesRow ? roundUp(Src.Cols, Group) : Group) * Src.Size);
}

inline constexpr RoleSet Lists = {R::Src0, R::Src1, R::Src2, R::Src3};

constexpr Bytes mergeScratch(const Call &C, Target) {
  std::int64_t Sum = 0;
  for (Role Each : Lists) {
    Work Src(C, Each);
    Sum += Src.Cols * Src.Size;
  }
  return Sum > 0 ? Bytes(run(Sum)) : std::nullopt;
}

constexpr Bytes sequenceScratch(const Call &C, Target) {
  Work Dst(C, R::Dst);
  if (Dst.Size == 0)
    return std::nullopt;
  return run((Dst.Size == 2 ? 1536 : 512) +
             std::clamp<std::int64_t>(Dst.Cols * Dst.Size, 1, RepeatBytes));
}

/// Four bytes for each element of \p Like, at its pitch.
template <Role Like> constexpr Bytes wordsOf(const Call &C, Target) {
  Work Model(C, Like);
  if (!Model.isKnown())
    return std::nullopt;
  return Footprint{Model.Rows, Model.Cols * 4, Model.DeclaredCols * 4};
}

/// Without saturation, which is their default, three conversions go through
/// 32-bit integers.
constexpr Bytes conversionScratch(const Call &C, Target) {
  TypeSet From = C.tile(R::Src)->Type, To = C.tile(R::Dst)->Type;
  std::int64_t Cols = Work(C, R::Dst).Cols;
  if (Cols == 0 || C.find(R::Option))
    return std::nullopt;
  if (From == FP32 && To == S16)
    return run(std::clamp<std::int64_t>(Cols / 64, 0, 255) * RepeatBytes +
               (Cols < 64 ? Cols * 4 : 0));
  if (From == FP16 && To.within({S16, S8}))
    return run(std::min<std::int64_t>(Cols, 64) * 4);
  return std::nullopt;
}

/// A5 gathers scales into their boxes by a table of 16-bit indices.
constexpr Bytes scaleIndices(const Call &C, Target) {
  Work Dst(C, R::Dst);
  if (!Dst.isKnown() || C.find(R::Option))
    return std::nullopt;
  return run((16 + divideUp(Dst.Rows, 16) * (Dst.Cols / 2)) * 2);
}

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_SCRATCH_H
