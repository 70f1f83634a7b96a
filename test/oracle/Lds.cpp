// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The memory that a workgroup shares, and races on it.

#include "Memory.h"

using namespace llvm;

namespace tilelint::oracle {
namespace {

/// Who has touched a byte since barrier number Epoch.
struct LdsShadow {
  enum State : uint8_t { Unwritten, Written, WrittenAtomically };

  uint32_t Epoch;
  uint16_t Readers; ///< A bit for each wave, modulo 16.
  uint8_t Writer;   ///< A wave plus 1, or 0, or SeveralWaves.
  State Is;
};

struct LdsVariable {
  unsigned Size;
  /// Empty until the workgroup uses the variable.
  std::vector<uint8_t> Bytes;
  std::vector<LdsShadow> Shadow;
};

} // namespace

constexpr uint8_t SeveralWaves = 0xFF;
/// Each variable has this many addresses to itself, so that an overrun cannot
/// hit its neighbor.
constexpr unsigned LdsWindow = 1 << 22;

/// The first is the dynamic one.
static std::vector<LdsVariable> LdsVariables(1);
static uint32_t Epoch;
static size_t LdsInUse;

uint32_t addLdsVariable(unsigned Size, bool IsDynamic) {
  if (IsDynamic)
    return LdsWindow;
  if (LdsVariables.size() + 1 == UINT32_MAX / LdsWindow)
    stop("unsupported: this many __shared__ variables");
  LdsVariables.push_back({Size, {}, {}});
  return LdsVariables.size() * LdsWindow;
}

uint32_t placeLdsAddress(uint32_t Address) {
  if (Address >= LdsWindow)
    return Address;
  if (LdsVariables.size() != 2)
    stop("unsupported: a fixed LDS address, and not one __shared__ variable");
  return 2 * LdsWindow + Address;
}

void forgetLdsVariables() { LdsVariables.resize(1); }

static void claimLds(size_t Bytes) {
  size_t Limit = gpuIs("gfx950") ? 160 << 10 : 64 << 10;
  LdsInUse += Bytes;
  if (LdsInUse > Limit)
    stop("launch: too much LDS: " + Twine(LdsInUse) + " bytes, and " + gpu() +
         " has " + Twine(Limit));
}

void resetLds(size_t DynamicBytes) {
  for (LdsVariable &V : LdsVariables)
    V.Bytes.clear();
  Epoch = 1;
  LdsInUse = 0;
  claimLds(DynamicBytes);
  LdsVariables.front().Size = DynamicBytes;
}

template <Access Kind>
static void accessLdsAs(uint32_t Address, uint8_t *Data, unsigned Size,
                        unsigned L) {
  constexpr bool IsWrite = Kind == Access::Write || Kind == Access::AtomicWrite;
  constexpr bool IsAtomic =
      Kind == Access::AtomicRead || Kind == Access::AtomicWrite;
  uint32_t Index = Address / LdsWindow - 1, Offset = Address % LdsWindow;
  if (Index >= LdsVariables.size() ||
      Offset + Size > LdsVariables[Index].Size) {
    ++Seen.LdsOutOfBounds;
    if (!IsWrite)
      memset(Data, 0, Size);
    return;
  }
  LdsVariable &V = LdsVariables[Index];
  if (V.Bytes.empty()) {
    claimLds(Index ? V.Size : 0);
    V.Bytes.assign(V.Size, 0xFF);
    V.Shadow.assign(V.Size, {});
  }

  unsigned Wave = L / WaveSize, WaveBit = 1 << Wave % 16, Now = Epoch;
  uint8_t *Bytes = V.Bytes.data() + Offset;
  LdsShadow *Shadow = V.Shadow.data() + Offset;
  bool Races = false, IsUnwritten = false;
  for (unsigned I = 0; I < Size; ++I) {
    LdsShadow &S = Shadow[I];
    if (S.Epoch != Now)
      S = {Now, 0, 0, S.Is};
    bool OtherWrote = S.Writer && S.Writer != Wave + 1;
    bool Conflicts =
        OtherWrote && !(IsAtomic && S.Is == LdsShadow::WrittenAtomically);
    if constexpr (IsWrite) {
      // Writing what is already there harms nobody.
      Races |= Bytes[I] != Data[I] && (Conflicts || S.Readers & ~WaveBit);
      Bytes[I] = Data[I];
      S.Writer = IsAtomic && OtherWrote ? SeveralWaves : Wave + 1;
      S.Is = IsAtomic ? LdsShadow::WrittenAtomically : LdsShadow::Written;
    } else {
      Races |= Conflicts;
      IsUnwritten |= S.Is == LdsShadow::Unwritten;
      Data[I] = Bytes[I];
      S.Readers |= IsAtomic ? 0 : WaveBit;
    }
  }
  Seen.LdsRaces += Races;
  Seen.LdsUnwritten += IsUnwritten;
}

void accessLds(uint32_t Address, void *Data, unsigned Size, unsigned L,
               Access Kind) {
  auto *Bytes = static_cast<uint8_t *>(Data);
  switch (Kind) {
  case Access::Read:
    return accessLdsAs<Access::Read>(Address, Bytes, Size, L);
  case Access::Write:
    return accessLdsAs<Access::Write>(Address, Bytes, Size, L);
  case Access::AtomicRead:
    return accessLdsAs<Access::AtomicRead>(Address, Bytes, Size, L);
  case Access::AtomicWrite:
    return accessLdsAs<Access::AtomicWrite>(Address, Bytes, Size, L);
  }
}

void synchronizeLds() { ++Epoch; }

} // namespace tilelint::oracle
