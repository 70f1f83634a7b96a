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
  return S == SideB && P.G == 1 && Last.LeftPad == 0 && Last.RightPad == 0 &&
         divides(F[Param::BSrcWidth], P.C * Last.Filter);
}

constexpr void fitChannels(Fitter &F) {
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
  if (F.has(Trait::Dl))
    // CK measures the vectors of B against K, although they run along C.
    requireLengths(F, "K", P.K, S, S == SideA);
  else if (S == SideA && readsInPlace(F))
    requireMultiple(F, "the input's spatial size", P.volume(&Axis::Input),
                    Width);
  else if (!vectorsRunOn(F, S))
    requireMultiple(F, AlongK ? "K" : "C", AlongK ? P.K : P.C, Width);
}

inline constexpr ProblemRule ProblemChannelsRule = {
    {.Name = "tilelint-ck-problem-channels",
     .Summary = "Each vector divides the channels of its tensor.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details =
         "Backward, the vectors of A divide K, and those of B and of the "
         "result divide C. Where backward data uses channels-first tensors in "
         "place, those of A and of the result divide the spatial size.",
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
  forEachShape(F, [&](const GemmShape &Shape) {
    for (Side S : {SideA, SideB})
      if (Param Tile = onSide(Param::MPerBlock, S); Shape.extent(S) > F[Tile])
        return F.refuse("with {}, GEMM {} is {}, but must fit in {}",
                        Param::GroupsToMerge, S == SideA ? "M" : "N",
                        Shape.extent(S), Tile);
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
  if (isSmall(P) || !F.has(Trait::BackwardWeight))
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
    if (!F.has(Trait::ChecksGemmSize) && !needsTranspose(F))
      F.onlyWarn();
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

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_CHANNELRULES_H
