// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The backward convolutions, and the forward ones that have no groups. For the
/// gradient of the data, A is the output's gradient and B the weights. For that
/// of the weights, A is the same and B the input.

#ifndef TILELINT_RULES_CK_TEMPLATES_CONVBWD_H
#define TILELINT_RULES_CK_TEMPLATES_CONVBWD_H

#include "Grids.h"

namespace tilelint::ck::runs {

inline constexpr Slot DataOperations[] = {
    {Param::AOperation, "AElementwiseOp"},
    {Param::BOperation, "BElementwiseOp"},
    {Param::CDEOperation, "CDEElementwiseOp"}};
inline constexpr Slot DataSpec = {Param::ConvSpec,
                                  "ConvBackwardDataSpecialization"};
inline constexpr Slot DataPadding[] = {{Param::PadsM}, {Param::PadsN}};
inline constexpr Slot DataWidths = {Param::EWidths,
                                    "CShuffleBlockTransferScalarPerVector"};
inline constexpr Slot DataCompute[] = {{Param::ACompute, "AComputeType"},
                                       {Param::BCompute, "BComputeType"}};
inline constexpr Slot DataTransposes[] = {
    {.Holds = Param::TransposeSrcWidth,
     .Name = "MaxTransposeTransferInScalarPerVector",
     .Since = Feature::ChannelsFirstWeights},
    {.Holds = Param::TransposeDstWidth,
     .Name = "MaxTransposeTransferOutScalarPerVector",
     .Since = Feature::ChannelsFirstWeights}};
inline constexpr Slot PlainDataTensors[] = {
    {Param::EDataType, "InDataType"},
    {Param::BDataType, "WeiDataType"},
    {Param::ADataType, "OutDataType"},
    Acc,
    {Param::CDEOperation, "InElementwiseOperation"},
    {Param::BOperation, "WeiElementwiseOperation"},
    {Param::AOperation, "OutElementwiseOperation"}};

inline constexpr Slot WeightLayouts[] = {{Param::BLayout, "InLayout"},
                                         {Param::ELayout, "WeiLayout"},
                                         {Param::ALayout, "OutLayout"}};
inline constexpr Slot WeightTypes[] = {{Param::BDataType, "InDataType"},
                                       {Param::EDataType, "WeiDataType"},
                                       {Param::ADataType, "OutDataType"}};
inline constexpr Slot WeightOperations[] = {
    {Param::BOperation, "InElementwiseOperation"},
    {Param::CDEOperation, "WeiElementwiseOperation"},
    {Param::AOperation, "OutElementwiseOperation"}};
inline constexpr Slot WeightSpec = {Param::ConvSpec,
                                    "ConvBackwardWeightSpecialization"};
/// In spite of its name, this counts elements.
inline constexpr Slot MisnamedKTile = named(KTile, "K0PerBlock");
inline constexpr Slot ABK1 = {Param::AK1, "ABK1"},
                      MergedGroups = {Param::GroupsToMerge};
inline constexpr Slot Transposes[] = {{Param::TransposeSrcWidth},
                                      {Param::TransposeDstWidth}};
inline constexpr Slot WeightTransposes[] = {
    {.Holds = Param::TransposeSrcWidth,
     .Name = "MaxTransposeTransferSrcScalarPerVector",
     .Since = Feature::WeightTransposes},
    {.Holds = Param::TransposeDstWidth,
     .Name = "MaxTransposeTransferDstScalarPerVector",
     .Since = Feature::WeightTransposes}};

/// What these do to a backward kernel is not known.
inline constexpr Slot LaterWeightOptions[] = {
    flag(Param::OtherNumber1, "DirectLoad", false, Feature::BackwardDirectLoad),
    {.Holds = Param::OtherNumber2,
     .Name = "NumGroupsToMerge",
     .Since = Feature::BackwardDirectLoad,
     .Default = 1}};
inline constexpr Slot LargeTensors = {.Holds = Param::LargeTensors,
                                      .Since = Feature::LargeTensorsParameter};

inline constexpr Slot PlainFwdTensors[] = {
    {Param::ADataType, "InDataType"},
    {Param::BDataType, "WeiDataType"},
    {Param::EDataType, "OutDataType"},
    Acc,
    {Param::AOperation, "InElementwiseOperation"},
    {Param::BOperation, "WeiElementwiseOperation"},
    {Param::CDEOperation, "OutElementwiseOperation"}};
inline constexpr Slot FwdSpec = {Param::ConvSpec},
                      OutStore = {Param::OtherStore,
                                  "OutGlobalMemoryDataOperation"};
inline constexpr Slot RepeatsCluster = {
    Param::ECluster, "CBlockTransferClusterLengths_MBlock_MXdlPerWave_"
                     "MWaveMPerXdl_NBlock_NXdlPerWave_NWaveNPerXdl"};
inline constexpr Slot TwoDims = fixed(Param::NDimSpatial, 2);

inline constexpr Common GroupedData = {.Traits = {Trait::NarrowsTransposes,
                                                  Trait::Lacks1D,
                                                  HostCheck::ChecksVectorDims}};
inline constexpr Common OnWeightGrid = {
    .Traits = {Trait::PadsLdsBanks, Trait::NarrowsTransposes,
               Trait::StoresComputeTypes, Trait::CopiesKBatch,
               HostCheck::ChecksVectorDims, Trait::AddsAtomically,
               Trait::OnlyAddsAtomically, Trait::SplitsK,
               HostCheck::ChecksGemmSize}};
inline constexpr Common OnConvV3 = {
    .Traits = {Trait::OperandsFromA, Trait::SwizzlesLds,
               Trait::ForcesLdsPadding, HostCheck::ChecksVectorDims,
               Trait::AddsAtomically, Trait::PassThroughOnly, Trait::SplitsK}};
inline constexpr Common WeightWmmaV3 = {.Traits = {HostCheck::ChecksVectorDims,
                                                   Trait::AddsAtomically,
                                                   Trait::SplitsK}};
/// The forward ones without groups always copy along K.
inline constexpr Common FixedCopies = {
    .Traits = HostCheck::ChecksVectorDims,
    .Ignored = {Param::AArrangeOrder, Param::BArrangeOrder, Param::AAccessOrder,
                Param::BAccessOrder, Param::EVectorDim}};

inline constexpr TemplateInfo ConvBwdTemplates[] = {
    row({BackwardData, GroupedData, Xdl, OnMultipleD},
        {.Name = "DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1",
         .ShortName = "BwdData",
         .Parameters = {{ConvTensors, DataOperations, DataSpec, DataPadding,
                         Prefetch, BlockTile, TwoK1s, XdlWaves, CountedCopies,
                         XdlShuffle, Output},
                        {LoopSched, DataCompute, DataTransposes}},
         .Traits = {HostCheck::RefusesRdnaSplit,
                    HostCheck::SplitsOnlyPassThrough, Trait::OneOperandType},
         .Dated = {{Trait::FlattensOneGroup, Feature::FlatBackwardData},
                   {Trait::ChannelsFirst, Feature::ChannelsFirstWeights},
                   {Trait::InPlace, Feature::InPlaceLayouts},
                   {{Trait::SplitsK, Trait::AddsAtomically,
                     Trait::AddsWholeWords},
                    Feature::DTensorsEverywhere}}}),

    row({BackwardData, GroupedData, OnWmma},
        {.Name = "DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffle",
         .ShortName = "BwdDataWmma",
         .Parameters = {{ConvTensors, DataOperations, DataSpec, K0Tile,
                         UpperWmmaWaves, UsualCopies, WmmaShuffle,
                         ShuffledOutput},
                        {Prefetch, LoopSched, PipelineVer},
                        {AlwaysPadded}}}),

    row({BackwardData, GroupedData, OnWmmaV3},
        {.Name = "DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffleV3",
         .ShortName = "BwdDataWmmaV3",
         .Since = Feature::PipelinedWmma,
         .Parameters = {{ConvTensors, DataOperations, DataSpec, DataPadding,
                         BlockTile, TwoK1s, WmmaWaves, CountedCopies,
                         WmmaShuffle, CShuffleCluster, DataWidths},
                        {BlockPipeline, DataCompute, DataTransposes}},
         .Traits = {Trait::ChannelsFirst, Trait::InPlace, Trait::AddsAtomically,
                    Trait::AddsWholeWords, Trait::SplitsK,
                    HostCheck::SplitsOnlyPassThrough}}),

    row({BackwardData, Xdl, OnV2R3},
        {.Name = "DeviceConvNdBwdDataNwcKxcNwk_Xdl",
         .ShortName = "PlainBwdData",
         .Parameters = {{Rank, PlainDataTensors, DataSpec, K0Tile,
                         RenamedXdlWaves, K0Copies, RegisterOutput},
                        {},
                        {NeverPadded}},
         .Traits = {HostCheck::DropsPartialK1, HostCheck::ChecksVectorDims},
         .Ignored = Param::EVectorDim}),

    row({BackwardData, Xdl, OnV2R3},
        {.Name = "DeviceConv2dBwdDataXdl_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_"
                 "N_Ho_Wo_K",
         .ShortName = "BwdData2d",
         .Parameters = {{PlainDataTensors, DataSpec, K0Tile, RenamedXdlWaves,
                         K0Copies, RegisterOutput},
                        {},
                        {TwoDims, NeverPadded}},
         .Traits = {HostCheck::DropsPartialK1, HostCheck::ChecksVectorDims},
         .Ignored = Param::EVectorDim}),

    row({BackwardData, OnDl},
        {.Name = "DeviceConvNdBwdDataNwcKxcNwk_Dl",
         .ShortName = "BwdDataDl",
         .Parameters = {{Rank, PlainDataTensors, DataSpec, DlTuning},
                        {},
                        {NeverPadded}},
         .Traits = HostCheck::RefusesCdna}),

    row({BackwardWeight, Xdl, OnWeightGrid},
        {.Name = "DeviceGroupedConvBwdWeight_Xdl_CShuffle",
         .ShortName = "BwdWeight",
         .Parameters = {{Rank, WeightLayouts, WeightTypes, Acc,
                         WeightOperations, WeightSpec, K0Tile, RenamedXdlWaves,
                         K0Copies, XdlShuffle, CCluster, WaveWidth},
                        {ComputeAsB, WeightTransposes}},
         .Dated = {{Trait::ChannelsFirst, Feature::WeightTransposes}}}),

    row({BackwardWeight, Xdl, OnWeightGrid},
        {.Name = "DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle",
         .ShortName = "BwdWeightMultipleD",
         .Parameters = {{Rank, WeightLayouts, DsLayout, WeightTypes, Acc,
                         DsTypes, WeightOperations, WeightSpec, K0Tile,
                         RenamedXdlWaves, K0Copies, XdlShuffle, CCluster,
                         WaveWidth},
                        {ComputeAsB},
                        {StoresAccumulators}},
         .Traits = Trait::NarrowsStores}),

    row({BackwardWeight, XdlV3, OnConvV3},
        {.Name = "DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle",
         .ShortName = "BwdWeightTwoStage",
         .Parameters = {{Rank, WeightLayouts, WeightTypes, Acc,
                         WeightOperations, WeightSpec, BlockTile, OneK1,
                         RenamedXdlWaves, K0Copies, XdlShuffle, CCluster,
                         WaveWidth},
                        {BlockPipeline, MergedGroups, ComputeAsB, Transposes,
                         LargeTensors},
                        {StoresAccumulators}},
         .Traits = {Trait::ChannelsFirst, Trait::Lacks1D,
                    HostCheck::RefusesRdnaSplit}}),

    row({BackwardWeight, XdlV3, OnConvV3},
        {.Name = "DeviceGroupedConvBwdWeight_Xdl_CShuffleV3",
         .ShortName = "BwdWeightV3",
         .Since = Feature::BackwardWeightV3,
         .Parameters =
             {{Rank, WeightLayouts, WeightTypes, Acc, WeightOperations,
               WeightSpec, Threads, MNTile, MisnamedKTile, OneK1,
               RenamedXdlWaves, K0Copies, XdlShuffle, CCluster, WaveWidth},
              {BlockPipeline, ComputeAsB, LaterWeightOptions, LargeTensors}},
         .Traits = HostCheck::ChecksGemmSize}),

    row({BackwardWeight, OnWmma},
        {.Name = "DeviceGroupedConvBwdWeight_Wmma_CShuffle",
         .ShortName = "BwdWeightWmma",
         .Parameters = {{Rank, WeightLayouts, WeightTypes, Acc,
                         WeightOperations, WeightSpec, K0Tile, UpperWmmaWaves,
                         K0Copies, WmmaShuffle, CShuffleOutput},
                        {Prefetch, LoopSched, PipelineVer}},
         .Traits = {HostCheck::ChecksVectorDims, Trait::Only3D}}),

    row({BackwardWeight, OnWmmaV3, WeightWmmaV3},
        {.Name = "DeviceGroupedConvBwdWeight_Wmma_CShuffleV3",
         .ShortName = "BwdWeightWmmaV3",
         .Since = Feature::PipelinedWmma,
         .Parameters = {{Rank, WeightLayouts, WeightTypes, Acc,
                         WeightOperations, WeightSpec, BlockTile, ABK1,
                         WmmaWaves, WeightCopies, WmmaShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsB, WeightTransposes}},
         .Traits = {Trait::NarrowsTransposes, Trait::PassThroughOnly,
                    Trait::ChannelsFirst}}),

    row({BackwardWeight, OnWmmaV3, WeightWmmaV3},
        {.Name = "DeviceGroupedConvBwdWeightMultipleD_Wmma_CShuffleV3",
         .ShortName = "BwdWeightMultipleDWmmaV3",
         .Since = Feature::PipelinedWmma,
         .Parameters = {{Rank, WeightLayouts, DsLayout, WeightTypes, Acc,
                         DsTypes, WeightOperations, WeightSpec, BlockTile, ABK1,
                         WmmaWaves, WeightCopies, WmmaShuffle, CShuffleOutput},
                        {BlockPipeline, ComputeAsB},
                        {StoresAccumulators}},
         .Traits = Trait::NarrowsStores}),

    row({BackwardWeight, OnWmmaV3, WeightWmmaV3},
        {.Name = "DeviceGroupedConvBwdWeightTwoStage_Wmma_CShuffleV3",
         .ShortName = "BwdWeightTwoStageWmmaV3",
         .Since = Feature::PipelinedWmma,
         .Parameters = {{Rank, WeightLayouts, WeightTypes, Acc,
                         WeightOperations, WeightSpec, BlockTile, ABK1,
                         WmmaWaves, WeightCopies, WmmaShuffle, CShuffleOutput},
                        {BlockPipeline, MergedGroups, ComputeAsB, Transposes},
                        {StoresAccumulators}},
         .Traits = {Trait::PassThroughOnly, Trait::ChannelsFirst,
                    Trait::Lacks1D}}),

    row({BackwardWeight, OnDl},
        {.Name = "DeviceGroupedConvBwdWeight_Dl",
         .ShortName = "BwdWeightDl",
         .Parameters = {{Rank, WeightLayouts, WeightTypes, Acc,
                         WeightOperations, WeightSpec, DlTuning}},
         .Traits = Trait::CopiesKBatch}),

    row({PlainConvFwd, Xdl, OnV2R3, FixedCopies},
        {.Name = "DeviceConv2dFwdXdl_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_"
                 "Ho_Wo_K",
         .ShortName = "Fwd2d",
         .Parameters = {{PlainFwdTensors, FwdSpec, K0Tile, RenamedXdlWaves,
                         K0Copies, RegisterOutput},
                        {},
                        {TwoDims}}}),

    row({PlainConvFwd, Xdl, OfOneType, FixedCopies},
        {.Name = "DeviceConv2dFwdXdl_C_Shuffle_Input_N_Hi_Wi_C_Weight_K_Y_X_C_"
                 "Output_N_Ho_Wo_K",
         .ShortName = "ShuffledFwd2d",
         .Parameters = {{PlainFwdTensors, FwdSpec, K0Tile, RenamedXdlWaves,
                         K0Copies, XdlShuffle, RepeatsCluster, WaveWidth},
                        {},
                        {TwoDims}},
         .OutputRank = 6}),

    row({PlainConvFwd, Xdl, OfOneType, FixedCopies},
        {.Name = "DeviceConv2dFwdXdl_C_Shuffle_Bias_Activation_Input_N_Hi_Wi_C_"
                 "Weight_K_Y_X_C_Output_N_Ho_Wo_K",
         .ShortName = "BiasFwd2d",
         .Parameters = {{PlainFwdTensors, OutStore, FwdSpec, K0Tile,
                         RenamedXdlWaves, K0Copies, XdlShuffle, RepeatsCluster,
                         WaveWidth},
                        {},
                        {TwoDims}},
         .Traits = Trait::KPackIsK1,
         .OutputRank = 6}),

    row({PlainConvFwd, Xdl, OfOneType, FixedCopies},
        {.Name = "DeviceConv2dFwdXdl_C_Shuffle_Bias_Activation_Add_Input_N_Hi_"
                 "Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K",
         .ShortName = "BiasAddFwd2d",
         .Parameters = {{PlainFwdTensors, FwdSpec, K0Tile, RenamedXdlWaves,
                         K0Copies, XdlShuffle, RepeatsCluster, WaveWidth},
                        {},
                        {TwoDims}},
         .Traits = Trait::KPackIsK1,
         .OutputRank = 6})};

} // namespace tilelint::ck::runs

#endif // TILELINT_RULES_CK_TEMPLATES_CONVBWD_H
