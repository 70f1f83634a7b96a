// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the channels and the tensors of a problem for the backward
/// convolutions, and for the forward ones without groups.

#ifndef TILELINT_RULES_CK_GEMM_CHANNELRULES_H
#define TILELINT_RULES_CK_GEMM_CHANNELRULES_H

#include "SizeRules.h"

namespace tilelint::ck {

/// Backward weight in two stages may let vectors run on into the next group or
/// the next tap of the filter.
constexpr bool vectorsRunOn(Fitter &F, Side S) {
  const Problem &P = F.sizes();
  if (!F.has(Param::GroupsToMerge))
    return false;
  if (F[Param::GroupsToMerge] > 1 && P.C == 1 && P.K == 1)
    return true;
  const Axis &Last = P.Axes[P.Rank - 1];
  return S == SideB && F.has(Feature::VectorsOverTaps) && P.G == 1 &&
         Last.LeftPad == 0 && Last.RightPad == 0 &&
         divides(F[Param::BSrcWidth], P.C * Last.Filter);
}

/// The Run of backward data on WMMA V3 takes A and the result for column-major.
constexpr bool fitsGemmRows(Fitter &F) {
  bool IsOutput = F.scope() == Scope::Output;
  if (!F.has(Trait::BackwardData) || !F.has(Param::BlockPipeline) ||
      (!IsOutput && F.side() != (swapsAxes(F) ? SideB : SideA)))
    return true;
  bool Fits = true;
  forEachShape(F, [&](const GemmShape &Shape) {
    Fits = Fits &&
           requireWidth(
               F, "GEMM M",
               pads(F, SideA) ? roundUp(Shape.M, F[Param::MPerBlock]) : Shape.M,
               IsOutput ? outputWidthParam(F) : F.own(Param::ASrcWidth));
  });
  return Fits;
}

constexpr void fitChannels(Fitter &F) {
  if (!fitsGemmRows(F))
    return;
  const Problem &P = F.sizes();
  bool IsForward = F.has(Trait::PlainConvFwd);
  if (F.scope() == Scope::Output) {
    if (swapsAxes(F))
      requireWidth(F, "the output's spatial size", P.volume(&Axis::Output),
                   outputWidthParam(F));
    else
      requireWidth(F, IsForward ? "K" : "C", IsForward ? P.K : P.C,
                   outputWidthParam(F));
    return;
  }
  Side S = F.side();
  bool AlongK = S == SideA && !IsForward;
  Param Width = F.own(Param::ASrcWidth);
  // Without groups, CK drops the channels that do not fill a K1.
  if (AlongK && F.has(Trait::BackwardData) && !F.has(Param::ALayout) &&
      divides(F.has(Trait::Dl) ? 1 : F[Width], P.K) &&
      !requireMultiple(F, "K", P.K, Param::AK1))
    return F.markUnchecked();
  if (F.has(Trait::Dl)) {
    // CK measures the vectors of B against K, although they run along C.
    if (requireLengths(F, "K", P.K, S, S == SideA) && S == SideB &&
        !requireLengths(F, "C", P.C, S, false))
      F.markUnchecked();
  } else if (S == SideA && readsPixels(F))
    requireMultiple(F, "the input's spatial size", P.volume(&Axis::Input),
                    Width);
  else if (!vectorsRunOn(F, S))
    requireMultiple(F, AlongK ? "K" : "C", AlongK ? P.K : P.C, Width);
  else if (F[Param::GroupsToMerge] == 1 && P.Axes[P.Rank - 1].Dilation > 1 &&
           !requireMultiple(F, "C", P.C, Width)) {
    append(F.misfit().Message, ", as the filter is dilated");
    F.markUnchecked();
  }
}

inline constexpr ProblemRule ProblemChannelsRule = {
    {.Name = "tilelint-ck-problem-channels",
     .Summary = "Each vector divides the channels of its tensor.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details =
         "Backward, the vectors of A divide K, and those of B and of the "
         "result divide C. Where backward data uses channels-first tensors in "
         "place, those of A and of the result divide the spatial size. With "
         "one group and no padding along W, backward weight in two stages lets "
         "B's vectors run over a row of the filter, which is wrong if that is "
         "dilated.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "BwdData",
     .Illegal = "C=8 K=12 input=9x9 filter=3",
     .Legal = "C=8 K=16 input=9x9 filter=3",
     .IsQuery = true},
    {.Run = fitChannels, .Scopes = PerTransfer | OnOutput}};

constexpr void fitDepthwise(Fitter &F) {
  const Problem &P = F.sizes();
  if (F[Param::GroupsToMerge] == 1)
    return;
  if (P.C != 1 || P.K != 1) {
    F.refuse("C is {} and K is {}, but {} needs one channel per group", P.C,
             P.K, Param::GroupsToMerge);
    return F.remedy(Param::GroupsToMerge, Value::of(1));
  }
  if (!requireMultiple(F, "G", P.G, Param::GroupsToMerge))
    return;
  bool PadsWholeTiles = padsWholeTiles(F);
  forEachShape(F, [&](const GemmShape &Shape) {
    for (Side S : {SideA, SideB})
      if (Param Tile = onSide(Param::MPerBlock, S);
          Shape.extent(S) + (PadsWholeTiles ? 1 : 0) > F[Tile])
        return F.refuse("with {}, GEMM {} is {}, but must {} {}",
                        Param::GroupsToMerge, S == SideA ? "M" : "N",
                        Shape.extent(S), PadsWholeTiles ? "be below" : "fit in",
                        Tile);
  });
}

inline constexpr ProblemRule ProblemDepthwiseRule = {
    {.Name = "tilelint-ck-problem-depthwise",
     .Summary = "Backward weight merges only groups of one channel, whose "
                "filters fit one tile.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "The number of merged groups divides G. It is at most "
                "`MPerBlock`, and times the filter's size at most `NPerBlock`.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "BwdWeightTwoStage NumGroupsToMerge=16 "
              "CBlockTransferScalarPerVector_NWaveNPerXdl=1",
     .Illegal = "G=16 C=1 K=1 input=9x9 filter=3",
     .Legal = "G=16 C=1 K=1 input=9x9 filter=2",
     .IsQuery = true},
    {.Run = fitDepthwise, .Templates = {.Taking = Param::GroupsToMerge}}};

constexpr void fitBackwardTransposition(Fitter &F) {
  const Problem &P = F.sizes();
  if (!needsTranspose(F))
    return;
  auto Require = [&](std::string_view What, Int Size, Param Width) {
    if (!F.misfit().Message.empty())
      return;
    bool IsOwn = Width != outputWidthParam(F);
    // WMMA's backward weight tests the widths as they are written.
    if (IsOwn && !(F.has(Trait::Wmma) && F.has(Trait::BackwardWeight)) &&
        divides(transposeWidth(F, Width), Size))
      return;
    if (!requireWidth(F, What, Size, Width))
      append(F.misfit().Message, ", as the tensors are transposed");
  };
  bool OfData = F.has(Trait::BackwardData);
  Param AlongChannels = OfData ? outputWidthParam(F) : Param::TransposeDstWidth;
  Require("G x C", P.G * P.C, AlongChannels);
  Require("G x K", P.G * P.K, AlongChannels);
  Require("the output's spatial size", P.volume(&Axis::Output),
          Param::TransposeSrcWidth);
  Require("the input's spatial size", P.volume(&Axis::Input),
          OfData ? Param::TransposeDstWidth : Param::TransposeSrcWidth);
}

inline constexpr ProblemRule ProblemBackwardTransposeRule = {
    {.Name = "tilelint-ck-problem-backward-transpose",
     .Summary = "With NGCHW, the vectors of the transpositions divide the "
                "channels and the spatial sizes.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "A width whose name starts with `Max` is first lowered to a "
                "thread's share of the tile.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "BwdWeight InLayout=NGCHW OutLayout=NGKHW "
              "MaxTransposeTransferSrcScalarPerVector=4",
     .Illegal = "C=8 K=8 input=9x9 filter=3",
     .Legal = "C=8 K=8 input=8x8 filter=3",
     .IsQuery = true},
    {.Run = fitBackwardTransposition,
     .Templates = {.With = Trait::ChannelsFirst}}};

constexpr void fitBackwardSize(Fitter &F) {
  const Problem &P = F.sizes();
  if (isSmall(P) || addressesAnySize(F))
    return;
  for (Side S : {SideA, SideB}) {
    Int Channels = S == SideA ? P.K : P.C,
        Pixels =
            times(P.N, P.volume(S == SideA ? &Axis::Output : &Axis::Input));
    LayoutKind Order = F.layout(onSide(Param::ALayout, S)).Kind;
    // Where the groups come first, a kernel sees one at a time.
    Int Step = Order == LayoutKind::GNHWC || Order == LayoutKind::GNHWK
                   ? Channels
                   : times(P.G, Channels);
    Int Bytes = times(plus(times(Pixels - 1, Step), Channels),
                      bytesOf(F.type(onSide(Param::ADataType, S))));
    if (Bytes <= TwoGB)
      continue;
    // A split may give each block a part of the tensor.
    if (P.SplitK > 1 && F.has(Param::BlockPipeline))
      return F.giveUp();
    F.refuse("the {} spans {} bytes, but a kernel addresses at most 2 GB",
             S == SideA ? "output" : "input", Bytes);
    if (!F.has(HostCheck::ChecksGemmSize) && !needsTranspose(F))
      F.markUnchecked();
    return;
  }
}

inline constexpr ProblemRule ProblemBackwardSizeRule = {
    {.Name = "tilelint-ck-problem-backward-size",
     .Summary =
         "For backward weight, the input and the output span at most 2 GB.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "Backward weight does not take a large batch in parts.",
     .Upstream = "CheckValidity, IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "BwdWeight",
     .Illegal = "N=257 C=64 K=8 input=256x256 filter=1",
     .Legal = "N=256 C=64 K=8 input=256x256 filter=1",
     .IsQuery = true},
    {.Run = fitBackwardSize, .Templates = {.With = Trait::BackwardWeight}}};

constexpr void fitOneGroup(Fitter &F) {
  const Problem &P = F.sizes();
  if (P.Rank != 2 || P.G != 1 || P.SplitK != 1 || P.K < F.k1(SideA) ||
      (isSmall(P) && divides(F.k1(SideA), P.K)) ||
      F.count(Param::DsDataType) > 0 || swapsAxes(F))
    return;
  F.readFilter();
  for (const Axis &A : P.axes())
    if (A.Filter > 1 && !divides(A.Stride, A.Dilation))
      return;
  if (requireMultiple(F, "K", P.K, Param::AK1)) {
    Int Bytes = times(P.N, larger(times(P.K, P.volume(&Axis::Output),
                                        bytesOf(F.type(Param::ADataType))),
                                  times(P.C, P.volume(&Axis::Input),
                                        bytesOf(F.type(Param::EDataType)))));
    if (Bytes <= TwoGB || P.N == 1)
      return;
    F.refuse("the batch spans {} bytes, of which this release computes only "
             "the first 2 GB or less",
             Bytes);
    F.advise("run fewer images at a time");
  }
  append(F.misfit().Message, ", as there is one group");
  F.markUnchecked();
}

inline constexpr ProblemRule ProblemOneGroupRule = {
    {.Name = "tilelint-ck-problem-one-group",
     .Summary = "In the latest CK, backward data with one group has whole K1s "
                "and spans at most 2 GB.",
     .Consequence =
         "CK accepts the problem, and leaves out the last channels or images.",
     .Details = "Since the spring of 2026, a 2-D problem with one group, no D "
                "tensors, no split of K and one phase of the stride takes a "
                "faster path. "
                "That path drops a remainder of `AK1`, and computes only the "
                "first part of a split batch. This follows from reading CK and "
                "a public report.",
     .Upstream =
         "used_flat_desc in DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1",
     .Options = "ck=latest",
     .Given = "BwdData ABlockTransferSrcScalarPerVector=4",
     .Illegal = "C=64 K=20 input=28x28 filter=3",
     .Legal = "C=64 K=24 input=28x28 filter=3",
     .IsQuery = true},
    {.Run = fitOneGroup, .Templates = {.With = Trait::FlattensOneGroup}}};

/// Whether some phase of backward data writes each position of the input.
constexpr bool isCovered(const Axis &A) {
  return A.Stride == 1 || (A.Input == 1 && A.LeftPad == 0) ||
         (leastCommonMultiple(A.Stride, A.Dilation) == A.Stride * A.Dilation &&
          A.Filter >= A.Stride &&
          (A.Stride - 1) * A.Dilation - A.Stride < A.LeftPad);
}

constexpr void fitPhases(Fitter &F) {
  for (const Axis &A : F.sizes().axes()) {
    if (isCovered(A) || F.count(Param::DsDataType) == 0)
      continue;
    F.refuse("a stride of {} leaves positions of the input to no tap of the "
             "filter, and {} is not applied there",
             A.Stride, F.name(Param::DsDataType));
    return F.markUnchecked();
  }
}

inline constexpr ProblemRule ProblemPhasesRule = {
    {.Name = "tilelint-ck-problem-phases",
     .Summary =
         "With D tensors, backward data reaches every position of the input.",
     .Consequence = "CK accepts the problem, and leaves 0 where the result "
                    "should come from the D tensors alone.",
     .Details = "CK runs no GEMM for a phase of the stride that has no tap, as "
                "with a 1x1 filter and a stride of 2.",
     .Upstream = "the loops over YTilde and XTilde in Argument",
     .Options = "ck=2026",
     .Given = "BwdData DsLayout=Tuple<NHWGC> DsDataType=Tuple<half_t> "
              "CDEElementwiseOp=Bilinear",
     .Illegal = "C=8 K=8 input=8x8 filter=1 stride=2",
     .Legal = "C=8 K=8 input=8x8 filter=2 stride=2",
     .IsQuery = true},
    {.Run = fitPhases, .Templates = {.With = Trait::BackwardData}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_CHANNELRULES_H
