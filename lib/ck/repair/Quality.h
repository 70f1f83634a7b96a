// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The one model of what makes a legal tuning fast.

#ifndef TILELINT_CK_REPAIR_QUALITY_H
#define TILELINT_CK_REPAIR_QUALITY_H

#include "rules/ck/Judge.h"
#include "rules/ck/gemm/Shapes.h"
#include <vector>

namespace tilelint::ck {

/// The bytes that the hardware moves in one access.
inline constexpr Int WidestAccess = 16;

/// How the threads of a block move one tensor.
struct Traffic {
  Int ElementBytes = 2, Vector = 8;
  /// The share of the threads that take part.
  double Busy = 1;
};

/// All that the model knows of a kernel, of either of CK's interfaces.
struct Blueprint {
  GemmShape Tile;
  Int WavesM = 1, WavesN = 1, Threads = 64;
  Traffic A = {}, B = {}, Output = {};
  Int LdsBytes = 0, SumBytes = 4;
  /// The tiles that are on their way from memory at once.
  Int Prefetches = 2;
  /// Those of them that wait in registers.
  Int HeldTiles = 1;
  /// The copies of its operands that a wave keeps in registers for a whole
  /// step.
  Int HeldSteps = 0;
  /// The outputs that make a further wave worth its barriers and its reads.
  Int OutputsOfWave = 256;
  /// Its loads are interleaved with its products by hand, as in v3.
  bool IsScheduled = false;
  /// Each wave loads its own part of B, without LDS.
  bool StreamsB = false;
};
/// Without its copies and its LDS, which may then be unknown or illegal.
Blueprint coreOf(Reader &R);
Blueprint blueprintOf(Reader &R);

/// The 32-bit registers in which a thread holds its share of the output.
Int accumulators(const Blueprint &Plan);
/// An estimate of all that it needs.
Int registersOf(const Blueprint &Plan);
bool mustSpill(const Blueprint &Plan, const TargetInfo &GPU);
bool mustSpill(const Instance &Set, Platform Env);

/// How far the grid of waves is from a good one, whatever the problem. Half or
/// twice the waves that suit the tile count as 1.
double gridFlaws(const Blueprint &Plan, const TargetInfo &GPU);
/// The core with each grid that its tile and instruction allow, best first.
std::vector<Blueprint> gridsFor(Reader &R, Int MaxThreads);

/// The arguments that lay out the waves.
inline constexpr ParamSet GridParams = {Param::BlockSize, Param::MRepeat,
                                        Param::NRepeat};
/// \p Set with the waves of \p Grid, except for what is \p Locked.
Instance withGrid(Instance Set, const Blueprint &Grid, ParamSet Locked = {});

/// The vector that loads an operand once the tile or its waves have changed. It
/// is wider than the written one only where the kernel loses no size by that.
Int suitedLoadWidth(Reader &R, Side S);

/// An estimate of the time for \p Count such GEMMs. It serves only to compare.
double cyclesFor(const Blueprint &Plan, const TargetInfo &GPU, GemmShape Shape,
                 Int Count, const Problem &Sizes);

/// One for each of the build's GPUs that has the template, and at least one.
std::vector<Platform> platformsOf(const Instance &Set, const Setting &Build);

/// The block pipeline that CK's own instances pair with such a tile.
Pipeline suitedPipeline(Reader &R);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_QUALITY_H
