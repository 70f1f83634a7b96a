// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on what some GEMMs do with their output besides storing it.

#ifndef TILELINT_RULES_CK_GEMM_EPILOGUERULES_H
#define TILELINT_RULES_CK_GEMM_EPILOGUERULES_H

#include "SizeRules.h"

namespace tilelint::ck {

constexpr void checkAtomicOutput(Checker &C) {
  if (C.has(Trait::SplitsWithBarriers) &&
      C[Param::NPerBlock] > C[Param::BlockSize] * C[Param::EWidth])
    return C.fail(Param::EWidth, Effect::KernelError,
                  "to clear its output, {} x {} must be at least {}",
                  Param::BlockSize, Param::EWidth, Param::NPerBlock);
  bool HasExperts = C.has(Trait::MixtureOfExperts);
  if (HasExperts ? C[Param::IsInputGemm] != 0 : !C.has(Trait::StreamsK))
    return;
  DataType Type = storedType(C);
  Param Width = outputWidthParam(C);
  if (bytesOf(Type) == 1)
    return C.fail(Param::EDataType, Effect::Unusable,
                  "this template adds to its output atomically, which CK "
                  "cannot do with that type");
  if (bytesOf(Type) == 2 && storedWidth(C) == 1)
    return C.fail(Width, Effect::WrongResults,
                  "{} must be at least 2 to add {} atomically", WidthOf{Width},
                  Type);
  // Stream-K V3 gives each tile to one block.
  if (!C.has(Param::BlockPipeline) && !C.isPassThrough(Param::CDEOperation) &&
      Operations[C.tag<Int>(Param::CDEOperation)].Does != OperationInfo::Scales)
    C.fail(Param::CDEOperation, Effect::WrongResults,
           "it is applied to each part of K, and not to their sum");
}

inline constexpr ArgumentRule AtomicOutputRule = {
    {.Name = "tilelint-ck-atomic-output",
     .Summary = "A GEMM that always adds to its output can do so atomically.",
     .Consequence =
         "The kernel adds a single 16-bit float as if it were an integer, and "
         "gives wrong results. Types of one byte do not link.",
     .Details =
         "For the stream-K GEMMs and the second GEMM of a mixture of experts, "
         "the limits of [split-K](tilelint-ck-problem-split-k.md) hold for "
         "every problem.",
     .Upstream = "InMemoryDataOperationEnum::AtomicAdd in their kernels",
     .Options = "ck=2026 target=gfx942",
     .Given = "StreamKV3",
     .Illegal = "CShuffleBlockTransferScalarPerVector_NPerBlock=1",
     .Legal = "CShuffleBlockTransferScalarPerVector_NPerBlock=2"},
    {.Run = checkAtomicOutput,
     .Templates = {.With = Trait::Gemm},
     .Scopes = OnOutput}};

constexpr void checkLayernorm(Checker &C) {
  if (!writesAlongN(C))
    return C.fail(Param::ELayout, Effect::WrongResults,
                  "this template normalizes only rows");
  if (C.type(Param::StoredType) != C.type(Param::EDataType))
    return C.fail(Param::StoredType, Effect::WrongResults,
                  "the workspace is large enough only if {} equals {}",
                  Param::StoredType, Param::EDataType);
  for (Param Cluster : {Param::ECluster, Param::NormCluster}) {
    Value Threads = C.sequence(Cluster);
    if (isPowerOfTwo(Threads[Threads.size() - 1]))
      continue;
    C.because("the mean and the variance are summed by halving");
    return C.fail(Cluster, Effect::WrongResults,
                  "the last entry of {} must be a power of two", Cluster);
  }
}

inline constexpr ArgumentRule LayernormRule = {
    {.Name = "tilelint-ck-layernorm",
     .Summary = "A layer normalization has a power of two of threads along N, "
                "and one type for its results.",
     .Consequence = "The set compiles, but it leaves threads out of the sums "
                    "or overruns its workspace, and the results are wrong.",
     .Upstream = "BlockwiseWelford, GetWorkSpaceSize",
     .Options = "ck=2026 target=gfx942",
     .Given = "Layernorm",
     .Illegal = "EMeanVarDataType=float",
     .Legal = "EMeanVarDataType=half_t"},
    {.Run = checkLayernorm,
     .Templates = {.Taking = Param::NormCluster},
     .Scopes = OnOutput}};

/// The vectors of the kernel that combines the products of a complex GEMM.
inline constexpr Int CombinedWidth = 4;

constexpr void checkComplexOutput(Checker &C) {
  if (!writesAlongN(C))
    return C.fail(Param::ELayout, Effect::WrongResults,
                  "this template combines its products only along rows");
  if (!divides(CombinedWidth * C.sequence(Param::ECluster)[3],
               C[Param::NPerBlock]))
    C.fail(Param::ECluster, Effect::KernelError,
           "{} times the last entry of {} must divide {}", CombinedWidth,
           Param::ECluster, Param::NPerBlock);
}

inline constexpr ArgumentRule ComplexOutputRule = {
    {.Name = "tilelint-ck-complex-output",
     .Summary = "The complex GEMM's output suits vectors of 4 along N.",
     .Consequence = "The kernel that combines the four real products does not "
                    "compile, or gives wrong results.",
     .Details = "That kernel takes the output's cluster, but not its width or "
                "its layout.",
     .Upstream = "GridwiseBinAdd in DeviceCGemm_4Gemm_Xdl_CShuffle",
     .Options = "ck=2026 target=gfx942",
     .Given = "CGemm CShuffleBlockTransferScalarPerVector_NPerBlock=1",
     .Illegal = "CLayout=ColumnMajor",
     .Legal = "CLayout=RowMajor"},
    {.Run = checkComplexOutput,
     .Templates = {.With = Trait::CombinesProducts},
     .Scopes = OnOutput}};

constexpr void fitEpilogue(Fitter &F) {
  const Problem &P = F.sizes();
  if (F.has(Trait::CombinesProducts) && !divides(CombinedWidth, P.N) &&
      P.Matrices[2].Stride > P.N) {
    F.refuse("N is {}, but with a stride, {} must divide it", P.N,
             CombinedWidth);
    return F.markUnchecked();
  }
  if (F.has(Trait::Wmma) && F.has(Param::NormCluster) &&
      !divides(F[Param::NPerBlock], P.N) &&
      F[Param::MRepeat] > F[Param::MShuffle] &&
      F[Param::NRepeat] > F[Param::NShuffle]) {
    F.refuse(
        "N is {}, but with several shuffles along both axes, {} must divide it",
        P.N, Param::NPerBlock);
    F.markUnchecked();
    F.remedy(Param::NShuffle, Value::of(F[Param::NRepeat]));
  }
}

inline constexpr ProblemRule ProblemEpilogueRule = {
    {.Name = "tilelint-ck-problem-epilogue",
     .Summary =
         "A ragged N suits the kernel that normalizes or combines the output.",
     .Consequence = "CK accepts the problem, and gives wrong results.",
     .Details = "The layer normalization on WMMA counts the first elements "
                "that a thread meets, which are padding where its shuffle runs "
                "backwards. The complex GEMM writes vectors of 4 into the gaps "
                "of a strided output.",
     .Upstream = "EpilogueWelfordCShuffle, GridwiseBinAdd",
     .Options = "ck=2026",
     .Given = "CGemm CShuffleBlockTransferScalarPerVector_NPerBlock=1",
     .Illegal = "M=128 N=34 K=64 stride_c=40",
     .Legal = "M=128 N=36 K=64 stride_c=40",
     .IsQuery = true},
    {.Run = fitEpilogue}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_EPILOGUERULES_H
