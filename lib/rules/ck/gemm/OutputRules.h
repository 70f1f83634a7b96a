// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on how the GEMMs and the backward convolutions write their output.

#ifndef TILELINT_RULES_CK_GEMM_OUTPUTRULES_H
#define TILELINT_RULES_CK_GEMM_OUTPUTRULES_H

#include "../TransferRules.h"

namespace tilelint::ck {

constexpr void checkWidthCount(Checker &C) {
  // The MoE GEMMs scatter their output, and read only the first entry.
  if (C.has(Trait::MixtureOfExperts) && C.count(Param::EWidths) > 0)
    return;
  Int Wanted = C.count(Param::DsDataType) + 1;
  if (C.count(Param::EWidths) < Wanted)
    C.fail(Param::EWidths, Effect::KernelError,
           "{} must have {} entr{}, for the output and for each of {}",
           Param::EWidths, Wanted, Wanted == 1 ? "y" : "ies",
           Param::DsDataType);
}

inline constexpr ArgumentRule WidthCountRule = {
    {.Name = "tilelint-ck-width-count",
     .Summary = "A sequence of widths has an entry for the output and for each "
                "D tensor.",
     .Consequence = "The kernel indexes past the end of the sequence, and does "
                    "not compile.",
     .Details =
         "The first entry is the width of the output. CK looks the others up, "
         "except in the MoE GEMMs. Their values matter only in [older "
         "releases](tilelint-ck-d-width.md).",
     .Upstream = "ThreadwiseTensorSliceTransfer_v7r3::RunRead",
     .Options = "ck=2026 target=gfx942",
     .Given =
         "MultiDV3 DsLayout=Tuple<RowMajor,ColumnMajor> "
         "DsDataType=Tuple<float,float> CElementwiseOperation=MultiplyMultiply",
     .Illegal = "CDEShuffleBlockTransferScalarPerVectors=<8,8>",
     .Legal = "CDEShuffleBlockTransferScalarPerVectors=<8,8,1>"},
    {.Run = checkWidthCount,
     .Templates = {.Taking = Param::EWidths},
     .Scopes = OnOutput}};

constexpr void checkOperationState(Checker &C) {
  Param P = C.scope() == Scope::Whole ? Param::CDEOperation
                                      : C.own(Param::AOperation);
  // WMMA's R1 GEMM passes on those of A and B.
  if (P != Param::CDEOperation && C.has(Trait::Wmma) &&
      C.has(Trait::ReducesWorkspace))
    return;
  if (Operations[C.tag<Int>(P)].HasState)
    C.fail(P, Effect::WrongResults,
           "this template ignores the object that it is given, and makes one "
           "with default values");
}

inline constexpr ArgumentRule OperationStateRule = {
    {.Name = "tilelint-ck-operation-state",
     .Summary = "A template that ignores its operations' objects has no "
                "operation that holds values.",
     .Consequence = "The factors or bounds that are passed to `MakeArgument` "
                    "are lost, and the results are wrong.",
     .Upstream = "MakeArgument",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmV3R1",
     .Illegal = "CElementwiseOperation=Scale",
     .Legal = "CElementwiseOperation=PassThrough"},
    {.Run = checkOperationState,
     .Templates = {.With = Trait::DropsOperationState},
     .Scopes = Once | PerAxis}};

/// The width in which the GEMM writes.
constexpr Int storedWidth(Reader &R) {
  Int Width = R.width(outputWidthParam(R));
  return R.has(Trait::NarrowsStores) ? smaller(Width, 4) : Width;
}

constexpr DataType storedType(Reader &R) { return R.type(storedTypeParam(R)); }

/// Whether the set has a kernel that adds to its output, as split-K needs.
constexpr bool hasAtomicKernel(Reader &R) {
  if (!R.has(Trait::AddsAtomically) ||
      (R[Param::IsInputGemm] != 0 && R[Param::IsSplitK] == 0))
    return false;
  Int Bytes = bytesOf(storedType(R));
  if (R.gpu().has(Capability::LacksAtomicKernels) &&
      (R.has(Trait::Xdl) || Bytes == 2))
    return false;
  return Bytes >= 2 && (!R.has(Trait::AddsWholeWords) ||
                        (R.isPassThrough(Param::CDEOperation) &&
                         divides(4, storedWidth(R) * Bytes)));
}

constexpr void checkAtomicVector(Checker &C) {
  Int Width = storedWidth(C);
  if (Width <= 4 || !hasAtomicKernel(C) || storedType(C) == DataType::F64)
    return;
  Int Most = 16 / bytesOf(storedType(C));
  if (Width <= Most)
    return;
  C.because("the kernel for split-K is compiled whether or not it is used");
  C.fail(outputWidthParam(C), Effect::KernelError,
         "an atomic addition of {} takes at most {} elements", storedType(C),
         Most);
}

inline constexpr ArgumentRule AtomicVectorRule = {
    {.Name = "tilelint-ck-atomic-vector",
     .Summary = "An output that may be added atomically has vectors of at most "
                "16 bytes.",
     .Consequence =
         "CK has no wider atomic addition, and does not compile the kernel.",
     .Details = "A template that can split K also compiles a kernel that adds "
                "to the output. That takes 4 elements of `float` or `int32_t`, "
                "and 8 of a 16-bit type. The templates with two stages add "
                "accumulators, whatever the output's type.",
     .Upstream = "amd_buffer_atomic_add_impl",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmV3 CDataType=float ComputeTypeA=half_t",
     .Illegal = "CShuffleBlockTransferScalarPerVector_NPerBlock=8",
     .Legal = "CShuffleBlockTransferScalarPerVector_NPerBlock=4"},
    {.Run = checkAtomicVector,
     .Templates = {.With = Trait::AddsAtomically},
     .Scopes = OnOutput}};

/// The last dimension of the accumulators that a thread holds, which is N's.
constexpr Int lastRegisterDim(const Reader &R) {
  return R.has(Trait::Xdl) ? 7 : 5;
}

/// How many accumulators a thread holds along \p Dim, or 0 if it is not known.
constexpr Int registersAlong(Reader &R, Int Dim) {
  if (Dim <= 1)
    return Tiling(R).repeat(Dim == 0 ? SideA : SideB);
  if (Dim != 4 && Dim != 6)
    return 1;
  if (R.has(Trait::Dpp))
    return Dim == 4 ? R[Param::MPerInstr] * R[Param::NPerInstr] / 32 : 1;
  if (R.onWmmaGPU() || R.type(Param::AccDataType) == DataType::F64 ||
      R[Param::NPerInstr] == 64)
    return 0;
  return Dim == 6 || R[Param::MPerInstr] == 32 ? 4 : 1;
}

constexpr void checkRegisterVector(Checker &C) {
  Int Last = lastRegisterDim(C),
      Dim = C.uses(Param::EVectorDim) ? C[Param::EVectorDim] : Last;
  if (Dim < 0 || Dim > Last + (C.has(Trait::Xdl) ? 1 : 0))
    return C.fail(Param::EVectorDim, Effect::KernelError,
                  "{} must be between 0 and {}", Param::EVectorDim, Last);
  if (C[Param::EWidth] == 1)
    return;
  Int Held = registersAlong(C, Dim);
  if (Held == 0 || divides(C[Param::EWidth], Held))
    return;
  C.because("this template writes straight from the accumulators");
  C.fail(
      Param::EWidth, Effect::KernelError,
      "{} must divide the {} element{} that a thread holds along dimension {}",
      Param::EWidth, Held, Held == 1 ? "" : "s", Dim);
}

inline constexpr ArgumentRule RegisterVectorRule = {
    {.Name = "tilelint-ck-register-vector",
     .Summary = "Without a shuffle, the output's vectors are made of one "
                "thread's accumulators.",
     .Consequence = "CK does not compile a kernel in which a thread would "
                    "write part of a vector.",
     .Details = "Neighbours along N belong to neighbouring threads, so along "
                "the last dimension the width is 1. The convolutions always "
                "write along that one.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v1r3",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmXdl",
     .Illegal = "CThreadTransferDstScalarPerVector=2",
     .Legal = "CThreadTransferDstScalarPerVector=1"},
    {.Run = checkRegisterVector,
     .Templates = {.With = Trait::Matrix, .Taking = Param::EVectorDim},
     .Scopes = OnOutput}};

constexpr void checkReductionCluster(Checker &C) {
  Param Cluster = C.has(Param::RCluster) ? Param::RCluster : Param::NormCluster;
  if (!C.has(Cluster))
    return;
  Value Threads = C.sequence(Cluster);
  if (Threads.product() != C[Param::BlockSize])
    return C.fail(Cluster, Effect::KernelError,
                  "{} has {} threads, and must have exactly {}", Cluster,
                  Threads.product(), Param::BlockSize);
  if (Cluster == Param::NormCluster)
    return;
  Value Tile = outputTile(C, 2), Slice = sliceOf(Tile, Threads);
  if (!dividesEach(Threads, Tile))
    return C.fail(Cluster, Effect::KernelError,
                  "{} must divide the output tile {}", Cluster, Tile);
  for (Int Dim : {0, 1})
    if (Param Width = Dim == 0 ? Param::RWidth : Param::RLdsWidth;
        !divides(C[Width], Slice[Dim]))
      return C.fail(Width, Effect::KernelError,
                    "{} must divide dimension {} of the slice {} that {} "
                    "leaves each thread",
                    Width, Dim, Slice, Cluster);
}

inline constexpr ArgumentRule ReductionClusterRule = {
    {.Name = "tilelint-ck-reduction-cluster",
     .Summary =
         "The threads that reduce or normalize the output are the whole block.",
     .Consequence = "CK does not compile the kernel.",
     .Details = "A cluster that reduces also divides the output tile, and its "
                "two widths divide a thread's slice of that.",
     .Upstream =
         "GridwiseGemmReduce_k0mk1_k0nk1_mn_xdl_cshuffle_v1, BlockwiseWelford",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmReduce",
     .Illegal = "CReduceThreadClusterLengths_MPerBlock_NPerBlock=<32,4>",
     .Legal = "CReduceThreadClusterLengths_MPerBlock_NPerBlock=<64,4>"},
    {.Run = checkReductionCluster,
     .Templates = {.With = {Trait::Gemm, Trait::Matrix}},
     .Scopes = OnOutput}};

/// The axis of the tile along which a transposition's \p Width runs.
constexpr Side transposedAxis(const Reader &R, Param Width) {
  return Width == Param::TransposeSrcWidth && R.has(Trait::BackwardWeight)
             ? SideB
             : SideA;
}
constexpr Int transposedSlice(Reader &R, Side Axis) {
  return R[onSide(Param::MPerBlock, Axis)] /
         R.sequence(Param::ECluster)[Axis == SideB ? 3 : 1];
}
constexpr Int transposeWidth(Reader &R, Param Width) {
  return R.has(Trait::NarrowsTransposes)
             ? smaller(R[Width], transposedSlice(R, transposedAxis(R, Width)))
             : R[Width];
}

constexpr void checkTransposeVector(Checker &C) {
  for (Param Width : {Param::TransposeSrcWidth, Param::TransposeDstWidth}) {
    if (C[Width] == 1 || !needsTranspose(C))
      continue;
    Side Axis = transposedAxis(C, Width);
    Int Slice = transposedSlice(C, Axis), Used = transposeWidth(C, Width);
    if (divides(Used, Slice) && isBufferWidth(C, Used, Param::ADataType))
      continue;
    C.because("NGCHW tensors are transposed with the output's cluster");
    return C.fail(Width,
                  Width == Param::TransposeSrcWidth ? Effect::KernelError
                                                    : Effect::Unusable,
                  "{} must give a power of two, at most 16, that divides the "
                  "{} element{} of {} that {} leaves each thread",
                  Width, Slice, Slice == 1 ? "" : "s",
                  onSide(Param::MPerBlock, Axis), Param::ECluster);
  }
}

inline constexpr ArgumentRule TransposeVectorRule = {
    {.Name = "tilelint-ck-transpose-vector",
     .Summary = "With NGCHW, a thread transposes a whole number of vectors.",
     .Consequence =
         "CK does not compile the kernel that transposes the tensors, or that "
         "kernel leaves part of its tile unwritten.",
     .Details = "The backward convolutions transpose tiles of `MPerBlock` by "
                "`NPerBlock` with the output's cluster. A width whose name "
                "starts with `Max` is first lowered to a thread's share.",
     .Upstream = "GridwiseElementwiseTranspose",
     .Options = "ck=2026 target=gfx942",
     .Given = "BwdWeightTwoStage InLayout=NGCHW OutLayout=NGKHW",
     .Illegal = "TransposeTransferSrcScalarPerVector=32",
     .Legal = "TransposeTransferSrcScalarPerVector=8"},
    {.Run = checkTransposeVector,
     .Templates = {.Taking = Param::TransposeSrcWidth},
     .Scopes = OnOutput}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_OUTPUTRULES_H
