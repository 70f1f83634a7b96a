// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What pto-isa and the Ascend devices ask of a tile by itself.

#ifndef TILELINT_RULES_PTO_ASCENDTILE_H
#define TILELINT_RULES_PTO_ASCENDTILE_H

#include "Descriptor.h"
#include "Footprint.h"

namespace tilelint::pto::ascend {

inline constexpr Rule AlignmentRule = {
    .Name = "tilelint-pto-alignment",
    .Summary =
        "An Ascend tile must be made of whole 32-byte blocks or whole boxes",
    .Consequence = "pto-isa refuses the tile with one assertion, whose text "
                   "names `Rows` where `Cols` must change and the reverse.",
    .Details =
        "A row of a RowMajor tile, or a column of a ColMajor one, must take a "
        "multiple of 32 bytes, and a boxed tile must consist of whole boxes. "
        "Pad the tile and keep the old extent as its valid one.",
    .Upstream = "pto::Tile in pto-isa",
    .AppliesTo = "tiles of pto-isa, on every Ascend target",
    .Options = "target=a2a3",
    .Illegal = "Tile<TileType::Vec, float, 16, 2> pairs;",
    .Legal =
        "Tile<TileType::Vec, float, 16, 8, BLayout::RowMajor, 16, 2> pairs;"};

struct Buffer {
  Location Place;
  int KiBOnA2A3, KiBOnA5;
  /// The macro by which a build may set another size.
  std::string_view Override;
};

inline constexpr Buffer Buffers[] = {
    {Location::Vec, 192, 256, "PTO_UBUF_SIZE_BYTES"},
    {Location::Mat, 512, 512, "PTO_CBUF_SIZE_BYTES"},
    {Location::Left, 64, 64, "PTO_L0A_SIZE_BYTES"},
    {Location::Right, 64, 64, "PTO_L0B_SIZE_BYTES"},
    {Location::Acc, 128, 256, "PTO_L0C_SIZE_BYTES"},
    {Location::Bias, 1, 4, "PTO_BIAS_SIZE_BYTES"},
    {Location::Scaling, 2, 4, "PTO_FBUF_SIZE_BYTES"},
    {Location::ScaleLeft, 0, 4, "PTO_SCALELEFT_SIZE_BYTES"},
    {Location::ScaleRight, 0, 4, "PTO_SCALERIGHT_SIZE_BYTES"}};

/// Nothing for a buffer that is not known, or whose size the build sets.
constexpr Known bufferBytes(const Tile &T, Target For) {
  for (const Buffer &B : Buffers)
    if (B.Place == T.Place && !T.HasCustomBuffer)
      return std::int64_t{For == Target::A5 ? B.KiBOnA5 : B.KiBOnA2A3} * 1024;
  return std::nullopt;
}

/// The sizes of a box, for operands, accumulators and scales.
inline constexpr int OperandBox = 512, AccumulatorBox = 1024, ScaleBox = 32;

struct Box {
  int Rows, Cols;
};

/// The size of a box counts even where the layout is not boxed.
constexpr Box boxOf(const Tile &T, int ElementBytes) {
  if (T.BoxBytes == AccumulatorBox)
    return {16, 16};
  if (T.BoxBytes != ScaleBox && !BoxedLayouts.contains(T.Order))
    return {1, 1};
  int Short = T.BoxBytes == ScaleBox ? 2 : BlockBytes / ElementBytes;
  bool IsRowMajorInside = T.Order == Layout::NZ || T.Order == Layout::ZZ;
  return IsRowMajorInside ? Box{16, Short} : Box{Short, 16};
}

constexpr Remedy padTo(bool Columns, int Extent, int Step) {
  Remedy Wanted;
  (Columns ? Wanted.PaddedCols : Wanted.PaddedRows) =
      Known(roundUp(Extent, Step));
  return Wanted;
}

/// The library computes with `sizeof`, so packed types are decided too.
constexpr Verdict checkAlignment(const Tile &T) {
  int Bytes = commonBytes(T.Type);
  if (Bytes == 0 || T.Rows <= 0 || T.Cols <= 0)
    return std::nullopt;
  if (T.Order == Layout::RowMajor || T.Order == Layout::ColMajor) {
    bool ByRows = T.Order == Layout::RowMajor;
    int Extent = ByRows ? T.Cols : T.Rows, Step = BlockBytes / Bytes;
    if (Extent % Step != 0)
      return faultOfTile(
          AlignmentRule,
          formatText("has a {} of {} bytes, but a {} tile needs a multiple of "
                     "{}: {} must be a multiple of {}, not {}",
                     ByRows ? "row" : "column", std::int64_t{Extent} * Bytes,
                     T.Order, BlockBytes, ByRows ? "Cols" : "Rows", Step,
                     Extent),
          padTo(ByRows, Extent, Step));
  }

  Box Size = boxOf(T, Bytes);
  bool AnyRows =
      T.Place == Location::Vec || T.BoxBytes == ScaleBox || T.Rows == 1;
  bool ColsFit = T.Cols % Size.Cols == 0;
  if (ColsFit && (AnyRows || T.Rows % Size.Rows == 0))
    return std::nullopt;
  int Extent = ColsFit ? T.Rows : T.Cols,
      Step = ColsFit ? Size.Rows : Size.Cols;
  return faultOfTile(AlignmentRule,
                     formatText("is not made of whole {}x{} boxes: {} must be "
                                "a multiple of {}, not {}",
                                Size.Rows, Size.Cols, ColsFit ? "Rows" : "Cols",
                                Step, Extent),
                     padTo(!ColsFit, Extent, Step));
}

constexpr Verdict checkBuffer(Tile T, Target For) {
  // The matrix unit reads only the valid part of its inputs, and working
  // kernels declare them larger than their buffers.
  if (T.IsCompact || T.Place == Location::Left || T.Place == Location::Right) {
    T.Rows = T.ValidRows;
    T.Cols = T.ValidCols;
  } else if (T.Order == Layout::RowMajor || T.Order == Layout::ZZ ||
             T.Order == Layout::ZN) {
    // The inner extent is a stride, but the outer is only a bound. Kernels
    // declare the most of each that they use, and never use both at once.
    T.Rows = T.ValidRows > 0 ? T.ValidRows : 1;
  } else {
    T.Cols = T.ValidCols > 0 ? T.ValidCols : 1;
  }
  Known Bytes = byteSize(T), Room = bufferBytes(T, For);
  if (!Bytes || !Room || *Bytes <= *Room)
    return std::nullopt;
  return faultOfTile(
      CapacityRule,
      formatText(
          "takes {} bytes as {}x{} of {}, but the {} buffer of {} has {}",
          *Bytes, T.Rows, T.Cols, T.Type, T.Place, For, *Room));
}

constexpr Verdict checkTile(const Tile &T, Target For) {
  if (Verdict Fault = checkAlignment(T))
    return Fault;
  if (Verdict Fault = checkValidShape(T))
    return Fault;
  return checkBuffer(T, For);
}

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCENDTILE_H
