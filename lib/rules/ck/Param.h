// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The parameters of CK's forward convolutions. Templates that spell one thing
/// differently, such as MPerXDL and MPerWmma, share a Param.

#ifndef TILELINT_RULES_CK_PARAM_H
#define TILELINT_RULES_CK_PARAM_H

#include "../Text.h"
#include "Tags.h"

namespace tilelint::ck {

/// Each parameter of A, or of the M axis, is followed by its twin for B or N.
enum class Param : std::uint8_t {
  NDimSpatial,
  ALayout,
  BLayout,
  DsLayout,
  ELayout,
  RLayout,
  ADataType,
  BDataType,
  AccDataType,
  CShuffleDataType,
  DsDataType,
  EDataType,
  ReduceAccDataType,
  RsDataType,
  ACompute,
  BCompute,
  AOperation,
  BOperation,
  CDEOperation,
  QsOperation,
  RsOperation,
  ThreadReduce,
  RsMemoryOperation,
  ConvSpec,
  GemmSpec,
  // Tuning that the whole kernel depends on.
  BlockSize,
  MRepeat,
  NRepeat,
  M1PerThread,
  N1PerThread,
  M1Cluster,
  N1Cluster,
  KPerThread,
  MPerBlock,
  NPerBlock,
  KPerBlock,
  K0PerBlock,
  AK1,
  BK1,
  MPerInstr,
  NPerInstr,
  ALdsPad,
  BLdsPad,
  ASrcVectorDim,
  BSrcVectorDim,
  PrefetchStages,
  Scheduler,
  BlockPipeline,
  LoopScheduler,
  GridPipeline,
  GroupsToMerge,
  DirectLoad,
  ThreadTileTransfer,
  LargeTensors,
  // The copies of A and B into LDS.
  AArrangeOrder,
  BArrangeOrder,
  AAccessOrder,
  BAccessOrder,
  AContiguousOrder,
  BContiguousOrder,
  ASrcWidth,
  BSrcWidth,
  ADstWidth,
  BDstWidth,
  ACluster,
  BCluster,
  ASlice,
  BSlice,
  ASrcLengths,
  BSrcLengths,
  ADstLengths,
  BDstLengths,
  // The output.
  MShuffle,
  NShuffle,
  EAccessOrder,
  EVectorDim,
  EWidth,
  RWidth,
  ECluster,
};
inline constexpr int ParamCount = static_cast<int>(Param::ECluster) + 1;
using ParamSet = EnumSet<Param>;

/// Side A goes with the M axis, and side B with N.
enum Side { SideA, SideB };
constexpr Side opposite(Side S) { return S == SideA ? SideB : SideA; }

/// \p OfA, a parameter of A or of the M axis, or its twin.
constexpr Param onSide(Param OfA, Side S) {
  return static_cast<Param>(static_cast<int>(OfA) + S);
}

/// The parts of a kernel that can be tuned independently, given its core.
enum class Part { Core, TransferA, TransferB, Output };

constexpr Part partOf(Param P) {
  if (P < Param::AArrangeOrder)
    return Part::Core;
  if (P >= Param::MShuffle)
    return Part::Output;
  int Offset = static_cast<int>(P) - static_cast<int>(Param::AArrangeOrder);
  return Offset % 2 == 0 ? Part::TransferA : Part::TransferB;
}

/// Whether \p P only decides how the convolution is computed, not which.
constexpr bool isTuning(Param P) { return P >= Param::BlockSize; }

struct ParamInfo {
  Param P;
  Kind Takes;
  /// The name in the XDL templates, or in the only templates that have it.
  Literal Name;
};

inline constexpr ParamInfo Params[ParamCount] = {
    {Param::NDimSpatial, Kind::Integer, "NDimSpatial"},
    {Param::ALayout, Kind::Layout, "ALayout"},
    {Param::BLayout, Kind::Layout, "BLayout"},
    {Param::DsLayout, Kind::Layout, "DsLayout"},
    {Param::ELayout, Kind::Layout, "ELayout"},
    {Param::RLayout, Kind::Layout, "RLayout"},
    {Param::ADataType, Kind::DataType, "ADataType"},
    {Param::BDataType, Kind::DataType, "BDataType"},
    {Param::AccDataType, Kind::DataType, "AccDataType"},
    {Param::CShuffleDataType, Kind::DataType, "CShuffleDataType"},
    {Param::DsDataType, Kind::DataType, "DsDataType"},
    {Param::EDataType, Kind::DataType, "EDataType"},
    {Param::ReduceAccDataType, Kind::DataType, "ReduceAccDataType"},
    {Param::RsDataType, Kind::DataType, "RsDataType"},
    {Param::ACompute, Kind::DataType, "AComputeDataType"},
    {Param::BCompute, Kind::DataType, "BComputeDataType"},
    {Param::AOperation, Kind::Operation, "AElementwiseOperation"},
    {Param::BOperation, Kind::Operation, "BElementwiseOperation"},
    {Param::CDEOperation, Kind::Operation, "CDEElementwiseOperation"},
    {Param::QsOperation, Kind::Opaque, "QsElementwiseOperation"},
    {Param::RsOperation, Kind::Opaque, "RsElementwiseOperation"},
    {Param::ThreadReduce, Kind::Opaque, "ThreadReduceOperations"},
    {Param::RsMemoryOperation, Kind::Opaque, "RsGlobalMemoryDataOperation"},
    {Param::ConvSpec, Kind::ConvSpec, "ConvForwardSpecialization"},
    {Param::GemmSpec, Kind::GemmSpec, "GemmSpec"},
    {Param::BlockSize, Kind::Size, "BlockSize"},
    {Param::MRepeat, Kind::Size, "MXdlPerWave"},
    {Param::NRepeat, Kind::Size, "NXdlPerWave"},
    {Param::M1PerThread, Kind::Size, "M1PerThread"},
    {Param::N1PerThread, Kind::Size, "N1PerThread"},
    {Param::M1Cluster, Kind::Lengths, "M1N1ThreadClusterM1Xs"},
    {Param::N1Cluster, Kind::Lengths, "M1N1ThreadClusterN1Xs"},
    {Param::KPerThread, Kind::Size, "KPerThread"},
    {Param::MPerBlock, Kind::Size, "MPerBlock"},
    {Param::NPerBlock, Kind::Size, "NPerBlock"},
    {Param::KPerBlock, Kind::Size, "KPerBlock"},
    {Param::K0PerBlock, Kind::Size, "K0PerBlock"},
    {Param::AK1, Kind::Size, "AK1"},
    {Param::BK1, Kind::Size, "BK1"},
    {Param::MPerInstr, Kind::Size, "MPerXDL"},
    {Param::NPerInstr, Kind::Size, "NPerXDL"},
    {Param::ALdsPad, Kind::Count, "ABlockLdsExtraM"},
    {Param::BLdsPad, Kind::Count, "BBlockLdsExtraN"},
    {Param::ASrcVectorDim, Kind::Integer, "ABlockTransferSrcVectorDim"},
    {Param::BSrcVectorDim, Kind::Integer, "BBlockTransferSrcVectorDim"},
    {Param::PrefetchStages, Kind::Integer, "NumGemmKPrefetchStage"},
    {Param::Scheduler, Kind::Scheduler, "BlkGemmPipeSched"},
    {Param::BlockPipeline, Kind::BlockPipeline, "BlkGemmPipelineVer"},
    {Param::LoopScheduler, Kind::LoopScheduler, "LoopSched"},
    {Param::GridPipeline, Kind::GridPipeline, "PipelineVer"},
    {Param::GroupsToMerge, Kind::Size, "NumGroupsToMerge"},
    {Param::DirectLoad, Kind::Flag, "DirectLoad"},
    {Param::ThreadTileTransfer, Kind::Flag, "UseThreadTileTransfer"},
    {Param::LargeTensors, Kind::Flag, "LargeTensors"},
    {Param::AArrangeOrder, Kind::Order,
     "ABlockTransferThreadClusterArrangeOrder"},
    {Param::BArrangeOrder, Kind::Order,
     "BBlockTransferThreadClusterArrangeOrder"},
    {Param::AAccessOrder, Kind::Order, "ABlockTransferSrcAccessOrder"},
    {Param::BAccessOrder, Kind::Order, "BBlockTransferSrcAccessOrder"},
    {Param::AContiguousOrder, Kind::Order,
     "ABlockTransferSrcVectorTensorContiguousDimOrder"},
    {Param::BContiguousOrder, Kind::Order,
     "BBlockTransferSrcVectorTensorContiguousDimOrder"},
    {Param::ASrcWidth, Kind::Size, "ABlockTransferSrcScalarPerVector"},
    {Param::BSrcWidth, Kind::Size, "BBlockTransferSrcScalarPerVector"},
    {Param::ADstWidth, Kind::Size, "ABlockTransferDstScalarPerVector_AK1"},
    {Param::BDstWidth, Kind::Size, "BBlockTransferDstScalarPerVector_BK1"},
    {Param::ACluster, Kind::Lengths,
     "ABlockTransferThreadClusterLengths_AK0_M_AK1"},
    {Param::BCluster, Kind::Lengths,
     "BBlockTransferThreadClusterLengths_BK0_N_BK1"},
    {Param::ASlice, Kind::Lengths,
     "ABlockTransferThreadSliceLengths_K0_M0_M1_K1"},
    {Param::BSlice, Kind::Lengths,
     "BBlockTransferThreadSliceLengths_K0_N0_N1_K1"},
    {Param::ASrcLengths, Kind::Lengths,
     "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1"},
    {Param::BSrcLengths, Kind::Lengths,
     "BBlockTransferSrcVectorTensorLengths_K0_N0_N1_K1"},
    {Param::ADstLengths, Kind::Lengths,
     "ABlockTransferDstVectorTensorLengths_K0_M0_M1_K1"},
    {Param::BDstLengths, Kind::Lengths,
     "BBlockTransferDstVectorTensorLengths_K0_N0_N1_K1"},
    {Param::MShuffle, Kind::Size, "CShuffleMXdlPerWavePerShuffle"},
    {Param::NShuffle, Kind::Size, "CShuffleNXdlPerWavePerShuffle"},
    {Param::EAccessOrder, Kind::Order, "CThreadTransferSrcDstAccessOrder"},
    {Param::EVectorDim, Kind::Integer, "CThreadTransferSrcDstVectorDim"},
    {Param::EWidth, Kind::Size, "CDEBlockTransferScalarPerVector_NPerBlock"},
    {Param::RWidth, Kind::Size, "RThreadTransferDstScalarPerVector_MPerBlock"},
    {Param::ECluster, Kind::Lengths,
     "CDEBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock"},
};

constexpr Kind kindOf(Param P) { return Params[static_cast<int>(P)].Takes; }

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PARAM_H
