// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on how the GEMMs and the backward convolutions read A and B.

#ifndef TILELINT_RULES_CK_GEMM_OPERANDRULES_H
#define TILELINT_RULES_CK_GEMM_OPERANDRULES_H

#include "../Checker.h"
#include "../Lds.h"

namespace tilelint::ck {

/// The dimension of a side's tile along which its tensor is contiguous.
constexpr Int contiguousDim(Reader &R, Side S) {
  bool AlongK = R.has(Trait::Gemm)           ? liesAlongK(R, S)
                : R.has(Trait::BackwardData) ? S == SideA && !readsInPlace(R)
                                             : !R.has(Trait::BackwardWeight);
  return k1Dim(R) - (AlongK ? 0 : 1);
}

constexpr void checkVectorLayout(Checker &C) {
  Side S = C.side();
  Param Dim = C.own(Param::ASrcVectorDim);
  if (!C.uses(Dim))
    return;
  Int Written = C[Dim];
  if (C.has(Trait::Contraction) && C.has(Trait::ChecksVectorDims)) {
    if (Written != 1 && Written != 2)
      C.fail(Dim, Effect::Error, "{} must be 1 or 2", Dim);
    else if (S == SideA && Written == 2 && C.has(Trait::AssumesBypassOfA) &&
             !bypassesLds(C, S))
      C.fail(Dim, Effect::Error,
             "this template reads A along K only if A bypasses LDS, with one "
             "wave along N");
    return;
  }
  // The dimension just past the end compiles, with scalars.
  if (Written < 0 || Written > k1Dim(C) + 1) {
    if (usesThreadTransfer(C, S))
      C.fail(Dim, Effect::KernelError, "{} must be between 0 and {}", Dim,
             k1Dim(C));
    return;
  }
  if (C.has(Trait::Contraction) || Written == contiguousDim(C, S))
    return;
  // Backward data takes either for A, whatever the layout.
  if (C.has(Trait::InPlace) && S == SideA && Written == 1)
    return;
  bool IsRefused = C.has(Trait::ChecksVectorDims);
  if (!IsRefused &&
      (C[C.own(Param::ASrcWidth)] == 1 || !usesThreadTransfer(C, S)))
    return;
  if (!IsRefused)
    C.because("each load takes neighbours in memory, and files them along the "
              "other dimension");
  Effect Happens = IsRefused ? Effect::NeverSelected : Effect::WrongResults;
  if (C.has(Trait::Gemm))
    return C.fail(Dim, Happens, "with {}, {} is contiguous along dimension {}",
                  C.own(Param::ALayout), C.sideName(), contiguousDim(C, S));
  C.fail(Dim, Happens, "the channels of {} lie along dimension {}",
         C.sideName(), contiguousDim(C, S));
}

inline constexpr ArgumentRule VectorLayoutRule = {
    {.Name = "tilelint-ck-vector-layout",
     .Summary = "Vectors run the way that their tensor lies in memory.",
     .Consequence = "Some templates refuse every problem. The others do not "
                    "look, and give wrong results.",
     .Details =
         "The dimensions of a tile are K0, M or N, and K1, after one for the "
         "batch of K in the split-K templates. A row-major A and a "
         "column-major B are contiguous along K1, and the other two along M or "
         "N. Backward data reads A along K1 and B along N, and backward weight "
         "reads both along M and N. A contraction takes either. Where CK does "
         "not look, a width of 1 is right along any dimension.",
     .Upstream =
         "IsSupportedArgument, ThreadwiseTensorSliceTransfer_v3r1::RunRead",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmMultipleD BBlockTransferSrcScalarPerVector=2",
     .Illegal = "BBlockTransferSrcVectorDim=1",
     .Legal = "BBlockTransferSrcVectorDim=2"},
    {.Run = checkVectorLayout,
     .Templates = {.With = Trait::Matrix},
     .Scopes = PerAxis}};

/// Whether CK's description of a folded tile divides by zero, where
/// \p Readers groups of lanes share K.
constexpr bool foldFails(Reader &R, Side S, Int Readers) {
  Value Cluster = R.sequence(onSide(Param::ACluster, S));
  Int K0 = tileDepth(R) / R.k1(S), Read = quotient(K0, Readers);
  if (Read == 0)
    return true;
  Int Fold = larger(128 / (R.k1(S) * Cluster[1] * bytesOf(ldsType(R, S))), 1);
  return Fold * (K0 / Cluster[0]) / Read > Readers;
}

constexpr void checkLdsFold(Checker &C) {
  Side S = C.side();
  if (!usesCluster(C, S) || ldsPadding(C, S) != 0 ||
      contiguousDim(C, S) == k1Dim(C) || C.gpu().has(Capability::LayeredLds) ||
      (C.has(Trait::Xdl) &&
       C.tag<Pipeline>(Param::BlockPipeline) == Pipeline::V4))
    return;
  Tiling T(C);
  Int Readers = (C.has(Trait::Wmma) ? 64 : waveSize(C)) / T.instruction(S);
  if (Readers == 0 || !T.exists() || !foldFails(C, S, Readers))
    return;
  C.because("{} groups of lanes read K, which has {} steps of {}", Readers,
            tileDepth(C) / C.k1(S), C.name(C.k1Param(S)));
  C.fail(C.own(Param::ALdsPad), Effect::Error,
         "without padding, CK cannot fold the {} tile into LDS with {} and {}",
         C.sideName(), Param::KPerBlock, C.own(Param::ACluster));
}

inline constexpr ArgumentRule LdsFoldRule = {
    {.Name = "tilelint-ck-lds-fold",
     .Summary =
         "An unpadded tile that does not lie along K can be folded into LDS.",
     .Consequence = "CK divides by zero while it describes the tile, and does "
                    "not compile the set.",
     .Details = "In the V3 GEMMs, a column-major A or a row-major B without "
                "LDS padding is rearranged so that neither writes nor reads "
                "meet in one bank. That needs a step of K1 for each group of "
                "lanes that reads K, and a cluster in which no thread writes "
                "too many of those steps. With padding there is no such limit.",
     .Upstream = "GetABlockDescriptor_AK0PerBlock_MPerBlock_AK1",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmV3 BLayout=RowMajor BBlockTransferSrcVectorDim=1 "
              "BBlockTransferThreadClusterLengths_BK0_N_BK1=<1,4,8> "
              "BBlockTransferDstScalarPerVector_BK1=1",
     .Illegal = "BBlockLdsExtraN=0",
     .Legal = "BBlockLdsExtraN=1"},
    {.Run = checkLdsFold,
     .Templates = {.With = Trait::FoldsLds},
     .Scopes = PerTransfer}};

constexpr void checkPadding(Checker &C) {
  if (C.has(Trait::Wmma) && C.has(Trait::PreshufflesB)) {
    if (padding(C).PadsN || padding(C).PadsK)
      C.fail(Param::GemmSpec, Effect::Error,
             "a preshuffled B cannot be padded along N or K");
    return;
  }
  if (!C.has(Trait::Microscaled) || C.has(Param::IsInputGemm) ||
      preshufflesB(C))
    return;
  const GemmSpecInfo &Pads = padding(C);
  Int Packs = packingOf(C.type(Param::ADataType));
  if (Packs > 1 && (Pads.PadsN || Pads.PadsK || (Pads.PadsM && Packs > 2)))
    C.fail(Param::GemmSpec, Effect::Error, "{} can be padded {}",
           Param::ADataType, Packs > 2 ? "along no axis" : "only along M");
}

inline constexpr ArgumentRule PaddingRule = {
    {.Name = "tilelint-ck-padding",
     .Summary = "The operands can be padded as GemmSpec asks.",
     .Consequence =
         "CK does not compile a set that pads a packed or preshuffled operand.",
     .Details = "The MX GEMM pads 4-bit floats only along M, and 6-bit floats "
                "not at all. The WMMA GEMMs do not pad a preshuffled B.",
     .Upstream =
         "MakeAGridDescriptor_AK0_M_AK1, ABTransferThreadTilesPreShuffle",
     .Options = "ck=2026 target=gfx12",
     .Given = "PreshuffleWmmaV3",
     .Illegal = "GemmSpec=MNPadding",
     .Legal = "GemmSpec=MPadding"},
    {.Run = checkPadding,
     .Templates = {.With = Trait::Gemm, .Taking = Param::BlockPipeline}}};

/// The instructions by which a thread moves its share of a side's tile.
constexpr Int movesOf(Reader &R, Side S, Int Width) {
  return R[onSide(Param::MPerBlock, S)] * R[Param::KPerBlock] /
         (R[Param::BlockSize] * Width);
}

constexpr void checkPreshuffledPipeline(Checker &C) {
  if (C.tag<Pipeline>(Param::BlockPipeline) != Pipeline::V3)
    return;
  // Of the MX pipelines, only that of an input GEMM with 64 rows or more
  // needs the repeats. With packed values CK takes a pipeline that unpacks
  // them.
  if (C.has(Trait::Microscaled)
          ? C.scope() != Scope::Whole || C[Param::IsInputGemm] == 0 ||
                C[Param::MPerBlock] < 64
          : C.type(Param::ADataType) != C.type(Param::BDataType))
    return;
  if (C.scope() == Scope::Whole) {
    if (C[Param::MRepeat] < 4)
      C.fail(Param::BlockPipeline, Effect::Error,
             "{} needs {} to be at least 4 with a preshuffled B",
             Param::BlockPipeline, Param::MRepeat);
    return;
  }
  if (movesOf(C, SideA, C[Param::ASrcWidth]) ==
      movesOf(C, SideA, C[Param::AK1]))
    return;
  C.because("its scheduler pairs each load of A with one write to LDS");
  C.fail(Param::ASrcWidth, Effect::KernelError,
         "{} needs {} to equal {} with a preshuffled B", Param::BlockPipeline,
         Param::ASrcWidth, Param::AK1);
}

inline constexpr ArgumentRule PreshuffledPipelineRule = {
    {.Name = "tilelint-ck-preshuffled-pipeline",
     .Summary = "With a preshuffled B, pipeline v3 has four repeats along M "
                "and loads A by whole K1s.",
     .Consequence = "CK does not compile the set.",
     .Details =
         "That pipeline spreads its loads over the repeats along M, and keeps "
         "two of them free. Pipelines v1 and v2 have neither limit.",
     .Upstream = "BlockGemmBPreshufflePipeline_Selector, HotLoopScheduler",
     .Options = "ck=2026 target=gfx942",
     .Given = "MultiDPreshuffle",
     .Illegal = "BlkGemmPipelineVer=v3",
     .Legal = "BlkGemmPipelineVer=v2"},
    {.Run = checkPreshuffledPipeline,
     .Templates = {.With = {Trait::Xdl, Trait::PreshufflesB}},
     .Scopes = {Scope::Whole, Scope::TransferA}}};

constexpr void checkDppShape(Checker &C) {
  if (C.type(Param::ADataType) != DataType::F16)
    return C.fail(Param::ADataType, Effect::KernelError,
                  "DPP multiplies only half_t");
  Int M = C[Param::MPerInstr], N = C[Param::NPerInstr];
  Int Least = N == 8    ? 32
              : N == 16 ? 2
                        : 1,
      Most = N == 8    ? 32
             : N == 16 ? 16
                       : 8;
  if ((N != 8 && N != 16 && N != 32) || !isPowerOfTwo(M) || M < Least ||
      M > Most)
    C.fail(Param::MPerInstr, Effect::KernelError,
           "{} makes no DPP instruction with {}; the shapes are 32x8, 2x16 to "
           "16x16, and 1x32 to 8x32",
           Param::MPerInstr, Param::NPerInstr);
}

inline constexpr ArgumentRule DppShapeRule = {
    {.Name = "tilelint-ck-dpp-shape",
     .Summary = "A DPP instruction of this type and shape exists.",
     .Consequence =
         "CK does not compile a set whose instruction does not exist.",
     .Details = "DPP shares operands between the lanes of a wave, on gfx103x "
                "and gfx11. It multiplies `half_t`, in the shapes 32x8, 2x16 "
                "to 16x16 and 1x32 to 8x32.",
     .Upstream = "DppSelector",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dpp",
     .Illegal = "NPerDpp=32 NDppPerWave=1",
     .Legal = "NPerDpp=16 NDppPerWave=2"},
    {.Run = checkDppShape, .Templates = {.With = Trait::Dpp}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_OPERANDRULES_H
