// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the GEMMs that scale blocks of A and B.

#ifndef TILELINT_RULES_CK_GEMM_SCALERULES_H
#define TILELINT_RULES_CK_GEMM_SCALERULES_H

#include "../Checker.h"
#include "../Instructions.h"

namespace tilelint::ck {

/// The loop gives each block an equal number of steps, rounded down.
constexpr void checkStepsPerScale(Checker &C, Int Scales) {
  KPacking Packing = xdlPacking(C, Tiling(C));
  Int Step = Packing.Lanes * Packing.KPack, Steps = C[Param::KPerBlock] / Step;
  if (Scales == 1 || !Packing.fits(C[Param::KPerBlock]) ||
      divides(Scales, Steps))
    return;
  C.fail(Param::ScaleBlockK,
         Steps < Scales ? Effect::EmptyKernel : Effect::Unusable,
         "{} must be a multiple of the {} elements that a wave multiplies in "
         "one step",
         Param::ScaleBlockK, Step);
}

/// The loop takes another scale of B for each repeat along N.
constexpr void checkScalesPerRepeat(Checker &C) {
  Int Block = C[Param::ScaleBlockN];
  if (Block < C[Param::NPerInstr])
    return;
  if (Int Scales = roundUp(C[Param::NPerBlock], Block) / Block;
      Scales < C[Param::NRepeat])
    C.fail(Param::NRepeat, Effect::KernelError,
           "each repeat takes a scale of its own, and {} has only {} for {}",
           Param::NPerBlock, Scales, Param::ScaleBlockN);
}

constexpr void checkScaleBlock(Checker &C) {
  Int Block = C[Param::ScaleBlockK];
  if (C.has(Trait::Microscaled)) {
    if (Block != 32)
      C.fail(Param::ScaleBlockK, Effect::Unusable,
             "the instructions scale blocks of 32");
    return;
  }
  if (C.has(Trait::Wmma)) {
    if (Block < 16)
      C.fail(Param::ScaleBlockK, Effect::KernelError,
             "a block must hold the 16 elements of one instruction");
    else if (!C.has(Param::ScaleBlockM))
      checkScalesPerRepeat(C);
    return;
  }
  if (!C.has(Param::ScaleBlockM))
    return;
  Int Scales = roundUp(C[Param::KPerBlock], Block) / Block;
  if (!isPowerOfTwo(Scales) || Scales > 16)
    return C.fail(Param::KPerBlock, Effect::KernelError,
                  "{} spans {} blocks of {}, and their scales are loaded as "
                  "one vector of 1, 2, 4, 8 or 16",
                  Param::KPerBlock, Scales, Param::ScaleBlockK);
  if (C.tag<Pipeline>(Param::BlockPipeline) != Pipeline::V3)
    return checkStepsPerScale(C, Scales);
  if (C[Param::KPerBlock] > Block)
    return C.fail(Param::KPerBlock, Effect::KernelError,
                  "{} needs {} to be at most {}", Param::BlockPipeline,
                  Param::KPerBlock, Param::ScaleBlockK);
  if (C[Param::NPerBlock] > C[Param::ScaleBlockN])
    C.fail(Param::NPerBlock, Effect::KernelError,
           "{} needs {} to be at most {}", Param::BlockPipeline,
           Param::NPerBlock, Param::ScaleBlockN);
}

inline constexpr ArgumentRule ScaleBlockRule = {
    {.Name = "tilelint-ck-scale-block",
     .Summary = "The tile suits the blocks that share a scale.",
     .Consequence = "CK does not compile the kernel, or skips instructions.",
     .Details = "With scales for both A and B, an XDL tile spans 1, 2, 4, 8 or "
                "16 blocks along K, each of whole steps of a wave, and in "
                "pipeline v3 just one along N and K. WMMA needs blocks of at "
                "least 16 along K and, where only B has scales, one for each "
                "repeat along N. The MX GEMMs need blocks of exactly 32.",
     .Upstream = "BlockwiseGemmXdlops_pipeline_v3_ab_scale, "
                 "GridwiseGemm_wmma_cshuffle_v3_ab_scale",
     .Options = "ck=2026 target=gfx942",
     .Given = "ABScale BlkGemmPipelineVer=v3",
     .Illegal = "NPerBlock=256 NXdlPerWave=4",
     .Legal = "NPerBlock=128 NXdlPerWave=2"},
    {.Run = checkScaleBlock, .Templates = {.Taking = Param::ScaleBlockK}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_SCALERULES_H
