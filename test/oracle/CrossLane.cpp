// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The intrinsics that move values between the lanes of a wave.

#include "Site.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace tilelint::oracle {

constexpr unsigned NoLane = ~0u;

/// Gives each lane the operand \p K of the lane in its wave that \p From names.
/// Where that is NoLane or inactive, it gets \p Old, or 0 if that is null.
template <class Fn>
static void shuffleLanes(const Site &S, unsigned K, Fn From,
                         const Cell *Old = nullptr) {
  for (unsigned W = 0; W < cellsFor(S.size()); ++W)
    S.To[W] = makeCell([&](unsigned L) {
      unsigned Source = ActiveBits[L] ? From(L) : NoLane;
      unsigned InGroup = waveStart(L) + Source % WaveSize;
      if (Source != NoLane && Active[InGroup])
        return lane(S.In[K][W], InGroup);
      return Old ? lane(Old[W], L) : 0;
    });
}

static void readFirstLane(const Site &S) {
  for (unsigned W = 0; W < cellsFor(S.size()); ++W) {
    Cell Value = S.In[0][W];
    S.To[W] = !varies(Value) ? Value : makeCell([=](unsigned L) {
      return ActiveBits[L] ? lane(Value, waveLeader(L)) : 0;
    });
  }
}

static void readLane(const Site &S) {
  shuffleLanes(
      S, 0, [&](unsigned L) { return S.word(1, L) % WaveSize; }, S.In[0]);
}

static void writeLane(const Site &S) {
  shuffleLanes(
      S, 0,
      [&](unsigned L) { return (S.word(1, L) - L) % WaveSize ? NoLane : L; },
      S.In[2]);
}

static void permuteBackward(const Site &S) {
  shuffleLanes(S, 1, [&](unsigned L) { return S.word(0, L) / 4; });
}

static void permuteForward(const Site &S) {
  uint32_t Received[MaxLanes] = {};
  forActive([&](unsigned L) {
    Received[waveStart(L) + S.word(0, L) / 4 % WaveSize] = S.word(1, L);
  });
  *S.To = makeCell([&](unsigned L) { return Received[L]; });
}

static unsigned quadSource(unsigned L, unsigned Selectors) {
  return (L & ~3u) + (Selectors >> L % 4 * 2 & 3);
}

static void swizzle(const Site &S) {
  unsigned Pattern = S.uniform(1);
  if (Pattern >= 0xC000)
    S.unsupported("in its rotating and FFT modes");
  unsigned And = Pattern & 31, Or = Pattern >> 5 & 31, Xor = Pattern >> 10 & 31;
  shuffleLanes(S, 0, [=](unsigned L) {
    return Pattern & 0x8000 ? quadSource(L, Pattern)
                            : (L & ~31u) + (((L & And) | Or) ^ Xor);
  });
}

/// Within rows of 16 lanes, or from the row \p Across.
template <unsigned Across> static void permuteRows(const Site &S) {
  bool ZeroesInactive = S.uniform(5) & 1;
  shuffleLanes(
      S, 1,
      [&](unsigned L) {
        return ((L & ~15u) ^ Across) +
               (S.word(2 + L % 16 / 8, L) >> L % 8 * 4 & 15);
      },
      ZeroesInactive ? nullptr : S.In[0]);
}

/// Swaps the odd rows of the first operand with the even rows of the second.
template <unsigned Row> static void swapRows(const Site &S) {
  if (!areWavesWhole())
    S.unsupported("in part of a wave");
  S.To[0] = makeCell(
      [&](unsigned L) { return L & Row ? S.word(1, L - Row) : S.word(0, L); });
  S.To[1] = makeCell([&](unsigned L) {
    return L & Row ? S.word(1, L) : S.word(0, (L + Row) % LaneCount);
  });
}

static void moveDpp8(const Site &S) {
  shuffleLanes(S, 0, [Selectors = S.uniform(1)](unsigned L) {
    return dpp8Source(L, Selectors);
  });
}

