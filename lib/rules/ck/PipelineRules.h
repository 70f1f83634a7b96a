// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the K loop's pipeline.

#ifndef TILELINT_RULES_CK_PIPELINERULES_H
#define TILELINT_RULES_CK_PIPELINERULES_H

#include "Checker.h"
#include "Geometry.h"

namespace tilelint::ck {

constexpr void checkPrefetchStages(Checker &C) {
  Int Stages = C[Param::PrefetchStages];
  if (Stages == 1 || !C.uses(Param::PrefetchStages) ||
      C.tag<Pipeline>(Param::GridPipeline) != Pipeline::V1)
    return;
  if (C.has(Trait::CopiesOneTile) || copiesTuple(C, SideA))
    C.fail(Param::PrefetchStages, Effect::KernelError,
           "{} must be 1, as these copies hold one tile",
           Param::PrefetchStages);
  else if (Stages != 2)
    C.fail(Param::PrefetchStages, Effect::Error, "{} must be 1 or 2",
           Param::PrefetchStages);
}

inline constexpr ArgumentRule PrefetchStagesRule = {
    {.Name = "tilelint-ck-prefetch-stages",
     .Summary = "The prefetch depth is 1 or 2.",
     .Consequence =
         "CK has no pipeline of any other depth, and does not compile the set.",
     .Details = "The Wmma template's pipeline v2 does not use the depth. The "
                "grouped split-K GEMMs and the copy of tuples take only 1.",
     .Upstream = "GridwiseGemmPipeline_Selector",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "NumGemmKPrefetchStage=3",
     .Legal = "NumGemmKPrefetchStage=2"},
    {.Run = checkPrefetchStages,
     .Templates = {.Taking = Param::PrefetchStages}}};

constexpr void checkGridPipeline(Checker &C) {
  if (C.uses(Param::GridPipeline) &&
      C.tag<Pipeline>(Param::GridPipeline) > Pipeline::V2)
    return C.fail(Param::GridPipeline, Effect::KernelError,
                  "this template has only pipelines v1 and v2");
  if (!C.has(Trait::PacksByK1))
    return;
  bool IsV2 = C.tag<Pipeline>(Param::GridPipeline) == Pipeline::V2;
  if (!IsV2 &&
      C.tag<LoopScheduler>(Param::LoopScheduler) == LoopScheduler::Default)
    return;
  for (Side S : {SideA, SideB}) {
    if (!bypassesLds(C, S))
      continue;
    C.because("only one wave needs {}", C.sideName(S));
    return C.fail(
        IsV2 ? Param::GridPipeline : Param::LoopScheduler, Effect::KernelError,
        "{} bypasses LDS, which needs pipeline v1 with the Default scheduler",
        C.sideName(S));
  }
  if (!IsV2 && C[Param::PrefetchStages] == 1 &&
      C[Param::BlockSize] > waveSize(C))
    C.fail(Param::LoopScheduler, Effect::WrongResults,
           "on WMMA it lacks a barrier, so a wave overwrites a tile that "
           "another still reads");
}

inline constexpr ArgumentRule GridPipelineRule = {
    {.Name = "tilelint-ck-grid-pipeline",
     .Summary = "PipelineVer is v1 or v2, and the pipeline suits the way that "
                "operands reach the waves.",
     .Consequence = "CK does not compile the kernel, or lets its waves race.",
     .Details = "On WMMA, `Interwave` with one prefetch stage is right only "
                "for a single wave. Pipeline v4 is for the LdsDirectLoad "
                "templates, which give it "
                "several buffers in LDS. In the older WMMA GEMMs, an operand "
                "that only one wave needs goes straight to its registers, "
                "which neither v2 nor `Interwave` can do.",
     .Upstream = "GridwiseGemmPipeline_v4",
     .Options = "ck=2026 target=gfx942",
     .Given = "Gemm",
     .Illegal = "PipelineVer=v4",
     .Legal = "PipelineVer=v2"},
    {.Run = checkGridPipeline, .Templates = {.Taking = Param::GridPipeline}}};

constexpr void append(Text &Out, Pipeline Version) {
  append(Out, tagName(Kind::BlockPipeline, static_cast<Int>(Version)));
}

constexpr void checkPipeline(Checker &C) {
  auto Version = C.tag<Pipeline>(Param::BlockPipeline);
  PipelineChoice Has = C.info().Pipelines;
  std::string_view Owner = C.has(Trait::Wmma) ? "WMMA" : "this template";
  bool Direct = C.has(Param::DirectLoad) && usesDirectLoad(C);
  if (Direct) {
    Has = {{Pipeline::V1, Pipeline::V4}};
    Owner = "DirectLoad";
  } else if (C.has(Trait::Microscaled) &&
             (C.has(Trait::MixtureOfExperts) ? C[Param::IsInputGemm] != 0
                                             : preshufflesB(C))) {
    Has = {Pipeline::V3};
    Owner =
        C.has(Trait::MixtureOfExperts) ? "the input GEMM" : "a preshuffled B";
  }
  if (C.has(Trait::Wmma) && C.has(Trait::PreshufflesB)) {
    Has = {Pipeline::V1};
    Owner = "a preshuffled B on WMMA";
  }
  if (C.has(Trait::Xdl) && C.has(Trait::PreshufflesB) &&
      !C.has(Param::ScaleBlockK) && Version != Pipeline::V1) {
    bool IsInput = C[Param::IsInputGemm] != 0;
    if (C.type(Param::ADataType) != C.type(Param::BDataType)) {
      Has = {IsInput ? PipelineSet{Pipeline::V1}
                     : PipelineSet{Pipeline::V1, Pipeline::V3}};
      Owner = "a preshuffled B of another type than A";
    } else if (IsInput) {
      Has = {{Pipeline::V1, Pipeline::V3}};
      Owner = "the input GEMM";
    }
  }
  if (!Has.Versions.contains(Version))
    return C.fail(
        Param::BlockPipeline, Effect::Error, "{} has only pipeline{} {}", Owner,
        Has.Versions.size() == 1 ? "" : "s", listMembers(Has.Versions, "and"));
  if (Has.Interwave.contains(Version) ||
      C.tag<Scheduler>(Param::Scheduler) == Scheduler::Intrawave)
    return;
  C.fail(Param::Scheduler, Effect::Error, "{} exists only for Intrawave",
         Direct ? Param::DirectLoad : Param::BlockPipeline);
}

inline constexpr ArgumentRule PipelineRule = {
    {.Name = "tilelint-ck-pipeline",
     .Summary = "The pipeline version exists for the scheduler.",
     .Consequence = "CK does not compile a set whose pipeline does not exist.",
     .Details = "Xdl V3 has v1 and v2 with either scheduler, and v3 to v5 with "
                "Intrawave. With DirectLoad it has v1 and v4, both with "
                "Intrawave only. The WMMA V3 templates have v1 with either, "
                "and v3 with Intrawave. The GEMMs with scales or a preshuffled "
                "B have fewer, which the message names.",
     .Upstream = "BlockGemmPipeline_Selector",
     .Options = "ck=2026 target=gfx942",
     .Given = "XdlV3 BlkGemmPipeSched=Interwave",
     .Illegal = "BlkGemmPipelineVer=v3",
     .Legal = "BlkGemmPipelineVer=v2"},
    {.Run = checkPipeline, .Templates = {.Taking = Param::BlockPipeline}}};

/// With block scales and a preshuffled B, pipeline v3 never calls its
/// scheduler, except for a mixture of experts.
constexpr bool schedulesLoads(const Reader &R) {
  return !R.has(Trait::ScalesRows) || !R.has(Trait::PreshufflesB) ||
         R.has(Trait::MixtureOfExperts);
}

/// The loop of DeviceGemm_Xdl_CShuffleV2 divides by the loads of both sides.
constexpr void checkSharedLoads(Checker &C) {
  for (Side S : {SideA, SideB})
    if (C[onSide(Param::MPerBlock, S)] * C[Param::KPerBlock] >=
        C[Param::BlockSize] * C.k1(S))
      return;
  C.fail(Param::KPerBlock, Effect::KernelError,
         "the tile of A or of B must have a whole K1 for each thread of {}",
         Param::BlockSize);
}

constexpr void checkPipelineLoads(Checker &C) {
  if (!C.has(Param::BlockPipeline)) {
    if (C.has(HostCheck::NeedsFourTiles) && C.side() == SideA)
      checkSharedLoads(C);
    return;
  }
  Param Width = C.own(Param::ASrcWidth), Extent = C.own(Param::MPerBlock);
  Int Elements = C[Extent] * C[Param::KPerBlock],
      PerLoad = C[Param::BlockSize] * loadWidth(C, C.side());
  if (Elements >= PerLoad)
    return;
  auto Version = C.tag<Pipeline>(Param::BlockPipeline);
  if (!C.info().Pipelines.CountLoads.contains(Version) ||
      (Version == Pipeline::V3 && waveSize(C) == 32 &&
       !C.has(Param::ScaleBlockK) && !preshufflesB(C)) ||
      !schedulesLoads(C) || bypassesLds(C, C.side()))
    return;
  C.because("the {} tile has {} x {} = {} elements", C.sideName(), C[Extent],
            C[Param::KPerBlock], Elements);
  C.fail(Width, Effect::KernelError,
         "{} needs a whole load for every thread, and {} x {} is more than the "
         "tile",
         Param::BlockPipeline, Param::BlockSize, Width);
}

inline constexpr ArgumentRule PipelineLoadsRule = {
    {.Name = "tilelint-ck-pipeline-loads",
     .Summary = "Pipelines v3 to v5 need at least one load per thread.",
     .Consequence = "The pipeline's scheduler divides by zero, and the kernel "
                    "does not compile.",
     .Details =
         "The number of loads is the tile's elements over `BlockSize` times "
         "the source width. On gfx11 and gfx12, v3 does not divide by it. "
         "`DeviceGemm_Xdl_CShuffleV2` needs one K1 per thread, of A or of B.",
     .Upstream =
         "HotLoopScheduler in BlockwiseGemmXdlops_pipeline_v3, v4 and v5",
     .Options = "ck=2024 target=gfx90a",
     .Given = "XdlV3 KPerBlock=16 MPerBlock=64 MXdlPerWave=1 "
              "ABlockTransferThreadClusterLengths_AK0_M_AK1=<2,64,1> "
              "BBlockTransferThreadClusterLengths_BK0_N_BK1=<2,128,1>",
     .Illegal = "BlkGemmPipelineVer=v3",
     .Legal = "BlkGemmPipelineVer=v2"},
    {.Run = checkPipelineLoads,
     .Templates = {.With = Trait::Xdl},
     .Scopes = PerTransfer}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PIPELINERULES_H
