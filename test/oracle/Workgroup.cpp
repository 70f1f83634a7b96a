// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Barriers, and workgroups whose waves reach different ones.

#include "Routine.h"
#include <condition_variable>
#include <mutex>
#include <thread>

using namespace llvm;

namespace tilelint::oracle {
namespace {

/// Abandons a workgroup that cannot step together.
struct WavesPart {};

/// Runs one wave at a time, from barrier to barrier. Each has a thread only to
/// keep its place in the interpreter.
class WaveTurns {
public:
  void run(function_ref<void()> Body);
  void arriveAtBarrier();

private:
  void runWave(unsigned Wave, function_ref<void()> Body);
  void passTurn();
  void awaitTurn(unsigned Wave);

  unsigned Waves = divideCeil(LaneCount, WaveSize), Turn = 0;
  std::bitset<MaxWaves> Ended;
  std::optional<Stop> Failure;
  std::mutex TurnLock;
  std::condition_variable TurnChanged;
};

} // namespace

static WaveTurns *Turns;

void WaveTurns::passTurn() {
  std::lock_guard Lock(TurnLock);
  // A barrier does not wait for waves that have ended.
  do {
    Turn = (Turn + 1) % Waves;
    if (!Turn)
      synchronizeLds();
  } while (Ended[Turn] && Ended.count() < Waves);
  TurnChanged.notify_all();
}

void WaveTurns::awaitTurn(unsigned Wave) {
  std::unique_lock Lock(TurnLock);
  TurnChanged.wait(Lock, [&] { return Turn == Wave; });
  if (Failure)
    stop(Failure->Why);
  switchStack(Wave);
}

void WaveTurns::arriveAtBarrier() {
  unsigned Wave = Turn;
  Mask Lanes = Active;
  Cell *Blended = BlendBelow;
  passTurn();
  awaitTurn(Wave);
  activate(Lanes);
  BlendBelow = Blended;
}

void WaveTurns::runWave(unsigned Wave, function_ref<void()> Body) {
  try {
    awaitTurn(Wave);
    unsigned First = Wave * WaveSize;
    activate(Mask(lowBits(std::min(WaveSize, LaneCount - First))) << First);
    BlendBelow = Stack;
    Body();
  } catch (const Stop &Stopped) {
    Failure = Stopped;
  }
  Ended.set(Wave);
  passTurn();
}

void WaveTurns::run(function_ref<void()> Body) {
  Turns = this;
  SmallVector<std::thread, MaxWaves> Threads;
  for (unsigned Wave = 0; Wave < Waves; ++Wave)
    Threads.emplace_back(&WaveTurns::runWave, this, Wave, Body);
  for (std::thread &Each : Threads)
    Each.join();
  Turns = nullptr;
  if (Failure)
    stop(Failure->Why);
}

void barrier() {
  if (Turns)
    return Turns->arriveAtBarrier();
  for (unsigned L = 0; L < LaneCount; L += WaveSize)
    if (waveLeader(L) == L + WaveSize)
      throw WavesPart();
  synchronizeLds();
}

static void resetWorkgroup(size_t DynamicLdsBytes) {
  resetLanes(BlockSize[0] * BlockSize[1] * BlockSize[2]);
  resetLds(DynamicLdsBytes);
  forgetPolls();
  WroteGlobal = false;
}

void runWorkgroup(function_ref<void()> Body, size_t DynamicLdsBytes) {
  Events Before = Seen;
  try {
    resetWorkgroup(DynamicLdsBytes);
    return Body();
  } catch (const WavesPart &) {
    if (WroteGlobal)
      stop("unsupported: waves reach different barriers after a write to "
           "global memory");
  }
  // Nothing can be seen of the first attempt, so start again the slow way.
  Seen = Before;
  resetWorkgroup(DynamicLdsBytes);
  WaveTurns().run(Body);
}

} // namespace tilelint::oracle
