// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the MX GEMMs, whose instructions apply the scales.

#ifndef TILELINT_RULES_CK_GEMM_MICROSCALERULES_H
#define TILELINT_RULES_CK_GEMM_MICROSCALERULES_H

#include "../LdsLayoutRules.h"
#include "SizeRules.h"

namespace tilelint::ck {

constexpr bool isMicroscaled(DataType Type) {
  return isFloat8(Type) || (packingOf(Type) > 1 && Type != DataType::I4);
}

constexpr void checkMxTypes(Checker &C) {
  for (Side S : {SideA, SideB}) {
    Param Stored = onSide(Param::ADataType, S);
    if (!isMicroscaled(C.type(Stored)))
      return C.fail(
          Stored, Effect::Error,
          "the MX instructions multiply only floats of 4, 6 and 8 bits");
    if (C.computeType(S) != C.type(Stored))
      return C.fail(C.computeParam(S), Effect::Error, "{} must equal {}",
                    C.computeParam(S), Stored);
  }
  DataType A = C.type(Param::ADataType), B = C.type(Param::BDataType);
  if (!canPair(A, B))
    return C.fail(Param::BDataType, Effect::Error,
                  "{} must equal {}, unless both are 8-bit floats",
                  Param::BDataType, Param::ADataType);
  if (B == DataType::BF8 && C[Param::MPerInstr] == 32)
    C.fail(Param::MPerInstr, Effect::Error,
           "with {}, CK has only the 16x16 MX instruction", Param::BDataType);
}

inline constexpr ArgumentRule MxTypesRule = {
    {.Name = "tilelint-ck-mx-types",
     .Summary = "An MX GEMM multiplies small floats of one size, as they are.",
     .Consequence = "CK does not compile a set with any other types.",
     .Details = "A and B are one float type of 4 or 6 bits, or both 8-bit "
                "floats, and are their own compute types. A B of `bf8_t` needs "
                "the 16x16 instruction.",
     .Upstream =
         "DeviceGemmMX_Xdl_CShuffleV3, BlockwiseGemmXdlops_mx_pipeline_base",
     .Options = "ck=2026 target=gfx950",
     .Given = "MX",
     .Illegal = "BDataType=half_t",
     .Legal = "BDataType=f8_t"},
    {.Run = checkMxTypes, .Templates = {.With = Trait::Microscaled}}};

constexpr void checkMxPairs(Checker &C) {
  if (C.scope() == Scope::Output) {
    for (Param Shuffle : {Param::MShuffle, Param::NShuffle})
      if (!divides(2, C[Shuffle]))
        return C.fail(
            Shuffle, Effect::KernelError,
            "{} must be even, as an MX GEMM takes its instructions in pairs",
            Shuffle);
    return;
  }
  KPacking Packing = xdlPacking(C, Tiling(C));
  Int Pair = 2 * Packing.Lanes * Packing.KPack;
  if (divides(Pair, C[Param::KPerBlock]))
    return;
  C.because("the scales of two instructions along K are packed together");
  C.fail(Param::KPerBlock, Effect::Unusable,
         "{} must be a multiple of {}, as an MX GEMM takes its instructions in "
         "pairs",
         Param::KPerBlock, Pair);
}

inline constexpr ArgumentRule MxPairsRule = {
    {.Name = "tilelint-ck-mx-pairs",
     .Summary =
         "An MX GEMM has an even number of instructions along M, N and K.",
     .Consequence = "CK does not compile the kernel, or drops the odd "
                    "instruction along K.",
     .Details =
         "One word holds the scales of two instructions along M or N by two "
         "along K. So both shuffle counts are even, and with them the repeats. "
         "`KPerBlock` counts packed objects, such as pairs of 4-bit floats.",
     .Upstream =
         "MXdlPack, NXdlPack and KXdlPack in GridwiseGemmMX_xdl_cshuffle_v3",
     .Options = "ck=2026 target=gfx950",
     .Given = "MX",
     .Illegal = "CShuffleMXdlPerWavePerShuffle=1",
     .Legal = "CShuffleMXdlPerWavePerShuffle=2"},
    {.Run = checkMxPairs,
     .Templates = {.With = Trait::Microscaled},
     .Scopes = Once | OnOutput}};

/// The copy has one exclusive or built in, and reading LDS undoes it.
constexpr void checkMxCopy(Checker &C) {
  Side S = C.side();
  if (!usesDirectLoad(C) || bypassesLds(C, S))
    return;
  auto Fail = [&](Param P, const Value &Needed) {
    C.because("the lanes of a wave load straight into LDS, one after another");
    C.fail(P, Effect::WrongResults, "{} must be {}", P,
           Shown{kindOf(P), Needed});
  };
  Int K1 = C.k1(S), Steps = C[Param::KPerBlock] / K1;
  if (Int Needed = packingOf(C.type(C.own(Param::ADataType))) > 2 ? 1 : 16;
      K1 != Needed)
    return Fail(C.k1Param(S), Value::of(Needed));
  if (S == SideA && C.has(Trait::MixtureOfExperts) && Steps != 8)
    return Fail(Param::KPerBlock, Value::of(8 * K1));
  if (!isPowerOfTwo(Steps) || !divides(Steps, C[C.own(Param::MPerBlock)]))
    return C.fail(Param::KPerBlock, Effect::WrongResults,
                  "{} over {} must be a power of two that divides {}",
                  Param::KPerBlock, C.k1Param(S), C.own(Param::MPerBlock));
  if (C[C.own(Param::ASrcWidth)] != K1)
    return Fail(C.own(Param::ASrcWidth), Value::of(K1));
  if (Value Needed = Value::list({Steps, C[Param::BlockSize] / Steps, 1});
      C.sequence(C.own(Param::ACluster)) != Needed)
    return Fail(C.own(Param::ACluster), Needed);
  if (Value Order = C.sequence(C.own(Param::AArrangeOrder));
      Order[0] == 0 || (Order[0] == 2 && Order[1] == 0))
    return Fail(C.own(Param::AArrangeOrder), Value::list({1, 0, 2}));
  if (C[C.own(Param::ALdsPad)] == 0)
    return C.fail(C.own(Param::ALdsPad), Effect::WrongResults,
                  "without it, CK permutes the tile a second time");
  if (!liesAlongK(C, S))
    return C.fail(C.own(Param::ALayout), Effect::WrongResults,
                  "{} must lie along K", C.sideName());
  if (const GemmSpecInfo &Pads = padding(C);
      Pads.PadsN || Pads.PadsK || (Pads.PadsM && preshufflesB(C)))
    C.fail(Param::GemmSpec, Effect::WrongResults,
           "with that padding, CK does not permute {} as it loads it",
           C.sideName());
}

inline constexpr ArgumentRule MxCopyRule = {
    {.Name = "tilelint-ck-mx-copy",
     .Summary = "An MX GEMM copies its tiles in the one way that its layout of "
                "LDS assumes.",
     .Consequence = "The set compiles, but the tile is scrambled in LDS, and "
                    "the results are wrong.",
     .Details =
         "Each lane loads one K1 of 16 bytes, or one object of 6-bit floats. "
         "The cluster is <K0, `BlockSize`/K0, 1> with K0 innermost, where K0 "
         "is a power of two, and 8 for the tokens of an MoE GEMM. "
         "The operands lie along K, at most M is padded, and both `LdsExtra` "
         "flags are true, though they pad nothing.",
     .Upstream =
         "MakeAGridDescriptor_AK0_M_AK1 in GridwiseGemmMX_xdl_cshuffle_v3, "
         "ThreadGroupTensorSliceTransfer_DirectLoad",
     .Options = "ck=2026 target=gfx950",
     .Given = "MX",
     .Illegal = "ABlockLdsExtraM=false",
     .Legal = "ABlockLdsExtraM=true"},
    {.Run = checkMxCopy,
     .Templates = {.With = Trait::Microscaled},
     .Scopes = PerTransfer}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_MICROSCALERULES_H
