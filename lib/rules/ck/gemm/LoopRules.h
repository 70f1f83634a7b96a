// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The rule on how many tiles of K a GEMM's loop takes.

#ifndef TILELINT_RULES_CK_GEMM_LOOPRULES_H
#define TILELINT_RULES_CK_GEMM_LOOPRULES_H

#include "SizeRules.h"

namespace tilelint::ck {

/// Of the \p Tiles that \p Count describes, \p Tested decide on the main loop.
constexpr void fitGridLoop(Fitter &F, Int Tested, Int Tiles,
                           const Text &Count) {
  bool IsV2 = F.tag<Pipeline>(Param::GridPipeline) == Pipeline::V2;
  bool TakesPairs = takesTilesInPairs(F);
  if (Int Least = TakesPairs ? 4 : 2;
      F.has(Trait::NeedsMainLoop) && Tested < Least)
    return F.refuse("{}, but this template needs at least {}{}", Count, Least,
                    Tested == Tiles ? "" : " full ones");
  if (Int Least = TakesPairs ? 4 : 2;
      F.has(Trait::AssumesMainLoop) && Tiles < Least &&
      Tiles * F.k1(SideA) >= Least && (!TakesPairs || divides(2, Tiles))) {
    F.refuse("{}, but this release needs at least {}", Count, Least);
    return F.markUnchecked();
  }
  // Where K is always padded, the tile after the last reads as 0.
  if (!TakesPairs || divides(2, Tiles) ||
      (F.has(Trait::SplitsWithBarriers) && F.sizes().SplitK == 1))
    return;
  Param Cause = IsV2 ? Param::GridPipeline : Param::PrefetchStages;
  F.refuse("{}, but {} takes them in pairs", Count, Cause);
  F.remedy(Cause, IsV2 ? Value::of(Pipeline::V1) : Value::of(1));
}

constexpr void fitLoopOf(Fitter &F, Int K) {
  Int Tile = tileDepth(F) * F.sizes().SplitK, Counted = countedDepth(F, K);
  bool IsWhole = paddedSizes(F).K || divides(Tile, Counted);
  if (!IsWhole && !F.has(HostCheck::ChecksOnlyK1))
    return;
  Int Tiles = (IsWhole ? roundUp(Counted, Tile) : Counted) / Tile;
  Text Count = formatText(
      "{}K is {}, or {} tile{}{}", F.sizes().isGemm() ? "" : "GEMM ", K, Tiles,
      Tiles == 1 ? "" : "s", F.sizes().SplitK > 1 ? " in each part" : "");
  if (F.has(HostCheck::NeedsFourTiles)) {
    if (Tiles < 4)
      F.refuse("{}, but this template needs at least 4", Count);
    return;
  }
  if (!F.has(Param::BlockPipeline))
    return fitGridLoop(F, F.has(Trait::CountsFullTiles) ? K / Tile : Tiles,
                       Tiles, Count);
  auto Version = F.tag<Pipeline>(Param::BlockPipeline);
  if (F.has(Param::ThreadReduce) && Version == Pipeline::V3 &&
      !divides(Tile, K) && (Tiles == 2 || Tiles == 3)) {
    F.refuse("{}, but this template chooses the end of {} by the full ones",
             Count, Param::BlockPipeline);
    if (Tiles == 2)
      F.markUnchecked();
    return F.remedy(Param::BlockPipeline, Value::of(Pipeline::V1));
  }
  // Only the XDL GEMMs with a preshuffled B and no scales test v1 too.
  bool TestsV1 = F.has(Trait::Xdl) && F.has(Trait::PreshufflesB) &&
                 !F.has(Param::ScaleBlockK);
  if ((Version == Pipeline::V1 && !TestsV1) ||
      Tiles > prefetchDepth(F, Version) ||
      (F.has(HostCheck::LacksDepthCheck) &&
       (F.has(Trait::MixtureOfExperts) || !preshufflesB(F))))
    return;
  F.refuse("{}, but {} needs at least {}", Count, Param::BlockPipeline,
           prefetchDepth(F, Version) + 1);
  if (Version != Pipeline::V1 && !TestsV1)
    F.remedy(Param::BlockPipeline, Value::of(Pipeline::V1));
}

/// The older backward weight on WMMA decides on a main loop by M instead of K.
constexpr void fitMainLoopByM(Fitter &F, const GemmShape &Shape) {
  Int Step = tileDepth(F) * (takesTilesInPairs(F) ? 2 : 1);
  Int M = Shape.M + (padsWholeTiles(F) ? 1 : 0);
  if (Shape.K <= Step || roundUp(M, F[Param::MPerBlock]) >= 2 * Step)
    return;
  F.refuse("GEMM K is {}, but this template stops after {} unless the padded "
           "GEMM M is at least {}",
           Shape.K, Step, 2 * Step);
  F.markUnchecked();
}

constexpr void fitKLoop(Fitter &F) {
  forEachShape(F, [&](const GemmShape &Shape) {
    if (F.misfit().Message.empty())
      fitLoopOf(F, Shape.K);
    if (F.misfit().Message.empty() && F.has(Trait::BackwardWeight) &&
        F.has(Trait::PacksByK1))
      fitMainLoopByM(F, Shape);
  });
}

inline constexpr ProblemRule ProblemKLoopRule = {
    {.Name = "tilelint-ck-problem-k-loop",
     .Summary = "K has as many tiles as the pipeline needs.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "A block pipeline other than v1 needs more tiles than it "
                "prefetches, in each part of a split K. With a preshuffled B "
                "and no scales, so does v1. Two prefetch stages and "
                "`PipelineVersion::v2` need an even number. Some grouped GEMMs "
                "need two tiles, or two pairs, and throw an exception or give "
                "wrong results with fewer.",
     .Upstream = "PrefetchStages, GridwiseGemmPipeline_v1::IsSupported",
     .Options = "ck=2026",
     .Given = "GemmV3 BlkGemmPipelineVer=v3",
     .Illegal = "M=128 N=128 K=64",
     .Legal = "M=128 N=128 K=96",
     .IsQuery = true},
    {.Run = fitKLoop, .Templates = {.With = Trait::Matrix}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_LOOPRULES_H
