// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The parameters of the GEMMs and of the backward convolutions. CK spells most
/// of them in several ways, and each spelling is a constant here.

#ifndef TILELINT_RULES_CK_TEMPLATES_GEMMRUNS_H
#define TILELINT_RULES_CK_TEMPLATES_GEMMRUNS_H

#include "Runs.h"

namespace tilelint::ck::runs {

/// \p Original under another name, or with another default.
constexpr Slot named(Slot Original, Literal Name) {
  Original.Name = Name;
  return Original;
}
constexpr Slot following(Slot Original, Param Leader) {
  Original.Follows = Leader;
  return Original;
}
constexpr Slot flag(Param P, Literal Name, bool Default,
                    Feature Since = Feature::Base) {
  return {.Holds = P,
          .Name = Name,
          .Since = Since,
          .IsBool = true,
          .Default = Default};
}
template <typename T> constexpr Slot fixed(Param P, T Always) {
  return {.Holds = P, .Default = static_cast<Int>(Always)};
}

// The tensors.
inline constexpr Slot Rank = {Param::NDimSpatial};
inline constexpr Slot ABLayouts[] = {{Param::ALayout}, {Param::BLayout}};
inline constexpr Slot AsBsLayouts[] = {{Param::ALayout, "AsLayout"},
                                       {Param::BLayout, "BsLayout"}};
inline constexpr Slot DsLayout = {Param::DsLayout}, ELayout = {Param::ELayout},
                      CLayout = named(ELayout, "CLayout"),
                      HLayout = named(ELayout, "HLayout"),
                      DELayout = named(ELayout, "DELayout");

inline constexpr Slot AType = {Param::ADataType}, BType = {Param::BDataType};
inline constexpr Slot ABTypes[] = {AType, BType};
inline constexpr Slot AsBsTypes[] = {named(AType, "AsDataType"),
                                     named(BType, "BsDataType")};
inline constexpr Slot DsTypes = {Param::DsDataType}, EType = {Param::EDataType},
                      CType = named(EType, "CDataType"),
                      HType = named(EType, "HDataType"),
                      Acc = {Param::AccDataType},
                      GemmAcc = named(Acc, "GemmAccDataType"),
                      ShuffleType = {Param::CShuffleDataType},
                      AScaleType = {Param::OtherType1, "AScaleDataType"},
                      BScaleType = {Param::OtherType2, "BScaleDataType"};

inline constexpr Slot ABCOperations[] = {
    {Param::AOperation},
    {Param::BOperation},
    {Param::CDEOperation, "CElementwiseOperation"}};
inline constexpr Slot Padding = {Param::GemmSpec};
inline constexpr Slot NumPrefetch = {Param::PrefetchStages, "NumPrefetch"};

inline constexpr Slot BatchDims = {Param::OtherNumber1, "NumDimG"};
inline constexpr Slot ContractedDims[] = {{Param::OtherNumber2, "NumDimM"},
                                          {Param::OtherNumber3, "NumDimN"},
                                          {Param::OtherNumber4, "NumDimK"}};
inline constexpr Slot TensorSpecs[] = {
    {Param::ASpec}, {Param::BSpec}, {Param::ESpec}};

// Reductions and normalizations of the output.
inline constexpr Slot BiasTypes[] = {{Param::OtherType1, "BiasDataType"},
                                     {Param::OtherType2, "D0DataType"}};
inline constexpr Slot BiasOperation = {Param::OtherOperation,
                                       "D0ElementwiseOperation"};
inline constexpr Slot ReducedTypes[] = {
    {Param::ReduceAccDataType}, {Param::OtherClass, "ReducePtrsGlobal"}};
inline constexpr Slot ReduceOperations[] = {
    {Param::ThreadReduce, "ReduceOperations"},
    {Param::QsOperation, "ReduceInElementwiseOperations"},
    {Param::RsOperation, "ReduceAccElementwiseOperations"},
    {Param::RsMemoryOperation, "ReduceGlobalMemoryDataOperation"}};
inline constexpr Slot ReduceThreads[] = {
    {Param::RCluster},
    {Param::RLdsWidth},
    {Param::RWidth,
     "CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock"}};
inline constexpr Slot NormTypes[] = {{Param::StoredType, "EMeanVarDataType"},
                                     {Param::OtherType1, "GammaDataType"},
                                     {Param::OtherType2, "BetaDataType"}};
inline constexpr Slot NormOperation = {Param::OtherOperation,
                                       "HElementwiseOperation"};
inline constexpr Slot NormThreads[] = {
    {Param::NormCluster}, {Param::OtherNumber3, "LayernormThreadSliceSize_M"}};

// The tile and its waves.
inline constexpr Slot Threads = {Param::BlockSize};
inline constexpr Slot MNTile[] = {{Param::MPerBlock}, {Param::NPerBlock}};
inline constexpr Slot KTile = {Param::KPerBlock};
inline constexpr Slot K0Tile[] = {Threads,
                                  {Param::MPerBlock},
                                  {Param::NPerBlock},
                                  {Param::K0PerBlock},
                                  {Param::AK1, "K1"}};
inline constexpr Slot RenamedXdlWaves[] = {
    {.Holds = Param::MPerInstr, .FormerName = "MPerXdl"},
    {.Holds = Param::NPerInstr, .FormerName = "NPerXdl"},
    {Param::MRepeat},
    {Param::NRepeat}};
inline constexpr Slot UpperWmmaWaves[] = {{Param::MPerInstr, "MPerWMMA"},
                                          {Param::NPerInstr, "NPerWMMA"},
                                          {Param::MRepeat, "MRepeat"},
                                          {Param::NRepeat, "NRepeat"}};
inline constexpr Slot BScaleBlocks[] = {{Param::ScaleBlockN},
                                        {Param::ScaleBlockK}};
inline constexpr Slot ScaleBlocks[] = {
    {Param::ScaleBlockM}, {Param::ScaleBlockN}, {Param::ScaleBlockK}};

/// The copies of A and of B into LDS, each with its padding.
struct Copies {
  Slot Slots[14];
  constexpr operator Run() const { return Slots; }
};

/// The names that differ between templates, for A and for B.
struct CopyNames {
  Literal Cluster[2] = {}, DstWidth[2] = {}, Pad[2] = {};
};

constexpr Copies copies(const CopyNames &Names, bool PadIsBool) {
  Copies Both = {};
  int Next = 0;
  for (Side S : {SideA, SideB}) {
    auto Add = [&](Param OfA, Literal Name = {}, bool IsBool = false) {
      Both.Slots[Next++] = {
          .Holds = onSide(OfA, S), .Name = Name, .IsBool = IsBool};
    };
    Add(Param::ACluster, Names.Cluster[S]);
    for (Param P : {Param::AArrangeOrder, Param::AAccessOrder,
                    Param::ASrcVectorDim, Param::ASrcWidth})
      Add(P);
    Add(Param::ADstWidth, Names.DstWidth[S]);
    Add(Param::ALdsPad, Names.Pad[S], PadIsBool);
  }
  return Both;
}

inline constexpr CopyNames AddExtraNames = {
    .Pad = {"ABlockLdsAddExtraM", "BBlockLdsAddExtraN"}};
inline constexpr CopyNames K0Names = {
    .Cluster = {"ABlockTransferThreadClusterLengths_K0_M_K1",
                "BBlockTransferThreadClusterLengths_K0_N_K1"},
    .DstWidth = {"ABlockTransferDstScalarPerVector_K1",
                 "BBlockTransferDstScalarPerVector_K1"}};
inline constexpr CopyNames K0AddExtraNames = {
    {K0Names.Cluster[0], K0Names.Cluster[1]},
    {K0Names.DstWidth[0], K0Names.DstWidth[1]},
    {AddExtraNames.Pad[0], AddExtraNames.Pad[1]}};
inline constexpr CopyNames KBatchNames = {
    .Cluster = {"ABlockTransferThreadClusterLengths_KBatch_AK0_M_AK1",
                "BBlockTransferThreadClusterLengths_KBatch_BK0_N_BK1"}};

/// Most GEMMs take the padding as a bool, and the "counted" as a number.
inline constexpr Copies UsualCopies = copies({}, true),
                        CountedCopies = copies({}, false),
                        K0Copies = copies(K0AddExtraNames, true),
                        CountedK0Copies = copies(K0AddExtraNames, false),
                        GroupedCopies = copies(K0Names, true),
                        KBatchCopies = copies(KBatchNames, false),
                        WeightCopies = copies(AddExtraNames, true);

// The output.
inline constexpr Slot
    CDECluster = {Param::ECluster},
    CDEWidths = {Param::EWidths},
    CCluster =
        named(CDECluster,
              "CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock"),
    CShuffleCluster = named(CDECluster, "CShuffleBlockTransferClusterLengths_"
                                        "MBlock_MPerBlock_NBlock_NPerBlock"),
    CDEShuffleCluster = ShuffledOutput[0], CDEShuffleWidth = ShuffledOutput[1],
    CShuffleWidth = {Param::EWidth,
                     "CShuffleBlockTransferScalarPerVector_NPerBlock"},
    ShortCShuffleWidth =
        named(CShuffleWidth, "CShuffleBlockTransferScalarPerVector"),
    ShortCDEWidth =
        named(CShuffleWidth, "CDEShuffleBlockTransferScalarPerVector"),
    WaveWidth =
        named(CShuffleWidth, "CBlockTransferScalarPerVector_NWaveNPerXdl"),
    UpperWaveWidth =
        named(CShuffleWidth, "CBlockTransferScalarPerVector_NWaveNPerXDL");
inline constexpr Slot CShuffleOutput[] = {CShuffleCluster, CShuffleWidth};
inline constexpr Slot RegisterOutput[] = {
    {Param::EVectorDim}, {Param::EWidth, "CThreadTransferDstScalarPerVector"}};

// What has a default.
inline constexpr Slot LoopSched = {Param::LoopScheduler},
                      PipelineVer = {Param::GridPipeline};
inline constexpr Slot BlockPipeline[] = {{Param::Scheduler},
                                         {Param::BlockPipeline}};
inline constexpr Slot ComputeA = {Param::ACompute, "ComputeTypeA"},
                      ComputeB = {Param::BCompute, "ComputeTypeB"};
/// By where their defaults come from.
inline constexpr Slot ComputeAsOutput[] = {
    following(ComputeA, Param::EDataType), ComputeB};
inline constexpr Slot ComputeAsOperands[] = {
    ComputeA, following(ComputeB, Param::BDataType)};
inline constexpr Slot ComputeAsB[] = {following(ComputeA, Param::BDataType),
                                      ComputeB};
inline constexpr Slot OneComputeAsA = named(ComputeA, "ComputeDataType"),
                      OneComputeAsOutput =
                          following(OneComputeAsA, Param::EDataType);
inline constexpr Slot LdsTypes[] = {{Param::ALdsType}, {Param::BLdsType}};
inline constexpr Slot Permutes[] = {
    {.Holds = Param::PermuteA, .Since = Feature::PackedInt4},
    {.Holds = Param::PermuteB, .Since = Feature::PackedInt4}};
inline constexpr Slot MinimumOccupancy = {.Holds = Param::OtherNumber3,
                                          .Name = "MinimumOccupancy",
                                          .Since = Feature::OccupancyParameters,
                                          .Default = 0};
inline constexpr Slot ReducedOutputType = {Param::StoredType};

// What is implied.
/// A second kernel converts the accumulators, which the GEMM writes.
inline constexpr Slot StoresAccumulators =
    following({Param::StoredType}, Param::AccDataType);
inline constexpr Slot AlwaysPadded =
                          fixed(Param::GemmSpec, GemmSpec::MNKPadding),
                      NeverPadded = fixed(Param::GemmSpec, GemmSpec::Default);

} // namespace tilelint::ck::runs

#endif // TILELINT_RULES_CK_TEMPLATES_GEMMRUNS_H
