// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the GEMMs for a mixture of experts (MoE).

#ifndef TILELINT_RULES_CK_GEMM_EXPERTRULES_H
#define TILELINT_RULES_CK_GEMM_EXPERTRULES_H

#include "PreshuffleRules.h"
#include "SplitRules.h"

namespace tilelint::ck {

constexpr void requireFloatScales(Checker &C) {
  for (Int I = C.has(Param::ScaleBlockK) ? 2 : 0;
       I < (C[Param::MulRoutedWeight] != 0 ? 3 : 2); ++I)
    if (C.type(Param::DsDataType, I) != DataType::F32)
      return C.fail(Param::DsDataType, Effect::Unusable,
                    "the kernel reads entry {} as float", I);
}

constexpr void checkExpertTensors(Checker &C) {
  Int Count = C.count(Param::DsDataType);
  if (!C.has(Param::ScaleBlockK) && Count < 2)
    return C.fail(Param::DsDataType, Effect::KernelError,
                  "the kernel takes the scales of A and B from the first two "
                  "D tensors");
  bool HasBlockScales = C.has(Param::ScaleBlockM);
  if (Count < (HasBlockScales ? 1 : 3) && C[Param::MulRoutedWeight] != 0)
    C.fail(Param::MulRoutedWeight, Effect::KernelError,
           "the routed weights are the {} D tensor, which {} lacks",
           HasBlockScales ? "first" : "third", Param::DsDataType);
  else if (!HasBlockScales)
    requireFloatScales(C);
}

inline constexpr ArgumentRule ExpertTensorsRule = {
    {.Name = "tilelint-ck-expert-tensors",
     .Summary = "An MoE GEMM has the D tensors that its kernel reads.",
     .Consequence = "CK does not compile the kernel.",
     .Details =
         "`DeviceMoeGemm` reads the scales of A and B from the first two. "
         "With `MulRoutedWeight`, the weights of the experts are the "
         "third, or the first in `DeviceMoeGemmBlockScale`. Those that the "
         "kernel reads by itself are `float`.",
     .Upstream = "GridwiseMoeGemm::Run",
     .Options = "ck=2026 target=gfx950",
     .Given = "MoeMX",
     .Illegal = "MulRoutedWeight=true",
     .Legal = "MulRoutedWeight=false"},
    {.Run = checkExpertTensors,
     .Templates = {.With = Trait::MixtureOfExperts}}};

constexpr void checkExpertLayout(Checker &C) {
  for (Param P : {Param::ALayout, Param::ELayout})
    if (C.layout(P).Kind != LayoutKind::RowMajor)
      return C.fail(P, Effect::WrongResults, "a token is a row of RowMajor");
}

inline constexpr ArgumentRule ExpertLayoutRule = {
    {.Name = "tilelint-ck-expert-layout",
     .Summary = "An MoE GEMM's A and output are row-major.",
     .Consequence = "The kernel finds each token at a multiple of K or N all "
                    "the same, and gives wrong results.",
     .Upstream = "gather_offsets and scatter_offsets in GridwiseMoeGemm::Run",
     .Options = "ck=2026 target=gfx942",
     .Given = "Moe CDEShuffleBlockTransferScalarPerVectors=<2,1,1>",
     .Illegal = "CLayout=ColumnMajor",
     .Legal = "CLayout=RowMajor"},
    {.Run = checkExpertLayout, .Templates = {.With = Trait::MixtureOfExperts}}};

/// Whether, in \p Order, dimension 1 comes before all that have several \p
/// Steps.
constexpr bool rowsComeFirst(const Value &Order, const Value &Steps) {
  for (Int Dim : Order)
    if (Steps[Dim] > 1)
      return Dim == 1 || Steps[1] == 1;
  return true;
}

constexpr void checkExpertGather(Checker &C) {
  if (usesDirectLoad(C))
    return;
  Value Cluster = C.sequence(Param::ACluster);
  if (Cluster.product() != C[Param::BlockSize]) {
    C.because("a thread that has no token to gather leaves the kernel");
    return C.fail(Param::ACluster, Effect::WrongResults,
                  "{} has {} threads, and must have exactly {}",
                  Param::ACluster, Cluster.product(), Param::BlockSize);
  }
  Value Accesses = sliceOf(transferTile(C, SideA), Cluster);
  Int Dim = sourceDim(C, SideA);
  Accesses.set(Dim, quotient(Accesses[Dim], C[Param::ASrcWidth]));
  for (Param Order : {Param::AArrangeOrder, Param::AAccessOrder})
    if (!rowsComeFirst(C.sequence(Order),
                       Order == Param::AArrangeOrder ? Cluster : Accesses))
      return C.fail(Order, Effect::WrongResults,
                    "to gather tokens, {} must start with 1", Order);
  // CK does not invert the order, and so takes another dimension for the rows.
  Value Order = C.sequence(Param::AAccessOrder);
  if (Int Taken = Order[Order[1] % 3] == 1 ? 1
                  : Order[0] == 1          ? 0
                                           : 2;
      Taken != 1 && Accesses[Taken] * Accesses[1] > 1)
    C.fail(Param::AAccessOrder, Effect::Unusable,
           "to gather tokens, {} must be <1, 0, 2>", Param::AAccessOrder);
}

inline constexpr ArgumentRule ExpertGatherRule = {
    {.Name = "tilelint-ck-expert-gather",
     .Summary = "An MoE GEMM gathers its tokens with all threads, row by row.",
     .Consequence = "The set compiles, but threads copy each other's tokens or "
                    "stop early, and the results are wrong.",
     .Details =
         "Each thread looks up its rows of A by itself, on the assumption that "
         "the cluster fills the block and that both of A's orders start with "
         "dimension 1. "
         "A dimension with only one thread or one access may stand anywhere.",
     .Upstream = "gather_offsets in GridwiseMoeGemm::Run, "
                 "ThreadwiseTensorSliceTransfer_v3r1_gather",
     .Options = "ck=2026 target=gfx942",
     .Given = "Moe",
     .Illegal = "ABlockTransferThreadClusterArrangeOrder=<0,1,2>",
     .Legal = "ABlockTransferThreadClusterArrangeOrder=<1,0,2>"},
    {.Run = checkExpertGather,
     .Templates = {.With = Trait::MixtureOfExperts},
     .Scopes = Scope::TransferA}};

/// Pipeline v3 spreads the loads over all but two repeats along M, and the
/// instructions of a repeat over its loads.
constexpr void checkExpertSchedule(Checker &C) {
  bool IsInput = C[Param::IsInputGemm] != 0,
       IsScaled = C.has(Trait::ScalesRows);
  if (C.tag<Pipeline>(Param::BlockPipeline) != Pipeline::V3 ||
      (!IsScaled &&
       (!IsInput || C.type(Param::ADataType) != C.type(Param::BDataType))))
    return;
  Tiling T(C);
  Int Stages = C[Param::MRepeat] - 2, Weights = IsInput ? 2 : 1;
  Int Loads = movesOf(C, SideA, C[Param::ASrcWidth]) +
              Weights * movesOf(C, SideB, C[Param::BSrcWidth]);
  if (Stages < 2 || !T.exists())
    return;
  KPacking Packing = xdlPacking(C, T);
  Int Instructions = 2 * T.repeat(SideB) * C[Param::KPerBlock] /
                     (Packing.Lanes * Packing.KPerLane);
  if (Loads >= Stages && (IsScaled || Instructions * Stages >= Loads))
    return;
  C.because("its scheduler divides by zero");
  C.fail(Param::BlockPipeline, Effect::KernelError,
         "{} cannot spread a thread's {} loads over {} less two",
         Param::BlockPipeline, Loads, Param::MRepeat);
}

inline constexpr ArgumentRule ExpertScheduleRule = {
    {.Name = "tilelint-ck-expert-schedule",
     .Summary =
         "In an MoE GEMM, pipeline v3 has neither too few loads nor too many.",
     .Consequence = "The pipeline's scheduler divides by zero, and the kernel "
                    "does not compile.",
     .Details =
         "Each repeat along M but two needs a load, and without block scales "
         "each load needs an instruction. The input GEMM loads B twice.",
     .Upstream = "HotLoopScheduler in "
                 "BlockwiseGemmXdlops_pipeline_bpreshuffle_gufusion_v3",
     .Options = "ck=2026 target=gfx942",
     .Given = "Moe BlkGemmPipelineVer=v3 MXdlPerWave=4 NXdlPerWave=1",
     .Illegal = "BBlockTransferSrcScalarPerVector=1",
     .Legal = "BBlockTransferSrcScalarPerVector=8"},
    {.Run = checkExpertSchedule,
     .Templates = {.With = Trait::MixtureOfExperts,
                   .Without = Trait::Microscaled},
     .Scopes = PerTransfer}};

constexpr void fitExperts(Fitter &F) {
  const Problem &P = F.sizes();
  if (Int Stride = P.Matrices[SideB].Stride;
      Stride > P.K && !preshufflesB(F) && liesAlongK(F, SideB)) {
    F.refuse("the stride of B is {}, but the experts lie N x K apart, so it "
             "must be {}",
             Stride, P.K);
    return F.markUnchecked();
  }
  for (int I : {0, 2}) {
    if (Int Length = I == 0 ? P.K : P.N, Stride = P.Matrices[I].Stride;
        Stride != 0 && Stride != Length) {
      F.refuse("the stride of {} is {}, but tokens must be packed, with {}",
               I == 0 ? "A" : "C", Stride, Length);
      return F.markUnchecked();
    }
  }
  if (F[Param::NSwizzle] != 0 && !divides(8 * F[Param::NPerBlock], P.N)) {
    F.refuse("N is {}, but with {}, 8 x {} must divide it", P.N,
             Param::NSwizzle, Param::NPerBlock);
    F.markUnchecked();
    return F.remedy(Param::NSwizzle, Value::of(false));
  }
  if (F.has(Trait::PreshufflesB) && P.K <= F[Param::KPerBlock] &&
      F.tag<Pipeline>(Param::BlockPipeline) == Pipeline::V2) {
    F.refuse("K is {}, or 1 tile, but {} needs at least 2", P.K,
             Param::BlockPipeline);
    F.markUnchecked();
    return F.remedy(Param::BlockPipeline, Value::of(Pipeline::V1));
  }
  if (F[Param::IsSplitK] != 0 && F[Param::IsInputGemm] != 0 &&
      !divides(F[Param::ScaleBlockN], P.N)) {
    F.refuse("N is {}, but with {}, {} must divide it", P.N, Param::IsSplitK,
             Param::ScaleBlockN);
    return F.markUnchecked();
  }
  if (P.SplitK > 1 && F[Param::IsInputGemm] != 0 && F[Param::IsSplitK] == 0) {
    F.refuse("split_k is {}, but without {}, the activation is applied to a "
             "part of the sum",
             P.SplitK, F.name(Param::IsSplitK));
    F.markUnchecked();
  }
}

inline constexpr ProblemRule ProblemExpertsRule = {
    {.Name = "tilelint-ck-problem-experts",
     .Summary = "An MoE GEMM's tokens are packed, and its swizzle has whole "
                "groups of tiles.",
     .Consequence = "CK accepts the problem, and gives wrong results.",
     .Details = "Pipeline v2 needs two tiles of K. The kernel ignores the "
                "strides of A and of the output. "
                "`NSwizzle` deals out the tiles along N in eights. The input "
                "GEMM splits K only with `IsSplitK`.",
     .Upstream = "GridwiseMoeGemm::Run",
     .Options = "ck=2026",
     .Given = "Moe",
     .Illegal = "M=128 N=128 K=128 stride_a=136",
     .Legal = "M=128 N=128 K=128 stride_a=128",
     .IsQuery = true},
    {.Run = fitExperts, .Templates = {.With = Trait::MixtureOfExperts}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_EXPERTRULES_H
