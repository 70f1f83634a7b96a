// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The bytes of an on-chip buffer that an operand is certain to touch.

#ifndef TILELINT_RULES_PTO_FOOTPRINT_H
#define TILELINT_RULES_PTO_FOOTPRINT_H

#include "Call.h"

namespace tilelint::pto {

inline constexpr int BlockBytes = 32;
/// What the vector unit reads before it writes any of the result.
inline constexpr int RepeatBytes = 256;

struct Hex {
  std::int64_t Value;
};

constexpr void append(Text &Out, Hex Number) {
  if (Number.Value < 0)
    return tilelint::append(Out, Number.Value);
  tilelint::append(Out, "0x");
  int Shift = 60;
  while (Shift > 0 && Number.Value >> Shift == 0)
    Shift -= 4;
  for (; Shift >= 0; Shift -= 4)
    Out.push("0123456789abcdef"[Number.Value >> Shift & 15]);
}

/// Runs of bytes at equal distances. Two halves of a matrix that lie side by
/// side share a range of addresses, but no byte.
struct Footprint {
  std::int64_t Lines = 1, LineBytes = 1, Pitch = 0, Start = 0;

  constexpr std::int64_t startOf(std::int64_t Line) const {
    return Start + Line * Pitch;
  }
  constexpr std::int64_t end() const { return startOf(Lines - 1) + LineBytes; }
  constexpr Footprint at(std::int64_t Address) const {
    return {Lines, LineBytes, Pitch, Address};
  }

  /// Whether a line from \p First on has a byte in [\p Begin, \p End).
  constexpr bool touches(std::int64_t Begin, std::int64_t End,
                         std::int64_t First = 0) const {
    std::int64_t Gap = Begin - Start - LineBytes;
    std::int64_t Line = std::max(Gap < 0      ? 0
                                 : Pitch == 0 ? Lines
                                              : Gap / Pitch + 1,
                                 First);
    return Line < Lines && startOf(Line) < End;
  }

  /// Whether some line has a byte in \p Other. If \p Ahead, only the later
  /// lines of \p Other count, which an operation has yet to read.
  constexpr bool meets(const Footprint &Other, bool Ahead = false) const {
    for (std::int64_t Line = 0; Line < Lines && startOf(Line) < Other.end();
         ++Line)
      if (Other.touches(startOf(Line), startOf(Line) + LineBytes,
                        Ahead ? Line + 1 : 0))
        return true;
    return false;
  }
};

constexpr void append(Text &Out, const Footprint &Bytes) {
  appendFormat(Out, "{} to {}", Hex{Bytes.Start}, Hex{Bytes.end()});
}

/// Far beyond any buffer, and small enough to compute with.
inline constexpr std::int64_t MaxSide = 1 << 20,
                              MaxAddress = std::int64_t{1} << 60;

/// The bytes of the declared shape, as `sizeof` counts them.
constexpr std::int64_t declaredBytes(const Tile &T) {
  return std::clamp<std::int64_t>(T.Rows, 0, MaxSide) *
         std::clamp<std::int64_t>(T.Cols, 0, MaxSide) * commonBytes(T.Type);
}

/// Whether the boxes of \p T lie as it declares. The matrix unit packs its
/// operands.
constexpr bool hasPitch(const Tile &T) {
  return (T.Order == Layout::NZ || T.Order == Layout::ZN) && !T.IsCompact &&
         T.BoxBytes == 512 &&
         (T.Place == Location::Vec || T.Place == Location::Mat);
}

/// The bytes from the start of \p T to one of its elements.
constexpr Known offsetIn(const Tile &T, std::int64_t Row, std::int64_t Col) {
  std::int64_t Size = commonBits(T.Type) / 8;
  if (!hasKnownShape(T) || Size == 0 || Row < 0 || Col < 0 ||
      std::max<std::int64_t>({Row, Col, T.Rows, T.Cols}) > MaxSide)
    return std::nullopt;
  auto InBoxes = [&](std::int64_t Along, std::int64_t Across, int Length) {
    return Across * Size / BlockBytes * Length * BlockBytes +
           Along * BlockBytes + Across * Size % BlockBytes;
  };
  if (T.Order == Layout::RowMajor)
    return Size * (Row * T.Cols + Col);
  if (T.Order == Layout::ColMajor)
    return Size * (Row + Col * T.Rows);
  if (!hasPitch(T))
    return Row == 0 && Col == 0 ? Known(0) : std::nullopt;
  return T.Order == Layout::NZ ? InBoxes(Row, Col, T.Rows)
                               : InBoxes(Col, Row, T.Cols);
}

/// Of the valid part of \p T, in which an unknown extent counts as 1.
constexpr Footprint footprintOf(const Tile &T) {
  std::int64_t Size = commonBits(T.Type) / 8;
  if (!hasKnownShape(T) || Size == 0 || T.Rows > MaxSide || T.Cols > MaxSide)
    return {};
  std::int64_t Rows = std::clamp(T.ValidRows, 1, T.Rows),
               Cols = std::clamp(T.ValidCols, 1, T.Cols);
  if (T.Order == Layout::RowMajor)
    return {Rows, Cols * Size, T.Cols * Size};
  if (T.Order == Layout::ColMajor)
    return T.Cols == 1 ? Footprint{Rows, Size, Size}
                       : Footprint{Cols, Rows * Size, T.Rows * Size};
  if (hasPitch(T) && T.Order == Layout::NZ)
    return {divideUp(Cols * Size, BlockBytes), Rows * BlockBytes,
            std::int64_t{T.Rows} * BlockBytes};
  if (hasPitch(T) && T.Order == Layout::ZN)
    return {divideUp(Rows * Size, BlockBytes), Cols * BlockBytes,
            std::int64_t{T.Cols} * BlockBytes};
  return {1, Rows * Cols * Size};
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_FOOTPRINT_H
