// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The forward convolutions. <tilelint/validation.hpp> knows these and no
/// others.

#ifndef TILELINT_RULES_CK_TEMPLATES_CONVFWD_H
#define TILELINT_RULES_CK_TEMPLATES_CONVFWD_H

#include "Runs.h"

namespace tilelint::ck {
namespace runs {

inline constexpr Slot ConvSpecs[] = {{Param::ConvSpec}, {Param::GemmSpec}};

inline constexpr Slot XdlDefaults[] = {{Param::ACompute},
                                       {Param::BCompute},
                                       {Param::LoopScheduler},
                                       {Param::GroupsToMerge}};
inline constexpr Slot XdlV3Defaults[] = {
    {Param::Scheduler},
    {Param::BlockPipeline},
    {Param::ACompute},
    {Param::BCompute},
    {.Holds = Param::DirectLoad, .Since = Feature::DirectLoad},
    {.Holds = Param::GroupsToMerge, .Since = Feature::LargeTensorsParameter},
    {.Holds = Param::LargeTensors, .Since = Feature::LargeTensorsParameter}};
inline constexpr Slot XdlLargeDefaults[] = {
    {Param::ACompute}, {Param::BCompute}, {Param::LoopScheduler}};
inline constexpr Slot WmmaDefaults[] = {{Param::LoopScheduler},
                                        {Param::GridPipeline}};
inline constexpr Slot WmmaV3Defaults[] = {
    {Param::Scheduler},
    {Param::BlockPipeline},
    {.Holds = Param::ThreadTileTransfer, .Since = Feature::ThreadTileParameter},
    {Param::ACompute},
    {Param::BCompute},
    {Param::GroupsToMerge}};
inline constexpr Slot WmmaLargeDefaults[] = {{Param::Scheduler},
                                             {Param::BlockPipeline},
                                             {Param::ACompute},
                                             {Param::BCompute}};

inline constexpr Slot WaveletTile[] = {
    {Param::ConvSpec},
    {Param::LoadThreads},
    {Param::BlockSize, "TileMathThreadGroupSize"},
    {Param::MPerBlock},
    {Param::NPerBlock},
    {Param::KPerBlock}};
inline constexpr Slot WaveletDefaults[] = {
    {Param::ACompute},   {Param::BCompute},  {Param::GroupsToMerge},
    {Param::DirectLoad}, {Param::TensorDma}, {Param::NamedBarrier}};

inline constexpr Slot ReducedTensors[] = {
    {Param::NDimSpatial},      {Param::ALayout},
    {Param::BLayout},          {Param::ELayout, "DELayout"},
    {Param::RLayout},          {Param::ADataType},
    {Param::BDataType},        {Param::AccDataType},
    {Param::CShuffleDataType}, {Param::DsDataType},
    {Param::EDataType},        {Param::ReduceAccDataType},
    {Param::RsDataType}};
inline constexpr Slot ReducedOutput[] = {
    {Param::ECluster, "CDRThreadTransferClusterLengths_MPerBlock_NPerBlock"},
    {Param::EWidth},
    {Param::RWidth}};
inline constexpr Slot ReduceDefaults[] = {{Param::LoopScheduler}};

inline constexpr Slot DlTensors[] = {{Param::NDimSpatial}, {Param::ADataType},
                                     {Param::BDataType},   {Param::DsDataType},
                                     {Param::EDataType},   {Param::AccDataType},
                                     {Param::ALayout},     {Param::BLayout},
                                     {Param::DsLayout},    {Param::ELayout}};
inline constexpr Slot PlainDlTensors[] = {
    {Param::NDimSpatial},
    {Param::ADataType},
    {Param::BDataType},
    {Param::EDataType, "CDataType"},
    {Param::AccDataType},
    {Param::ALayout},
    {Param::BLayout},
    {Param::ELayout, "CLayout"},
    {Param::AOperation},
    {Param::BOperation},
    {Param::CDEOperation, "CElementwiseOperation"}};

inline constexpr TemplateInfo ConvFwdTemplates[] = {
    {.Name = "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle",
     .ShortName = "Xdl",
     .Parameters = {{ConvTensors, Operations, ConvSpecs, Prefetch, BlockTile,
                     TwoK1s, XdlWaves, CopyOfA, PadOfA, CopyOfB, PadOfB,
                     XdlShuffle, Output},
                    {XdlDefaults}},
     .Traits = {Trait::Xdl, Trait::Matrix, Trait::AssertsKSplit,
                Trait::StoresComputeTypes, Trait::ConvertsOperands,
                Trait::TakesTuples, Trait::ChannelsFirst,
                Trait::VectorsAlongGroups, HostCheck::ChecksMergedGroups,
                HostCheck::Checks3x3Channels, HostCheck::ChecksDSplit,
                HostCheck::MeasuresExactly, HostCheck::ChecksFilterSize,
                Trait::Suggested},
     .Dated = {{Trait::SplitsBatch, Feature::SplitBatches},
               {Trait::LosesSplitParts, Feature::Base, Feature::SoundXdlSplit},
               {HostCheck::Checks3x3Layout, Feature::Base,
                Feature::AnyLayout3x3},
               {Trait::InPlace, Feature::InPlaceLayouts},
               {HostCheck::MergesChannels, Feature::MergedChannels},
               {Trait::SkipsUnfit, Feature::SkippedKernels},
               {Trait::AnyWaveSize, Feature::DerivedRepeat},
               {Trait::DerivesN, Feature::DerivedRepeat, Feature::DerivedM},
               {{Trait::DerivesM, Trait::ReshapesForWave32},
                Feature::DerivedM}},
     .Grid = MultipleDGrid},

    {.Name = "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3",
     .ShortName = "XdlV3",
     .Parameters = {{ConvTensors, Operations, ConvSpecs, BlockTile, TwoK1s,
                     XdlWaves, CopyOfA, PadOfA, CopyOfB, PadOfB, XdlShuffle,
                     Output},
                    {XdlV3Defaults}},
     .Traits = {Trait::Xdl, Trait::Matrix, Trait::ChannelsFirst,
                Trait::SplitsBatch, Trait::DoublesFloat8ByDepth,
                Trait::SwizzlesLds, Trait::ForcesLdsPadding, Trait::Suggested},
     .Dated = {{{Trait::OperandsFromA, Trait::PadsLdsRows},
                Feature::Base,
                Feature::MultipleDV3},
               {Trait::LacksDTensors, Feature::Base,
                Feature::DTensorsEverywhere},
               {Trait::LosesSplitParts, Feature::Base, Feature::SoundV3Split},
               {Trait::PlainLdsInV4, Feature::UnswizzledV4},
               {Trait::TakesTuples, Feature::MultipleDV3},
               {Trait::TransposesWithWeights, Feature::ChannelsFirstWeights},
               {HostCheck::ChecksGemmSize, Feature::SizeChecks,
                Feature::AnyGemmSize},
               {Trait::LimitsK1, Feature::NarrowK1},
               {HostCheck::Checks3x3Channels, Feature::Checked3x3InV3},
               {Trait::SkipsUnfit, Feature::SkippedKernels},
               {{Trait::AnyWaveSize, Trait::SelectsOnHost,
                 Trait::SkipsUnevenShuffle, Trait::LacksBf8Output,
                 Trait::SparesWave64},
                Feature::DerivedRepeat},
               {Trait::DerivesN, Feature::DerivedRepeat, Feature::DerivedM},
               {{Trait::DerivesM, Trait::ReshapesForWave32},
                Feature::DerivedM}},
     .Pipelines = XdlPipelines,
     .Grid = MultiDV3Grid},

    {.Name = "DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor",
     .ShortName = "XdlLarge",
     .Parameters = {{ConvTensors, Operations, ConvSpecs, Prefetch, BlockTile,
                     TwoK1s, XdlWaves, CopyOfA, PadOfA, CopyOfB, PadOfB,
                     XdlShuffle, Output},
                    {XdlLargeDefaults}},
     .Traits = {Trait::Xdl, Trait::Matrix, Trait::AssertsKSplit,
                Trait::OperandsFromA, Trait::StoresComputeTypes,
                Trait::ConvertsOperands, HostCheck::Checks3x3Layout,
                HostCheck::Checks3x3Channels, Trait::SplitsBatch,
                Trait::SplitsImages, HostCheck::ChecksDSplit,
                HostCheck::ChecksFilterSize},
     .Dated = {{Trait::LacksDTensors, Feature::Base,
                Feature::DTensorsEverywhere},
               {Trait::SkipsUnfit, Feature::SkippedKernels},
               // Until it derives M, it works out N and then does not use it.
               {Trait::AnyWaveSize, Feature::DerivedRepeat},
               {{Trait::DerivesM, Trait::ReshapesForWave32},
                Feature::DerivedM}},
     .Grid = MultipleDGrid},

    {.Name = "DeviceGroupedConvFwdMultipleDMultipleR_Xdl_CShuffle",
     .ShortName = "XdlReduce",
     .Parameters = {{ReducedTensors, Operations, Reductions, ConvSpecs,
                     Prefetch, BlockTile, TwoK1s, XdlWaves, CopyOfA, PadOfA,
                     CopyOfB, PadOfB, XdlShuffle, ReducedOutput},
                    {ReduceDefaults}},
     .Traits = {Trait::Xdl, Trait::Matrix, Trait::OperandsFromA,
                Trait::OneOperandType, Trait::StoresComputeTypes,
                HostCheck::LacksSizeCheck, Trait::ReducesOutput,
                Trait::SwapsReductionOperations},
     .Dated = {{Trait::LacksMPadding, Feature::Base, Feature::PaddedReductions},
               {Trait::MergesReductions, Feature::Base,
                Feature::GroupedReductions},
               {{Trait::AnyWaveSize, Trait::DerivesN}, Feature::DerivedRepeat}},
     .Grid = MultipleDGrid,
     .OutputRank = 2},

    {.Name = "DeviceGroupedConvFwdMultipleABD_WaveletModel_Xdl_CShuffle_V3",
     .ShortName = "Wavelet",
     .Since = Feature::WaveletModel,
     .Parameters = {{ConvTensors, Operations, WaveletTile, OneK1, XdlWaves,
                     CopyOfA, PadOfA, CopyOfB, PadOfB, XdlShuffle, Output},
                    {WaveletDefaults}},
     .Traits = {Trait::Xdl, Trait::Matrix, Trait::AnyWaveSize, Trait::DerivesN,
                Trait::SkipsUnfit, Trait::OperandsFromA, Trait::PassThroughOnly,
                Trait::ChannelsFirst, Trait::TransposesWithWeights,
                HostCheck::Checks3x3Channels, Trait::SplitsBatch},
     .Ignored = Param::CShuffleDataType,
     .Grid = MultipleDGrid},

    {.Name = "DeviceGroupedConvFwdMultipleD_Wmma_CShuffle",
     .ShortName = "Wmma",
     .Parameters = {{ConvTensors, Operations, ConvSpecs, Prefetch, BlockTile,
                     OneK1, WmmaWaves, CopyOfA, FlagOfA, CopyOfB, FlagOfB,
                     WmmaShuffle, ShuffledOutput},
                    {WmmaDefaults}},
     .Traits = {Trait::Wmma, Trait::Matrix, Trait::PacksByK1,
                Trait::PacksTwoSteps, Trait::FixedLaunchBound,
                HostCheck::ChecksFilterSize},
     .Dated = {{Trait::Suggested, Feature::Base, Feature::PipelinedWmma}}},

    {.Name = "DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3",
     .ShortName = "WmmaV3",
     .Since = Feature::PipelinedWmma,
     .Parameters = {{ConvTensors, Operations, ConvSpecs, BlockTile, TwoK1s,
                     WmmaWaves, CopyOfA, PadOfA, CopyOfB, PadOfB, WmmaShuffle,
                     Output},
                    {WmmaV3Defaults}},
     .Traits = {Trait::Wmma, Trait::Matrix, Trait::TakesTuples,
                Trait::HalfAccumulator, Trait::LacksBf8Output,
                Trait::SwizzlesLds, Trait::ChannelsFirst, Trait::InPlace,
                Trait::VectorsAlongAny, HostCheck::ChecksMergedGroups,
                HostCheck::Checks3x3Channels, Trait::SplitsBatch,
                Trait::Suggested},
     .Dated = {{Trait::SkipsUnfit, Feature::SkippedKernels}},
     .Pipelines = WmmaPipelines,
     .Grid = WmmaV3Grid},

    {.Name = "DeviceGroupedConvFwdMultipleD_Wmma_CShuffle_V3_Large_Tensor",
     .ShortName = "WmmaLarge",
     .Since = Feature::PipelinedWmma,
     .Parameters = {{ConvTensors, Operations, ConvSpecs, BlockTile, OneK1,
                     WmmaWaves, CopyOfA, FlagOfA, CopyOfB, FlagOfB, WmmaShuffle,
                     ShuffledOutput},
                    {WmmaLargeDefaults}},
     .Traits = {Trait::Wmma, Trait::Matrix, Trait::SwizzlesLds,
                Trait::FixesPipelineTail, Trait::SplitsBatch,
                Trait::SplitsImages, HostCheck::ChecksDSplit},
     .Dated = {{Trait::SkipsUnfit, Feature::SkippedKernels}},
     .Pipelines = WmmaPipelines,
     .Grid = WmmaV3Grid},

    {.Name = "DeviceGroupedConvFwdDlMultipleD_NHWC_KYXC_NHWK",
     .ShortName = "Dl",
     .Parameters = {{DlTensors, Operations, ConvSpecs, DlTuning}},
     .Traits = {Trait::Dl, Trait::OneOperandType, HostCheck::ChecksFilterSize,
                Trait::Suggested}},

    {.Name = "DeviceGroupedConvFwdDl_NHWC_KYXC_NHWK",
     .ShortName = "DlPlain",
     .Parameters = {{PlainDlTensors, ConvSpecs, DlTuning}},
     .Traits = {Trait::Dl, Trait::NeedsRdna, Trait::OneOperandType,
                Trait::PassThroughOnly, HostCheck::LacksSizeCheck,
                Trait::NarrowsOffsets}}};

} // namespace runs

using runs::ConvFwdTemplates;

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TEMPLATES_CONVFWD_H
