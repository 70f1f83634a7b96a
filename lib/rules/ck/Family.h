// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The DeviceGroupedConvFwd* implementations and their parameter lists.

#ifndef TILELINT_RULES_CK_FAMILY_H
#define TILELINT_RULES_CK_FAMILY_H

#include "Param.h"

namespace tilelint::ck {

enum class Family {
  Xdl,
  XdlV3,
  XdlLarge,
  XdlReduce,
  Wmma,
  WmmaV3,
  WmmaLarge,
  Dl,
  DlPlain
};
using FamilySet = EnumSet<Family>;

inline constexpr FamilySet XdlFamilies = {Family::Xdl, Family::XdlV3,
                                          Family::XdlLarge, Family::XdlReduce};
inline constexpr FamilySet WmmaFamilies = {Family::Wmma, Family::WmmaV3,
                                           Family::WmmaLarge};
inline constexpr FamilySet DlFamilies = {Family::Dl, Family::DlPlain};
inline constexpr FamilySet MatrixFamilies = XdlFamilies | WmmaFamilies;
inline constexpr FamilySet AllFamilies = MatrixFamilies | DlFamilies;

inline constexpr std::string_view TemplateScope =
    "ck::tensor_operation::device";

constexpr std::string_view templateName(Family F) {
  constexpr Literal Names[] = {
      "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle",
      "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3",
      "DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor",
      "DeviceGroupedConvFwdMultipleDMultipleR_Xdl_CShuffle",
      "DeviceGroupedConvFwdMultipleD_Wmma_CShuffle",
      "DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3",
      "DeviceGroupedConvFwdMultipleD_Wmma_CShuffle_V3_Large_Tensor",
      "DeviceGroupedConvFwdDlMultipleD_NHWC_KYXC_NHWK",
      "DeviceGroupedConvFwdDl_NHWC_KYXC_NHWK"};
  return Names[static_cast<int>(F)];
}

/// A template's parameters in January 2026 order. October 2024 differs only
/// in lacking DirectLoad.
class Signature {
public:
  /// Appends parameters that must be written.
  constexpr Signature then(std::initializer_list<Param> More) const {
    Signature Longer = optional(More);
    Longer.Required = Longer.Size;
    return Longer;
  }
  /// Appends parameters that have defaults.
  constexpr Signature optional(std::initializer_list<Param> More) const {
    Signature Longer = *this;
    for (Param P : More) {
      Longer.List[Longer.Size++] = P;
      Longer.Members.insert(P);
    }
    return Longer;
  }
  /// Adds parameters that later releases insert or append.
  constexpr Signature later(ParamSet More) const {
    Signature Longer = *this;
    Longer.Members = Members | More;
    return Longer;
  }

