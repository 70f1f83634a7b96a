// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The V3 GEMMs for quantized models: with a preshuffled B, with scales, and
/// with a mixture of experts (MoE).

#ifndef TILELINT_RULES_CK_TEMPLATES_SCALEDGEMM_H
#define TILELINT_RULES_CK_TEMPLATES_SCALEDGEMM_H

#include "Grids.h"

namespace tilelint::ck::runs {

inline constexpr Common Preshuffled = {
    .Traits = {Trait::PreshufflesB, Trait::PadsLdsRows, Trait::SwizzlesLds,
               Trait::SwizzlesSingleRows, HostCheck::TakesRaggedRows},
    .Pipelines = {.Versions = {Pipeline::V1, Pipeline::V2, Pipeline::V3},
                  .DoubleLds = {Pipeline::V2, Pipeline::V3},
                  .CountLoads = Pipeline::V3}};
inline constexpr Common BlockScaled = {
    .Traits = {Trait::PreshufflesB, Trait::PadsLdsRows, Trait::SwizzlesLds,
               Trait::SwizzlesSingleRows, Trait::ScalesRows,
               Trait::AlwaysDoubles, HostCheck::TakesRaggedRows},
    .Pipelines = {.Versions = {Pipeline::V1, Pipeline::V3},
                  .DoubleLds = Pipeline::V3,
                  .CountLoads = Pipeline::V3}};
inline constexpr Common ABScaled = {
    .Traits = {Trait::AlwaysDoublesFloat8, Trait::PadsLdsRows,
               Trait::SwizzlesLds},
    .Dated = {{{Trait::SwizzlesSingleRows, Trait::ScalesRows,
                HostCheck::TakesRaggedRows, Trait::SplitsK},
               Feature::RowScales}},
    .Pipelines = {.Versions = {Pipeline::V1, Pipeline::V2, Pipeline::V3},
                  .CountLoads = {Pipeline::V1, Pipeline::V3}},
    .Grid = "GridwiseGemmMultiD_ABScale_xdl_cshuffle_v3"};
inline constexpr Common BScaled = {
    .Traits = {Trait::OperandsFromA, Trait::PadsLdsRows, Trait::SwizzlesLds,
               Trait::AddsAtomically, HostCheck::TakesRaggedRows},
    .Dated = {{Trait::PlainLdsInV4, Feature::UnswizzledV4}},
    .Pipelines = {.Versions = XdlPipelines.Versions,
                  .Interwave = Pipeline::V2,
                  .DoubleLds = XdlPipelines.DoubleLds,
                  .CountLoads = XdlPipelines.CountLoads},
    .Grid = "GridwiseGemm_xdl_cshuffle_v3"};
inline constexpr Common Microscaled = {
    .Traits = {Trait::Microscaled, Trait::AddsAtomically,
               HostCheck::TakesRaggedRows},
    .Pipelines = {.Versions = {Pipeline::V1, Pipeline::V3}}};
/// What a DirectLoad does not use.
inline constexpr Common LoadingDirectly = {
    .Ignored = {Param::AAccessOrder, Param::BAccessOrder, Param::ADstWidth,
                Param::BDstWidth}};
inline constexpr Common TwoTilesInV3 = {
    .Pipelines = {.Versions = {Pipeline::V1, Pipeline::V3},
                  .DoubleLds = Pipeline::V3}};
inline constexpr Common OnlyV3 = {
    .Pipelines = {.Versions = Pipeline::V3, .DoubleLds = Pipeline::V3}};

inline constexpr Slot ScaleBlockSize = {Param::ScaleBlockK, "ScaleBlockSize"};
inline constexpr Slot LoadsDirectly = fixed(Param::DirectLoad, true);
inline constexpr Slot Routing[] = {
    {.Holds = Param::OtherNumber1, .Name = "ActivationOP", .Default = 0},
    {Param::NSwizzle},
    flag(Param::IsInputGemm, {}, true)};
inline constexpr Slot MulRoutedWeight = flag(Param::MulRoutedWeight, {}, true),
                      PerTokenQuant =
                          flag(Param::OtherNumber4, "PerTokenQuant", true),
                      IndexType = named(fixed(Param::OtherType3, DataType::I32),
                                        "IndexType");
inline constexpr Slot BlockScaleRouting[] = {
    {.Holds = Param::IsSplitK, .Since = Feature::ExpertSplitK},
    flag(Param::MulRoutedWeight, {}, false)};

inline constexpr TemplateInfo ScaledGemmTemplates[] = {
    row({Gemm, XdlV3, Preshuffled},
        {.Name = "DeviceGemmMultiD_Xdl_CShuffle_V3_BPreshuffle",
         .ShortName = "MultiDPreshuffle",
         .Since = Feature::PreshuffledGemms,
         .Parameters = {{ABLayouts, DsLayout, CLayout, ABTypes, DsTypes, CType,
                         GemmAcc, ShuffleType, ABCOperations, Padding,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         CShuffleCluster, CDEWidths},
                        {BlockPipeline, ComputeAsOutput, LdsTypes}},
         .Traits = {Trait::DoublesBytesByDepth, Trait::AddsAtomically,
                    Trait::SplitsK},
         .Dated = {{Trait::SkipsUnevenShuffle, Feature::DerivedRepeat}},
         .Grid = "GridwiseGemmMultiD_xdl_cshuffle_v3_b_preshuffle"}),

    row({Gemm, XdlV3, Preshuffled},
        {.Name = "DeviceGemm_Xdl_CShuffleV3_BPreshuffle",
         .ShortName = "Preshuffle",
         .Since = Feature::PreshuffledGemms,
         .Parameters = {{ABLayouts, CLayout, ABTypes, CType, GemmAcc,
                         ShuffleType, ABCOperations, Padding, BlockTile, TwoK1s,
                         XdlWaves, UsualCopies, XdlShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsOutput, Permutes}},
         .Traits = {Trait::OperandsFromA, Trait::NeverDoubles,
                    Trait::LacksGfx11Kernel, Trait::AddsAtomically,
                    Trait::SplitsK},
         .Dated = {{HostCheck::RefusesRdnaSplit, Feature::NoGfx12Split}},
         .Grid = "GridwiseGemm_xdl_cshuffle_v3_b_preshuffle"}),

    row({Gemm, XdlV3, ABScaled, Clamping},
        {.Name = "DeviceGemmMultiD_ABScale_Xdl_CShuffle_V3",
         .ShortName = "ABScale",
         .Parameters =
             {{ABLayouts,   DsLayout,        CLayout,  AType,    AScaleType,
               BType,       BScaleType,      DsTypes,  CType,    GemmAcc,
               ShuffleType, ABCOperations,   Padding,  Threads,  ScaleBlocks,
               MNTile,      KTile,           TwoK1s,   XdlWaves, UsualCopies,
               XdlShuffle,  CShuffleCluster, CDEWidths},
              {BlockPipeline, ComputeAsOutput, LdsTypes}},
         .Dated = {{Trait::AddsAtomically, Feature::DerivedM}}}),

    row({Gemm, XdlV3, BlockScaled, Clamping},
        {.Name = "DeviceGemmMultiD_BlockScale_Xdl_CShuffle_V3_BPreshuffle",
         .ShortName = "BlockScale",
         .Since = Feature::PreshuffledGemms,
         .Parameters =
             {{ABLayouts,   DsLayout,        CLayout,  AType,    AScaleType,
               BType,       BScaleType,      DsTypes,  CType,    GemmAcc,
               ShuffleType, ABCOperations,   Padding,  Threads,  ScaleBlocks,
               MNTile,      KTile,           TwoK1s,   XdlWaves, UsualCopies,
               XdlShuffle,  CShuffleCluster, CDEWidths},
              {BlockPipeline, ComputeAsOutput, LdsTypes}},
         .Grid = "GridwiseGemmMultiD_blockscale_xdl_cshuffle_v3_b_preshuffle"}),

    // A header of its own defines this second template of that name.
    row({Gemm, XdlV3, BScaled},
        {.Name = "DeviceGemm_Xdl_CShuffleV3",
         .ShortName = "BScale",
         .Since = Feature::BScaleGemms,
         .Parameters = {{ABLayouts, CLayout, ABTypes, BScaleType, CType,
                         GemmAcc, ShuffleType, ABCOperations, Padding, Threads,
                         BScaleBlocks, MNTile, KTile, TwoK1s, XdlWaves,
                         UsualCopies, XdlShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsOutput, Permutes}},
         .Traits = Trait::SplitsK}),

    row({Gemm, XdlV3, BScaled},
        {.Name = "DeviceBatchedGemm_Xdl_CShuffleV3_BScale",
         .ShortName = "BatchedBScale",
         .Since = Feature::BScaleGemms,
         .Parameters = {{ABLayouts, CLayout, ABTypes, BScaleType, CType,
                         GemmAcc, ShuffleType, ABCOperations, Padding, Threads,
                         BScaleBlocks, MNTile, KTile, TwoK1s, XdlWaves,
                         UsualCopies, XdlShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsOutput, Permutes}},
         .Traits = {Trait::Batched, Trait::SplitsK, Trait::ClearsOneOutput},
         .Dated = {{HostCheck::RefusesRdnaSplit, Feature::NoGfx12Split}}}),

    row({Gemm, XdlV3, Microscaled, LoadingDirectly, TwoTilesInV3},
        {.Name = "DeviceGemmMX_Xdl_CShuffleV3",
         .ShortName = "MX",
         .Since = Feature::PackedMicroscaling,
         .Parameters = {{ABLayouts, CLayout, AType, AScaleType, BType,
                         BScaleType, CType, GemmAcc, ShuffleType, ABCOperations,
                         Padding, ScaleBlockSize, BlockTile, TwoK1s, XdlWaves,
                         UsualCopies, XdlShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsOperands, MinimumOccupancy},
                        {LoadsDirectly}},
         .Traits = {Trait::SplitsK, HostCheck::LacksDepthCheck},
         .Grid = "GridwiseGemmMX_xdl_cshuffle_v3"}),

    row({Moe, XdlV3, Preshuffled, Clamping},
        {.Name = "DeviceMoeGemm",
         .ShortName = "Moe",
         .Since = Feature::PreshuffledGemms,
         .Parameters = {{ABLayouts, DsLayout, CLayout, ABTypes, DsTypes, CType,
                         GemmAcc, ShuffleType, ABCOperations, Padding,
                         BlockTile, TwoK1s, XdlWaves, UsualCopies, XdlShuffle,
                         CShuffleCluster, CDEWidths},
                        {BlockPipeline, Routing, MulRoutedWeight, PerTokenQuant,
                         IndexType, ComputeAsOutput, LdsTypes}},
         .Traits = {Trait::OperandsFromA, Trait::AlwaysDoubles,
                    Trait::AddsAtomically, HostCheck::LacksDepthCheck},
         .Grid = "GridwiseMoeGemm"}),

    row({Moe, XdlV3, BlockScaled, Clamping},
        {.Name = "DeviceMoeGemmBlockScale",
         .ShortName = "MoeBlockScale",
         .Since = Feature::PreshuffledGemms,
         .Parameters =
             {{ABLayouts,   DsLayout,        CLayout,  AType,    AScaleType,
               BType,       BScaleType,      DsTypes,  CType,    GemmAcc,
               ShuffleType, ABCOperations,   Padding,  Threads,  ScaleBlocks,
               MNTile,      KTile,           TwoK1s,   XdlWaves, UsualCopies,
               XdlShuffle,  CShuffleCluster, CDEWidths},
              {BlockPipeline, Routing, BlockScaleRouting, IndexType,
               ComputeAsOutput, LdsTypes}},
         .Traits = {Trait::AddsAtomically, Trait::SplitsK,
                    HostCheck::LacksDepthCheck},
         .Grid = "GridwiseMoeGemmBlockScale"}),

    row({Moe, XdlV3, Microscaled, LoadingDirectly, OnlyV3},
        {.Name = "DeviceMoeGemmMX",
         .ShortName = "MoeMX",
         .Since = Feature::PackedMicroscaling,
         .Parameters = {{ABLayouts,  DsLayout,        CLayout,
                         AType,      AScaleType,      BType,
                         BScaleType, DsTypes,         CType,
                         GemmAcc,    ShuffleType,     ABCOperations,
                         Padding,    ScaleBlockSize,  BlockTile,
                         TwoK1s,     XdlWaves,        UsualCopies,
                         XdlShuffle, CShuffleCluster, CDEWidths},
                        {BlockPipeline, Routing, MulRoutedWeight, IndexType,
                         ComputeAsOperands},
                        {LoadsDirectly}},
         .Traits = HostCheck::LacksDepthCheck,
         .Grid = "GridwiseMoeGemmMX"}),

    row({Moe, XdlV3, Microscaled},
        {.Name = "DeviceMoeGemmMXBNS",
         .ShortName = "MoeMXBNS",
         .Since = Feature::PackedMicroscaling,
         .Parameters = {{ABLayouts,  DsLayout,        CLayout,
                         AType,      AScaleType,      BType,
                         BScaleType, DsTypes,         CType,
                         GemmAcc,    ShuffleType,     ABCOperations,
                         Padding,    ScaleBlockSize,  BlockTile,
                         TwoK1s,     XdlWaves,        UsualCopies,
                         XdlShuffle, CShuffleCluster, CDEWidths},
                        {BlockPipeline, Routing, MulRoutedWeight, IndexType,
                         ComputeAsOperands}},
         .Traits = HostCheck::LacksDepthCheck,
         .Grid = "GridwiseMoeGemmMXBNS"}),

    row({Moe, XdlV3, Microscaled, LoadingDirectly, TwoTilesInV3},
        {.Name = "DeviceMoeGemmMXBPreShuffle",
         .ShortName = "MoeMXPreshuffle",
         .Since = Feature::PackedMicroscaling,
         .Parameters = {{ABLayouts,  DsLayout,        CLayout,
                         AType,      AScaleType,      BType,
                         BScaleType, DsTypes,         CType,
                         GemmAcc,    ShuffleType,     ABCOperations,
                         Padding,    ScaleBlockSize,  BlockTile,
                         TwoK1s,     XdlWaves,        UsualCopies,
                         XdlShuffle, CShuffleCluster, CDEWidths},
                        {BlockPipeline, Routing, MulRoutedWeight, IndexType,
                         ComputeAsOperands},
                        {LoadsDirectly}},
         .Traits = {Trait::PreshufflesB, HostCheck::LacksDepthCheck},
         .Grid = "GridwiseMoeGemmMX_BPreshuffle"})};

} // namespace tilelint::ck::runs

#endif // TILELINT_RULES_CK_TEMPLATES_SCALEDGEMM_H
