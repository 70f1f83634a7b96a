// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules that come from CK's 32-bit addressing.

#ifndef TILELINT_RULES_CK_PROBLEM_SIZERULES_H
#define TILELINT_RULES_CK_PROBLEM_SIZERULES_H

#include "GemmRules.h"

namespace tilelint::ck {

/// The widest member of an operand, where they are measured one by one.
constexpr Int checkedBytes(Reader &R, Param Type) {
  if (!R.has(HostCheck::MeasuresExactly) || !R.isTuple(Type))
    return elementBytes(R, Type);
  Int Bytes = 1;
  for (Int I = 0; I < smaller(R.count(Type), Value::Capacity); ++I)
    Bytes = larger(Bytes, bytesOf(R.type(Type, I)));
  return Bytes;
}

/// Reports a span of more than 2 GB. Returns whether it is within that.
constexpr bool requireAddressable(Fitter &F, std::string_view What, Int Bytes,
                                  bool IsChecked) {
  if (Bytes <= TwoGB)
    return true;
  F.refuse("{} spans {}{} bytes, but a kernel addresses at most 2 GB ({})",
           What, Bytes == Huge ? "over " : "", Bytes, TwoGB);
  if (!IsChecked)
    F.markUnchecked();
  return false;
}

constexpr void fitImageBytes(Fitter &F) {
  const Problem &P = F.sizes();
  if (isSmall(P) || addressesAnySize(F))
    return;
  auto Fits = [&](std::string_view What, Int Span, Param Type, bool Checked) {
    if (!requireAddressable(F, What, times(Span, checkedBytes(F, Type)),
                            Checked))
      return false;
    // Exactly 2 GB of bytes, which the pipelined GEMMs count in 32 bits.
    if (Span <= INT32_MAX || !F.has(Param::BlockPipeline))
      return true;
    F.refuse("{} spans {} elements, which does not fit ck::index_t", What,
             Span);
    return false;
  };
  Problem Piece = splitBatch(F);
  Int Groups = F.has(HostCheck::MeasuresExactly) ? F[Param::GroupsToMerge] : 1;
  bool Checked = !F.has(HostCheck::LacksSizeCheck);
  bool IsOne = Piece.N == 1;
  if (!Fits(IsOne ? "one input image" : "the input",
            Tensor::input(F).span(Piece, Groups), Param::ADataType, Checked) ||
      !Fits(IsOne ? "one output image" : "the output",
            Tensor::output(F).span(Piece, Groups), Param::EDataType, Checked)) {
    if (!IsOne && !F.has(Trait::SplitsBatch))
      F.advise("run fewer images at a time");
    return F.advise("use a Large_Tensor template");
  }
  if (!transposesTensors(F))
    return;
  if (!Fits("the transposed input", times(P.N, Tensor::input(F).imageStride()),
            Param::ADataType, F.has(Feature::SizeChecks)) ||
      !Fits("the transposed output",
            times(P.N, Tensor::output(F).imageStride()), Param::EDataType,
            F.has(Feature::SizeChecks))) {
    F.advise("run fewer images at a time");
    F.advise("use a channels-last layout");
  }
}

inline constexpr ProblemRule ProblemTensorSizeRule = {
    {.Name = "tilelint-ck-problem-tensor-size",
     .Summary =
         "What one GEMM reads of the input and writes spans at most 2 GB each.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "Xdl, Xdl V3 and Wmma V3 split the batch first, so one image "
                "must fit. A tensor that is transposed must fit whole.",
     .Upstream = "AreDescriptorsSmallerThan2GB",
     .Options = "ck=2026",
     .Given = "Xdl",
     .Illegal = "C=64 K=64 W=4096 filter=1 H=4097",
     .Legal = "C=64 K=64 W=4096 filter=1 H=4096",
     .IsQuery = true},
    {.Run = fitImageBytes, .Templates = {.Without = Trait::SplitsImages}}};

constexpr void fitWeightBytes(Fitter &F) {
  const Problem &P = F.sizes();
  Int Span = times(P.K, gemmDepth(F), F[Param::GroupsToMerge]);
  if (areFew(times(Span, P.G)) || addressesAnySize(F))
    return;
  if (F.layout(Param::BLayout).Kind == LayoutKind::KYXGC)
    Span = plus(times(larger(Span - P.C, 0), P.G), P.C);
  requireAddressable(F, "one group's filter",
                     times(Span, checkedBytes(F, Param::BDataType)),
                     F.has(HostCheck::ChecksFilterSize));
}

inline constexpr ProblemRule ProblemFilterSizeRule = {
    {.Name = "tilelint-ck-problem-filter-size",
     .Summary = "One group's filter spans at most 2 GB.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "No template splits the weights.",
     .Upstream = "CheckValidity",
     .Options = "ck=2026",
     .Given = "Xdl",
     .Illegal = "C=32768 K=32776 input=1x1 filter=1",
     .Legal = "C=32768 K=32768 input=1x1 filter=1",
     .IsQuery = true},
    {.Run = fitWeightBytes}};

constexpr void fitGroupStride(Fitter &F) {
  if (F.sizes().G == 1 || isSmall(F.sizes()) || addressesAnySize(F))
    return;
  Int Stride =
      larger(Tensor::input(F).groupStride(), Tensor::output(F).groupStride());
  if (F.has(Trait::NarrowsOffsets))
    Stride = times(Stride, F.sizes().G - 1);
  if (Stride <= INT32_MAX)
    return;
  F.refuse("groups are {} elements apart, which does not fit ck::index_t",
           Stride);
  F.markUnchecked();
  F.advise("run fewer images at a time");
}

inline constexpr ProblemRule ProblemGroupStrideRule = {
    {.Name = "tilelint-ck-problem-group-stride",
     .Summary = "The distance between groups fits 32 bits.",
     .Consequence = "CK accepts the problem, and gives wrong results.",
     .Details = "Only the Large_Tensor templates keep 64-bit strides. With "
                "GNHWC, a group holds the whole batch.",
     .Upstream = "array_convert",
     .Options = "ck=2026",
     .Given = "Xdl ALayout=GNHWC ELayout=GNHWK",
     .Illegal = "C=64 K=64 W=4096 filter=1 G=2 H=1024 N=8",
     .Legal = "C=64 K=64 W=4096 filter=1 G=2 H=1024 N=7",
     .IsQuery = true},
    {.Run = fitGroupStride, .Templates = {.Without = Trait::SplitsImages}}};

constexpr void fitGemmBytes(Fitter &F) {
  if (addressesAnySize(F))
    return;
  Problem Piece = splitBatch(F);
  Int M = paddedExtent(F, Piece, SideA), N = paddedExtent(F, Piece, SideB);
  auto Fits = [&](std::string_view What, Int Rows, Int Columns, Param Type) {
    if (areFew(times(Rows, Columns)))
      return true;
    // CK multiplies in 32 bits. No kernel relies on this limit, so a product
    // that wraps around to a small one does run.
    Int Wrapped = static_cast<std::uint32_t>(
        static_cast<std::uint64_t>(Rows) * static_cast<std::uint64_t>(Columns));
    if (Wrapped <= INT32_MAX && Wrapped * elementBytes(F, Type) <= TwoGB)
      return true;
    F.refuse("as a GEMM, {} is {} x {} elements, but this template takes at "
             "most 2 GB",
             What, Rows, Columns);
    if (F.sizes().N > 1)
      F.advise("run fewer images at a time");
    F.advise("use the Xdl or a Large_Tensor template");
    return false;
  };
  if (Fits("the output", M, N, Param::EDataType) &&
      Fits("the input", M, checkedDepth(F), Param::ADataType))
    Fits("the filter", N, checkedDepth(F), Param::BDataType);
}

inline constexpr ProblemRule ProblemGemmSizeRule = {
    {.Name = "tilelint-ck-problem-gemm-size",
     .Summary = "Each matrix of Xdl V3's GEMM is at most 2 GB.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "The input counts once for each element of the filter. The "
                "latest CK has no such limit.",
     .Upstream = "GridwiseGemmMultiD_xdl_cshuffle_v3::CheckValidity",
     .Options = "ck=2026",
     .Given = "XdlV3",
     .Illegal = "C=64 K=8 W=1024 filter=4x1 H=4100",
     .Legal = "C=64 K=8 W=1024 filter=4x1 H=4099",
     .IsQuery = true},
    {.Run = fitGemmBytes, .Templates = {.With = HostCheck::ChecksGemmSize}}};

constexpr void fitSplitting(Fitter &F) {
  if (forEachGemm(F, [](const Problem &) {}))
    return;
  Problem Piece = splitBatch(F);
  F.refuse("{} {} bytes, but CK cannot cut that into at most {} pieces of 2 GB",
           Piece.N == 1 ? "one image spans" : "the batch spans",
           largerSpan(F, Piece, Tensor::output(F)), MaxGemms);
  F.advise(Piece.N == 1 ? "convolve the image in parts"
                        : "run one image at a time");
}

inline constexpr ProblemRule ProblemSplitRule = {
    {.Name = "tilelint-ck-problem-split",
     .Summary =
         "A Large_Tensor template can cut an image into 16 pieces of 2 GB.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "CK splits the batch, then halves the depth, height or width "
                "until each piece fits. In 2024 it leaves the batch whole if "
                "one image is too large.",
     .Upstream = "GenerateConvToGemmTransforms",
     .Options = "ck=2026",
     .Given = "XdlLarge",
     .Illegal = "C=64 K=64 W=4096 filter=1 H=65537",
     .Legal = "C=64 K=64 W=4096 filter=1 H=65536",
     .IsQuery = true},
    {.Run = fitSplitting, .Templates = {.With = Trait::SplitsImages}}};

constexpr void fitSplitGroups(Fitter &F) {
  const Problem &P = F.sizes();
  Int Images = splitBatch(F).N;
  if (P.G == 1 || Images == P.N)
    return;
  F.refuse("the batch is over 2 GB and is split into {} parts, of which this "
           "release leaves some out in each of the {} groups",
           P.N / Images, P.G);
  F.markUnchecked();
  F.advise("run at most {} at a time", Images);
}

inline constexpr ProblemRule ProblemSplitGroupsRule = {
    {.Name = "tilelint-ck-problem-split-groups",
     .Summary =
         "Up to ROCm 6.4, Xdl V3 splits a batch only if there is one group.",
     .Consequence =
         "CK accepts the problem, and leaves part of the output unwritten.",
     .Details = "The kernel finds its group and its part of the batch by two "
                "divisions of one index, where one should be a remainder. CK "
                "corrected that in April 2025. In ROCm 6.2, the Xdl template "
                "has the same fault.",
     .Upstream = "num_blocks_per_n in kernel_grouped_conv_fwd_xdl_cshuffle_v3",
     .Options = "ck=2024",
     .Given = "XdlV3",
     .Illegal = "G=2 N=4 C=64 K=64 input=2048x2048 filter=1",
     .Legal = "G=2 N=2 C=64 K=64 input=2048x2048 filter=1",
     .IsQuery = true},
    {.Run = fitSplitGroups, .Templates = {.With = Trait::LosesSplitParts}}};

constexpr void fitDTensors(Fitter &F) {
  const Problem &P = F.sizes();
  if (!F.has(Trait::SplitsImages) && isSmall(P))
    return;
  for (Int I = 0; I < smaller(F.count(Param::DsLayout), Value::Capacity); ++I) {
    Tensor D = Tensor::output(F, Param::DsLayout, I);
    if (F.has(Trait::SplitsImages)) {
      if (D.imageStride() != Tensor::output(F).imageStride())
        return F.refuse("each of {} must have the strides of {}",
                        Param::DsLayout, Param::ELayout);
      continue;
    }
    Problem OfE = splitBatch(F), OfD = P;
    OfD.N = imagesPerGemm(F, D);
    if (paddedExtent(F, OfD, SideA) == paddedExtent(F, OfE, SideA))
      continue;
    F.refuse("the output is over 2 GB, and CK takes {} of its images at a "
             "time but {} of those of {}",
             OfE.N, OfD.N, Param::DsLayout);
    return F.advise("run at most {} at a time", OfE.N);
  }
}

inline constexpr ProblemRule ProblemDTensorsRule = {
    {.Name = "tilelint-ck-problem-d-tensors",
     .Summary = "D tensors are split as the output is.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "The Large_Tensor templates take only D tensors with the "
                "output's strides. Xdl splits the batch of each on its own, "
                "and needs them to agree.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "Xdl DsLayout=Tuple<G_K> DsDataType=Tuple<half_t> "
              "CDEElementwiseOperation=AddRelu",
     .Illegal = "N=2 C=8 K=64 input=4096x4096 filter=1",
     .Legal = "N=1 C=8 K=64 input=4096x4096 filter=1",
     .IsQuery = true},
    {.Run = fitDTensors, .Templates = {.With = HostCheck::ChecksDSplit}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_SIZERULES_H
