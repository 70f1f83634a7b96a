// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The GEMMs on XDL instructions that have block pipelines: CK's V3 family.

#ifndef TILELINT_RULES_CK_TEMPLATES_PIPELINEDGEMM_H
#define TILELINT_RULES_CK_TEMPLATES_PIPELINEDGEMM_H

#include "Grids.h"

namespace tilelint::ck::runs {

inline constexpr Common WithoutV5 = {
    .Pipelines = {.Versions = XdlPipelines.Versions - PipelineSet{Pipeline::V5},
                  .Interwave = XdlPipelines.Interwave,
                  .DoubleLds = XdlPipelines.DoubleLds,
                  .CountLoads = XdlPipelines.CountLoads}};

inline constexpr Slot PrefetchOptions[] = {
    flag(Param::OtherNumber4, "UseDataCachePrefetch", false,
         Feature::OccupancyParameters),
    flag(Param::OtherNumber5, "UsePackTensor", false,
         Feature::OccupancyParameters)};

inline constexpr TemplateInfo PipelinedGemmTemplates[] = {
    row({Gemm, XdlV3, OnUniversal},
        {.Name = "DeviceGemm_Xdl_CShuffleV3",
         .ShortName = "GemmV3",
         .Parameters = {{ABLayouts, CLayout, ABTypes, CType, GemmAcc,
                         ShuffleType, ABCOperations, Padding, BlockTile, TwoK1s,
                         XdlWaves, UsualCopies, XdlShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsOutput, Permutes,
                         MinimumOccupancy, PrefetchOptions}},
         .Traits = {Trait::AddsAtomically, HostCheck::RefusesDoubleSplit}}),

    row({Gemm, XdlV3, OnUniversal},
        {.Name = "DeviceGemm_Xdl_CShuffleV3R1",
         .ShortName = "GemmV3R1",
         .Parameters = {{ABLayouts, DsLayout, CLayout, ABTypes, DsTypes, CType,
                         GemmAcc, ShuffleType, ABCOperations, Padding,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         CShuffleOutput},
                        {BlockPipeline, ReducedOutputType, ComputeAsOutput}},
         .Traits = {Trait::ReducesWorkspace, Trait::DropsOperationState}}),

    row({Gemm, XdlV3},
        {.Name = "DeviceGemm_Xdl_CShuffle_Streamk_V3",
         .ShortName = "StreamKV3",
         .Parameters = {{ABLayouts, CLayout, ABTypes, CType, GemmAcc,
                         ShuffleType, ABCOperations, Padding, BlockTile, TwoK1s,
                         XdlWaves, UsualCopies, XdlShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsOutput}},
         .Traits = {Trait::OperandsFromA, Trait::PadsLdsRows,
                    Trait::SwizzlesLds, Trait::StreamsK,
                    Trait::LacksGfx11Kernel, Trait::DropsOperationState,
                    Trait::AddsAtomically},
         .Dated = {{HostCheck::TakesRaggedRows, Feature::RaggedMultiD}},
         .Grid = "GridwiseGemm_xdl_cshuffle_streamk_v3"}),

    row({Gemm, XdlV3, OnMultiD, Clamping},
        {.Name = "DeviceGemmMultiD_Xdl_CShuffle_V3",
         .ShortName = "MultiDV3",
         .Parameters = {{ABLayouts, DsLayout, CLayout, ABTypes, DsTypes, CType,
                         GemmAcc, ShuffleType, ABCOperations, Padding,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         CShuffleCluster, CDEWidths},
                        {BlockPipeline, ComputeAsOutput, LdsTypes}},
         .Traits = {Trait::AddsAtomically, Trait::SplitsK}}),

    row({Gemm, XdlV3, OnMultiD},
        {.Name = "DeviceBatchedGemmMultiD_Xdl_CShuffle_V3",
         .ShortName = "BatchedMultiDV3",
         .Since = Feature::BatchedMultiDV3,
         .Parameters = {{ABLayouts, DsLayout, CLayout, ABTypes, DsTypes, CType,
                         GemmAcc, ShuffleType, ABCOperations, Padding,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         CShuffleCluster, CDEWidths},
                        {BlockPipeline, ComputeAsOperands, LdsTypes}},
         .Traits = {Trait::AddsAtomically, Trait::Batched, Trait::SplitsK}}),

    row({Gemm, XdlV3, OnMultiD, WithoutV5},
        {.Name = "DeviceGroupedGemmMultipleDXdlCShuffleTileLoop",
         .ShortName = "TileLoop",
         .Parameters = {{ABLayouts, DsLayout, ELayout, ABTypes, Acc,
                         ShuffleType, DsTypes, EType, Operations, Padding,
                         Prefetch, BlockTile, TwoK1s, XdlWaves, CountedCopies,
                         XdlShuffle, CDECluster, CDEWidths},
                        {BlockPipeline, ComputeAsOutput}},
         .Traits = {Trait::Batched, Trait::SparesWave64},
         .Ignored = Param::PrefetchStages}),

    row({Gemm, XdlV3},
        {.Name = "DeviceGemmMultipleABD_Xdl_CShuffle",
         .ShortName = "MultiABD",
         .Parameters = {{AsBsLayouts, DsLayout, CLayout, AsBsTypes, GemmAcc,
                         ShuffleType, DsTypes, CType, ABCOperations, Padding,
                         Prefetch, BlockTile, TwoK1s, XdlWaves, UsualCopies,
                         XdlShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsOutput}},
         .Traits = {Trait::TakesTuples, Trait::SharesLayouts,
                    Trait::StoresComputeTypes, Trait::PadsLdsRows,
                    Trait::SwizzlesLds, Trait::AddsAtomically},
         .Ignored = Param::PrefetchStages,
         .Grid = "GridwiseGemm_xdl_cshuffle_v3"})};

} // namespace tilelint::ck::runs

#endif // TILELINT_RULES_CK_TEMPLATES_PIPELINEDGEMM_H
