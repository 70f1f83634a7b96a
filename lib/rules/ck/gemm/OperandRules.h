// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on how the GEMMs and the backward convolutions read A and B.

#ifndef TILELINT_RULES_CK_GEMM_OPERANDRULES_H
#define TILELINT_RULES_CK_GEMM_OPERANDRULES_H

#include "../Checker.h"
#include "../Lds.h"

namespace tilelint::ck {

constexpr void checkBypassedContraction(Checker &C) {
  Param Dim = C.own(Param::ASrcVectorDim), Width = C.own(Param::ASrcWidth);
  if (C[Dim] == 1 && C[Width] > 1)
    return C.fail(Width, Effect::WrongResults,
                  "{} bypasses LDS, and is then loaded along K in spite of {}",
                  C.sideName(), Dim);
  if (Int Waves = Tiling(C).waves(SideB);
      C.side() == SideB && !divides(C[Width], Waves))
    C.fail(Width, Effect::NeverSelected,
           "B bypasses LDS, and CK then demands that {} divide the {} wave{} "
           "along N",
           Width, Waves, Waves == 1 ? "" : "s");
}

constexpr void checkVectorLayout(Checker &C) {
  Side S = C.side();
  Param Dim = C.own(Param::ASrcVectorDim);
  if (!C.uses(Dim))
    return;
  Int Written = C[Dim];
  if (C.has(Trait::Contraction) && (Written == 1 || Written == 2) &&
      bypassesLds(C, S))
    return checkBypassedContraction(C);
  if (C.has(Trait::Contraction) && C.has(HostCheck::ChecksVectorDims)) {
    if (Written != 1 && Written != 2)
      C.fail(Dim, Effect::Error, "{} must be 1 or 2", Dim);
    else if (S == SideA && Written == 2 && C.has(Trait::AssumesBypassOfA))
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
  if (C.type(C.own(Param::ADataType)) == DataType::I4 &&
      usesThreadTransfer(C, S) && contiguousDim(C, S) != k1Dim(C))
    return C.fail(C.own(Param::ALayout), Effect::Unusable,
                  "the pairs of {} must lie along K", DataType::I4);
  if (C.has(Trait::Contraction) && Written != 1 && Written != 2 &&
      C[C.own(Param::ASrcWidth)] > 1)
    return C.fail(Dim, Effect::NeverSelected, "{} must be 1 or 2", Dim);
  if (C.has(Trait::Contraction) || Written == contiguousDim(C, S))
    return;
  bool IsRefused = C.has(HostCheck::ChecksVectorDims);
  if (!IsRefused && (isContiguous(C, S, Written) || !usesThreadTransfer(C, S)))
    return;
  if ((!IsRefused || (S == SideA && readsPixels(C))) &&
      C[C.own(Param::ASrcWidth)] == 1)
    return;
  if (!IsRefused)
    C.because("each load takes neighbours in memory, and files them along the "
              "other dimension");
  Effect Happens = IsRefused ? Effect::NeverSelected : Effect::WrongResults;
  if (C.has(Trait::Gemm))
    return C.fail(Dim, Happens, "with {}, {} is contiguous along dimension {}",
                  C.own(Param::ALayout), C.sideName(), contiguousDim(C, S));
  C.fail(Dim, Happens, "{} is contiguous along dimension {}", C.sideName(),
         contiguousDim(C, S));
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
         "not look, a width of 1 is right along any dimension, and with a K1 "
         "of 1, K0 stands for it.",
     .Upstream =
         "IsSupportedArgument, ThreadwiseTensorSliceTransfer_v3r1::RunRead",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmMultipleD BBlockTransferSrcScalarPerVector=2",
     .Illegal = "BBlockTransferSrcVectorDim=1",
     .Legal = "BBlockTransferSrcVectorDim=2"},
    {.Run = checkVectorLayout,
     .Templates = {.With = Trait::Matrix},
     .Scopes = PerAxis}};

constexpr void checkRaisedK1(Checker &C) {
  Int Needed = tileK1(C, SideA);
  if (C.k1(SideA) == Needed || refusesGPU(C.traits(), C.gpu()))
    return;
  C.because("CK raises K1 for the tile in LDS, but not for A and B in memory");
  C.fail(Param::AK1,
         C.has(Trait::SkipsUnfit) ? Effect::EmptyKernel
         : C.has(Trait::Gemm)     ? Effect::WrongResults
                                  : Effect::NeverSelected,
         "{} must be at least the {} elements that a lane gives to the "
         "instruction",
         Param::AK1, Needed);
}

inline constexpr ArgumentRule RaisedK1Rule = {
    {.Name = "tilelint-ck-raised-k1",
     .Summary = "Without a shuffle, K1 is at least what a lane gives to the "
                "instruction.",
     .Consequence = "The set compiles, but the kernel gives wrong results, and "
                    "the convolutions refuse every problem. The "
                    "latest CK leaves it empty.",
     .Details = "Up to ROCm 6.3 a shorter K1 [does not "
                "compile](tilelint-ck-kpack.md).",
     .Upstream = "K1 and K1Value in GridwiseGemm_k0mk1_k0nk1_mn_xdlops_v2r3",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmXdl ABlockTransferSrcScalarPerVector=2 "
              "BBlockTransferSrcScalarPerVector=2 "
              "ABlockTransferDstScalarPerVector_K1=2 "
              "BBlockTransferDstScalarPerVector_K1=2",
     .Illegal = "K1=2",
     .Legal = "K1=4"},
    {.Run = checkRaisedK1, .Templates = {.With = Trait::RaisesK1}}};

constexpr void checkPadding(Checker &C) {
  if (C.has(Trait::Wmma)) {
    for (Param Permute : {Param::PermuteA, Param::PermuteB})
      if (C[Permute] != 0 &&
          (Permute == Param::PermuteA || C.has(Trait::Batched)))
        return C.fail(Permute, Effect::Unusable,
                      "this template does not permute that operand");
    if (C.type(Param::BDataType) == DataType::I4 &&
        C.tag<GemmSpec>(Param::GemmSpec) != GemmSpec::Default)
      return C.fail(Param::GemmSpec, Effect::Error,
                    "on WMMA, a GEMM of {} cannot be padded", DataType::I4);
  }
  if (C[Param::PermuteB] != 0 && !C.has(Trait::PreshufflesB) &&
      (padding(C).PadsN || padding(C).PadsK))
    return C.fail(Param::GemmSpec, Effect::WrongResults,
                  "{} is ignored where N or K is padded", Param::PermuteB);
  if (C.has(Trait::Wmma) && C.has(Trait::PreshufflesB)) {
    if (padding(C).PadsN || padding(C).PadsK)
      C.fail(Param::GemmSpec, Effect::Error,
             "a preshuffled B cannot be padded along N or K");
    return;
  }
  if (C.has(Trait::Microscaled) && C.has(Trait::MixtureOfExperts) &&
      !usesDirectLoad(C) && packingOf(C.type(Param::ADataType)) == 2 &&
      C.tag<GemmSpec>(Param::GemmSpec) != GemmSpec::Default)
    return C.fail(Param::GemmSpec, Effect::Error,
                  "{} can be padded along no axis", Param::ADataType);
  if (!C.has(Trait::Microscaled) || C.has(Trait::MixtureOfExperts) ||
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
     .Summary = "The operands can be padded and permuted as the set asks.",
     .Consequence =
         "CK does not compile a set that pads a packed or preshuffled operand. "
         "It reads a padded B as if it were not permuted.",
     .Details =
         "The MX GEMM pads 4-bit floats only along M, and 6-bit floats "
         "not at all. The WMMA GEMMs do not pad a preshuffled B or `pk_i4_t`. "
         "They take no `PermuteA`, and the batched ones no `PermuteB`.",
     .Upstream =
         "MakeAGridDescriptor_AK0_M_AK1, ABTransferThreadTilesPreShuffle",
     .Options = "ck=2026 target=gfx12",
     .Given = "PreshuffleWmmaV3",
     .Illegal = "GemmSpec=MNPadding",
     .Legal = "GemmSpec=MPadding"},
    {.Run = checkPadding,
     .Templates = {.With = Trait::Gemm, .Taking = Param::BlockPipeline}}};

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
