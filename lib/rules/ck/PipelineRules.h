// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the K loop's pipeline, and on DirectLoad, which has its own.

#ifndef TILELINT_RULES_CK_PIPELINERULES_H
#define TILELINT_RULES_CK_PIPELINERULES_H

#include "Check.h"
#include "Geometry.h"

namespace tilelint::ck {

constexpr void checkPrefetchStages(Checker &C) {
  Int Stages = C[Param::PrefetchStages];
  if (Stages != 1 && Stages != 2 &&
      C.tag<Pipeline>(Param::GridPipeline) == Pipeline::V1)
    C.fail(Param::PrefetchStages, Effect::Error, "{} must be 1 or 2",
           Param::PrefetchStages);
}

constexpr void checkPipeline(Checker &C) {
  auto Version = C.tag<Pipeline>(Param::BlockPipeline);
  bool Direct = usesDirectLoad(C);
  if (Direct && Version != Pipeline::V1 && Version != Pipeline::V4)
    return C.fail(Param::BlockPipeline, Effect::Error,
                  "DirectLoad has only pipelines v1 and v4");
  if (C.is(WmmaFamilies) && Version != Pipeline::V1 && Version != Pipeline::V3)
    return C.fail(Param::BlockPipeline, Effect::Error,
                  "WMMA has only pipelines v1 and v3");
  if ((!Direct && Version <= Pipeline::V2) ||
      C.tag<Scheduler>(Param::Scheduler) == Scheduler::Intrawave)
    return;
  C.fail(Param::Scheduler, Effect::Error, "{} exists only for Intrawave",
         Direct ? Param::DirectLoad : Param::BlockPipeline);
}

constexpr void checkPipelineLoads(Checker &C) {
  Param Width = C.own(Param::ASrcWidth), Extent = C.own(Param::MPerBlock);
  Int Elements = C[Extent] * C[Param::KPerBlock],
      PerLoad = C[Param::BlockSize] * loadWidth(C, C.side());
  if (Elements >= PerLoad)
    return;
  auto Version = C.tag<Pipeline>(Param::BlockPipeline);
  if (Version < Pipeline::V3 || (Version == Pipeline::V3 && waveSize(C) == 32))
    return;
  C.because("the {} tile has {} x {} = {} elements", C.sideName(), C[Extent],
            C[Param::KPerBlock], Elements);
  C.fail(Width, Effect::KernelError,
         "{} needs a whole load for every thread, and {} x {} is more than the "
         "tile",
         Param::BlockPipeline, Param::BlockSize, Width);
}

constexpr void checkDirectLoadOperation(Checker &C) {
  if (Param P = C.own(Param::AOperation);
      usesDirectLoad(C) && !C.isPassThrough(P))
    C.fail(P, Effect::Error, "{} takes only PassThrough", Param::DirectLoad);
}

constexpr void checkDirectLoadVector(Checker &C) {
  if (!usesDirectLoad(C))
    return;
  Param Width = C.own(Param::ASrcWidth), Type = C.own(Param::ADataType);
  Int Bytes = loadWidth(C, C.side()) * bytesOf(C.type(Type));
  if (Bytes != 4 && Bytes != 12 && Bytes != 16)
    C.fail(Width, Effect::KernelError,
           "DirectLoad moves 4, 8, 12 or 16 bytes, and {} of {} is {}", Width,
           C.type(Type), C[Width] * bytesOf(C.type(Type)));
}

/// What one DirectLoad by every thread of the cluster covers.
constexpr Value directLoadStep(Reader &R, Side S) {
  Value Step = R.sequence(onSide(Param::ACluster, S));
  Step.set(2, Step[2] * loadWidth(R, S));
  return Step;
}

constexpr void checkDirectLoadCover(Checker &C) {
  if (!usesDirectLoad(C))
    return;
  Param Cluster = C.own(Param::ACluster);
  if (Int Threads = C.sequence(Cluster).product();
      Threads != C[Param::BlockSize])
    return C.fail(Cluster, Effect::WrongResults,
                  "DirectLoad needs all of {} in {}, which has {} threads",
                  Param::BlockSize, Cluster, Threads);
  Value Step = directLoadStep(C, C.side()), Tile = transferTile(C, C.side());
  if (dividesEach(Step, Tile))
    return;
  C.because("the rest of the tile is never loaded");
  C.fail(Cluster, Effect::WrongResults,
         "{} with {} loads {} at a time, which must divide the {} tile {}",
         Cluster, C.own(Param::ASrcWidth), Step, C.sideName(), Tile);
}

inline constexpr Check PipelineRules[] = {
    {{"tilelint-ck-prefetch-stages", "The prefetch depth is 1 or 2.",
      "CK has no other v1 pipeline. The Wmma template's pipeline v2 does not "
      "use the depth.",
      "GridwiseGemmPipeline_Selector"},
     {Family::Xdl, Family::XdlLarge, Family::XdlReduce, Family::Wmma},
     Once,
     checkPrefetchStages,
     {Family::Xdl, Gfx942In2026, "NumGemmKPrefetchStage=3",
      "NumGemmKPrefetchStage=2"}},
    {{"tilelint-ck-pipeline", "The pipeline version exists for the scheduler.",
      "Xdl V3 has v1 and v2 with either scheduler, and v3 to v5 with "
      "Intrawave. With DirectLoad it has v1 and v4, both "
      "with Intrawave only. The WMMA V3 templates have v1 with either, and v3 "
      "with Intrawave.",
      "BlockGemmPipeline_Selector"},
     {Family::XdlV3, Family::WmmaV3, Family::WmmaLarge},
     Once,
     checkPipeline,
     {Family::XdlV3, Gfx942In2026,
      "BlkGemmPipeSched=Interwave BlkGemmPipelineVer=v3",
      "BlkGemmPipeSched=Interwave BlkGemmPipelineVer=v2"}},
    {{"tilelint-ck-direct-load-operation",
      "DirectLoad applies no operation to A or B.",
      "The data never passes through registers. This is the second half of the "
      "validation guide's rule 10.",
      "GridwiseGemmMultiD_xdl_cshuffle_v3"},
     {Family::XdlV3},
     PerAxis,
     checkDirectLoadOperation,
     {Family::XdlV3, Gfx950In2026,
      "DirectLoad=true AElementwiseOperation=Scale",
      "DirectLoad=true AElementwiseOperation=PassThrough"}},
    {{"tilelint-ck-direct-load-vector", "A DirectLoad moves 4, 12 or 16 bytes.",
      "CK narrows a width of 8 bytes to 4 by itself.",
      "amd_direct_load_global_to_lds"},
     {Family::XdlV3},
     PerTransfer,
     checkDirectLoadVector,
     {Family::XdlV3, Gfx950In2026,
      "DirectLoad=true ABlockTransferSrcScalarPerVector=1",
      "DirectLoad=true ABlockTransferSrcScalarPerVector=2"}}};

/// These follow the ordinary transfer rules, whose errors come first in CK.
inline constexpr Check LoadRules[] = {
    {{"tilelint-ck-direct-load-cover",
      "A DirectLoad cluster uses every thread and covers the tile.",
      "CK's own test for this is switched off, so a bad cluster compiles to a "
      "kernel that has lost some of its loads.",
      "ThreadGroupTensorSliceTransfer_DirectLoad"},
     {Family::XdlV3},
     PerTransfer,
     checkDirectLoadCover,
     {Family::XdlV3, Gfx950In2026,
      "DirectLoad=true ABlockTransferThreadClusterLengths_AK0_M_AK1=<8,32,1>",
      "DirectLoad=true ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,64,1>"}},
    {{"tilelint-ck-pipeline-loads",
      "Pipelines v3 to v5 need at least one load per thread.",
      "Their schedulers divide by the number of loads, which is the tile's "
      "elements over `BlockSize` times the source "
      "width. On gfx11 and gfx12, v3 does not.",
      "HotLoopScheduler in BlockwiseGemmXdlops_pipeline_v3, v4 and v5"},
     {Family::XdlV3},
     PerTransfer,
     checkPipelineLoads,
     {Family::XdlV3, Gfx90aIn2024,
      "BlkGemmPipelineVer=v3 KPerBlock=16 MPerBlock=64 MXdlPerWave=1 "
      "ABlockTransferThreadClusterLengths_AK0_M_AK1=<2,64,1> "
      "BBlockTransferThreadClusterLengths_BK0_N_BK1=<2,128,1>",
      "BlkGemmPipelineVer=v2 KPerBlock=16 MPerBlock=64 MXdlPerWave=1 "
      "ABlockTransferThreadClusterLengths_AK0_M_AK1=<2,64,1> "
      "BBlockTransferThreadClusterLengths_BK0_N_BK1=<2,128,1>"}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PIPELINERULES_H
