// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on what the convolution is: layouts, D tensors and specializations.

#ifndef TILELINT_RULES_CK_TENSORRULES_H
#define TILELINT_RULES_CK_TENSORRULES_H

#include "Checker.h"
#include "Geometry.h"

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
    return Layout{Kinds[I], Rank}.name();
  }
  friend constexpr void append(Text &Out, const LayoutChoice &C) {
    appendFormat(Out, "{}, {} or {}", C.name(0), C.name(1), C.name(2));
  }
};

constexpr void checkRank(Checker &C) {
  bool Lacks1D = C.has(Trait::Lacks1D) || (C.has(Trait::BackwardWeight) &&
                                           C.count(Param::DsDataType) > 0);
  Int Least = C.has(Trait::Only3D) ? 3 : Lacks1D ? 2 : 1;
  if (Int Rank = C[Param::NDimSpatial]; Rank < Least || Rank > 3)
    C.fail(Param::NDimSpatial, Effect::Error, "{} must be {}3",
           Param::NDimSpatial,
           Least == 1   ? "1, 2 or "
           : Least == 2 ? "2 or "
                        : "");
}

inline constexpr ArgumentRule SpatialRankRule = {
    {.Name = "tilelint-ck-spatial-rank",
     .Summary = "A convolution has one, two or three spatial dimensions.",
     .Consequence = "CK has no tensor descriptors for any other rank, and does "
                    "not compile the set.",
     .Upstream = "TransformConvFwdToGemm",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "NDimSpatial=4",
     .Legal = "NDimSpatial=2"},
    {.Run = checkRank, .Templates = {.Taking = Param::NDimSpatial}}};

