// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The GEMMs and contractions on XDL instructions that have no block pipelines.

#ifndef TILELINT_RULES_CK_TEMPLATES_XDLGEMM_H
#define TILELINT_RULES_CK_TEMPLATES_XDLGEMM_H

#include "Grids.h"

namespace tilelint::ck::runs {

inline constexpr Slot LaterCompute = {.Holds = Param::ACompute,
                                      .Name = "ComputeDataType",
                                      .Since = Feature::LaterGemmParameters};
inline constexpr Slot ComputeType = named(ComputeA, "ComputeType"),
                      ComputeTypeAsOutput =
                          following(ComputeType, Param::EDataType);
inline constexpr Slot FixedNKLdsTypes[] = {{Param::ALdsType, "ALDSType"},
                                           {Param::BLdsType, "BLDSType"}};
inline constexpr Slot StoresFloat = fixed(Param::StoredType, DataType::F32);

inline constexpr Slot ManyReductions[] = {{Param::ReduceAccDataType},
                                          {Param::RsDataType}};
inline constexpr Slot ManyReductionsOutput[] = {
    {Param::ECluster, "CDRThreadTransferClusterLengths_MPerBlock_NPerBlock"},
    {Param::EWidth, "CDEReduceThreadTransferScalarPerVector_NPerBlock"},
    {Param::RWidth}};
inline constexpr Slot NormTile[] = {
    Threads,
    {.Holds = Param::MPerBlock, .FormerName = "GemmMPerBlock"},
    {.Holds = Param::NPerBlock, .FormerName = "GemmNPerBlock"},
    {.Holds = Param::KPerBlock, .FormerName = "GemmKPerBlock"}};
inline constexpr Slot NormOutput[] = {
    {Param::ECluster, "PostShuffleThreadClusterSize_M_N"},
    {Param::EWidth, "PostShuffleScalarPerVector"}};

inline constexpr TemplateInfo XdlGemmTemplates[] = {
    row({Gemm, Xdl, OnMultipleD},
        {.Name = "DeviceGemmMultipleD_Xdl_CShuffle",
         .ShortName = "GemmMultipleD",
         .Parameters = {{ABLayouts, DsLayout, ELayout, ABTypes, Acc,
                         ShuffleType, DsTypes, EType, Operations, Padding,
                         Prefetch, BlockTile, TwoK1s, XdlWaves, CountedCopies,
                         XdlShuffle, Output},
                        {LoopSched, PipelineVer, OneComputeAsOutput}},
         .Traits = Trait::ChecksVectorDims}),

    row({Gemm, Xdl, OnMultipleD},
        {.Name = "DeviceBatchedGemmMultiD_Xdl",
         .ShortName = "BatchedMultiD",
         .Parameters = {{ABLayouts, DsLayout, ELayout, ABTypes, Acc,
                         ShuffleType, DsTypes, EType, Operations, Padding,
                         Prefetch, BlockTile, TwoK1s, XdlWaves, UsualCopies,
                         XdlShuffle, Output},
                        {LoopSched}}}),

    row({Gemm, Xdl, OnMultipleD},
        {.Name = "DeviceGroupedGemm_Xdl",
         .ShortName = "Grouped",
         .Parameters = {{ABLayouts, DsLayout, ELayout, ABTypes, Acc,
                         ShuffleType, DsTypes, EType, Operations, Padding,
                         NumPrefetch, BlockTile, TwoK1s, XdlWaves,
                         GroupedCopies, XdlShuffle, Output},
                        {LoopSched, LaterCompute}}}),

    row({Gemm, Xdl},
        {.Name = "DeviceGroupedGemm_Xdl_Fixed_NK",
         .ShortName = "FixedNK",
         .Parameters = {{ABLayouts, DsLayout, ELayout, ABTypes, Acc,
                         ShuffleType, DsTypes, EType, Operations, Padding,
                         NumPrefetch, BlockTile, TwoK1s, XdlWaves,
                         GroupedCopies, XdlShuffle, Output},
                        {PipelineVer, LoopSched, ComputeType, FixedNKLdsTypes}},
         .Traits = {Trait::OperandsFromA, Trait::CopiesKBatch,
                    Trait::AddsAtomically}}),

    row({Gemm, Xdl, OnMultipleABD},
        {.Name = "DeviceGroupedGemm_Xdl_Multi_ABD_Fixed_NK",
         .ShortName = "FixedNKMultiABD",
         .Parameters = {{AsBsLayouts, DsLayout, ELayout, AsBsTypes, Acc,
                         ShuffleType, DsTypes, EType, Operations, Padding,
                         NumPrefetch, BlockTile, TwoK1s, XdlWaves, UsualCopies,
                         XdlShuffle, Output},
                        {ComputeTypeAsOutput, LoopSched}}}),

    row({Gemm, Xdl, OnCShuffle},
        {.Name = "DeviceGemm_Xdl_CShuffle",
         .ShortName = "Gemm",
         .Parameters = {{ABLayouts, CLayout, ABTypes, CType, GemmAcc,
                         ShuffleType, ABCOperations, Padding, Prefetch,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         CShuffleOutput},
                        {LoopSched, PipelineVer, ComputeAsOutput}}}),

    row({Gemm, Xdl, OnCShuffle},
        {.Name = "DeviceCGemm_4Gemm_Xdl_CShuffle",
         .ShortName = "CGemm",
         .Parameters = {{ABLayouts, CLayout, ABTypes, CType, GemmAcc,
                         ShuffleType, ABCOperations, Padding, Prefetch,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         CShuffleOutput},
                        {LoopSched},
                        {ComputeAsOutput}}}),

    row({Gemm, Xdl},
        {.Name = "DeviceGemm_Xdl_CShuffleV2",
         .ShortName = "GemmV2",
         .Parameters = {{ABLayouts, CLayout, ABTypes, CType, GemmAcc,
                         ShuffleType, ABCOperations, Padding, Prefetch,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         CShuffleOutput},
                        {LoopSched, PipelineVer, ComputeAsOutput}},
         .Traits = {Trait::OperandsFromA, Trait::StoresComputeTypes},
         .Ignored = Param::PrefetchStages,
         .Grid = "GridwiseGemm_xdl_cshuffle_v2"}),

    // With a reduction or a normalization of the output.
    row({Gemm, Xdl, OfOneType},
        {.Name = "DeviceGemmReduce_Xdl_CShuffle",
         .ShortName = "GemmReduce",
         .Parameters = {{ABLayouts, CLayout, ABTypes, CType, GemmAcc,
                         ShuffleType, ReducedTypes, ABCOperations,
                         ReduceOperations, Padding, Prefetch, BlockTile, TwoK1s,
                         XdlWaves, UsualCopies, XdlShuffle, CShuffleOutput,
                         ReduceThreads},
                        {LoopSched}},
         .Grid = "GridwiseGemmReduce_k0mk1_k0nk1_mn_xdl_cshuffle_v1"}),

    row({Gemm, Xdl, OfOneType},
        {.Name = "DeviceBatchedGemmReduce_Xdl_CShuffle",
         .ShortName = "BatchedReduce",
         .Parameters = {{ABLayouts, CLayout, ABTypes, CType, GemmAcc,
                         ShuffleType, ReducedTypes, ABCOperations,
                         ReduceOperations, Padding, Prefetch, BlockTile, TwoK1s,
                         XdlWaves, UsualCopies, XdlShuffle, CShuffleOutput,
                         ReduceThreads},
                        {LoopSched}}}),

    row({Gemm, Xdl, OfOneType},
        {.Name = "DeviceGemmBiasAddReduce_Xdl_CShuffle",
         .ShortName = "BiasAddReduce",
         .Parameters = {{ABLayouts,      CLayout,          ABTypes,
                         CType,          BiasTypes,        GemmAcc,
                         ShuffleType,    ReducedTypes,     ABCOperations,
                         BiasOperation,  ReduceOperations, Padding,
                         Prefetch,       BlockTile,        TwoK1s,
                         XdlWaves,       UsualCopies,      XdlShuffle,
                         CShuffleOutput, ReduceThreads},
                        {LoopSched}},
         .Ignored = {Param::ECluster, Param::EWidth},
         .Grid = "GridwiseGemmBiasAddReduce_k0mk1_k0nk1_mn_xdl_cshuffle_v1"}),

    row({Gemm, Xdl, OfOneType},
        {.Name = "DeviceGemmMultipleDMultipleR_Xdl_CShuffle",
         .ShortName = "MultipleR",
         .Parameters = {{ABLayouts, DELayout, ABTypes, GemmAcc, ShuffleType,
                         DsTypes, EType, ManyReductions, Operations, Reductions,
                         Padding, Prefetch, BlockTile, TwoK1s, XdlWaves,
                         UsualCopies, XdlShuffle, ManyReductionsOutput},
                        {LoopSched}},
         .Traits = Trait::ReducesOutput,
         .OutputRank = 2}),

    row({Gemm, Xdl, OfOneType},
        {.Name = "DeviceGemmMultipleDLayernorm_Xdl_CShuffle",
         .ShortName = "Layernorm",
         .Parameters = {{ABLayouts,   DsLayout,    HLayout,       ABTypes,
                         Acc,         ShuffleType, DsTypes,       NormTypes,
                         HType,       Operations,  NormOperation, Padding,
                         Prefetch,    NormTile,    TwoK1s,        XdlWaves,
                         UsualCopies, XdlShuffle,  NormOutput,    NormThreads},
                        {LoopSched, PipelineVer}},
         .Traits = Trait::ReducesOutput,
         .OutputRank = 2}),

    // The K0 forms.
    row({Gemm, Xdl, OnV2R3},
        {.Name = "DeviceGemmXdl",
         .ShortName = "GemmXdl",
         .Parameters = {{ABTypes, CType, Acc, ABLayouts, CLayout, ABCOperations,
                         Padding, K0Tile, XdlWaves, K0Copies, RegisterOutput},
                        {NumPrefetch, LoopSched, PipelineVer}}}),

    row({Gemm, Xdl, OnV2R3},
        {.Name = "DeviceBatchedGemmXdl",
         .ShortName = "BatchedXdl",
         .Parameters = {{ABTypes, CType, Acc, ABLayouts, CLayout, ABCOperations,
                         K0Tile, XdlWaves, K0Copies, RegisterOutput},
                        {Prefetch, LoopSched, PipelineVer},
                        {AlwaysPadded}}}),

    row({Gemm, Xdl, OnSplitK},
        {.Name = "DeviceGemmXdlSplitKCShuffle",
         .ShortName = "SplitK",
         .Parameters = {{ABTypes, CType, Acc, ABLayouts, CLayout, ABCOperations,
                         Padding, K0Tile, XdlWaves, K0Copies, WmmaShuffle,
                         CCluster, UpperWaveWidth},
                        {ComputeTypeAsOutput, PipelineVer, LoopSched,
                         LdsTypes}}}),

    row({Gemm, Xdl, OnSplitK},
        {.Name = "DeviceGroupedGemmXdlSplitKCShuffle",
         .ShortName = "GroupedSplitK",
         .Parameters = {{ABLayouts, DsLayout, ELayout, ABTypes, Acc,
                         ShuffleType, DsTypes, EType, Operations, Padding,
                         Prefetch, BlockTile, TwoK1s, XdlWaves, GroupedCopies,
                         XdlShuffle, Output},
                        {PipelineVer, LoopSched},
                        {OneComputeAsOutput}},
         .Traits = Trait::AssertsKSplit}),

    row({Gemm, Xdl, OnSplitK},
        {.Name = "DeviceGroupedGemmMultipleDSplitKXdlCShuffleTwoStage",
         .ShortName = "GroupedTwoStage",
         .Parameters = {{ABLayouts, DsLayout, ELayout, ABTypes, Acc,
                         ShuffleType, DsTypes, EType, Operations, Padding,
                         Prefetch, BlockTile, TwoK1s, XdlWaves, KBatchCopies,
                         XdlShuffle, CDECluster, CDEShuffleWidth},
                        {PipelineVer, LoopSched, OneComputeAsOutput},
                        {StoresFloat}}}),

    row({Gemm, Xdl, OfOneType},
        {.Name = "DeviceGemmXdlStreamK",
         .ShortName = "StreamK",
         .Parameters = {{ABTypes, CType, Acc, ABLayouts, CLayout, ABCOperations,
                         K0Tile, XdlWaves, CountedK0Copies, WmmaShuffle,
                         CCluster, UpperWaveWidth},
                        {},
                        {AlwaysPadded}},
         .Traits = {Trait::KPackIsK1, Trait::AddsAtomically},
         .Grid = "GridwiseGemm_bk0mk1_bk0nk1_mn_xdlops_streamk"}),

    row({Contraction, Xdl, OnMultipleD},
        {.Name = "DeviceContractionMultipleD_Xdl_CShuffle",
         .ShortName = "Contraction",
         .Parameters = {{ContractedDims, ABTypes, Acc, ShuffleType, DsTypes,
                         EType, Operations, Padding, Prefetch, BlockTile,
                         TwoK1s, XdlWaves, UsualCopies, XdlShuffle, Output},
                        {OneComputeAsA, LoopSched}},
         .Traits = Trait::ChecksVectorDims,
         .Dated = {{Trait::ReshapesForWave32, Feature::DerivedM}}}),

    row({Contraction, Xdl, OnMultipleD},
        {.Name = "DeviceBatchedContractionMultipleD_Xdl_CShuffle",
         .ShortName = "BatchedContraction",
         .Parameters = {{BatchDims, ContractedDims, ABTypes, Acc, ShuffleType,
                         DsTypes, EType, Operations, Padding, TensorSpecs,
                         Prefetch, BlockTile, TwoK1s, XdlWaves, UsualCopies,
                         XdlShuffle, Output},
                        {LoopSched}},
         .Traits = Trait::ChecksVectorDims}),

    row({Contraction, Xdl, OnMultipleD},
        {.Name = "DeviceGroupedContractionMultipleD_Xdl_CShuffle",
         .ShortName = "GroupedContraction",
         .Parameters = {{ContractedDims, ABTypes, Acc, ShuffleType, DsTypes,
                         EType, Operations, Padding, TensorSpecs, Prefetch,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         Output},
                        {LoopSched}},
         .Traits = Trait::ChecksVectorDims}),

    row({Contraction, Xdl, OnMultipleABD},
        {.Name = "DeviceContractionMultipleABD_Xdl_CShuffle",
         .ShortName = "ContractionMultiABD",
         .Parameters = {{ContractedDims, AsBsTypes, Acc, ShuffleType, DsTypes,
                         EType, Operations, Padding, Prefetch, BlockTile,
                         TwoK1s, XdlWaves, CountedCopies, XdlShuffle, Output},
                        {LoopSched, PipelineVer},
                        {OneComputeAsOutput}}})};

} // namespace tilelint::ck::runs

#endif // TILELINT_RULES_CK_TEMPLATES_XDLGEMM_H
