// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on a problem's kind, filter and channels.

#ifndef TILELINT_RULES_CK_PROBLEM_SHAPERULES_H
#define TILELINT_RULES_CK_PROBLEM_SHAPERULES_H

#include "Memory.h"

namespace tilelint::ck {

constexpr Task taskOf(const TemplateInfo &Info) {
  return Info.has(Trait::BackwardData)     ? Task::BackwardData
         : Info.has(Trait::BackwardWeight) ? Task::BackwardWeight
         : Info.has(Param::ConvSpec)       ? Task::Forward
                                           : Task::Gemm;
}

constexpr void append(Text &Out, Task T) {
  append(Out, T == Task::Gemm           ? "a GEMM"
              : T == Task::Forward      ? "a forward convolution"
              : T == Task::BackwardData ? "a backward-data convolution"
                                        : "a backward-weight convolution");
}

constexpr void fitKind(Fitter &F) {
  const Problem &P = F.sizes();
  if (!P.Tasks.contains(taskOf(F.info())))
    F.refuse("the problem is {}, and this is {}",
             P.Tasks == AnyDirection ? formatText("a convolution")
                                     : listMembers(P.Tasks, "or"),
             taskOf(F.info()));
  else if (P.SplitK > 1 && !F.has(Trait::SplitsK))
    F.refuse("split_k is {}, but this template does not split K", P.SplitK);
  else if (P.G > 1 &&
           (P.isGemm() ? !F.has(Trait::Batched) : !F.has(Param::ALayout)))
    F.refuse("{} is {}, but this template takes one at a time",
             P.isGemm() ? "the batch of GEMMs" : "the number of groups", P.G);
}

inline constexpr ProblemRule ProblemKindRule = {
    {.Name = "tilelint-ck-problem-kind",
     .Summary = "The instance computes what the problem asks for.",
     .Consequence = "The instance has no way to take the problem.",
     .Details = "That is a GEMM, or a convolution in one of three directions. "
                "Only some templates take a batch, groups or a split of K.",
     .Upstream = "MakeArgument",
     .Options = "ck=2026",
     .Given = "Xdl",
     .Illegal = "C=8 K=8 input=8x8 filter=1 direction=bwd_data",
     .Legal = "C=8 K=8 input=8x8 filter=1 direction=fwd",
     .IsQuery = true},
    {.Run = fitKind, .IsDecisive = true}};

constexpr void fitRank(Fitter &F) {
  if (F[Param::NDimSpatial] != F.sizes().Rank)
    F.refuse("the problem is {}-D, which is not {}", F.sizes().Rank,
             Param::NDimSpatial);
}

inline constexpr ProblemRule ProblemRankRule = {
    {.Name = "tilelint-ck-problem-rank",
     .Summary = "The problem has as many dimensions as the instance.",
     .Consequence = "The call that passes the problem does not compile.",
     .Details = "An instance takes arrays of `NDimSpatial` sizes.",
     .Upstream = "MakeArgument",
     .Options = "ck=2026",
     .Given = "Xdl",
     .Illegal = "C=8 K=8 input=8 filter=1",
     .Legal = "C=8 K=8 input=8x1 filter=1",
     .IsQuery = true},
    {.Run = fitRank, .IsDecisive = true}};

constexpr void fitType(Fitter &F) {
  DataType Type = F.sizes().Type;
  if (Param Input = inputType(F);
      Type != DataType::Other && F.type(Input) != Type)
    F.refuse("the input's type is {}, which is not {}", Type, Input);
}

inline constexpr ProblemRule ProblemTypeRule = {
    {.Name = "tilelint-ck-problem-type",
     .Summary = "The input has the instance's type.",
     .Consequence = "The kernel would read the input as another type.",
     .Details = "Checked only if the problem names a type. CK takes untyped "
                "pointers, so it cannot tell.",
     .Upstream = "DeviceOperationInstanceFactory",
     .Options = "ck=2026",
     .Given = "Xdl",
     .Illegal = "C=64 K=128 input=16x16 filter=1 type=bf16",
     .Legal = "C=64 K=128 input=16x16 filter=1 type=f16",
     .IsQuery = true},
    {.Run = fitType, .IsDecisive = true}};

constexpr void fitLayout(Fitter &F) {
  const Problem &P = F.sizes();
  if (P.Order == LayoutKind::Other)
    return;
  // The templates without layouts take NHWC.
  bool IsFixed = !F.has(Param::ALayout);
  LayoutKind Takes =
      IsFixed ? LayoutKind::NHWGC : F.layout(inputLayout(F)).Kind;
  bool BothChannelsLast =
      Takes != LayoutKind::NGCHW && P.Order != LayoutKind::NGCHW;
  if (Takes == P.Order ||
      (BothChannelsLast && (P.G == 1 || Takes == LayoutKind::StridedNHWC)))
    return;
  if (IsFixed)
    return F.refuse(
        "the input's channels come first, but this template takes them last");
  F.refuse("the input's layout is {}, which is not {}",
           Layout{P.Order, P.Rank}.name(), inputLayout(F));
}

inline constexpr ProblemRule ProblemLayoutRule = {
    {.Name = "tilelint-ck-problem-layout",
     .Summary = "The input has the instance's layout.",
     .Consequence = "The kernel would read the input in another order.",
     .Details = "Checked only if the problem names a layout. With one group, "
                "NHWGC and GNHWC are the same.",
     .Upstream = "DeviceOperationInstanceFactory",
     .Options = "ck=2026",
     .Given = "Xdl",
     .Illegal = "C=64 K=128 input=16x16 filter=1 layout=GNHWC G=2",
     .Legal = "C=64 K=128 input=16x16 filter=1 layout=NHWGC G=2",
     .IsQuery = true},
    {.Run = fitLayout, .IsDecisive = true}};

/// What keeps \p P from being a 1x1 convolution without padding, if anything.
constexpr Text whyNotPointwise(const Problem &P, bool NeedsStride1) {
  if (!P.HasFilter) {
    for (const Axis &A : P.axes())
      if (NeedsStride1 ? A.Output != A.Input : A.Output > A.Input)
        return formatText("a {} input gives a {} output", P.shape(&Axis::Input),
                          P.shape(&Axis::Output));
    return {};
  }
  if (!P.isAll(&Axis::Filter, 1))
    return formatText("the filter is {}", P.shape(&Axis::Filter));
  if (!P.isAll(&Axis::LeftPad, 0) || !P.isAll(&Axis::RightPad, 0))
    return formatText("the input is padded");
  if (NeedsStride1 && !P.isAll(&Axis::Stride, 1))
    return formatText("the stride is {}", P.shape(&Axis::Stride));
  return {};
}

constexpr void fitSpecialization(Fitter &F) {
  const Problem &P = F.sizes();
  auto Spec = F.tag<ConvSpec>(Param::ConvSpec);
  Text Fault;
  // Backward weight treats this one as Default.
  if (Spec == ConvSpec::Filter1x1Pad0 && F.has(Trait::BackwardWeight))
    return;
  if (Spec == ConvSpec::Filter1x1Pad0 || Spec == ConvSpec::Filter1x1Stride1Pad0)
    Fault = whyNotPointwise(P, Spec == ConvSpec::Filter1x1Stride1Pad0);
  else if (Spec == ConvSpec::Filter3x3 && P.HasFilter &&
           !P.isAll(&Axis::Filter, 3))
    Fault = formatText("the filter is {}", P.shape(&Axis::Filter));
  else if (Spec == ConvSpec::Filter3x3 && P.C != 1)
    Fault = formatText("C is {} and not 1", P.C);
  if (Fault.empty())
    return;
  F.refuse("{}, which {} rules out", Fault, Param::ConvSpec);
  if (Spec == ConvSpec::Filter3x3 && !F.has(HostCheck::Checks3x3Channels))
    F.markUnchecked();
  F.remedy(Param::ConvSpec, Value::of(ConvSpec::Default));
}

inline constexpr ProblemRule ProblemSpecializationRule = {
    {.Name = "tilelint-ck-problem-specialization",
     .Summary = "The filter, strides and pads are those of the specialization.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "The two 1x1 specializations take no padding, and one takes no "
                "stride. `Filter3x3` takes one channel per group, which only "
                "some templates check.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "Xdl ConvForwardSpecialization=Filter1x1Pad0",
     .Illegal = "C=64 K=128 input=16x16 filter=3",
     .Legal = "C=64 K=128 input=16x16 filter=1",
     .IsQuery = true},
    {.Run = fitSpecialization}};

/// The largest power of two up to \p Limit that divides \p Size.
constexpr Int widestDivisor(Int Size, Int Limit) {
  Int Width = 1;
  while (Width * 2 <= Limit && Size % (Width * 2) == 0)
    Width *= 2;
  return Width;
}

/// Refuses \p Size unless the argument \p Step divides it. Returns whether it
/// does.
constexpr bool requireMultiple(Fitter &F, std::string_view What, Int Size,
                               Param Step) {
  if (divides(F[Step], Size))
    return true;
  F.refuse("{} is {}, but {} must divide it", What, Size, Step);
  F.remedy(Step, Value::of(widestDivisor(Size, F[Step])));
  // A size with a one-letter name is one that a caller can pad.
  if (What.size() == 1)
    F.advise("pad {} to {}", What, roundUp(Size, F[Step]));
  return false;
}

constexpr void fitMergedGroups(Fitter &F) {
  if (F[Param::GroupsToMerge] == 1)
    return;
  bool MayHaveChannels =
      F.has(HostCheck::MergesChannels) && F[Param::ASrcVectorDim] != 1;
  if (F.sizes().C != 1 && F.has(HostCheck::ChecksMergedGroups) &&
      !(MayHaveChannels && F[Param::EWidth] == 1)) {
    F.refuse("C is {}, but {} needs one channel per group", F.sizes().C,
             Param::GroupsToMerge);
    if (MayHaveChannels)
      return F.remedy(Param::EWidth, Value::of(1));
    return F.remedy(Param::GroupsToMerge, Value::of(1));
  }
  requireMultiple(F, "G", F.sizes().G, Param::GroupsToMerge);
}

inline constexpr ProblemRule ProblemMergedGroupsRule = {
    {.Name = "tilelint-ck-problem-merged-groups",
     .Summary =
         "Merged groups have one channel each, and their count divides G.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "Merging turns a depthwise convolution into a wider GEMM. "
                "After January 2026, Xdl V3 and WaveletModel merge groups of "
                "any size, and so does Xdl if its output width is 1.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "Xdl NumGroupsToMerge=8 ABlockTransferSrcScalarPerVector=1 "
              "BBlockTransferSrcScalarPerVector=1",
     .Illegal = "G=12 C=1 K=8 input=9x9 filter=3",
     .Legal = "G=16 C=1 K=8 input=9x9 filter=3",
     .IsQuery = true},
    {.Run = fitMergedGroups, .Templates = {.Taking = Param::GroupsToMerge}}};

constexpr void fitDlSourceVector(Fitter &F) {
  Param P = onSide(Param::ASrcLengths, F.side());
  Value Lengths = F.sequence(P);
  Int C = F.sizes().C, Width = Lengths[0] * Lengths[3];
  if (divides(Width, C))
    return;
  F.refuse("C is {}, but {} reads {} channels at a time", C, P, Width);
  Lengths.set(3, widestDivisor(C, Lengths[3]));
  Lengths.set(0, widestDivisor(C / Lengths[3], Lengths[0]));
  F.remedy(P, Lengths);
  F.advise("pad C to {}", roundUp(C, Width));
}

constexpr void fitSourceVector(Fitter &F) {
  if (F.has(Trait::Dl))
    return fitDlSourceVector(F);
  const Problem &P = F.sizes();
  Param Width = onSide(Param::ASrcWidth, F.side());
  if (F.side() == SideB ||
      !(F.has(Trait::VectorsAlongGroups) || F.has(Trait::VectorsAlongAny)) ||
      F[Param::ASrcVectorDim] != 1) {
    requireMultiple(F, "C", P.C, Width);
    return;
  }
  if (readsPixels(F))
    requireMultiple(F, "the input's spatial size", P.volume(&Axis::Input),
                    Width);
  // Dimension 1 runs over the groups. Elsewhere C may stand in for them.
  else if (F.has(Trait::VectorsAlongGroups))
    requireMultiple(F, "G", P.G, Width);
  else if (!divides(F[Width], P.G) ||
           !(isChannelsLast(F) || isChannelsFirst(F)))
    requireMultiple(F, "C", P.C, Width);
}

inline constexpr ProblemRule ProblemSourceVectorRule = {
    {.Name = "tilelint-ck-problem-source-vector",
     .Summary = "The vectors that load A and B divide C.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "Along dimension 1, A's vectors divide G instead, or the "
                "spatial size where a channels-first input is read in place.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "XdlV3",
     .Illegal = "C=12 K=8 input=9x9 filter=3",
     .Legal = "C=16 K=8 input=9x9 filter=3",
     .IsQuery = true},
    {.Run = fitSourceVector, .Scopes = PerTransfer}};

constexpr void fitOutputVector(Fitter &F) {
  const Problem &P = F.sizes();
  // Wmma V3 tests K, whichever way the vectors run.
  bool AlongPixels = swapsAxes(F), TestsK = !AlongPixels || F.has(Trait::Wmma);
  if ((TestsK && !requireMultiple(F, "K", P.K, Param::EWidth)) || !AlongPixels)
    return;
  if (!requireMultiple(F, "the output's spatial size", P.volume(&Axis::Output),
                       Param::EWidth) &&
      TestsK)
    F.markUnchecked();
}

inline constexpr ProblemRule ProblemOutputVectorRule = {
    {.Name = "tilelint-ck-problem-output-vector",
     .Summary = "The vector that stores the output divides K.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "Where a channels-first output is written in "
                "place, it divides the spatial size instead. Wmma V3 then "
                "needs both, and tests only K.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "Xdl",
     .Illegal = "C=8 K=12 input=9x9 filter=3",
     .Legal = "C=8 K=16 input=9x9 filter=3",
     .IsQuery = true},
    {.Run = fitOutputVector}};

constexpr void fitTransposition(Fitter &F) {
  const Problem &P = F.sizes();
  if (!transposesTensors(F))
    return;
  if (!requireMultiple(F, "G x C", P.G * P.C, Param::EWidth) ||
      !requireMultiple(F, "the input's spatial size", P.volume(&Axis::Input),
                       Param::EWidth) ||
      !requireMultiple(F, "the output's spatial size", P.volume(&Axis::Output),
                       Param::EWidth))
    return append(F.misfit().Message, ", as the tensors are transposed");
  if (F.layout(Param::BLayout).Kind == LayoutKind::GKCYX &&
      !requireMultiple(F, "C", P.C, Param::EWidth)) {
    append(F.misfit().Message, ", as the weights are transposed");
    return F.markUnchecked();
  }
  if (F.has(Feature::ChannelsFirstWeights))
    return;
  Int Elements = times(times(P.N, P.G, P.C), P.volume(&Axis::Input));
  if (Int Ratio =
          bytesOf(F.type(Param::EDataType)) / bytesOf(F.type(Param::ADataType));
      Ratio > 1 && !divides(Ratio, Elements)) {
    F.refuse("the input has {} elements, but the output follows it in the "
             "workspace only if {} divides that",
             Elements, Ratio);
    F.markUnchecked();
  }
}

inline constexpr ProblemRule ProblemTransposeRule = {
    {.Name = "tilelint-ck-problem-transpose",
     .Summary = "With NGCHW, the output's vector divides G x C and both "
                "spatial sizes.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "The kernels that transpose the tensors into a workspace and "
                "back use the output's width along both of their dimensions. "
                "For GKCYX it also divides C, which CK does not test. "
                "In 2024, an output of a wider type than the input may overlap "
                "it in the workspace.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "Xdl ALayout=NGCHW ELayout=NGKHW",
     .Illegal = "C=8 K=8 input=8x8 filter=3",
     .Legal = "C=8 K=8 input=8x8 filter=3 pad=1",
     .IsQuery = true},
    {.Run = fitTransposition, .Templates = {.With = Trait::ChannelsFirst}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_SHAPERULES_H