constexpr void checkOutputLayouts(Checker &C, Int Rank) {
  LayoutChoice Outputs{
      {LayoutKind::NHWGK, LayoutKind::GNHWK, LayoutKind::StridedNHWK}, Rank};
  Layout E = C.layout(Param::ELayout);
  bool HasDescriptor =
      C.has(Feature::InPlaceLayouts) && E.Rank == Rank &&
      (E.Kind == LayoutKind::NGKHW || E.Kind == LayoutKind::GNKHW);
  if (!Outputs.admits(E) && !(HasDescriptor && C.has(Trait::InPlace) &&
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
  if (C.has(Param::RLayout) &&
      C.layout(Param::RLayout).Kind != LayoutKind::GNHW)
    return C.fail(Param::RLayout, Effect::WrongResults,
                  "{} must be {}, as CK reads the stride of any other past the "
                  "end of an array",
                  Param::RLayout, Layout{LayoutKind::GNHW, Rank}.name());
  for (Int I = 0, Count = smaller(C.count(Param::DsLayout), Value::Capacity);
       I < Count; ++I)
    if (Layout D = C.layout(Param::DsLayout, I);
        D.Kind != LayoutKind::Bias && !Outputs.admits(D))
      return C.fail(Param::DsLayout, Effect::Error,
                    "{} may hold only G_K, {} in {}-D", Param::DsLayout,
                    Outputs, Rank);
}

/// With a 1x1 filter, GKCYX is the same memory as GKYXC.
constexpr bool takesChannelsFirstWeights(Checker &C) {
  if (!C.has(Feature::ChannelsFirstWeights) || !C.has(Trait::ChannelsFirst))
    return false;
  auto Spec = C.tag<ConvSpec>(Param::ConvSpec);
  return Spec == ConvSpec::Filter1x1Pad0 ||
         Spec == ConvSpec::Filter1x1Stride1Pad0;
}

constexpr void checkChannelsFirstLayouts(Checker &C, Int Rank) {
  if (Int Own = C.layout(Param::ALayout).Rank; Own != Rank)
    return C.fail(Param::NDimSpatial, Effect::Error, "{} is a {}-D layout",
                  Param::ALayout, Own);
  if (C.has(Trait::TransposesWithWeights) &&
      C.layout(Param::BLayout).Kind != LayoutKind::GKCYX)
    return C.fail(Param::BLayout, Effect::Unusable,
                  "with {}, this template needs {}", Param::ALayout,
                  Layout{LayoutKind::GKCYX, Rank}.name());
  for (Int I = 0; I < smaller(C.count(Param::DsLayout), Value::Capacity); ++I)
    if (C.layout(Param::DsLayout, I).Kind == LayoutKind::NGKHW)
      return C.fail(Param::DsLayout, Effect::Unusable,
                    "a D tensor must have its channels last, even with {}",
                    Param::ELayout);
}

constexpr void checkLayout(Checker &C) {
  Int Rank = C[Param::NDimSpatial];
  if (Rank < 1 || Rank > 3)
    return;
  Layout A = C.layout(Param::ALayout);
  if (isChannelsFirst(C))
    return checkChannelsFirstLayouts(C, Rank);
  LayoutChoice Inputs{
      {LayoutKind::NHWGC, LayoutKind::GNHWC, LayoutKind::StridedNHWC}, Rank};
  bool HasDescriptor =
      C.has(Feature::InPlaceLayouts) && A.Kind == LayoutKind::NGCHW &&
      A.Rank == Rank &&
      C.tag<ConvSpec>(Param::ConvSpec) == ConvSpec::Filter1x1Stride1Pad0;
  if (!Inputs.admits(A) &&
      !(HasDescriptor && C.has(Trait::InPlace) && Rank > 1)) {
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

inline constexpr ArgumentRule LayoutRule = {
    {.Name = "tilelint-ck-layout",
     .Summary = "Each layout suits its tensor and the convolution's rank.",
     .Consequence = "CK has no descriptor for any other layout, and does not "
                    "compile the set.",
     .Details =
         "Channels come last: NHWGC, GNHWC or G_NHW_C for the input, and "
         "likewise for weights and outputs, at the rank of `NDimSpatial`. A D "
         "tensor may also be G_K. The Xdl, Xdl V3 and Wmma V3 templates also "
         "take NGCHW with NGKHW in two and three dimensions, for which Xdl V3 "
         "needs GKCYX since 2025. Since then, Xdl "
         "and Wmma V3 also take an NGKHW output alone, and an NGCHW input "
         "alone with Filter1x1Stride1Pad0. CK does not compare the rank of the "
         "weights' layout. A reduced tensor must be GNHW, or the results are "
         "wrong.",
     .Upstream = "TransformConvFwdToGemm::MakeADescriptor_M_K and its siblings",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "ALayout=NDHWGC",
     .Legal = "ALayout=NHWGC"},
    {.Run = checkLayout}};

constexpr void checkDTensors(Checker &C) {
  Int Types = C.count(Param::DsDataType);
  if (Types > 0 && C.has(Trait::LacksDTensors))
    return C.fail(Param::DsDataType, Effect::Error,
                  "this template takes no D tensors{}",
                  C.info().has(Trait::LacksDTensors) ? "" : " in this release");
  // A GEMM does not look at layouts that are left over.
  if (C.has(Param::DsLayout) &&
      (C.has(Trait::Gemm) ? C.count(Param::DsLayout) < Types
                          : C.count(Param::DsLayout) != Types))
    return C.fail(Param::DsDataType, Effect::Error, "{} must be as long as {}",
                  Param::DsDataType, Param::DsLayout);
  if (C.has(Trait::SplitsImages))
    for (Int I = 0; I < smaller(Types, Value::Capacity); ++I)
      if (C.type(Param::DsDataType, I) != C.type(Param::EDataType))
        return C.fail(Param::DsDataType, Effect::Error, "{} may hold only {}",
                      Param::DsDataType, Param::EDataType);
}

inline constexpr ArgumentRule DTensorsRule = {
    {.Name = "tilelint-ck-d-tensors",
     .Summary = "The D tensors have as many layouts as types, and the template "
                "takes them.",
     .Consequence =
         "CK does not compile a set with D tensors that it cannot describe.",
     .Details =
         "Up to ROCm 6.4 the V3 and Large_Tensor templates take none. Later, "
         "the Large_Tensor templates take only D tensors of the output's type.",
     .Upstream = "DeviceGroupedConvFwdMultipleABD",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl CDEElementwiseOperation=Bilinear DsDataType=Tuple<half_t>",
     .Illegal = "",
     .Legal = "DsLayout=Tuple<NHWGK>"},
    {.Run = checkDTensors, .Templates = {.Taking = Param::DsDataType}}};

constexpr void checkOperationArity(Checker &C) {
  Int Takes = Operations[C.tag<Int>(Param::CDEOperation)].DTensors;
  if (Takes != C.count(Param::DsDataType))
    C.fail(Param::CDEOperation, Effect::KernelError,
           "{} takes {} D tensor{}, and {} has {}", Param::CDEOperation, Takes,
           Takes == 1 ? "" : "s", Param::DsDataType,
           C.count(Param::DsDataType));
}

inline constexpr ArgumentRule OperationArityRule = {
    {.Name = "tilelint-ck-operation-arity",
     .Summary = "The output operation takes as many D tensors as there are.",
     .Consequence =
         "The kernel finds no matching call operator, and does not compile.",
     .Details = "The kernel calls the operation with the output, the GEMM's "
                "result and one value per D tensor. Operations that tilelint "
                "does not know, such as your own, are not checked.",
     .Upstream = "the call operators in ck::tensor_operation::element_wise",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "CDEElementwiseOperation=Bilinear",
     .Legal = "CDEElementwiseOperation=Scale"},
    {.Run = checkOperationArity, .Templates = {.Taking = Param::DsDataType}}};

constexpr void checkUnusedOperation(Checker &C) {
  bool IsOutput = C.scope() == Scope::Whole;
  Param P = IsOutput ? Param::CDEOperation : C.own(Param::AOperation);
  if (C.tag<Operation>(P) == Operation::PassThrough)
    return;
  if (IsOutput && C.has(Trait::Wmma) && C.has(Param::RCluster))
    return C.fail(P, Effect::KernelError,
                  "this template takes only PassThrough there");
  if (C.has(Trait::Dl) && !C.has(Trait::PassThroughOnly) &&
      (!IsOutput || C.has(Trait::BackwardWeight)))
    return C.fail(P, Effect::Unusable, "this template does not apply it");
  if (!IsOutput && bypassesLds(C, C.side()))
    C.fail(
        P, Effect::WrongResults,
        "{} does not pass through LDS, on the way to which it would be applied",
        C.sideName());
}

inline constexpr ArgumentRule UnusedOperationRule = {
    {.Name = "tilelint-ck-unused-operation",
     .Summary = "An operation that the kernel never applies is PassThrough.",
     .Consequence =
         "The set mostly compiles, and gives the results of `PassThrough`.",
     .Details = "The DL templates apply none to A or B. Nor do the others to "
                "an operand that bypasses LDS, such as a preshuffled B.",
     .Upstream = "Run in the gridwise GEMMs",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "AElementwiseOperation=Relu",
     .Legal = "AElementwiseOperation=PassThrough"},
    {.Run = checkUnusedOperation, .Scopes = Once | PerAxis}};

constexpr void checkTupleOperand(Checker &C) {
  Param Type = C.own(Param::ADataType);
  if (!C.isTuple(Type))
    return;
  if (!C.has(Trait::TakesTuples))
    return C.fail(Type, Effect::Error, "this template takes one {} tensor",
                  C.sideName());
  if (isChannelsFirst(C))
    C.fail(Type, Effect::Error, "{} takes one {} tensor", Param::ALayout,
           C.sideName());
}

inline constexpr ArgumentRule TupleOperandRule = {
    {.Name = "tilelint-ck-tuple-operand",
     .Summary = "Several A or B tensors go only to templates and layouts that "
                "take them.",
     .Consequence =
         "CK does not compile a set with a tuple where it takes one tensor.",
     .Details = "A tuple as `ADataType` or `BDataType` needs a MultipleABD "
                "template (not V3 in October 2024), and in a convolution a "
                "layout with the channels last.",
     .Upstream = "isMultiA and isMultiB in each template",
     .Options = "ck=2024 target=gfx90a",
     .Given = "XdlV3",
     .Illegal = "ADataType=Tuple<half_t,half_t>",
     .Legal = "ADataType=half_t"},
    {.Run = checkTupleOperand, .Scopes = PerAxis}};

constexpr void checkOperandTypes(Checker &C) {
  if (C.type(Param::ADataType) != C.type(Param::BDataType))
    C.fail(Param::BDataType, Effect::Error, "{} must equal {}",
           Param::BDataType, Param::ADataType);
}

inline constexpr ArgumentRule OperandTypesRule = {
    {.Name = "tilelint-ck-operand-types",
     .Summary = "A and B have the same type where the kernel takes only one.",
     .Consequence = "CK does not compile the set if the two types differ.",
     .Details = "The DL and MultipleR templates and the older GEMMs have a "
                "parameter for each, but pass both as pointers to `ADataType`.",
     .Upstream = "ABDataType in their kernels",
     .Options = "ck=2026 target=gfx942",
     .Given = "XdlReduce",
     .Illegal = "BDataType=float",
     .Legal = "BDataType=half_t"},
    {.Run = checkOperandTypes, .Templates = {.With = Trait::OneOperandType}}};

constexpr void checkOutputType(Checker &C) {
  if (C.type(Param::EDataType) == DataType::BF8)
    C.fail(Param::EDataType, Effect::KernelError,
           "this template cannot write that type");
}

inline constexpr ArgumentRule OutputTypeRule = {
    {.Name = "tilelint-ck-output-type",
     .Summary = "The V3 templates do not write bf8.",
     .Consequence = "The copy of the output does not compile.",
     .Details = "This holds since ROCm 7.2. The same is true of f8 in its FNUZ "
                "encoding, "
                "which is not reported, since the build chooses the encoding.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v7r3::OOBCheck",
     .Options = "ck=2026 target=gfx942",
     .Given = "XdlV3",
     .Illegal = "EDataType=bf8_t",
     .Legal = "EDataType=half_t"},
    {.Run = checkOutputType, .Templates = {.With = Trait::LacksBf8Output}}};

constexpr void checkGroupCount(Checker &C) {
  if (Int Groups = C[Param::GroupsToMerge];
      !isPowerOfTwo(Groups) || Groups > 64)
    C.fail(Param::GroupsToMerge, Effect::Error,
           "{} must be 1, 2, 4, 8, 16, 32 or 64", Param::GroupsToMerge);
}

inline constexpr ArgumentRule GroupCountRule = {
    {.Name = "tilelint-ck-group-count",
     .Summary = "The number of merged groups is a power of two up to 64.",
     .Consequence = "CK does not compile a set that merges any other number.",
     .Details = "CK finds the diagonal of the merged GEMM with an exclusive "
                "or, which needs a power of two.",
     .Upstream = "TransformConvFwdToGemm::MakeCDescriptor_M_N",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl CDEBlockTransferScalarPerVector_NPerBlock=1",
     .Illegal = "NumGroupsToMerge=3",
     .Legal = "NumGroupsToMerge=4"},
    {.Run = checkGroupCount, .Templates = {.Taking = Param::GroupsToMerge}}};

constexpr bool hasBias(Reader &R) {
  for (Int I = 0; I < smaller(R.count(Param::DsLayout), Value::Capacity); ++I)
    if (R.layout(Param::DsLayout, I).Kind == LayoutKind::Bias)
      return true;
  return false;
}

constexpr void checkGroupLayout(Checker &C) {
  if (C[Param::GroupsToMerge] > 1 && !isChannelsLast(C) && !isChannelsFirst(C))
    C.fail(Param::GroupsToMerge, Effect::NeverSelected,
           "merging groups needs NHWGC, GKYXC and NHWGK, or NGCHW and NGKHW, "
           "not {}, {} and {}",
           Param::ALayout, Param::BLayout, Param::ELayout);
  else if (C[Param::GroupsToMerge] > 1 && hasBias(C) && !needsTranspose(C))
    C.fail(Param::GroupsToMerge, Effect::Unusable,
           "CK does not merge the groups of G_K in {}", Param::DsLayout);
}

inline constexpr ArgumentRule GroupLayoutRule = {
    {.Name = "tilelint-ck-group-layout",
     .Summary = "Groups are merged only in layouts where they are adjacent.",
     .Consequence = "With any other layout, the set compiles and then refuses "
                    "every problem.",
     .Details = "The layouts are NHWGC, GKYXC and NHWGK, or NGCHW and NGKHW. "
                "With the first, a D tensor of G_K is refused or read wrongly.",
     .Upstream = "IsSupportedArgument",
     .GuideRules = "11",
     .Options = "ck=2026 target=gfx942",
     .Given =
         "Xdl NumGroupsToMerge=8 CDEBlockTransferScalarPerVector_NPerBlock=1",
     .Illegal = "ALayout=GNHWC",
     .Legal = "ALayout=NHWGC"},
    {.Run = checkGroupLayout,
     .Templates = {.With = HostCheck::ChecksMergedGroups}}};

constexpr void checkFilterLayout(Checker &C) {
  if (C.tag<ConvSpec>(Param::ConvSpec) == ConvSpec::Filter3x3 &&
      !isChannelsLast(C))
    C.fail(Param::ConvSpec, Effect::NeverSelected,
           "{} needs NHWGC, GKYXC and NHWGK, not {}, {} and {}",
           Param::ConvSpec, Param::ALayout, Param::BLayout, Param::ELayout);
}

inline constexpr ArgumentRule FilterLayoutRule = {
    {.Name = "tilelint-ck-filter-layout",
     .Summary = "Filter3x3 goes with NHWGC, GKYXC and NHWGK.",
     .Consequence = "With any other layout, the set compiles and then refuses "
                    "every problem.",
     .Details = "Their forms in one and three dimensions also do. The Xdl "
                "template has dropped this test by ROCm 7.2.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Xdl ConvForwardSpecialization=Filter3x3",
     .Illegal = "ALayout=GNHWC",
     .Legal = "ALayout=NHWGC"},
    {.Run = checkFilterLayout,
     .Templates = {.With = HostCheck::Checks3x3Layout}}};

constexpr void checkReductionPadding(Checker &C) {
  if (pads(C, SideA))
    C.fail(Param::GemmSpec, Effect::Error,
           "this template cannot pad M in this release");
}

inline constexpr ArgumentRule ReductionPaddingRule = {
    {.Name = "tilelint-ck-reduction-padding",
     .Summary = "In October 2024, the MultipleR template does not pad M.",
     .Consequence = "The code that pads its reduced tensors does not compile.",
     .Details = "CK has corrected that by ROCm 7.2.",
     .Upstream = "GetPaddedRGridDescriptor",
     .Options = "ck=2024 target=gfx90a",
     .Given = "XdlReduce",
     .Illegal = "GemmSpec=MNKPadding",
     .Legal = "GemmSpec=NKPadding"},
    {.Run = checkReductionPadding,
     .Templates = {.With = Trait::LacksMPadding}}};

constexpr void checkReductionCount(Checker &C) {
  for (Param P : {Param::QsOperation, Param::RsOperation, Param::ThreadReduce})
    if (C.isTuple(P) && C.count(P) < C.count(Param::RsDataType))
      return C.fail(Param::RsDataType, Effect::KernelError,
                    "each of its tensors needs an entry in {}, which has {}",
                    C.name(P), C.count(P));
  if (C.has(Trait::SwapsReductionOperations) && C.isTuple(Param::QsOperation) &&
      C.isTuple(Param::RsOperation) &&
      C.peek(Param::QsOperation) != C.peek(Param::RsOperation))
    C.fail(Param::RsOperation, Effect::Error,
           "in this template {} must equal {}", Param::RsOperation,
           Param::QsOperation);
}

inline constexpr ArgumentRule ReductionCountRule = {
    {.Name = "tilelint-ck-reduction-count",
     .Summary = "Each reduced tensor has its operations.",
     .Consequence =
         "The kernel indexes past the end of a tuple, and does not compile.",
     .Details =
         "`QsElementwiseOperation`, `RsElementwiseOperation` and "
         "`ThreadReduceOperations` are tuples that the kernel indexes "
         "as it does `RsDataType`. The convolution mixes the first two up, "
         "and compiles only if they are one type.",
     .Upstream =
         "GridwiseGemmMultipleDMultipleR_k0mk1_k0nk1_mn_xdl_cshuffle_v1",
     .Options = "ck=2026 target=gfx942",
     .Given = "XdlReduce ThreadReduceOperations=Tuple<Max>",
     .Illegal = "RsDataType=Tuple<float,float>",
     .Legal = "RsDataType=Tuple<float>"},
    {.Run = checkReductionCount, .Templates = {.Taking = Param::RsDataType}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TENSORRULES_H
