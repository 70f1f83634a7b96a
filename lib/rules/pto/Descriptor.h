// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the specification asks of a tile by itself.

#ifndef TILELINT_RULES_PTO_DESCRIPTOR_H
#define TILELINT_RULES_PTO_DESCRIPTOR_H

#include "Call.h"

namespace tilelint::pto {

inline constexpr Rule DescriptorRule = {
    .Name = "tilelint-pto-descriptor",
    .Summary = "A tile's own shape must be one that the machine can describe",
    .Consequence = "The libraries compile such a tile, and the first "
                   "operation on it faults.",
    .Details = "The specification wants a power of two as the number of "
               "columns, and a valid shape that is not empty and lies inside "
               "the tile. Boxed and CUBE layouts have their own geometry. "
               "Widen the tile and keep the old width as its valid columns.",
    .Upstream = "TileDescriptorLegal, TileCubeDescriptorLegal",
    .AppliesTo = "every tile that a PTO operation takes",
    .Illegal = "Tile<Location::Vec, float, 16, 24> a, b;\nTEXP(a, b);",
    .Legal = "Tile<Location::Vec, float, 16, 32, BLayout::RowMajor, 16, 24> "
             "a, b;\nTEXP(a, b);"};

inline constexpr Rule CapacityRule = {
    .Name = "tilelint-pto-capacity",
    .Summary = "A tile must fit the storage that it is allocated in",
    .Consequence = "A tile that is too large faults when it is allocated, or "
                   "overwrites what follows its buffer.",
    .Details = "The specification rounds a tile up to a power of two of bytes "
               "and allows 64 KiB for one tile, or 256 KiB for a Shared one. "
               "On Ascend a tile must fit its buffer: a Vec tile has 192 KiB "
               "on A2/A3 and 256 KiB on A5. Only single tiles are checked, "
               "not the sum of those that are live together.",
    .Upstream = "TileCapacityIsLegal; BufferTraits in pto-isa",
    .AppliesTo = "every tile that a PTO operation takes",
    .Illegal = "Tile<Location::Vec, float, 256, 128> a, b;\nTEXP(a, b);",
    .Legal = "Tile<Location::Vec, float, 128, 128> a, b;\nTEXP(a, b);"};

inline constexpr std::int64_t MaxTileBytes = std::int64_t{64} * 1024,
                              MaxSharedBytes = 4 * MaxTileBytes;
inline constexpr std::int64_t MaxExtent = 65535;

/// A violation by a tile alone. The caller knows its role.
constexpr Verdict faultOfTile(const Rule &Broken, const Text &Complaint,
                              const Remedy &Wanted = {}) {
  return Violation{&Broken, Role::Dst, Complaint, Wanted};
}

constexpr Verdict checkValidShape(const Tile &T) {
  if (T.Rows <= 0 || T.Cols <= 0)
    return std::nullopt;
  if (T.ValidRows == 0 || T.ValidCols == 0)
    return faultOfTile(
        DescriptorRule,
        formatText(
            "has 0 valid {}, but a static valid extent must be at least 1",
            T.ValidRows == 0 ? "rows" : "columns"));
  if (T.ValidRows > T.Rows)
    return faultOfTile(
        DescriptorRule,
        formatText("has {} valid rows, but only {} rows", T.ValidRows, T.Rows));
  if (T.ValidCols > T.Cols)
    return faultOfTile(DescriptorRule,
                       formatText("has {} valid columns, but only {} columns",
                                  T.ValidCols, T.Cols));
  return std::nullopt;
}

constexpr Verdict checkCubeDescriptor(const Tile &T, Target For) {
  constexpr TypeSet CellTypes = AnyType - typesOfWidth(64) - HiF4X2;
  // Releases after 0.58.6 admit more types.
  if (For == Target::Spec0583 && !T.Type.overlaps(CellTypes))
    return faultOfTile(
        DescriptorRule,
        formatText("is a {} tile of {}, but a CUBE layout on {} holds {}",
                   T.Order, T.Type, For, describe(CellTypes)));
  if (T.Order == Layout::CubeN8)
    return std::nullopt;
  bool IsWide = commonBits(T.Type) == 64;
  if (Since0587.contains(For) && IsWide && T.Order == Layout::CubeM16)
    return faultOfTile(
        DescriptorRule,
        formatText(
            "is a {} tile of {}, but {} has no 64-bit type in that layout",
            T.Order, T.Type, For));
  int MaxRows = T.Order == Layout::CubeM16 ? 16 : 32;
  if (T.ValidRows > MaxRows)
    return faultOfTile(
        DescriptorRule,
        formatText("has {} valid rows, but a {} tile holds at most {}",
                   T.ValidRows, T.Order, MaxRows));
  if (Since0587.contains(For) && T.Rows > MaxRows)
    return faultOfTile(
        DescriptorRule,
        formatText("has {} rows, but {} allows a {} tile at most {}", T.Rows,
                   For, T.Order, MaxRows));
  if (For == Target::Spec0587 && IsWide && T.Rows > 0 && T.Rows < MaxRows) {
    Remedy Wanted;
    Wanted.PaddedRows = Known(MaxRows);
    return faultOfTile(
        DescriptorRule,
        formatText("has {} rows, but {} requires {} in a {} tile of {}", T.Rows,
                   For, MaxRows, T.Order, T.Type),
        Wanted);
  }
  return std::nullopt;
}

constexpr Verdict checkColumns(const Tile &T, Target For) {
  bool AnyWidth =
      Since0586.contains(For) && T.Type.overlaps({FP32, FP16, BF16});
  if (!hasKnownShape(T) || isPowerOfTwo(T.Cols) || AnyWidth)
    return std::nullopt;
  Remedy Wanted;
  Wanted.PaddedCols = Known(powerOfTwoAtLeast(T.Cols));
  return faultOfTile(
      DescriptorRule,
      formatText("has {} columns, but {} requires a power of two", T.Cols, For),
      Wanted);
}

constexpr Verdict checkStoredShape(const Tile &T, Target For) {
  Known Rows = storedRows(T);
  if (!Rows || *capacity(T) > MaxTileBytes)
    return std::nullopt;
  if (*Rows > MaxExtent || T.Cols > MaxExtent)
    return faultOfTile(
        DescriptorRule,
        formatText("is stored as {}x{}, but {} allows no extent above {}",
                   *Rows, T.Cols, For, MaxExtent));
  int BoxCols = 32 * 8 / commonBits(T.Type);
  if ((T.Order == Layout::NZ || T.Order == Layout::ZN) &&
      (*Rows % 16 != 0 || T.Cols % BoxCols != 0))
    return faultOfTile(DescriptorRule,
                       formatText("is stored as {}x{}, but {} requires a {} "
                                  "tile of {} to be whole 16x{} boxes",
                                  *Rows, T.Cols, For, T.Order, T.Type,
                                  BoxCols));
  return std::nullopt;
}

constexpr Verdict checkCapacity(const Tile &T, Target For) {
  Known Bytes = byteSize(T);
  std::int64_t Limit = T.IsShared ? MaxSharedBytes : MaxTileBytes;
  if (!Bytes || *Bytes <= Limit)
    return std::nullopt;
  return faultOfTile(CapacityRule,
                     formatText("takes {} bytes as {}x{} of {}, but {} allows "
                                "at most {} for one {}",
                                *Bytes, T.Rows, T.Cols, T.Type, For, Limit,
                                T.IsShared ? "Shared tile" : "tile"));
}

/// The first thing that is wrong with \p T on a revision of the specification.
constexpr Verdict checkDescriptor(const Tile &T, Target For) {
  if (Verdict Fault = checkValidShape(T))
    return Fault;
  if (T.IsShared)
    return checkCapacity(T, For);
  if (Verdict Fault = CubeLayouts.contains(T.Order)
                          ? checkCubeDescriptor(T, For)
                          : checkColumns(T, For))
    return Fault;
  if (Verdict Fault = checkStoredShape(T, For))
    return Fault;
  return checkCapacity(T, For);
}

/// Whether an ordinary, that is not a CUBE, descriptor may be legal.
constexpr bool tileDescriptorLegal(const Tile &T) {
  return !CubeLayouts.contains(T.Order) &&
         !checkDescriptor(T, Target::Spec0583);
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_DESCRIPTOR_H
