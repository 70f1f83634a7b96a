// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on how the block's tile is divided among waves.

#ifndef TILELINT_RULES_CK_TILINGRULES_H
#define TILELINT_RULES_CK_TILINGRULES_H

#include "Check.h"
#include "Geometry.h"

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

constexpr void failWithoutTiling(Checker &C, const Tiling &T) {
  Side Derived = derivedAxis(C);
  Param Tile = onSide(Param::MPerBlock, Derived);
  C.because("{} threads make {} waves of {}, of which {} lie along {}",
            C[Param::BlockSize], C[Param::BlockSize] / waveSize(C), waveSize(C),
            T.waves(opposite(Derived)), Derived == SideA ? "N" : "M");
  C.fail(Param::BlockSize, Effect::EmptyKernel,
         "the waves of {} cannot share {} in whole instructions of {}",
         Param::BlockSize, Tile, T.instruction(Derived));
}

constexpr void checkBlockSize(Checker &C) {
  Tiling T(C);
  if (!T.exists())
    return failWithoutTiling(C, T);
  Int Waves = T.waves(SideA) * T.waves(SideB), Threads = C[Param::BlockSize];
  if (Threads == Waves * waveSize(C))
    return;
  Effect Happens = Effect::KernelError;
  if (derivesRepeat(C) && quotient(Threads, Waves) != waveSize(C))
    Happens = Effect::EmptyKernel;
  else if (derivesRepeat(C) && !C.is(Family::XdlV3))
    Happens = Effect::Unusable;
  C.because("waves = {}/({}*{}) x {}/({}*{})", C[Param::MPerBlock],
            T.instruction(SideA), T.repeat(SideA), C[Param::NPerBlock],
            T.instruction(SideB), T.repeat(SideB));
  C.fail(Param::BlockSize, Happens,
         "a {}x{} tile takes {} wave{} of {} threads", C[Param::MPerBlock],
         C[Param::NPerBlock], Waves, Waves == 1 ? "" : "s", waveSize(C));
}

constexpr void checkIgnoredRepeat(Checker &C) {
  if (!derivesRepeat(C))
    return;
  Side Axis = derivedAxis(C);
  Param Repeat = onSide(Param::MRepeat, Axis);
  // CK's own sets are written for wave64, whichever target they serve.
  Int WaveSize = Tiling(C, 64).exists() ? 64 : 32;
  Tiling T(C, WaveSize);
  if (!T.exists() || C[Repeat] * C[onSide(Param::MPerInstr, Axis)] ==
                         T.repeat(Axis) * T.instruction(Axis))
    return;
  C.because("for waves of {}, {}/({}*{}) = {}", WaveSize,
            C[onSide(Param::MPerBlock, Axis)], T.waves(Axis),
            T.instruction(Axis), T.repeat(Axis));
  C.fail(Repeat, Effect::Ignored, "CK derives {} = {} from {}", C.name(Repeat),
         T.repeat(Axis), Param::BlockSize);
}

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
    bool Dropped = Axis == SideB && C.is(Family::XdlV3) && C.since2026();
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

inline constexpr Check TilingRules[] = {
    {{"tilelint-ck-block-tile",
      "The block's tile is a whole number of wave tiles.",
      "`MPerBlock` is a multiple of the instruction's M times the repeats per "
      "wave, and likewise for N. These are the "
      "validation guide's rules 1, 2, 12 and 13. Since 2026 the XDL templates "
      "derive one of the repeat counts, and on "
      "that axis a misfit gives an empty kernel in place of an error.",
      "CheckValidity in the gridwise GEMMs, GetXdlPerWave2"},
     MatrixFamilies,
     PerAxis,
     checkBlockTile,
     {Family::Xdl, Gfx90aIn2024, "NXdlPerWave=3", "NXdlPerWave=2"}},
    {{"tilelint-ck-block-size",
      "BlockSize is exactly the threads of the tile's waves.",
      "A wave has 64 threads in the XDL templates and 32 in the WMMA ones: the "
      "validation guide's rules 6 and 14. Since "
      "2026 an XDL template derives the waves from `BlockSize` and the "
      "target's wave size, and where they do not fit "
      "the tile it compiles to an empty kernel without a word.",
      "the constructors of the blockwise GEMMs, "
      "IsValidGemmCompilationParameter"},
     MatrixFamilies,
     Once,
     checkBlockSize,
     {Family::Xdl, Gfx90aIn2024, "BlockSize=128", "BlockSize=256"}},
    {{"tilelint-ck-shuffle", "The shuffle counts divide the repeats per wave.",
      "The output leaves through LDS a few repeats at a time. These are the "
      "validation guide's rules 4 and 5, and they "
      "hold for WMMA too. Where CK derives a repeat count, the derived one "
      "counts.",
      "Run in the gridwise GEMMs, SpaceFillingCurve"},
     MatrixFamilies,
     OnOutput,
     checkShuffle,
     {Family::Xdl, Gfx90aIn2024, "CShuffleMXdlPerWavePerShuffle=4",
      "CShuffleMXdlPerWavePerShuffle=2"}}};

/// Runs last, so that it speaks only when nothing worse has the same cause.
inline constexpr Check IgnoredArgumentRules[] = {
    {{"tilelint-ck-ignored-repeat",
      "A repeat count that CK derives is written as CK derives it.",
      "Since 2026 the XDL templates ignore `MXdlPerWave` (MultipleR: "
      "`NXdlPerWave`) and work it out from `BlockSize`. "
      "Another value compiles and runs, but `GetTypeString` then describes a "
      "kernel that does not exist. Like CK's own sets, the value "
      "is written for waves of 64 on every target, unless the set has a kernel "
      "only for waves of 32.",
      "GetXdlPerWave2"},
     XdlFamilies,
     Once,
     checkIgnoredRepeat,
     {Family::Xdl, Gfx942In2026, "MXdlPerWave=4", "MXdlPerWave=2"}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TILINGRULES_H
