// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Cells, which hold 32 bits for every lane of a workgroup, and the mask of
/// active lanes.

#ifndef TILELINT_TEST_ORACLE_LANES_H
#define TILELINT_TEST_ORACLE_LANES_H

#include "Machine.h"
#include <bitset>
#include <cstring>
#include <vector>

namespace tilelint::oracle {

/// Below 2^32, the value of all lanes. Else the address of an immutable array
/// with one value for each.
using Cell = uint64_t;
constexpr Cell Poison = 0xFFFFFFFF;

constexpr unsigned MaxLanes = 1024, MaxWaves = MaxLanes / 32;
using Mask = std::bitset<MaxLanes>;

inline unsigned LaneCount, FirstActive;
inline bool AllActive;
inline Mask Active;
/// All ones for an active lane, so that loops over lanes vectorize.
alignas(64) inline uint32_t ActiveBits[MaxLanes];

/// Registers and private memory.
inline Cell *Stack, *Top;
constexpr size_t StackCells = 1 << 23;
/// Inactive lanes can see the cells below this, so stores must keep their
/// values.
inline Cell *BlendBelow;
inline uint32_t *NextArray, *CollectAt;

/// Empties the stacks, and activates all of \p Count lanes.
void resetLanes(unsigned Count);
void activate(const Mask &Lanes);
/// Switches to the stack of \p Wave, as it was left. The first is also that of
/// a workgroup that steps together.
void switchStack(unsigned Wave);
/// Frees the arrays that no cell of a stack names, and moves the others.
void collectGarbage();

inline bool varies(Cell C) { return C >> 32; }
inline const uint32_t *lanesOf(Cell C) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<const uint32_t *>(C);
}
inline uint32_t lane(Cell C, unsigned L) {
  return varies(C) ? lanesOf(C)[L] : uint32_t(C);
}
inline unsigned cellsFor(unsigned Bytes) { return (Bytes + 3) / 4; }
inline unsigned arrayPitch() { return (LaneCount + 15) & ~15u; }
inline unsigned waveStart(unsigned L) { return L & -WaveSize; }
/// The first active lane in the wave of \p L, or else the wave's end.
unsigned waveLeader(unsigned L);

/// Whether the lanes of each wave are all active or all inactive.
bool areWavesWhole();

inline uint64_t lowBits(unsigned Bits) {
  return Bits >= 64 ? ~uint64_t(0) : (uint64_t(1) << Bits) - 1;
}

template <class Fn> void forActive(Fn Visit) {
  for (unsigned L = 0; L < LaneCount; ++L)
    if (ActiveBits[L])
      Visit(L);
}

/// Passes \p Use a function from a lane to its value, which has no branch.
template <class Fn> void withReader(Cell C, Fn Use) {
  if (varies(C)) {
    const uint32_t *__restrict Values = lanesOf(C);
    Use([Values](unsigned L) { return Values[L]; });
  } else {
    Use([C](unsigned) { return uint32_t(C); });
  }
}

/// \p ValueOf is called for inactive lanes too. The cell is uniform if the
/// lanes that count agree.
template <bool KeepInactive = false, class Fn> Cell makeCell(Fn ValueOf) {
  uint32_t *__restrict Values = NextArray;
  uint32_t First = ValueOf(FirstActive), Differ = 0;
  for (unsigned L = 0, Count = LaneCount; L < Count; ++L) {
    Values[L] = ValueOf(L);
    Differ |= (Values[L] ^ First) & (KeepInactive ? ~0u : ActiveBits[L]);
  }
  if (!Differ)
    return First;
  NextArray += arrayPitch();
  return reinterpret_cast<Cell>(Values);
}

/// \p New in the active lanes, and \p Old in the others.
Cell blend(Cell New, Cell Old);

/// \p IsMemory keeps what inactive lanes hold.
void copyBytes(Cell *To, unsigned ToByte, const Cell *From, unsigned FromByte,
               unsigned Size, bool IsMemory = false);

/// One lane's element \p Index, of 1, 2, 4 or 8 bytes.
inline uint64_t peek(const Cell *C, unsigned L, unsigned Size = 4,
                     size_t Index = 0) {
  if (Size == 8)
    return lane(C[2 * Index], L) | uint64_t(lane(C[2 * Index + 1], L)) << 32;
  return lane(C[Index * Size / 4], L) >> Index * Size % 4 * 8 &
         lowBits(8 * Size);
}

/// Copies one lane's value. \p To needs room for whole cells.
inline void gather(void *To, const Cell *From, unsigned L, unsigned Size) {
  for (size_t W = 0; W < cellsFor(Size); ++W) {
    uint32_t Word = lane(From[W], L);
    memcpy(static_cast<uint8_t *>(To) + 4 * W, &Word, 4);
  }
}

/// A value that is filled lane by lane, and then turned into cells.
class Scatter {
public:
  explicit Scatter(unsigned Bytes)
      : Words(size_t(cellsFor(Bytes)) * LaneCount) {}

  void set(unsigned L, unsigned Byte, const void *From, unsigned Size) {
    const auto *Data = static_cast<const uint8_t *>(From);
    if ((Byte | Size) % 4 == 0)
      for (unsigned I = 0; I < Size; I += 4)
        memcpy(at(L, Byte + I), Data + I, 4);
    else
      for (unsigned I = 0; I < Size; ++I)
        *at(L, Byte + I) = Data[I];
  }
  void finish(Cell *To) const;

private:
  uint8_t *at(unsigned L, unsigned Byte) {
    return reinterpret_cast<uint8_t *>(&Words[Byte / 4 * LaneCount + L]) +
           Byte % 4;
  }

  std::vector<uint32_t> Words;
};

} // namespace tilelint::oracle

#endif // TILELINT_TEST_ORACLE_LANES_H
