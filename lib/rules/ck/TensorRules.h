// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on what the convolution is: layouts, D tensors and specializations.

#ifndef TILELINT_RULES_CK_TENSORRULES_H
#define TILELINT_RULES_CK_TENSORRULES_H

#include "Check.h"
#include "Layouts.h"

namespace tilelint::ck {

/// Three layouts of one tensor that CK can describe.
struct LayoutChoice {
  LayoutKind Kinds[3];
  Int Rank;

  constexpr bool hasKindOf(Layout L) const {
    return L.Kind == Kinds[0] || L.Kind == Kinds[1] || L.Kind == Kinds[2];
  }
  constexpr bool admits(Layout L) const {
    return hasKindOf(L) && L.Rank == Rank;
  }
  constexpr std::string_view name(int I) const {
    return LayoutNames[Layout{Kinds[I], Rank}.tag()];
  }
  friend constexpr void append(Text &Out, const LayoutChoice &C) {
    appendFormat(Out, "{}, {} or {}", C.name(0), C.name(1), C.name(2));
  }
};

constexpr void checkRank(Checker &C) {
  if (Int Rank = C[Param::NDimSpatial]; Rank < 1 || Rank > 3)
    C.fail(Param::NDimSpatial, Effect::Error, "{} must be 1, 2 or 3",
           Param::NDimSpatial);
}

constexpr void checkOutputLayouts(Checker &C, Int Rank) {
  LayoutChoice Outputs{
      {LayoutKind::NHWGK, LayoutKind::GNHWK, LayoutKind::StridedNHWK}, Rank};
  Layout E = C.layout(Param::ELayout);
  bool HasDescriptor =
      C.since2026() && E.Rank == Rank &&
      (E.Kind == LayoutKind::NGKHW || E.Kind == LayoutKind::GNKHW);
  if (!Outputs.admits(E) && !(HasDescriptor && mayMixLayouts(C) &&
                              E.Kind == LayoutKind::NGKHW && Rank > 1)) {
    Effect Happens = HasDescriptor ? Effect::Unusable : Effect::Error;
    return C.fail(Param::ELayout,
                  E.Kind == LayoutKind::Bias ? Effect::NeverSelected : Happens,
                  "{} must be {} in {}-D", Param::ELayout, Outputs, Rank);
  }
  LayoutChoice Reductions{
      {LayoutKind::NHWG, LayoutKind::GNHW, LayoutKind::StridedNHW}, Rank};
  if (C.has(Param::RLayout) && !Reductions.hasKindOf(C.layout(Param::RLayout)))
    return C.fail(Param::RLayout, Effect::Error, "{} must be {}",
                  Param::RLayout, Reductions);
  for (Int I = 0, Count = smaller(C.count(Param::DsLayout), Value::Capacity);
       I < Count; ++I)
    if (Layout D = C.layout(Param::DsLayout, I);
        D.Kind != LayoutKind::Bias && !Outputs.admits(D))
      return C.fail(Param::DsLayout, Effect::Error,
                    "each of {} must be G_K, {} in {}-D", Param::DsLayout,
                    Outputs, Rank);
}

/// With a 1x1 filter, GKCYX is the same memory as GKYXC.
constexpr bool takesChannelsFirstWeights(Checker &C) {
  if (!C.since2026() || !C.is({Family::Xdl, Family::XdlV3, Family::WmmaV3}))
    return false;
  auto Spec = C.tag<ConvSpec>(Param::ConvSpec);
  return Spec == ConvSpec::Filter1x1Pad0 ||
         Spec == ConvSpec::Filter1x1Stride1Pad0;
}

constexpr void checkLayout(Checker &C) {
  Int Rank = C[Param::NDimSpatial];
  if (Rank < 1 || Rank > 3)
    return;
  Layout A = C.layout(Param::ALayout);
  if (isChannelsFirst(C)) {
    if (A.Rank != Rank)
      C.fail(Param::NDimSpatial, Effect::Error, "{} is a {}-D layout",
             Param::ALayout, A.Rank);
    return;
  }
  LayoutChoice Inputs{
      {LayoutKind::NHWGC, LayoutKind::GNHWC, LayoutKind::StridedNHWC}, Rank};
  bool HasDescriptor =
      C.since2026() && A.Kind == LayoutKind::NGCHW && A.Rank == Rank &&
      C.tag<ConvSpec>(Param::ConvSpec) == ConvSpec::Filter1x1Stride1Pad0;
  if (!Inputs.admits(A) && !(HasDescriptor && mayMixLayouts(C) && Rank > 1)) {
    if (A.Kind == LayoutKind::NGCHW)
      C.because("NGCHW and NGCDHW need the Xdl, Xdl V3 or Wmma V3 template and "
                "a matching NGKHW or NGKDHW output");
    return C.fail(Param::ALayout,
                  HasDescriptor ? Effect::Unusable : Effect::Error,
                  "{} must be {} in {}-D", Param::ALayout, Inputs, Rank);
  }
  // CK does not compare the rank of the weights' layout.
  LayoutChoice Weights{
      {LayoutKind::GKYXC, LayoutKind::KYXGC, LayoutKind::StridedKYXC}, Rank};
  Layout B = C.layout(Param::BLayout);
  if (!Weights.hasKindOf(B) &&
      !(B.Kind == LayoutKind::GKCYX && takesChannelsFirstWeights(C)))
    return C.fail(Param::BLayout, Effect::Error, "{} must be {}",
                  Param::BLayout, Weights);
  checkOutputLayouts(C, Rank);
}

constexpr void checkDTensors(Checker &C) {
  Int Types = C.count(Param::DsDataType);
  if (Types > 0 && !C.since2026() && C.is({Family::XdlV3, Family::XdlLarge}))
    return C.fail(Param::DsDataType, Effect::Error,
                  "this template takes no D tensors in October 2024");
  if (C.has(Param::DsLayout) && C.count(Param::DsLayout) != Types)
    return C.fail(Param::DsDataType, Effect::Error, "{} must be as long as {}",
                  Param::DsDataType, Param::DsLayout);
  if (C.is({Family::XdlLarge, Family::WmmaLarge}))
    for (Int I = 0; I < smaller(Types, Value::Capacity); ++I)
      if (C.type(Param::DsDataType, I) != C.type(Param::EDataType))
        return C.fail(Param::DsDataType, Effect::Error, "each of {} must be {}",
                      Param::DsDataType, Param::EDataType);
}

constexpr void checkOperationArity(Checker &C) {
  Int Takes = Operations[C.tag<Int>(Param::CDEOperation)].DTensors;
  if (Takes != C.count(Param::DsDataType))
    C.fail(Param::CDEOperation, Effect::KernelError,
           "{} takes {} D tensor{}, and {} has {}", Param::CDEOperation, Takes,
           Takes == 1 ? "" : "s", Param::DsDataType,
           C.count(Param::DsDataType));
}

constexpr void checkTupleOperand(Checker &C) {
  Param Type = C.own(Param::ADataType);
  if (!C.isTuple(Type))
    return;
  if (!C.is({Family::Xdl, Family::WmmaV3, Family::XdlV3}) ||
      (C.is(Family::XdlV3) && !C.since2026()))
    return C.fail(Type, Effect::Error, "this template takes one {} tensor",
                  C.sideName());
  if (isChannelsFirst(C))
    C.fail(Type, Effect::Error, "{} takes one {} tensor", Param::ALayout,
           C.sideName());
}

constexpr void checkOperandTypes(Checker &C) {
  if (C.type(Param::ADataType) != C.type(Param::BDataType))
    C.fail(Param::BDataType, Effect::Error, "{} must equal {}",
           Param::BDataType, Param::ADataType);
}

constexpr void checkOutputType(Checker &C) {
  if (C.since2026() && C.type(Param::EDataType) == DataType::BF8)
    C.fail(Param::EDataType, Effect::KernelError,
           "this template cannot write that type");
}

constexpr void checkGroupCount(Checker &C) {
  if (Int Groups = C[Param::GroupsToMerge];
      !isPowerOfTwo(Groups) || Groups > 64)
    C.fail(Param::GroupsToMerge, Effect::Error,
           "{} must be 1, 2, 4, 8, 16, 32 or 64", Param::GroupsToMerge);
}

constexpr void checkGroupLayout(Checker &C) {
  if (C[Param::GroupsToMerge] > 1 && !isChannelsLast(C) && !isChannelsFirst(C))
    C.fail(Param::GroupsToMerge, Effect::NeverSelected,
           "merging groups needs NHWGC, GKYXC and NHWGK, or NGCHW and NGKHW, "
           "not {}, {} and {}",
           Param::ALayout, Param::BLayout, Param::ELayout);
}

constexpr void checkFilterLayout(Checker &C) {
  if (C.is(Family::Xdl) && C.since2026())
    return;
  if (C.tag<ConvSpec>(Param::ConvSpec) == ConvSpec::Filter3x3 &&
      !isChannelsLast(C))
    C.fail(Param::ConvSpec, Effect::NeverSelected,
           "Filter3x3 needs NHWGC, GKYXC and NHWGK, not {}, {} and {}",
           Param::ALayout, Param::BLayout, Param::ELayout);
}

constexpr void checkReductionPadding(Checker &C) {
  if (!C.since2026() && pads(C, SideA))
    C.fail(Param::GemmSpec, Effect::Error,
           "this template cannot pad M in October 2024");
}

constexpr void checkReductionCount(Checker &C) {
  for (Param P : {Param::QsOperation, Param::RsOperation, Param::ThreadReduce})
    if (C.isTuple(P) && C.count(P) < C.count(Param::RsDataType))
      return C.fail(Param::RsDataType, Effect::KernelError,
                    "each of its tensors needs an entry in {}, which has {}",
                    C.name(P), C.count(P));
}

inline constexpr Check TensorRules[] = {
    {{"tilelint-ck-spatial-rank",
      "A convolution has one, two or three spatial dimensions.",
      "CK has no tensor descriptors for any other rank.",
      "TransformConvFwdToGemm"},
     AllFamilies,
     Once,
     checkRank,
     {Family::Xdl, Gfx942In2026, "NDimSpatial=4", "NDimSpatial=2"}},
    {{"tilelint-ck-layout",
      "Each layout suits its tensor and the convolution's rank.",
      "Channels come last: NHWGC, GNHWC or G_NHW_C for the input, and likewise "
      "for weights and outputs, at the rank of "
      "`NDimSpatial`. A D tensor may also be G_K. The Xdl, Xdl V3 and Wmma V3 "
      "templates also take NGCHW with NGKHW in "
      "two and three dimensions. Since 2026, Xdl and Wmma V3 also take an "
      "NGKHW output alone, and an NGCHW input alone with Filter1x1Stride1Pad0. "
      "CK does not compare the rank of the weights' "
      "layout.",
      "TransformConvFwdToGemm::MakeADescriptor_M_K and its siblings"},
     AllFamilies,
     Once,
     checkLayout,
     {Family::Xdl, Gfx942In2026, "ALayout=NDHWGC", "ALayout=NHWGC"}},
    {{"tilelint-ck-d-tensors",
      "The D tensors have as many layouts as types, and the template takes "
      "them.",
      "In October 2024 the V3 and Large_Tensor templates take none. Later, the "
      "Large_Tensor templates take only D "
      "tensors of the output's type.",
      "DeviceGroupedConvFwdMultipleABD"},
     AllFamilies - FamilySet{Family::DlPlain},
     Once,
     checkDTensors,
     {Family::Xdl, Gfx942In2026,
      "CDEElementwiseOperation=Bilinear DsDataType=Tuple<half_t>",
      "CDEElementwiseOperation=Bilinear DsDataType=Tuple<half_t> "
      "DsLayout=Tuple<NHWGK>"}},
    {{"tilelint-ck-operation-arity",
      "The output operation takes as many D tensors as there are.",
      "The kernel calls the operation with the output, the GEMM's result and "
      "one value per D tensor. Operations that "
      "tilelint does not know, such as your own, are not checked.",
      "the call operators in ck::tensor_operation::element_wise"},
     AllFamilies - FamilySet{Family::DlPlain},
     Once,
     checkOperationArity,
     {Family::Xdl, Gfx942In2026, "CDEElementwiseOperation=Bilinear",
      "CDEElementwiseOperation=Scale"}},
    {{"tilelint-ck-tuple-operand",
      "Several A or B tensors go only to templates and layouts that take them.",
      "A tuple as `ADataType` or `BDataType` needs a MultipleABD template (not "
      "V3 in October 2024) and a layout with "
      "the channels last.",
      "isMultiA and isMultiB in each template"},
     AllFamilies,
     PerAxis,
     checkTupleOperand,
     {Family::XdlV3, Gfx90aIn2024, "ADataType=Tuple<half_t,half_t>",
      "ADataType=half_t"}},
    {{"tilelint-ck-operand-types",
      "A and B have the same type where the kernel takes only one.",
      "The DL and MultipleR templates have a parameter for each, but pass both "
      "as pointers to `ADataType`.",
      "ABDataType in their kernels"},
     DlFamilies | FamilySet{Family::XdlReduce},
     Once,
     checkOperandTypes,
     {Family::XdlReduce, Gfx942In2026, "BDataType=float", "BDataType=half_t"}},
    {{"tilelint-ck-output-type",
      "Since 2026, the V3 templates do not write bf8.",
      "Their copy of the output does not compile for it. The same holds for f8 "
      "in its FNUZ encoding, which is not reported, since the build chooses "
      "the encoding.",
      "ThreadwiseTensorSliceTransfer_v7r3::OOBCheck"},
     {Family::XdlV3, Family::WmmaV3},
     Once,
     checkOutputType,
     {Family::XdlV3, Gfx942In2026, "EDataType=bf8_t", "EDataType=half_t"}},
    {{"tilelint-ck-group-count",
      "The number of merged groups is a power of two up to 64.",
      "CK finds the diagonal of the merged GEMM with an exclusive or, which "
      "needs a power of two.",
      "TransformConvFwdToGemm::MakeCDescriptor_M_N"},
     {Family::Xdl, Family::XdlV3, Family::WmmaV3},
     Once,
     checkGroupCount,
     {Family::Xdl, Gfx942In2026, "NumGroupsToMerge=3", "NumGroupsToMerge=4"}},
    {{"tilelint-ck-group-layout",
      "Groups are merged only in layouts where they are adjacent.",
      "This is the validation guide's rule 11. With any other layout the "
      "instance compiles and refuses every problem.",
      "IsSupportedArgument"},
     {Family::Xdl, Family::WmmaV3},
     Once,
     checkGroupLayout,
     {Family::Xdl, Gfx942In2026, "NumGroupsToMerge=8 ALayout=GNHWC",
      "NumGroupsToMerge=8 ALayout=NHWGC"}},
    {{"tilelint-ck-filter-layout",
      "Filter3x3 goes with NHWGC, GKYXC and NHWGK.",
      "Or with their forms in one and three dimensions. With any other layout "
      "the instance compiles and refuses every "
      "problem. The Xdl template has dropped this test by January 2026.",
      "IsSupportedArgument"},
     {Family::Xdl, Family::XdlLarge},
     Once,
     checkFilterLayout,
     {Family::Xdl, Gfx90aIn2024,
      "ConvForwardSpecialization=Filter3x3 ALayout=GNHWC",
      "ConvForwardSpecialization=Filter3x3 ALayout=NHWGC"}},
    {{"tilelint-ck-reduction-count", "Each reduced tensor has its operations.",
      "`QsElementwiseOperation`, `RsElementwiseOperation` and "
      "`ThreadReduceOperations` are tuples that the kernel indexes as it does "
      "`RsDataType`.",
      "GridwiseGemmMultipleDMultipleR_k0mk1_k0nk1_mn_xdl_cshuffle_v1"},
     {Family::XdlReduce},
     Once,
     checkReductionCount,
     {Family::XdlReduce, Gfx942In2026,
      "RsDataType=Tuple<float,float> ThreadReduceOperations=Tuple<Max>",
      "RsDataType=Tuple<float> ThreadReduceOperations=Tuple<Max>"}},
    {{"tilelint-ck-reduction-padding",
      "In October 2024, the MultipleR template does not pad M.",
      "The code that pads its reduced tensors does not compile. CK has "
      "corrected it by January 2026.",
      "GetPaddedRGridDescriptor"},
     {Family::XdlReduce},
     Once,
     checkReductionPadding,
     {Family::XdlReduce, Gfx90aIn2024, "GemmSpec=MNKPadding",
      "GemmSpec=NKPadding"}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TENSORRULES_H
