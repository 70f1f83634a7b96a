// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The parameters of CK's templates. Templates that spell one thing
/// differently, such as MPerXDL and MPerWmma, share a Param.

#ifndef TILELINT_RULES_CK_PARAM_H
#define TILELINT_RULES_CK_PARAM_H

#include "../Text.h"
#include "Tags.h"

namespace tilelint::ck {

/// Where nothing else decides, a repair tries these in this order.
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
  ALdsType,
  BLdsType,
  /// The type that the GEMM writes, where a second kernel makes the output.
  StoredType,
  AOperation,
  BOperation,
  CDEOperation,
  QsOperation,
  RsOperation,
  ThreadReduce,
  RsMemoryOperation,
  ConvSpec,
  GemmSpec,
  PadsM,
  PadsN,
  ScaleBlockM,
  ScaleBlockN,
  ScaleBlockK,
  IsInputGemm,
  MulRoutedWeight,
  NSwizzle,
  IsSplitK,
  PermuteA,
  PermuteB,
  // Each template has its own names for these. Rules read only the scale types.
  OtherNumber1,
  OtherNumber2,
  OtherNumber3,
  OtherNumber4,
  OtherNumber5,
  OtherType1,
  OtherType2,
  OtherType3,
  OtherClass,
  OtherOperation,
  OtherStore,
  ASpec,
  BSpec,
  ESpec,
  // Tuning that the whole kernel depends on.
  BlockSize,
  LoadThreads,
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
  TensorDma,
  NamedBarrier,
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
  EWidths,
  RWidth,
  RLdsWidth,
  TransposeSrcWidth,
  TransposeDstWidth,
  ECluster,
  RCluster,
  NormCluster,
  Last = NormCluster
};
inline constexpr int ParamCount = static_cast<int>(Param::Last) + 1;
using ParamSet = EnumSet<Param>;

/// Side A goes with the M axis, and side B with N.
enum Side { SideA, SideB };
constexpr Side opposite(Side S) { return S == SideA ? SideB : SideA; }

/// The parts of a kernel that can be tuned independently, given its core.
enum class Part { Core, TransferA, TransferB, Output, Last = Output };

/// What a parameter decides.
struct ParamRole {
  Part Affects;
  /// It decides only how the result is computed, and not which.
  bool IsTuning;
};
inline constexpr ParamRole Meaning = {Part::Core, false},
                           TunesCore = {Part::Core, true},
                           TunesA = {Part::TransferA, true},
                           TunesB = {Part::TransferB, true},
                           TunesOutput = {Part::Output, true};

inline constexpr Int NoDefault = -1;

struct ParamInfo {
  Param Key;
  /// The name in the XDL templates, or in the only templates that have it.
  Literal Name;
  Kind Takes;
  ParamRole Decides;
  /// For a parameter of A or of the M axis, that of B or N.
  Param Twin = Key;
  /// What CK takes where it is omitted, or where the template lacks it.
  Int Default = NoDefault;
  /// Or else, the argument that it then equals.
  Param Follows = Key;
};