/// \p L counts within its wave.
static unsigned dppSource(const Site &S, unsigned Control, unsigned L) {
  unsigned Row = L & ~15u, Column = L % 16, N = Control % 16;
  if (Control < 0x100)
    return quadSource(L, Control);
  switch (Control & ~15u) {
  case 0x100:
    return Column + N < 16 ? L + N : NoLane; // row_shl
  case 0x110:
    return Column >= N ? L - N : NoLane; // row_shr
  case 0x120:
    return Row + (Column - N) % 16; // row_ror
  case 0x150:
    return Row + N; // row_share
  case 0x160:
    return L ^ N; // row_xmask
  default:
    break;
  }
  switch (Control) {
  case 0x130:
    return L + 1 < WaveSize ? L + 1 : NoLane; // wave_shl
  case 0x134:
    return L + 1; // wave_rol
  case 0x138:
    return L ? L - 1 : NoLane; // wave_shr
  case 0x13C:
    return L + WaveSize - 1; // wave_ror
  case 0x140:
    return L ^ 15; // row_mirror
  case 0x141:
    return L ^ 7; // row_half_mirror
  case 0x142:
    return Row ? Row - 1 : NoLane; // row_bcast:15
  case 0x143:
    return L >= 32 ? 31 : NoLane; // row_bcast:31
  default:
    S.unsupported("with control " + Twine(Control));
  }
}

/// Operand 0 is what a lane keeps if nothing is written to it.
template <unsigned Source> static void moveDpp(const Site &S) {
  unsigned Control = S.uniform(Source + 1), Rows = S.uniform(Source + 2),
           Banks = S.uniform(Source + 3);
  bool ZeroesMissing = S.uniform(Source + 4) & 1;
  shuffleLanes(
      S, Source,
      [&](unsigned L) { return dppSource(S, Control, L % WaveSize); },
      ZeroesMissing ? nullptr : S.In[0]);
  for (unsigned W = 0; W < cellsFor(S.size()); ++W)
    S.To[W] = makeCell([&](unsigned L) {
      bool IsWritten = Rows >> L % WaveSize / 16 & Banks >> L / 4 % 4 & 1;
      return lane(IsWritten ? S.To[W] : S.In[0][W], L);
    });
}

static void ballot(const Site &S) {
  uint64_t Votes[MaxWaves] = {};
  forActive([&](unsigned L) {
    Votes[L / WaveSize] |= uint64_t(S.word(0, L) & 1) << L % WaveSize;
  });
  for (unsigned W = 0; W < cellsFor(S.size()); ++W)
    S.To[W] = makeCell(
        [&](unsigned L) { return uint32_t(Votes[L / WaveSize] >> 32 * W); });
}

/// Counts the bits of a mask's half that belong to earlier lanes.
template <unsigned FirstLane> static void countEarlier(const Site &S) {
  *S.To = makeCell([&](unsigned L) {
    return S.word(1, L) +
           llvm::popcount(S.word(0, L) & lowBits(L % WaveSize) >> FirstLane);
  });
}

Handler findCrossLane(StringRef Name) {
  return StringSwitch<Handler>(Name)
      .Case("readfirstlane", readFirstLane)
      .Case("readlane", readLane)
      .Case("writelane", writeLane)
      .Case("ds.bpermute", permuteBackward)
      .Case("ds.permute", permuteForward)
      .Case("ds.swizzle", swizzle)
      .Case("permlane16", permuteRows<0>)
      .Case("permlanex16", permuteRows<16>)
      .Case("permlane16.swap", swapRows<16>)
      .Case("permlane32.swap", swapRows<32>)
      .Case("mov.dpp8", moveDpp8)
      .Case("mov.dpp", moveDpp<0>)
      .Case("update.dpp", moveDpp<1>)
      .Case("ballot", ballot)
      .Case("mbcnt.lo", countEarlier<0>)
      .Case("mbcnt.hi", countEarlier<32>)
      .Default(nullptr);
}

} // namespace tilelint::oracle
