// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Allocations, private memory, and access through flat pointers.

#include "Memory.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"
#include <cstdlib>
#include <map>

using namespace llvm;

namespace tilelint::oracle {

/// From each allocation's end to its start.
static std::map<uint64_t, uint64_t> Allocations;
static uint64_t LastStart, LastEnd;
/// Keeps a small overrun from landing in the next allocation.
constexpr size_t Gap = 4096;

void *allocate(size_t Bytes) {
  constexpr size_t Alignment = 256;
  if (Bytes > SIZE_MAX / 2)
    return nullptr;
  auto *Block = static_cast<uint8_t *>(
      aligned_alloc(Alignment, alignTo(Bytes + 2 * Gap, Alignment)));
  if (!Block)
    return nullptr;
  auto Start = reinterpret_cast<uint64_t>(Block + Gap);
  Allocations[Start + Bytes] = Start;
  return memset(Block + Gap, 0xFF, Bytes);
}

void release(void *Address) {
  auto Start = reinterpret_cast<uint64_t>(Address);
  auto It = Allocations.lower_bound(Start);
  if (It == Allocations.end() || It->second != Start)
    return;
  Allocations.erase(It);
  LastStart = LastEnd = 0;
  free(static_cast<uint8_t *>(Address) - Gap);
}

/// The host's bytes at \p Address, if one allocation holds all of them.
static uint8_t *allocated(uint64_t Address, unsigned Size) {
  if (Address < LastStart || Address >= LastEnd) {
    auto It = Allocations.upper_bound(Address);
    if (It == Allocations.end() || Address < It->second)
      return nullptr;
    LastEnd = It->first;
    LastStart = It->second;
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return Address + Size <= LastEnd ? reinterpret_cast<uint8_t *>(Address)
                                   : nullptr;
}

static void accessGlobal(uint64_t Address, uint8_t *Data, unsigned Size,
                         bool IsWrite) {
  if (uint8_t *Bytes = allocated(Address, Size)) {
    WroteGlobal |= IsWrite;
    memcpy(IsWrite ? Bytes : Data, IsWrite ? Data : Bytes, Size);
  } else if (IsWrite) {
    ++Seen.WildWrites;
  } else {
    ++Seen.WildReads;
    for (unsigned I = 0; I < Size; ++I) {
      const uint8_t *Byte = allocated(Address + I, 1);
      Data[I] = Byte ? *Byte : 0xFF;
    }
  }
}

static void checkPrivate(uint32_t Offset, unsigned Size) {
  if (uint64_t(Offset) + Size > uint64_t(Top - Stack) * 4)
    stop("fault: a private address is out of range");
}

static void accessPrivate(uint32_t Offset, uint8_t *Data, unsigned Size,
                          unsigned L, bool IsWrite) {
  checkPrivate(Offset, Size);
  for (unsigned Count; Size; Size -= Count, Offset += Count, Data += Count) {
    Count = std::min(Size, 4 - Offset % 4);
    Cell &C = Stack[Offset / 4];
    uint32_t Word = lane(C, L);
    uint8_t *Bytes = reinterpret_cast<uint8_t *>(&Word) + Offset % 4;
    memcpy(IsWrite ? Bytes : Data, IsWrite ? Data : Bytes, Count);
    if (Word != lane(C, L))
      C = makeCell<true>(
          [&](unsigned K) { return K == L ? Word : lane(C, K); });
  }
}

void accessMemory(uint64_t Address, void *Data, unsigned Size, unsigned L,
                  Access Kind) {
  auto *Bytes = static_cast<uint8_t *>(Data);
  bool IsWrite = Kind == Access::Write || Kind == Access::AtomicWrite;
  if (Address >> 32 == LdsTag)
    accessLds(Address, Data, Size, L, Kind);
  else if (Address >> 32 == PrivateTag)
    accessPrivate(Address, Bytes, Size, L, IsWrite);
  else
    accessGlobal(Address, Bytes, Size, IsWrite);
}

void loadValue(Cell *To, Pointer From, unsigned Size) {
  if (!Size)
    return;
  To[cellsFor(Size) - 1] = 0;
  if (From.isStack()) {
    checkPrivate(From.Words[0], Size);
    return copyBytes(To, 0, Stack, From.Words[0], Size);
  }
  SmallVector<uint32_t, 64> Data(cellsFor(Size));
  // LDS must learn of each wave that reads it.
  if (From.isUniform() && From.Words[1] != LdsTag) {
    accessMemory(From.at(0), Data.data(), Size, FirstActive, Access::Read);
    std::copy(Data.begin(), Data.end(), To);
    return;
  }
  Scatter Result(Size);
  forActive([&](unsigned L) {
    accessMemory(From.at(L), Data.data(), Size, L, Access::Read);
    Result.set(L, 0, Data.data(), Size);
  });
  Result.finish(To);
}

void storeValue(Pointer To, const Cell *From, unsigned Size) {
  if (To.isStack()) {
    checkPrivate(To.Words[0], Size);
    return copyBytes(Stack, To.Words[0], From, 0, Size, /*IsMemory=*/true);
  }
  SmallVector<uint32_t, 64> Data(cellsFor(Size));
  forActive([&](unsigned L) {
    gather(Data.data(), From, L, Size);
    accessMemory(To.at(L), Data.data(), Size, L, Access::Write);
  });
}

uint64_t updateAtomically(uint64_t Address, unsigned Size, unsigned L,
                          function_ref<uint64_t(uint64_t)> Update) {
  if (Size > 8)
    stop("unsupported: an atomic operation on more than 64 bits");
  uint64_t Old = 0;
  accessMemory(Address, &Old, Size, L, Access::AtomicRead);
  uint64_t New = Update(Old);
  accessMemory(Address, &New, Size, L, Access::AtomicWrite);
  return Old;
}

static uint64_t PolledAddress, PolledValue, Polls;

void forgetPolls() { Polls = 0; }

void notePoll(uint64_t Address, uint64_t Value) {
  constexpr unsigned Patience = 20000;
  if (Address != PolledAddress || Value != PolledValue)
    forgetPolls();
  PolledAddress = Address;
  PolledValue = Value;
  if (++Polls > Patience)
    stop("unsupported: workgroup " + Twine(GroupId[0]) + "," +
         Twine(GroupId[1]) + "," + Twine(GroupId[2]) +
         " waits for a later workgroup or another wave, but they run in turn");
}

} // namespace tilelint::oracle