  constexpr Span<Param> inOrder() const { return {List, Size}; }
  constexpr Span<Param> required() const { return {List, Required}; }
  /// Every parameter of any known release.
  constexpr ParamSet members() const { return Members; }

private:
  Param List[56] = {};
  std::size_t Size = 0, Required = 0;
  ParamSet Members;
};

namespace detail {

constexpr Signature withTransfers(Signature S) {
  for (Side X : {SideA, SideB})
    for (Param P : {Param::ACluster, Param::AArrangeOrder, Param::AAccessOrder,
                    Param::ASrcVectorDim, Param::ASrcWidth, Param::ADstWidth,
                    Param::ALdsPad})
      S = S.then({onSide(P, X)});
  return S.then(
      {Param::MShuffle, Param::NShuffle, Param::ECluster, Param::EWidth});
}

constexpr Signature withMatrixTuning(Signature S, Family F) {
  S = S.then({Param::ConvSpec, Param::GemmSpec});
  if (F != Family::XdlV3 && F != Family::WmmaV3 && F != Family::WmmaLarge)
    S = S.then({Param::PrefetchStages});
  S = S.then({Param::BlockSize, Param::MPerBlock, Param::NPerBlock,
              Param::KPerBlock, Param::AK1});
  if (F != Family::Wmma && F != Family::WmmaLarge)
    S = S.then({Param::BK1});
  return withTransfers(S.then(
      {Param::MPerInstr, Param::NPerInstr, Param::MRepeat, Param::NRepeat}));
}

constexpr Signature withDlTuning(Signature S) {
  S = S.then({Param::AOperation, Param::BOperation, Param::CDEOperation,
              Param::ConvSpec, Param::GemmSpec, Param::BlockSize,
              Param::MPerBlock, Param::NPerBlock, Param::K0PerBlock, Param::AK1,
              Param::M1PerThread, Param::N1PerThread, Param::KPerThread,
              Param::M1Cluster, Param::N1Cluster});
  for (Side X : {SideA, SideB})
    for (Param P : {Param::ASlice, Param::ACluster, Param::AArrangeOrder,
                    Param::AAccessOrder, Param::ASrcLengths,
                    Param::AContiguousOrder, Param::ADstLengths})
      S = S.then({onSide(P, X)});
  return S.then({Param::EAccessOrder, Param::EVectorDim, Param::EWidth});
}

constexpr Signature multipleD(Family F) {
  return withMatrixTuning(
      Signature().then({Param::NDimSpatial, Param::ALayout, Param::BLayout,
                        Param::DsLayout, Param::ELayout, Param::ADataType,
                        Param::BDataType, Param::AccDataType,
                        Param::CShuffleDataType, Param::DsDataType,
                        Param::EDataType, Param::AOperation, Param::BOperation,
                        Param::CDEOperation}),
      F);
}

constexpr Signature pipelined(Family F) {
  return multipleD(F).optional({Param::Scheduler, Param::BlockPipeline,
                                Param::ACompute, Param::BCompute});
}

inline constexpr Signature Signatures[] = {
    multipleD(Family::Xdl)
        .optional({Param::ACompute, Param::BCompute, Param::LoopScheduler,
                   Param::GroupsToMerge}),
    pipelined(Family::XdlV3)
        .optional({Param::DirectLoad})
        .later({Param::GroupsToMerge, Param::LargeTensors}),
    multipleD(Family::XdlLarge)
        .optional({Param::ACompute, Param::BCompute, Param::LoopScheduler}),
    withMatrixTuning(
        Signature().then({Param::NDimSpatial,      Param::ALayout,
                          Param::BLayout,          Param::ELayout,
                          Param::RLayout,          Param::ADataType,
                          Param::BDataType,        Param::AccDataType,
                          Param::CShuffleDataType, Param::DsDataType,
                          Param::EDataType,        Param::ReduceAccDataType,
                          Param::RsDataType,       Param::AOperation,
                          Param::BOperation,       Param::CDEOperation,
                          Param::QsOperation,      Param::RsOperation,
                          Param::ThreadReduce,     Param::RsMemoryOperation}),
        Family::XdlReduce)
        .then({Param::RWidth})
        .optional({Param::LoopScheduler}),
    multipleD(Family::Wmma)
        .optional({Param::LoopScheduler, Param::GridPipeline}),
    pipelined(Family::WmmaV3)
        .optional({Param::GroupsToMerge})
        .later({Param::ThreadTileTransfer}),
    pipelined(Family::WmmaLarge),
    withDlTuning(Signature().then(
        {Param::NDimSpatial, Param::ADataType, Param::BDataType,
         Param::DsDataType, Param::EDataType, Param::AccDataType,
         Param::ALayout, Param::BLayout, Param::DsLayout, Param::ELayout})),
    withDlTuning(Signature().then({Param::NDimSpatial, Param::ADataType,
                                   Param::BDataType, Param::EDataType,
                                   Param::AccDataType, Param::ALayout,
                                   Param::BLayout, Param::ELayout}))};

struct Spelling {
  Param P;
  FamilySet In;
  Literal Name;
};

inline constexpr FamilySet OneK1Wmma = {Family::Wmma, Family::WmmaLarge};

/// Where a template departs from the name in Params.
inline constexpr Spelling Spellings[] = {
    {Param::MPerInstr, WmmaFamilies, "MPerWmma"},
    {Param::NPerInstr, WmmaFamilies, "NPerWmma"},
    {Param::MRepeat, WmmaFamilies, "MRepeat"},
    {Param::NRepeat, WmmaFamilies, "NRepeat"},
    {Param::MShuffle, WmmaFamilies, "CShuffleMRepeatPerShuffle"},
    {Param::NShuffle, WmmaFamilies, "CShuffleNRepeatPerShuffle"},
    {Param::AK1, OneK1Wmma | DlFamilies, "K1"},
    {Param::ECluster, OneK1Wmma,
     "CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock"},
    {Param::EWidth, OneK1Wmma,
     "CDEShuffleBlockTransferScalarPerVector_NPerBlock"},
    {Param::ELayout, {Family::XdlReduce}, "DELayout"},
    {Param::ECluster,
     {Family::XdlReduce},
     "CDRThreadTransferClusterLengths_MPerBlock_NPerBlock"},
    {Param::ACluster, DlFamilies,
     "ABlockTransferThreadClusterLengths_K0_M0_M1_K1"},
    {Param::BCluster, DlFamilies,
     "BBlockTransferThreadClusterLengths_K0_N0_N1_K1"},
    {Param::EWidth, DlFamilies, "CThreadTransferDstScalarPerVector"},
    {Param::ELayout, {Family::DlPlain}, "CLayout"},
    {Param::EDataType, {Family::DlPlain}, "CDataType"},
    {Param::CDEOperation, {Family::DlPlain}, "CElementwiseOperation"}};

} // namespace detail

constexpr const Signature &signatureOf(Family F) {
  return detail::Signatures[static_cast<int>(F)];
}

constexpr std::string_view nameOf(Family F, Param P) {
  for (const detail::Spelling &S : detail::Spellings)
    if (S.P == P && S.In.contains(F))
      return S.Name;
  return Params[static_cast<int>(P)].Name;
}

/// Whether \p F declares the padding \p P as a bool.
constexpr bool isBoolPadding(Family F, Param P) {
  return (P == Param::ALdsPad || P == Param::BLdsPad) &&
         detail::OneK1Wmma.contains(F);
}

/// How many entries the sequence \p P has.
constexpr Int rankOf(Family F, Param P) {
  if (P == Param::M1Cluster || P == Param::N1Cluster)
    return 2;
  if (P == Param::EAccessOrder)
    return 6;
  if (P == Param::ECluster)
    return F == Family::XdlReduce ? 2 : 4;
  return DlFamilies.contains(F) ? 4 : 3;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_FAMILY_H