inline constexpr ParamInfo Params[ParamCount] = {
    {Param::NDimSpatial, "NDimSpatial", Kind::Integer, Meaning},
    {Param::ALayout, "ALayout", Kind::Layout, Meaning, Param::BLayout},
    {Param::BLayout, "BLayout", Kind::Layout, Meaning},
    {Param::DsLayout, "DsLayout", Kind::Layout, Meaning},
    {Param::ELayout, "ELayout", Kind::Layout, Meaning},
    {Param::RLayout, "RLayout", Kind::Layout, Meaning},
    {Param::ADataType, "ADataType", Kind::DataType, Meaning, Param::BDataType},
    {Param::BDataType, "BDataType", Kind::DataType, Meaning},
    {Param::AccDataType, "AccDataType", Kind::DataType, Meaning},
    {Param::CShuffleDataType, "CShuffleDataType", Kind::DataType, Meaning,
     Param::CShuffleDataType, NoDefault, Param::StoredType},
    {Param::DsDataType, "DsDataType", Kind::DataType, Meaning},
    {Param::EDataType, "EDataType", Kind::DataType, Meaning},
    {Param::ReduceAccDataType, "ReduceAccDataType", Kind::DataType, Meaning},
    {Param::RsDataType, "RsDataType", Kind::DataType, Meaning},
    {Param::ACompute, "AComputeDataType", Kind::DataType, Meaning,
     Param::BCompute, NoDefault, Param::ADataType},
    {Param::BCompute, "BComputeDataType", Kind::DataType, Meaning,
     Param::BCompute, NoDefault, Param::ACompute},
    {Param::ALdsType, "LDSTypeA", Kind::DataType, Meaning, Param::BLdsType,
     NoDefault, Param::ACompute},
    {Param::BLdsType, "LDSTypeB", Kind::DataType, Meaning, Param::BLdsType,
     NoDefault, Param::BCompute},
    {Param::StoredType, "ReduceDataType", Kind::DataType, Meaning,
     Param::StoredType, NoDefault, Param::EDataType},
    {Param::AOperation, "AElementwiseOperation", Kind::Operation, Meaning,
     Param::BOperation},
    {Param::BOperation, "BElementwiseOperation", Kind::Operation, Meaning},
    {Param::CDEOperation, "CDEElementwiseOperation", Kind::Operation, Meaning},
    {Param::QsOperation, "QsElementwiseOperation", Kind::Reduction, Meaning},
    {Param::RsOperation, "RsElementwiseOperation", Kind::Reduction, Meaning},
    {Param::ThreadReduce, "ThreadReduceOperations", Kind::Reduction, Meaning},
    {Param::RsMemoryOperation, "RsGlobalMemoryDataOperation", Kind::Opaque,
     Meaning},
    {Param::ConvSpec, "ConvForwardSpecialization", Kind::ConvSpec, Meaning},
    {Param::GemmSpec, "GemmSpec", Kind::GemmSpec, Meaning},
    {Param::PadsM, "DoPadGemmM", Kind::Flag, Meaning, Param::PadsN},
    {Param::PadsN, "DoPadGemmN", Kind::Flag, Meaning},
    {Param::ScaleBlockM, "ScaleBlockM", Kind::Size, Meaning,
     Param::ScaleBlockN},
    {Param::ScaleBlockN, "ScaleBlockN", Kind::Size, Meaning},
    {Param::ScaleBlockK, "ScaleBlockK", Kind::Size, Meaning},
    {Param::IsInputGemm, "IsInputGemm", Kind::Flag, Meaning, Param::IsInputGemm,
     0},
    {Param::MulRoutedWeight, "MulRoutedWeight", Kind::Flag, Meaning,
     Param::MulRoutedWeight, 0},
    {Param::NSwizzle, "NSwizzle", Kind::Flag, Meaning, Param::NSwizzle, 0},
    {Param::IsSplitK, "IsSplitK", Kind::Flag, Meaning, Param::IsSplitK, 0},
    {Param::PermuteA, "PermuteA", Kind::Flag, Meaning, Param::PermuteA, 0},
    {Param::PermuteB, "PermuteB", Kind::Flag, Meaning, Param::PermuteB, 0},
    {Param::OtherNumber1, {}, Kind::Integer, Meaning},
    {Param::OtherNumber2, {}, Kind::Integer, Meaning},
    {Param::OtherNumber3, {}, Kind::Integer, Meaning},
    {Param::OtherNumber4, {}, Kind::Integer, Meaning},
    {Param::OtherNumber5, {}, Kind::Integer, Meaning},
    {Param::OtherType1, {}, Kind::DataType, Meaning},
    {Param::OtherType2, {}, Kind::DataType, Meaning},
    {Param::OtherType3, {}, Kind::DataType, Meaning},
    {Param::OtherClass, {}, Kind::Opaque, Meaning},
    {Param::OtherOperation, {}, Kind::Operation, Meaning},
    {Param::OtherStore, {}, Kind::Store, Meaning},
    {Param::ASpec, "ASpec", Kind::TensorSpec, Meaning},
    {Param::BSpec, "BSpec", Kind::TensorSpec, Meaning},
    {Param::ESpec, "DESpec", Kind::TensorSpec, Meaning},
    {Param::BlockSize, "BlockSize", Kind::Size, TunesCore},
    {Param::LoadThreads, "TileLoadThreadGroupSize", Kind::Size, TunesCore},
    {Param::MRepeat, "MXdlPerWave", Kind::Size, TunesCore, Param::NRepeat},
    {Param::NRepeat, "NXdlPerWave", Kind::Size, TunesCore},
    {Param::M1PerThread, "M1PerThread", Kind::Size, TunesCore,
     Param::N1PerThread},
    {Param::N1PerThread, "N1PerThread", Kind::Size, TunesCore},
    {Param::M1Cluster, "M1N1ThreadClusterM1Xs", Kind::Lengths, TunesCore,
     Param::N1Cluster},
    {Param::N1Cluster, "M1N1ThreadClusterN1Xs", Kind::Lengths, TunesCore},
    {Param::KPerThread, "KPerThread", Kind::Size, TunesCore},
    {Param::MPerBlock, "MPerBlock", Kind::Size, TunesCore, Param::NPerBlock},
    {Param::NPerBlock, "NPerBlock", Kind::Size, TunesCore},
    {Param::KPerBlock, "KPerBlock", Kind::Size, TunesCore},
    {Param::K0PerBlock, "K0PerBlock", Kind::Size, TunesCore},
    {Param::AK1, "AK1", Kind::Size, TunesCore, Param::BK1},
    {Param::BK1, "BK1", Kind::Size, TunesCore, Param::BK1, NoDefault,
     Param::AK1},
    {Param::MPerInstr, "MPerXDL", Kind::Size, TunesCore, Param::NPerInstr},
    {Param::NPerInstr, "NPerXDL", Kind::Size, TunesCore},
    {Param::ALdsPad, "ABlockLdsExtraM", Kind::Count, TunesCore, Param::BLdsPad},
    {Param::BLdsPad, "BBlockLdsExtraN", Kind::Count, TunesCore},
    {Param::ASrcVectorDim, "ABlockTransferSrcVectorDim", Kind::Integer,
     TunesCore, Param::BSrcVectorDim},
    {Param::BSrcVectorDim, "BBlockTransferSrcVectorDim", Kind::Integer,
     TunesCore},
    {Param::PrefetchStages, "NumGemmKPrefetchStage", Kind::Integer, TunesCore,
     Param::PrefetchStages, 1},
    {Param::Scheduler, "BlkGemmPipeSched", Kind::Scheduler, TunesCore,
     Param::Scheduler, Int(Scheduler::Intrawave)},
    {Param::BlockPipeline, "BlkGemmPipelineVer", Kind::BlockPipeline, TunesCore,
     Param::BlockPipeline, Int(Pipeline::V1)},
    {Param::LoopScheduler, "LoopSched", Kind::LoopScheduler, TunesCore,
     Param::LoopScheduler, Int(LoopScheduler::Default)},
    {Param::GridPipeline, "PipelineVer", Kind::GridPipeline, TunesCore,
     Param::GridPipeline, Int(Pipeline::V1)},
    {Param::GroupsToMerge, "NumGroupsToMerge", Kind::Size, TunesCore,
     Param::GroupsToMerge, 1},
    {Param::DirectLoad, "DirectLoad", Kind::Flag, TunesCore, Param::DirectLoad,
     0},
    {Param::ThreadTileTransfer, "UseThreadTileTransfer", Kind::Flag, TunesCore,
     Param::ThreadTileTransfer, 1},
    {Param::LargeTensors, "LargeTensors", Kind::Flag, TunesCore,
     Param::LargeTensors, 0},
    {Param::TensorDma, "UseTdm", Kind::Flag, TunesCore, Param::TensorDma, 0},
    {Param::NamedBarrier, "UseNamedBarrier", Kind::Flag, TunesCore,
     Param::NamedBarrier, 0},
    {Param::AArrangeOrder, "ABlockTransferThreadClusterArrangeOrder",
     Kind::Order, TunesA, Param::BArrangeOrder},
    {Param::BArrangeOrder, "BBlockTransferThreadClusterArrangeOrder",
     Kind::Order, TunesB},
    {Param::AAccessOrder, "ABlockTransferSrcAccessOrder", Kind::Order, TunesA,
     Param::BAccessOrder},
    {Param::BAccessOrder, "BBlockTransferSrcAccessOrder", Kind::Order, TunesB},
    {Param::AContiguousOrder, "ABlockTransferSrcVectorTensorContiguousDimOrder",
     Kind::Order, TunesA, Param::BContiguousOrder},
    {Param::BContiguousOrder, "BBlockTransferSrcVectorTensorContiguousDimOrder",
     Kind::Order, TunesB},
    {Param::ASrcWidth, "ABlockTransferSrcScalarPerVector", Kind::Size, TunesA,
     Param::BSrcWidth},
    {Param::BSrcWidth, "BBlockTransferSrcScalarPerVector", Kind::Size, TunesB},
    {Param::ADstWidth, "ABlockTransferDstScalarPerVector_AK1", Kind::Size,
     TunesA, Param::BDstWidth},
    {Param::BDstWidth, "BBlockTransferDstScalarPerVector_BK1", Kind::Size,
     TunesB},
    {Param::ACluster, "ABlockTransferThreadClusterLengths_AK0_M_AK1",
     Kind::Lengths, TunesA, Param::BCluster},
    {Param::BCluster, "BBlockTransferThreadClusterLengths_BK0_N_BK1",
     Kind::Lengths, TunesB},
    {Param::ASlice, "ABlockTransferThreadSliceLengths_K0_M0_M1_K1",
     Kind::Lengths, TunesA, Param::BSlice},
    {Param::BSlice, "BBlockTransferThreadSliceLengths_K0_N0_N1_K1",
     Kind::Lengths, TunesB},
    {Param::ASrcLengths, "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1",
     Kind::Lengths, TunesA, Param::BSrcLengths},
    {Param::BSrcLengths, "BBlockTransferSrcVectorTensorLengths_K0_N0_N1_K1",
     Kind::Lengths, TunesB},
    {Param::ADstLengths, "ABlockTransferDstVectorTensorLengths_K0_M0_M1_K1",
     Kind::Lengths, TunesA, Param::BDstLengths},
    {Param::BDstLengths, "BBlockTransferDstVectorTensorLengths_K0_N0_N1_K1",
     Kind::Lengths, TunesB},
    {Param::MShuffle, "CShuffleMXdlPerWavePerShuffle", Kind::Size, TunesOutput,
     Param::NShuffle},
    {Param::NShuffle, "CShuffleNXdlPerWavePerShuffle", Kind::Size, TunesOutput},
    {Param::EAccessOrder, "CThreadTransferSrcDstAccessOrder", Kind::Order,
     TunesOutput},
    {Param::EVectorDim, "CThreadTransferSrcDstVectorDim", Kind::Integer,
     TunesOutput},
    {Param::EWidth, "CDEBlockTransferScalarPerVector_NPerBlock", Kind::Size,
     TunesOutput},
    {Param::EWidths, "CDEShuffleBlockTransferScalarPerVectors", Kind::Widths,
     TunesOutput},
    {Param::RWidth, "RThreadTransferDstScalarPerVector_MPerBlock", Kind::Size,
     TunesOutput},
    {Param::RLdsWidth,
     "CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock", Kind::Size,
     TunesOutput},
    {Param::TransposeSrcWidth, "TransposeTransferSrcScalarPerVector",
     Kind::Count, TunesOutput, Param::TransposeSrcWidth, 1},
    {Param::TransposeDstWidth, "TransposeTransferDstScalarPerVector",
     Kind::Count, TunesOutput, Param::TransposeDstWidth, 1},
    {Param::ECluster,
     "CDEBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock",
     Kind::Lengths, TunesOutput},
    {Param::RCluster, "CReduceThreadClusterLengths_MPerBlock_NPerBlock",
     Kind::Lengths, TunesOutput},
    {Param::NormCluster, "LayernormThreadClusterSize_M_N", Kind::Lengths,
     TunesOutput}};

constexpr const ParamInfo &infoOf(Param P) {
  return Params[static_cast<int>(P)];
}
constexpr Kind kindOf(Param P) { return infoOf(P).Takes; }
constexpr Part partOf(Param P) { return infoOf(P).Decides.Affects; }
constexpr bool isTuning(Param P) { return infoOf(P).Decides.IsTuning; }

/// \p OfA, or on side B its twin.
constexpr Param onSide(Param OfA, Side S) {
  return S == SideA ? OfA : infoOf(OfA).Twin;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PARAM_H
