// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a tile's C++ type says about it, and the storage that follows.

#ifndef TILELINT_RULES_PTO_TILE_H
#define TILELINT_RULES_PTO_TILE_H

#include "DataType.h"
#include <algorithm>
#include <optional>

namespace tilelint::pto {

/// The boxed layouts name the order of the boxes, then the order inside one.
enum class Layout : std::uint8_t {
  RowMajor,
  ColMajor,
  ZN,
  NZ,
  ZZ,
  NN,
  CubeM16,
  CubeM32,
  CubeN8,
  /// Of a tensor in a layout that no rule knows.
  Other,
  Last = Other
};

enum class Location : std::uint8_t {
  Vec,
  Mat,
  Left,
  Right,
  Acc,
  Bias,
  Scaling,
  ScaleLeft,
  ScaleRight,
  Other,
  Last = Other
};

using LayoutSet = EnumSet<Layout>;
using LocationSet = EnumSet<Location>;

inline constexpr LayoutSet CubeLayouts = {Layout::CubeM16, Layout::CubeM32,
                                          Layout::CubeN8};
inline constexpr LayoutSet BoxedLayouts = {Layout::ZN, Layout::NZ, Layout::ZZ,
                                           Layout::NN};

constexpr void append(Text &Out, Layout Value) {
  constexpr std::string_view Names[] = {
      "RowMajor", "ColMajor", "ZN",      "NZ",     "ZZ",
      "NN",       "CubeM16",  "CubeM32", "CubeN8", "unknown"};
  tilelint::append(Out, Names[static_cast<int>(Value)]);
}

constexpr void append(Text &Out, Location Value) {
  constexpr std::string_view Names[] = {
      "Vec",  "Mat",     "Left",      "Right",      "Acc",
      "Bias", "Scaling", "ScaleLeft", "ScaleRight", "another buffer"};
  tilelint::append(Out, Names[static_cast<int>(Value)]);
}

/// A valid extent that the constructor supplies.
inline constexpr int Dynamic = -1;

struct Tile {
  /// Every type that the element may be: one if it is known, else several.
  TypeSet Type = AnyType;
  int Rows = Dynamic, Cols = Dynamic;
  int ValidRows = Rows, ValidCols = Cols;
  Layout Order = Layout::RowMajor;
  Location Place = Location::Vec;
  /// The size of one box of a boxed layout.
  int BoxBytes = 512;
  /// Only the boxes that hold valid elements are stored.
  bool IsCompact = false;
  /// The build gives the buffer of \c Place a size of its own.
  bool HasCustomBuffer = false;
  /// It names a value for the elements beyond its valid shape.
  bool HasPadValue = true;
  /// It is wrapped in Linx's `SharedTile`, so four processing elements share
  /// it.
  bool IsShared = false;

  friend constexpr bool operator==(const Tile &A, const Tile &B) {
    return A.Type == B.Type && A.Rows == B.Rows && A.Cols == B.Cols &&
           A.ValidRows == B.ValidRows && A.ValidCols == B.ValidCols &&
           A.Order == B.Order && A.Place == B.Place &&
           A.BoxBytes == B.BoxBytes && A.IsCompact == B.IsCompact &&
           A.HasCustomBuffer == B.HasCustomBuffer &&
           A.HasPadValue == B.HasPadValue && A.IsShared == B.IsShared;
  }
  friend constexpr bool operator!=(const Tile &A, const Tile &B) {
    return !(A == B);
  }
};

/// A number that the types decide, or nothing.
using Known = std::optional<std::int64_t>;

inline constexpr std::int64_t CellBytes = 128;

constexpr bool isPowerOfTwo(std::int64_t N) {
  return N > 0 && (N & (N - 1)) == 0;
}

/// \pre N <= 2^62
constexpr std::int64_t powerOfTwoAtLeast(std::int64_t N) {
  std::int64_t Power = 1;
  while (Power < N)
    Power *= 2;
  return Power;
}

constexpr std::int64_t divideUp(std::int64_t N, std::int64_t Step) {
  return (N + Step - 1) / Step;
}

constexpr std::int64_t roundUp(std::int64_t N, std::int64_t Step) {
  return divideUp(N, Step) * Step;
}

/// Whether the extents count elements. Those of a packed tile may count pairs.
constexpr bool hasKnownShape(const Tile &T) {
  return T.Rows > 0 && T.Cols > 0 && !T.Type.overlaps(PackedTypes);
}

/// The bytes of the declared shape, with CUBE tiles rounded up to whole cells.
/// Sizes beyond any machine's stop growing at 2^40 elements.
constexpr Known byteSize(const Tile &T) {
  std::int64_t Bytes = commonBits(T.Type) / 8, Rows = T.Rows, Cols = T.Cols;
  if (!hasKnownShape(T) || Bytes == 0)
    return std::nullopt;
  if (CubeLayouts.contains(T.Order)) {
    std::int64_t CellRows = T.Order == Layout::CubeM16 ? 16
                            : T.Order == Layout::CubeM32
                                ? 32
                                : CellBytes / 8 / Bytes;
    Rows = roundUp(Rows, CellRows);
    Cols =
        roundUp(Cols, std::max<std::int64_t>(CellBytes / CellRows / Bytes, 1));
  }
  return std::min(Rows * Cols, std::int64_t{1} << 40) * Bytes;
}

/// The bytes that the instruction set allocates.
constexpr Known capacity(const Tile &T) {
  Known Bytes = byteSize(T);
  if (!Bytes)
    return std::nullopt;
  return powerOfTwoAtLeast(std::max(*Bytes, CellBytes));
}

/// The rows of the run-time descriptor, which fill the capacity. `Rows` only
/// chooses that capacity: a 3x32 FP32 tile has 4.
constexpr Known storedRows(const Tile &T) {
  Known Capacity = capacity(T);
  if (!Capacity || !isPowerOfTwo(T.Cols) || CubeLayouts.contains(T.Order))
    return std::nullopt;
  return *Capacity / (std::int64_t{T.Cols} * commonBits(T.Type) / 8);
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_TILE_H
