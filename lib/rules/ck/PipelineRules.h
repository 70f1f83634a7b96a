// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the K loop's pipeline, and on DirectLoad, which has its own.

#ifndef TILELINT_RULES_CK_PIPELINERULES_H
#define TILELINT_RULES_CK_PIPELINERULES_H

#include "Checker.h"
#include "Geometry.h"

namespace tilelint::ck {

constexpr void checkPrefetchStages(Checker &C) {
  Int Stages = C[Param::PrefetchStages];
  if (Stages != 1 && Stages != 2 && C.uses(Param::PrefetchStages) &&
      C.tag<Pipeline>(Param::GridPipeline) == Pipeline::V1)
    C.fail(Param::PrefetchStages, Effect::Error, "{} must be 1 or 2",
           Param::PrefetchStages);
}

inline constexpr ArgumentRule PrefetchStagesRule = {
    {.Name = "tilelint-ck-prefetch-stages",
     .Summary = "The prefetch depth is 1 or 2.",
     .Consequence =
         "CK has no pipeline of any other depth, and does not compile the set.",
     .Details = "The Wmma template's pipeline v2 does not use the depth.",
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
    C.fail(Param::GridPipeline, Effect::KernelError,
           "this template has only pipelines v1 and v2");
}

inline constexpr ArgumentRule GridPipelineRule = {
    {.Name = "tilelint-ck-grid-pipeline",
     .Summary = "PipelineVer is v1 or v2.",
     .Consequence = "CK does not compile the kernel.",
     .Details = "Pipeline v4 is for the LdsDirectLoad templates, which give it "
                "several buffers in LDS.",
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
             (C.has(Param::IsInputGemm) ? C[Param::IsInputGemm] != 0
                                        : preshufflesB(C))) {
    Has = {Pipeline::V3};
    Owner = C.has(Param::IsInputGemm) ? "the input GEMM" : "a preshuffled B";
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

constexpr void checkPipelineLoads(Checker &C) {
  Param Width = C.own(Param::ASrcWidth), Extent = C.own(Param::MPerBlock);
  Int Elements = C[Extent] * C[Param::KPerBlock],
      PerLoad = C[Param::BlockSize] * loadWidth(C, C.side());
  if (Elements >= PerLoad)
    return;
  auto Version = C.tag<Pipeline>(Param::BlockPipeline);
  if (!C.info().Pipelines.CountLoads.contains(Version) ||
      (Version == Pipeline::V3 && waveSize(C) == 32 &&
       !C.has(Param::ScaleBlockK) && !preshufflesB(C)) ||
      bypassesLds(C, C.side()))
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
         "the source width. On gfx11 and gfx12, v3 does not divide by it.",
     .Upstream =
         "HotLoopScheduler in BlockwiseGemmXdlops_pipeline_v3, v4 and v5",
     .Options = "ck=2024 target=gfx90a",
     .Given = "XdlV3 KPerBlock=16 MPerBlock=64 MXdlPerWave=1 "
              "ABlockTransferThreadClusterLengths_AK0_M_AK1=<2,64,1> "
              "BBlockTransferThreadClusterLengths_BK0_N_BK1=<2,128,1>",
     .Illegal = "BlkGemmPipelineVer=v3",
     .Legal = "BlkGemmPipelineVer=v2"},
    {.Run = checkPipelineLoads,
     .Templates = {.With = Trait::Xdl, .Taking = Param::BlockPipeline},
     .Scopes = PerTransfer}};

constexpr void checkDirectLoadOperation(Checker &C) {
  if (Param P = C.own(Param::AOperation);
      usesDirectLoad(C) && !C.isPassThrough(P))
    C.fail(P, Effect::Error, "{} takes only PassThrough", Param::DirectLoad);
}

inline constexpr ArgumentRule DirectLoadOperationRule = {
    {.Name = "tilelint-ck-direct-load-operation",
     .Summary = "DirectLoad applies no operation to A or B.",
     .Consequence = "CK does not compile a set that combines `DirectLoad` with "
                    "an operation.",
     .Details = "The data never passes through registers, where the operation "
                "would be applied.",
     .Upstream = "GridwiseGemmMultiD_xdl_cshuffle_v3",
     .GuideRules = "10",
     .Options = "ck=2026 target=gfx950",
     .Given = "XdlV3 DirectLoad=true",
     .Illegal = "AElementwiseOperation=Scale",
     .Legal = "AElementwiseOperation=PassThrough"},
    {.Run = checkDirectLoadOperation,
     .Templates = {.Taking = Param::DirectLoad},
     .Scopes = PerAxis}};

constexpr void checkDirectLoadOption(Checker &C) {
  for (Param Option : {Param::TensorDma, Param::NamedBarrier})
    if (C[Option] != 0 && !usesDirectLoad(C))
      return C.fail(Option, Effect::Error, "{} belongs to the pipeline of {}",
                    Option, Param::DirectLoad);
}

inline constexpr ArgumentRule DirectLoadOptionRule = {
    {.Name = "tilelint-ck-direct-load-option",
     .Summary = "UseTdm and UseNamedBarrier go with DirectLoad.",
     .Consequence =
         "CK does not compile a set that has either without `DirectLoad`.",
     .Upstream = "DeviceGroupedConvFwdMultipleABD_WaveletModel_Xdl_CShuffle_V3",
     .Options = "ck=latest target=gfx1250",
     .Given = "Wavelet MPerXDL=16 NPerXDL=16 MXdlPerWave=2 NXdlPerWave=4 "
              "CDEBlockTransferScalarPerVector_NPerBlock=4",
     .Illegal = "UseNamedBarrier=true DirectLoad=false",
     .Legal = "UseNamedBarrier=true DirectLoad=true"},
    {.Run = checkDirectLoadOption, .Templates = {.Taking = Param::TensorDma}}};

constexpr void checkDirectLoadVector(Checker &C) {
  if (!usesDirectLoad(C) || C[Param::TensorDma] != 0 ||
      bypassesLds(C, C.side()))
    return;
  Param Width = C.own(Param::ASrcWidth), Type = C.own(Param::ADataType);
  Int Bytes = loadWidth(C, C.side()) * bytesOf(C.type(Type));
  // A vector that is wider than the tile leaves no load to be refused.
  if (Bytes != 4 && Bytes != 12 && Bytes != 16)
    C.fail(Width,
           C[Width] > C.aside().k1(C.side()) ? Effect::Unusable
                                             : Effect::KernelError,
           "{} makes {} bytes of {}, and DirectLoad moves 4, {}12 or 16", Width,
           C[Width] * bytesOf(C.type(Type)), C.type(Type),
           C.has(Param::DirectLoad) ? "8, " : "");
}

inline constexpr ArgumentRule DirectLoadVectorRule = {
    {.Name = "tilelint-ck-direct-load-vector",
     .Summary = "A DirectLoad moves 4, 12 or 16 bytes.",
     .Consequence =
         "The GPU has no such load, and CK does not compile the kernel.",
     .Details = "CK narrows a width of 8 bytes to 4 by itself.",
     .Upstream = "amd_direct_load_global_to_lds",
     .Options = "ck=2026 target=gfx950",
     .Given = "XdlV3 DirectLoad=true",
     .Illegal = "ABlockTransferSrcScalarPerVector=1",
     .Legal = "ABlockTransferSrcScalarPerVector=2"},
    {.Run = checkDirectLoadVector,
     .Templates = {.Taking = Param::DirectLoad},
     .Scopes = PerTransfer}};

/// What one DirectLoad by every thread of the cluster covers.
constexpr Value directLoadStep(Reader &R, Side S) {
  Value Step = R.sequence(onSide(Param::ACluster, S));
  Step.set(2, Step[2] * loadWidth(R, S));
  return Step;
}

constexpr void checkDirectLoadCover(Checker &C) {
  if (!usesDirectLoad(C) || C[Param::TensorDma] != 0 ||
      bypassesLds(C, C.side()))
    return;
  Param Cluster = C.own(Param::ACluster);
  if (Int Threads = C.sequence(Cluster).product();
      C.has(Param::DirectLoad) && Threads != C[loadersParam(C)])
    return C.fail(Cluster, Effect::WrongResults,
                  "{} has {} threads, and DirectLoad needs all of {}", Cluster,
                  Threads, loadersParam(C));
  Value Step = directLoadStep(C, C.side()), Tile = transferTile(C, C.side());
  if (dividesEach(Step, Tile))
    return;
  C.because("the rest of the tile is never loaded");
  C.fail(Cluster, Effect::WrongResults,
         "{} with {} loads {} at a time, which must divide the {} tile {}",
         Cluster, C.own(Param::ASrcWidth), Step, C.sideName(), Tile);
}

inline constexpr ArgumentRule DirectLoadCoverRule = {
    {.Name = "tilelint-ck-direct-load-cover",
     .Summary = "A DirectLoad cluster uses every thread and covers the tile.",
     .Consequence = "The set compiles to a kernel that has lost some of its "
                    "loads, and gives wrong results.",
     .Details = "CK's own test for this is switched off.",
     .Upstream = "ThreadGroupTensorSliceTransfer_DirectLoad",
     .Options = "ck=2026 target=gfx950",
     .Given = "XdlV3 DirectLoad=true",
     .Illegal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<8,32,1>",
     .Legal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,64,1>"},
    {.Run = checkDirectLoadCover,
     .Templates = {.Taking = Param::DirectLoad},
     .Scopes = PerTransfer}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PIPELINERULES_H
