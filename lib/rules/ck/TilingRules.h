// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on how the block's tile is divided among waves.

#ifndef TILELINT_RULES_CK_TILINGRULES_H
#define TILELINT_RULES_CK_TILINGRULES_H

#include "TransferRules.h"

namespace tilelint::ck {

constexpr void checkBlockTile(Checker &C) {
  Param Tile = C.own(Param::MPerBlock), Instruction = C.own(Param::MPerInstr),
        Repeat = C.own(Param::MRepeat);
  if (derivesRepeat(C) && C.side() == derivedAxis(C)) {
    if (!divides(C[Instruction], C[Tile]) && !Tiling(C).exists())
      C.fail(Tile, Effect::EmptyKernel, "{} must be a multiple of {}", Tile,
             Instruction);
    return;
  }
  Int PerWave = C[Instruction] * C[Repeat];
  if (divides(PerWave, C[Tile]))
    return;
  bool Asserted = !derivesRepeat(C) || C[Tile] < PerWave ||
                  Tiling(C, 64).exists() || Tiling(C, 32).exists();
  C.fail(Tile, Asserted ? Effect::Error : Effect::EmptyKernel,
         "{} must be a multiple of {} x {}", Tile, Instruction, Repeat);
}

inline constexpr ArgumentRule BlockTileRule = {
    {.Name = "tilelint-ck-block-tile",
     .Summary = "The block's tile is a whole number of wave tiles.",
     .Consequence =
         "CK does not compile the set, or compiles it to an empty kernel.",
     .Details = "`MPerBlock` is a multiple of the instruction's M times the "
                "repeats per wave, and likewise for N. Since late 2025 the XDL "
                "templates derive one of the repeat counts, and on that axis a "
                "misfit gives an empty kernel in place of an error.",
     .Upstream = "CheckValidity in the gridwise GEMMs, GetXdlPerWave2",
     .GuideRules = "1, 2, 12 and 13",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Xdl",
     .Illegal = "NXdlPerWave=3",
     .Legal = "NXdlPerWave=2"},
    {.Run = checkBlockTile,
     .Templates = {.With = Trait::Matrix},
     .Scopes = PerAxis,
     .GuardsKernel = true}};

constexpr void checkShuffle(Checker &C) {
  Tiling T(C);
  for (Side Axis : {SideA, SideB}) {
    Param Shuffle = onSide(Param::MShuffle, Axis);
    // 1 divides anything, and spares reading what may be unknown.
    if (T.shuffle(Axis) == 1)
      continue;
    Side Along = T.shuffledAxis(Axis);
    Param Repeat = onSide(Param::MRepeat, Along);
    if (T.repeat(Along) == 0 || divides(T.shuffle(Axis), T.repeat(Along)))
      continue;
    bool Dropped = Axis == SideB && C.has(Trait::SkipsUnevenShuffle);
    Effect Happens = Dropped ? Effect::EmptyKernel : Effect::KernelError;
    if (Along != Axis)
      C.because(
          "writing NGKHW in place swaps M and N, but not the shuffle counts");
    if (T.repeat(Along) == C.peek(Repeat)[0] || !derivesRepeat(C) ||
        Along != derivedAxis(C))
      return C.fail(Shuffle, Happens, "{} must divide {}", Shuffle, Repeat);
    return C.fail(Shuffle, Happens, "{} must divide the {} that CK derives, {}",
                  Shuffle, C.name(Repeat), T.repeat(Along));
  }
}

inline constexpr ArgumentRule ShuffleRule = {
    {.Name = "tilelint-ck-shuffle",
     .Summary = "The shuffle counts divide the repeats per wave.",
     .Consequence = "CK does not compile the kernel, or leaves it empty.",
     .Details = "The output leaves through LDS a few repeats at a time. This "
                "holds for WMMA as for XDL. Where CK derives a repeat count, "
                "the derived one counts.",
     .Upstream = "Run in the gridwise GEMMs, SpaceFillingCurve",
     .GuideRules = "4 and 5",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Xdl",
     .Illegal = "CShuffleMXdlPerWavePerShuffle=4",
     .Legal = "CShuffleMXdlPerWavePerShuffle=2"},
    {.Run = checkShuffle,
     .Templates = {.Taking = Param::MShuffle},
     .Scopes = OnOutput,
     .GuardsKernel = true}};

/// The wave size that a row is written for. Most of CK's own are written for
/// wave64, whichever target they serve.
constexpr Int writtenWaveSize(Reader &R) {
  return Tiling(R, 64).exists() ? 64 : 32;
}

/// Whether CK uses another repeat count than the one that is written.
constexpr bool overrulesRepeat(Reader &R) {
  if (!derivesRepeat(R))
    return false;
  Side Axis = derivedAxis(R);
  auto IsRightFor = [&](const Tiling &T) {
    return T.exists() && R[onSide(Param::MRepeat, Axis)] *
                                 R[onSide(Param::MPerInstr, Axis)] ==
                             T.repeat(Axis) * T.instruction(Axis);
  };
  Tiling T(R, writtenWaveSize(R));
  return T.exists() && !IsRightFor(T) && !IsRightFor(Tiling(R));
}

/// Words a misfit of BlockSize in the numbers that are written, whatever CK
/// derives from them.
constexpr void failBlockSize(Checker &C, Effect Happens, Int WaveSize) {
  Reader Row = C.aside();
  Int Waves = 1;
  for (Side Axis : {SideA, SideB}) {
    Param Tile = onSide(Param::MPerBlock, Axis),
          Instruction = onSide(Param::MPerInstr, Axis),
          Repeat = onSide(Param::MRepeat, Axis);
    Int PerWave = Row[Instruction] * Row[Repeat];
    if (Row.hasGuessed())
      return C.fail(Param::BlockSize, Happens,
                    "{} has waves that cannot share {} evenly",
                    Param::BlockSize, Tile);
    if (!divides(PerWave, Row[Tile]))
      return C.fail(Param::BlockSize, Happens,
                    "{} must be a multiple of {} x {} to suit {}", Tile,
                    Instruction, Repeat, Param::BlockSize);
    Waves *= Row[Tile] / PerWave;
  }
  C.because("each wave covers {}x{} instructions of {}x{}", Row[Param::MRepeat],
            Row[Param::NRepeat], Row[Param::MPerInstr], Row[Param::NPerInstr]);
  C.fail(Param::BlockSize, Happens,
         "a {}x{} tile takes {} wave{} of {} threads", Row[Param::MPerBlock],
         Row[Param::NPerBlock], Waves, Waves == 1 ? "" : "s", WaveSize);
}

/// CK may derive waves that the row was not written for. If the copies then
/// fail, the waves are the cause.
constexpr void checkDerivedWaves(Checker &C) {
  Reader Row = C.aside();
  if (!overrulesRepeat(Row))
    return;
  Side Axis = derivedAxis(C);
  bool LacksThreads = Tiling(Row, writtenWaveSize(Row)).repeat(Axis) >
                      Row[onSide(Param::MRepeat, Axis)];
  struct Consequence {
    void (*Run)(Checker &);
    ScopeSet Scopes;
  };
  for (auto [Run, Scopes] :
       {Consequence{checkShuffle, OnOutput},
        {checkClusterSize, LacksThreads ? PerTransfer | OnOutput : ScopeSet()},
        {checkClusterTile, OnOutput},
        {checkOutputVector, OnOutput}})
    for (Scope Area : Scopes) {
      Checker Copy(C, Area);
      if (C.has(Param::MShuffle) || Area != Scope::Output)
        Run(Copy);
      if (Copy.isBroken() && overrulesRepeat(C))
        return failBlockSize(C, Copy.effect(), writtenWaveSize(C));
    }
}

/// Whether CK makes its class for waves of 64 beside the one that runs.
constexpr bool hasIdleWave64Class(Reader &R) {
  return derivesRepeat(R) && waveSize(R) == 32 &&
         (!R.has(Trait::SparesWave64) || Tiling(R, 64).exists());
}

/// That class has one repeat if its waves do not fit the tile.
constexpr Int wavesOfWave64Class(Reader &R) {
  Tiling T(R, 64);
  Side Derived = derivedAxis(R);
  Int Waves = T.exists() ? T.waves(Derived)
                         : R[onSide(Param::MPerBlock, Derived)] /
                               T.instruction(Derived);
  return Waves * T.waves(opposite(Derived));
}

/// A gridwise GEMM with a choice of pipelines constructs one to name its type.
constexpr void checkWave64Class(Checker &C) {
  if (!isPipelinedXdl(C) || !hasIdleWave64Class(C))
    return;
  Int Waves = wavesOfWave64Class(C);
  if (divides(Waves, C[Param::BlockSize]))
    return;
  C.because("it describes the tile for waves of 64 on every GPU");
  C.fail(Param::BlockSize, Effect::Error,
         "{} must be a multiple of the {} waves that CK lays on a {}x{} tile",
         Param::BlockSize, Waves, C[Param::MPerBlock], C[Param::NPerBlock]);
}

constexpr void checkBlockSize(Checker &C) {
  Tiling T(C);
  if (!T.exists())
    return failBlockSize(C, Effect::EmptyKernel, waveSize(C));
  Int Waves = T.waves(SideA) * T.waves(SideB), Threads = C[Param::BlockSize];
  if (Threads == Waves * waveSize(C)) {
    checkDerivedWaves(C);
    if (!C.isBroken())
      checkWave64Class(C);
    return;
  }
  Effect Happens = Effect::KernelError;
  if (C.has(Trait::AnyWaveSize) && quotient(Threads, Waves) != waveSize(C))
    Happens = Effect::EmptyKernel;
  else if (C.has(Trait::AnyWaveSize) && !C.has(Trait::SelectsOnHost))
    Happens = Effect::Unusable;
  failBlockSize(C, Happens, waveSize(C));
}

inline constexpr ArgumentRule BlockSizeRule = {
    {.Name = "tilelint-ck-block-size",
     .Summary = "BlockSize is exactly the threads of the tile's waves.",
     .Consequence = "CK does not compile the set, or compiles it to an empty "
                    "kernel without a word.",
     .Details = "A wave has 64 threads in the XDL templates and 32 in the WMMA "
                "ones. Since late 2025 an XDL template derives the waves from "
                "`BlockSize` and the target's wave size, and where they do not "
                "fit the tile, the kernel is empty. Where they fit it in "
                "another way than the row says, its copies may not compile. On "
                "a GPU with waves of 32, the templates with a "
                "`BlkGemmPipelineVer` also lay out the tile for waves of 64, "
                "and that count of waves must divide `BlockSize`.",
     .Upstream = "the constructors of the blockwise GEMMs, "
                 "IsValidGemmCompilationParameter",
     .GuideRules = "6 and 14",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Xdl",
     .Illegal = "BlockSize=128",
     .Legal = "BlockSize=256"},
    {.Run = checkBlockSize,
     .Templates = {.With = Trait::Matrix},
     .GuardsKernel = true}};

constexpr void checkIgnoredRepeat(Checker &C) {
  if (!overrulesRepeat(C))
    return;
  Side Axis = derivedAxis(C);
  Param Repeat = onSide(Param::MRepeat, Axis);
  Tiling T(C, writtenWaveSize(C));
  C.because("the waves lie {} x {} on the {}x{} tile", T.waves(SideA),
            T.waves(SideB), C[Param::MPerBlock], C[Param::NPerBlock]);
  C.fail(Repeat, Effect::Ignored, "{} is overruled: CK derives {} from {}",
         Repeat, T.repeat(Axis), Param::BlockSize);
}

inline constexpr ArgumentRule IgnoredRepeatRule = {
    {.Name = "tilelint-ck-ignored-repeat",
     .Summary = "A repeat count that CK derives is written as CK derives it.",
     .Consequence = "The set compiles and runs, but with another repeat count "
                    "than the one that is written, so `GetTypeString` "
                    "describes a kernel that does not exist.",
     .Details =
         "Since late 2025 the XDL templates work out one repeat count from "
         "`BlockSize`. Most forward convolutions derive `MXdlPerWave`. The "
         "GEMMs, the backward convolutions and all of ROCm 7.2 derive "
         "`NXdlPerWave`, with few exceptions. The value may be written for the "
         "target's own wave size or, like most of CK's sets, for waves of 64.",
     .Upstream = "GetXdlPerWave2",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "MXdlPerWave=4",
     .Legal = "MXdlPerWave=2"},
    {.Run = checkIgnoredRepeat, .Templates = {.With = Trait::Xdl}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TILINGRULES_H
