// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The arrays of cells, and copies between cells.

#include "Lanes.h"
#include <algorithm>
#include <sys/mman.h>

namespace tilelint::oracle {

/// The collector copies the live arrays from the first to the second.
static uint32_t *Spaces[2];
constexpr size_t SpaceBytes = size_t(1) << 31,
                 WordsBetweenCollections = 1 << 20;

/// One for each wave. Only Top is up to date for the current one.
static Cell *Stacks, *Tops[MaxWaves];
static unsigned CurrentStack;

template <class T> static void reserveOnce(T *&Region, size_t Bytes) {
  if (Region)
    return;
  void *Pages = mmap(nullptr, Bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  // A cell could not tell a low address from a value.
  if (Pages == MAP_FAILED || !varies(reinterpret_cast<Cell>(Pages)))
    stop("launch: the host has no address space for registers");
  Region = static_cast<T *>(Pages);
}

void resetLanes(unsigned Count) {
  reserveOnce(Stacks, MaxWaves * StackCells * sizeof(Cell));
  for (uint32_t *&Space : Spaces)
    reserveOnce(Space, SpaceBytes);
  for (unsigned Wave = 0; Wave < MaxWaves; ++Wave)
    Tops[Wave] = Stacks + Wave * StackCells;
  CurrentStack = 0;
  Top = BlendBelow = Stack = Stacks;
  NextArray = Spaces[0];
  CollectAt = NextArray + WordsBetweenCollections;
  LaneCount = Count;
  activate(~Mask() >> (MaxLanes - Count));
}

void switchStack(unsigned Wave) {
  Tops[CurrentStack] = Top;
  CurrentStack = Wave;
  Stack = Stacks + Wave * StackCells;
  Top = Tops[Wave];
}

void activate(const Mask &Lanes) {
  Active = Lanes;
  AllActive = Lanes.count() == LaneCount;
  for (unsigned L = 0, Count = LaneCount; L < Count; ++L)
    ActiveBits[L] = -uint32_t(Lanes[L]);
  FirstActive = std::find(ActiveBits, ActiveBits + LaneCount, ~0u) - ActiveBits;
}

unsigned waveLeader(unsigned L) {
  unsigned Leader = waveStart(L), End = Leader + WaveSize;
  while (Leader < End && !Active[Leader])
    ++Leader;
  return Leader;
}

bool areWavesWhole() {
  for (unsigned L = 0; L < LaneCount; ++L)
    if (Active[L] != Active[waveStart(L) + WaveSize - 1])
      return false;
  return true;
}

void collectGarbage() {
  std::vector<uint32_t *> Moved((NextArray - Spaces[0]) / arrayPitch() + 1);
  uint32_t *To = Spaces[1];
  Tops[CurrentStack] = Top;
  for (unsigned Wave = 0; Wave < MaxWaves; ++Wave)
    for (Cell *C = Stacks + Wave * StackCells; C < Tops[Wave]; ++C) {
      if (!varies(*C))
        continue;
      uint32_t *&New = Moved[(lanesOf(*C) - Spaces[0]) / arrayPitch()];
      if (!New) {
        New = To;
        std::copy_n(lanesOf(*C), LaneCount, To);
        To += arrayPitch();
      }
      *C = reinterpret_cast<Cell>(New);
    }
  std::swap(Spaces[0], Spaces[1]);
  size_t Live = To - Spaces[0];
  if (Live * sizeof(uint32_t) > SpaceBytes / 8)
    stop("unsupported: this much private memory");
  NextArray = To;
  CollectAt = To + std::max(WordsBetweenCollections, 3 * Live);
}

template <bool KeepInactive, class Fn>
static Cell combine(Cell A, Cell B, Fn Merge) {
  Cell Result = 0;
  withReader(A, [&](auto Left) {
    withReader(B, [&](auto Right) {
      Result = makeCell<KeepInactive>(
          [&](unsigned L) { return Merge(Left(L), Right(L), L); });
    });
  });
  return Result;
}

Cell blend(Cell New, Cell Old) {
  if (New == Old)
    return New;
  return combine<true>(New, Old, [](uint32_t A, uint32_t B, unsigned L) {
    return (A & ActiveBits[L]) | (B & ~ActiveBits[L]);
  });
}

void copyBytes(Cell *To, unsigned ToByte, const Cell *From, unsigned FromByte,
               unsigned Size, bool IsMemory) {
  while (Size) {
    Cell &Target = To[ToByte / 4], Value = From[FromByte / 4];
    unsigned ToShift = ToByte % 4 * 8, FromShift = FromByte % 4 * 8;
    unsigned Count = std::min(Size, 4 - std::max(ToShift, FromShift) / 8);
    if (Count < 4) {
      uint32_t Field = lowBits(Count * 8) << ToShift;
      auto Insert = [=](uint32_t Old, uint32_t New, unsigned) {
        return (Old & ~Field) | (New >> FromShift << ToShift & Field);
      };
      Value = varies(Target | Value) ? combine<false>(Target, Value, Insert)
                                     : Insert(Target, Value, 0);
    }
    Target = IsMemory && &Target < BlendBelow ? blend(Value, Target) : Value;
    ToByte += Count;
    FromByte += Count;
    Size -= Count;
  }
}

void Scatter::finish(Cell *To) const {
  for (size_t W = 0; W < Words.size(); W += LaneCount)
    *To++ = makeCell([Values = &Words[W]](unsigned L) { return Values[L]; });
}

} // namespace tilelint::oracle
