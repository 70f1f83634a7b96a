// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on a problem whose K is split among blocks.

#ifndef TILELINT_RULES_CK_GEMM_SPLITRULES_H
#define TILELINT_RULES_CK_GEMM_SPLITRULES_H

#include "SizeRules.h"

namespace tilelint::ck {

/// Above this, Run throws.
inline constexpr Int MostReducedParts = 31;

constexpr void fitSplitShares(Fitter &F) {
  const Problem &P = F.sizes();
  if (!P.isGemm() || !F.has(Param::BlockPipeline))
    return;
  Int K = F.has(Trait::Microscaled) ? P.K / packingOf(F.type(Param::ADataType))
                                    : P.K;
  Int Step = leastCommonMultiple(F.k1(SideA), F.k1(SideB)),
      Share = roundUp(K, Step * P.SplitK) / P.SplitK;
  if (paddedSizes(F).K && Share * (P.SplitK - 1) >= K)
    return F.refuse(
        "split_k is {}, but parts of {} use K up before the last one", P.SplitK,
        Share);
  auto RequireWhole = [&](Param Piece) {
    if (divides(F[Piece], Share))
      return true;
    F.refuse("split_k is {}, which makes parts of {}, but {} must divide them",
             P.SplitK, Share, Piece);
    return false;
  };
  if (F.has(Param::ScaleBlockM) && !F.has(Trait::MixtureOfExperts) &&
      !RequireWhole(Param::ScaleBlockK))
    return;
  if (F.has(Param::ScaleBlockM) && F.has(Trait::MixtureOfExperts) &&
      !divides(P.SplitK * F[Param::KPerBlock], K))
    return F.refuse("split_k is {}, but that many times {} must divide K ({})",
                    P.SplitK, Param::KPerBlock, K);
  for (Side S : {SideA, SideB})
    if (Int Stride = P.Matrices[S].Stride, Length = S == SideA ? P.M : P.N;
        Stride > Length && F.has(Trait::Xdl) && F.has(Param::ScaleBlockM) &&
        !liesAlongK(F, S) && !bypassesLds(F, S)) {
      F.refuse("the stride of {} is {}, but to find the parts of K this "
               "template needs it packed, with {}",
               S == SideA ? "A" : "B", Stride, Length);
      return F.markUnchecked();
    }
  if (scalesOnlyB(F) && !RequireWhole(Param::ScaleBlockK))
    return F.markUnchecked();
  if (F[Param::PermuteB] != 0 && !RequireWhole(Param::KPerBlock))
    return F.markUnchecked();
  if (F.has(Trait::Microscaled) && !F.has(Trait::MixtureOfExperts) &&
      (preshufflesB(F) || F.type(Param::OtherType1) == DataType::I32 ||
       F.type(Param::OtherType2) == DataType::I32)) {
    F.refuse("split_k is {}, but this template finds the parts of K only in {}",
             P.SplitK,
             preshufflesB(F) ? "a B that is not preshuffled"
                             : "scales of one byte");
    return F.markUnchecked();
  }
  if (F.has(Trait::Xdl) && F.has(Trait::PreshufflesB) &&
      !F.has(Trait::MixtureOfExperts) && paddedSizes(F).K) {
    Int Row = waveSize(F) / Tiling(F).instruction(SideB) * F.k1(SideB);
    if (!divides(P.SplitK * Row, K)) {
      F.refuse("split_k is {}, but the parts of a preshuffled B must be equal "
               "multiples of {}",
               P.SplitK, Row);
      return F.markUnchecked();
    }
  }
  // A vector along the steps of K may be longer than either K1.
  for (Side S : {SideA, SideB})
    if (sourceDim(F, S) == 0 && !RequireWhole(onSide(Param::ASrcWidth, S)))
      return F.markUnchecked();
}

constexpr void fitAtomicAddition(Fitter &F) {
  const Problem &P = F.sizes();
  DataType Type = storedType(F);
  bool MayLackKernel = F.gpu().has(Capability::LacksAtomicKernels);
  if ((MayLackKernel && (!P.isGemm() || !hasAtomicKernel(F))) ||
      bytesOf(Type) == 1 ||
      (Type == DataType::F64 && F.has(HostCheck::RefusesDoubleSplit)) ||
      (Type == DataType::BF16 && F.has(Trait::Xdl) &&
       (F.lacks(Capability::Bf16Atomics) ||
        F.has(Trait::SplitsWithBarriers))) ||
      (F.has(Trait::MixtureOfExperts) && Type != DataType::F32))
    return F.refuse(
        "split_k is {}, but on {} this template cannot add to {} atomically",
        P.SplitK, F.gpu().Name, storedTypeParam(F));
  if (bytesOf(Type) != 2 || storedWidth(F) != 1)
    return;
  F.refuse("split_k is {}, but with {} a single {} is added as if it were an "
           "integer",
           P.SplitK, outputWidthParam(F), Type);
  if (!F.has(Trait::AddsWholeWords))
    F.markUnchecked();
  if (F.has(Param::EWidth))
    F.remedy(Param::EWidth, Value::of(2));
}

/// The output's operation is applied before the parts are added.
constexpr void fitSplitOperation(Fitter &F) {
  if (storedTypeParam(F) != Param::EDataType ||
      F.isPassThrough(Param::CDEOperation))
    return;
  if (F.has(HostCheck::SplitsOnlyPassThrough))
    return F.refuse("split_k is {}, but then {} must be PassThrough",
                    F.sizes().SplitK, F.name(Param::CDEOperation));
  bool IsOnce = F.has(Trait::SplitsWithBarriers);
  if (Operations[F.tag<Int>(Param::CDEOperation)].Does ==
      (IsOnce ? OperationInfo::AddsTo : OperationInfo::Scales))
    return;
  F.refuse("split_k is {}, but {} is applied to {}", F.sizes().SplitK,
           Param::CDEOperation,
           IsOnce ? "the last part alone" : "each part, and not to their sum");
  F.markUnchecked();
}

/// Whether a second kernel reads what the GEMM has written.
constexpr bool reducesWorkspace(Fitter &F) {
  return F.has(Trait::ReducesWorkspace) &&
         (F.sizes().SplitK > 1 || F.count(Param::DsDataType) > 0 ||
          storedType(F) != F.type(Param::EDataType));
}

/// The first part clears the output's tile, by a cluster of its own.
constexpr void fitClearing(Fitter &F) {
  Int Columns = quotient(F[Param::NPerBlock], F[Param::EWidth]);
  if (!F.has(Trait::SplitsWithBarriers) ||
      (divides(Columns, F[Param::BlockSize]) &&
       divides(F[Param::BlockSize] / Columns, F[Param::MPerBlock])))
    return;
  F.refuse("split_k is {}, but {} threads do not clear a tile of {} x {} "
           "vectors evenly",
           F.sizes().SplitK, F[Param::BlockSize], F[Param::MPerBlock], Columns);
  F.markUnchecked();
}

constexpr void fitSplitK(Fitter &F) {
  if (F.has(Trait::ReducesWorkspace) && !F.isPassThrough(Param::CDEOperation) &&
      !reducesWorkspace(F)) {
    F.refuse("split_k is 1, but {} is applied only where parts are summed",
             Param::CDEOperation);
    return F.markUnchecked();
  }
  if (F.sizes().SplitK == 1)
    return;
  if (F.has(HostCheck::RefusesRdnaSplit) && F.onWmmaGPU())
    return F.refuse("split_k is {}, but on {} this template does not split K",
                    F.sizes().SplitK, F.gpu().Name);
  if (F.has(Trait::ReducesWorkspace) && F.sizes().SplitK > MostReducedParts)
    return F.refuse("split_k is {}, but this template sums at most {} parts",
                    F.sizes().SplitK, MostReducedParts);
  if (F.has(Trait::BackwardData) && F.has(Trait::Wmma) &&
      F.k1(SideA) != F.k1(SideB)) {
    F.refuse("split_k is {}, but then {} must equal {}", F.sizes().SplitK,
             Param::AK1, Param::BK1);
    return F.markUnchecked();
  }
  fitSplitShares(F);
  // The others add their parts in a second kernel.
  if (!F.has(Trait::AddsAtomically))
    return;
  for (auto *Step : {fitAtomicAddition, fitSplitOperation, fitClearing})
    if (F.misfit().Message.empty())
      Step(F);
}

inline constexpr ProblemRule ProblemSplitKRule = {
    {.Name = "tilelint-ck-problem-split-k",
     .Summary =
         "Each part of a split K has work, and the parts can be added up.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "Most templates add the parts atomically. That does not work "
                "for types of one byte, for `bhalf_t` before gfx942, or on "
                "gfx11 except for WMMA on words. A 16-bit output needs a width "
                "of at least 2, which only backward data tests. The output's "
                "operation is applied to each part, so it may scale the "
                "product, but neither add to it nor clamp it.",
     .Upstream = "IsSupportedArgument, CheckValidity, Invoker::Run",
     .Options = "ck=2026",
     .Given = "GemmV3",
     .Illegal = "M=128 N=128 K=24 split_k=4",
     .Legal = "M=128 N=128 K=32 split_k=4",
     .IsQuery = true},
    {.Run = fitSplitK, .Templates = {.With = Trait::SplitsK}}};

constexpr void fitPackedOutput(Fitter &F) {
  const Problem &P = F.sizes();
  bool Reduces = reducesWorkspace(F) || F.has(Trait::PacksWorkspace);
  if (reducesWorkspace(F) && !writesAlongN(F))
    return F.refuse(
        "the output passes through a second kernel, which does not take {}",
        Param::ELayout);
  bool Clears =
      F.has(Trait::StreamsK) || (P.SplitK > 1 && F.has(Trait::AddsAtomically) &&
                                 !F.has(Trait::SplitsWithBarriers) &&
                                 storedTypeParam(F) == Param::EDataType);
  if (Clears && P.G > 1 && F.has(Trait::ClearsOneOutput)) {
    F.refuse("batch is {}, but to add up parts of K this template clears only "
             "the first output",
             P.G);
    return F.markUnchecked();
  }
  Int Stride = P.Matrices[2].Stride;
  if (Stride == 0 || !(Reduces || Clears))
    return;
  Int Length = writesAlongN(F) ? P.N : P.M, Count = writesAlongN(F) ? P.M : P.N;
  if (Stride <= Length ||
      (times(Count, P.G) == 1 && !F.has(HostCheck::ChecksPackedOutput)))
    return;
  F.refuse("the stride of C is {}, but to add up parts of K this template "
           "needs it packed, with {}",
           Stride, Length);
  if (Reduces || !F.has(HostCheck::ChecksPackedOutput))
    F.markUnchecked();
}

inline constexpr ProblemRule ProblemPackedOutputRule = {
    {.Name = "tilelint-ck-problem-packed-output",
     .Summary = "An output to which parts of K are added is packed.",
     .Consequence = "CK accepts the problem and gives wrong results. Only the "
                    "grouped split-K GEMM refuses it.",
     .Details = "For split-K, CK first clears M x N elements, whatever the "
                "stride. So the last rows keep what they held, and the gaps "
                "between the first are lost. The batched XDL GEMM with scales "
                "clears only its first output. "
                "The stream-K GEMMs do that for every problem. The R1 GEMMs "
                "sum their parts and apply D tensors in a second kernel, which "
                "needs a packed, row-major output.",
     .Upstream = "hipMemsetAsync in Invoker::Run",
     .Options = "ck=2026",
     .Given = "GemmV3",
     .Illegal = "M=128 N=128 K=64 split_k=2 stride_c=136",
     .Legal = "M=128 N=128 K=64 split_k=2 stride_c=128",
     .IsQuery = true},
    {.Run = fitPackedOutput}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_SPLITRULES_H
