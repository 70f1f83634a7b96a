// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the forward convolutions have in common with each other, and with the
/// GEMMs.

#ifndef TILELINT_RULES_CK_TEMPLATES_RUNS_H
#define TILELINT_RULES_CK_TEMPLATES_RUNS_H

#include "../Template.h"

namespace tilelint::ck::runs {

inline constexpr Literal MultipleDGrid = "GridwiseGemmMultipleD_xdl_cshuffle",
                         MultiDV3Grid = "GridwiseGemmMultiD_xdl_cshuffle_v3",
                         WmmaV3Grid = "GridwiseGemm_wmma_cshuffle_v3_base";

inline constexpr PipelineChoice XdlPipelines = {
    .Versions = {Pipeline::V1, Pipeline::V2, Pipeline::V3, Pipeline::V4,
                 Pipeline::V5},
    .Interwave = {Pipeline::V1, Pipeline::V2},
    .DoubleLds = Pipeline::V4,
    .CountLoads = {Pipeline::V3, Pipeline::V4, Pipeline::V5}};
inline constexpr PipelineChoice WmmaPipelines = {
    .Versions = {Pipeline::V1, Pipeline::V3}, .Interwave = Pipeline::V1};

inline constexpr Slot Operations[] = {
    {Param::AOperation}, {Param::BOperation}, {Param::CDEOperation}};
inline constexpr Slot ConvTensors[] = {
    {Param::NDimSpatial}, {Param::ALayout},     {Param::BLayout},
    {Param::DsLayout},    {Param::ELayout},     {Param::ADataType},
    {Param::BDataType},   {Param::AccDataType}, {Param::CShuffleDataType},
    {Param::DsDataType},  {Param::EDataType}};
inline constexpr Slot Reductions[] = {{Param::QsOperation},
                                      {Param::RsOperation},
                                      {Param::ThreadReduce},
                                      {Param::RsMemoryOperation}};
inline constexpr Slot Prefetch[] = {{Param::PrefetchStages}};
inline constexpr Slot BlockTile[] = {{Param::BlockSize},
                                     {Param::MPerBlock},
                                     {Param::NPerBlock},
                                     {Param::KPerBlock}};
inline constexpr Slot TwoK1s[] = {{Param::AK1}, {Param::BK1}};
inline constexpr Slot OneK1[] = {{Param::AK1, "K1"}};

inline constexpr Slot XdlWaves[] = {
    {Param::MPerInstr}, {Param::NPerInstr}, {Param::MRepeat}, {Param::NRepeat}};
inline constexpr Slot WmmaWaves[] = {{Param::MPerInstr, "MPerWmma"},
                                     {Param::NPerInstr, "NPerWmma"},
                                     {Param::MRepeat, "MRepeat"},
                                     {Param::NRepeat, "NRepeat"}};

inline constexpr Slot CopyOfA[] = {
    {Param::ACluster},      {Param::AArrangeOrder}, {Param::AAccessOrder},
    {Param::ASrcVectorDim}, {Param::ASrcWidth},     {Param::ADstWidth}};
inline constexpr Slot CopyOfB[] = {
    {Param::BCluster},      {Param::BArrangeOrder}, {Param::BAccessOrder},
    {Param::BSrcVectorDim}, {Param::BSrcWidth},     {Param::BDstWidth}};
inline constexpr Slot PadOfA[] = {{Param::ALdsPad}};
inline constexpr Slot PadOfB[] = {{Param::BLdsPad}};
inline constexpr Slot FlagOfA[] = {{.Holds = Param::ALdsPad, .IsBool = true}};
inline constexpr Slot FlagOfB[] = {{.Holds = Param::BLdsPad, .IsBool = true}};

inline constexpr Slot XdlShuffle[] = {{Param::MShuffle}, {Param::NShuffle}};
inline constexpr Slot WmmaShuffle[] = {
    {Param::MShuffle, "CShuffleMRepeatPerShuffle"},
    {Param::NShuffle, "CShuffleNRepeatPerShuffle"}};
inline constexpr Slot Output[] = {{Param::ECluster}, {Param::EWidth}};
inline constexpr Slot ShuffledOutput[] = {
    {Param::ECluster,
     "CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock"},
    {Param::EWidth, "CDEShuffleBlockTransferScalarPerVector_NPerBlock"}};

inline constexpr Slot DlTuning[] = {
    {Param::BlockSize},
    {Param::MPerBlock},
    {Param::NPerBlock},
    {Param::K0PerBlock},
    {Param::AK1, "K1"},
    {Param::M1PerThread},
    {Param::N1PerThread},
    {Param::KPerThread},
    {Param::M1Cluster},
    {Param::N1Cluster},
    {Param::ASlice},
    {Param::ACluster, "ABlockTransferThreadClusterLengths_K0_M0_M1_K1"},
    {Param::AArrangeOrder},
    {Param::AAccessOrder},
    {Param::ASrcLengths},
    {Param::AContiguousOrder},
    {Param::ADstLengths},
    {Param::BSlice},
    {Param::BCluster, "BBlockTransferThreadClusterLengths_K0_N0_N1_K1"},
    {Param::BArrangeOrder},
    {Param::BAccessOrder},
    {Param::BSrcLengths},
    {Param::BContiguousOrder},
    {Param::BDstLengths},
    {Param::EAccessOrder},
    {Param::EVectorDim},
    {Param::EWidth, "CThreadTransferDstScalarPerVector"}};

} // namespace tilelint::ck::runs

#endif // TILELINT_RULES_CK_TEMPLATES_RUNS_H
