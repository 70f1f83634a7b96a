// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the matrix instruction: its types, its shape and its K.

#ifndef TILELINT_RULES_CK_INSTRUCTIONRULES_H
#define TILELINT_RULES_CK_INSTRUCTIONRULES_H

#include "Check.h"
#include "Instructions.h"

namespace tilelint::ck {

/// Xdl V3 selects its instruction outside the kernel since 2026, for both wave
/// sizes; the other templates do so inside it.
constexpr bool selectsOnHost(const Reader &R) {
  return R.is(Family::XdlV3) && R.since2026();
}
constexpr Effect selectionError(const Reader &R) {
  return selectsOnHost(R) ? Effect::Error : Effect::KernelError;
}

constexpr void checkTf32(Checker &C) {
  bool A = C.computeType(SideA) == DataType::TF32;
  if (A != (C.computeType(SideB) == DataType::TF32))
    C.fail(C.computeParam(SideB),
           C.is(Family::XdlLarge) ? Effect::NeverSelected : selectionError(C),
           "{} and {} must both be tf32_t, or neither", C.computeParam(SideA),
           C.computeParam(SideB));
}

constexpr void checkXdlTypes(Checker &C) {
  DataType A = operandType(C, SideA);
  if (xdlInstructionFor(A) < 0)
    return C.fail(operandParam(C, SideA), selectionError(C),
                  "no XDL instruction multiplies {}", A);
  DataType B = operandType(C, SideB);
  if (A != B && !(isFloat8(A) && isFloat8(B)))
    C.fail(operandParam(C, SideB), selectionError(C),
           "{} and {} must be equal, or both 8-bit floats",
           operandParam(C, SideA), operandParam(C, SideB));
}

constexpr void checkXdlShape(Checker &C) {
  Int M = C[Param::MPerInstr], N = C[Param::NPerInstr];
  if (M == 16 && N == 16)
    return;
  bool Square = M == 32 && N == 32;
  // Since 2026 the accumulator is too small for the other wide shapes.
  bool Wide =
      N == 64 &&
      (M == 4 || (!C.since2026() && isPowerOfTwo(M) && M >= 8 && M <= 64));
  Param Suspect = (M == 16 || M == 32) && N != 16 && N != 32 ? Param::NPerInstr
                                                             : Param::MPerInstr;
  Reader Aside = C; // What decides only the effect is no part of the cause.
  Effect Happens = Tiling(Aside).exists() && !C.onRdna() ? selectionError(C)
                                                         : Effect::Unusable;
  if (!Square && !Wide)
    return C.fail(Suspect, Happens,
                  "there is no {}x{} XDL instruction; {} and {} are usually "
                  "both 32 or both 16",
                  M, N, Param::MPerInstr, Param::NPerInstr);
  int Index = xdlInstructionFor(operandType(C, SideA));
  if (Index >= 0 && !(Square ? XdlInstructions[Index].Has32x32
                             : XdlInstructions[Index].HasWideShapes))
    C.fail(Suspect, Happens,
           "there is no {}x{} XDL instruction for {}, only {}", M, N,
           operandType(C, SideA),
           XdlInstructions[Index].Has32x32 ? "32x32 and 16x16" : "16x16");
}

constexpr void checkWmmaShape(Checker &C) {
  if (Param P = C.own(Param::MPerInstr); C[P] != 16)
    C.fail(P, Effect::Error, "the only WMMA instruction is 16x16");
}

constexpr void checkWmmaTypes(Checker &C) {
  DataType A = operandType(C, SideA), B = operandType(C, SideB);
  bool Float8 = C.since2026() && isFloat8(A);
  if (!Float8 && A != DataType::F16 && A != DataType::BF16 && A != DataType::I8)
    return C.fail(operandParam(C, SideA), Effect::Error,
                  "WMMA multiplies only half_t, bhalf_t{} int8_t",
                  C.since2026() ? ", f8_t, bf8_t and" : " and");
  if (A != B && !(Float8 && isFloat8(B)))
    C.fail(operandParam(C, SideB), Effect::Error, "{} and {} must be equal{}",
           operandParam(C, SideA), operandParam(C, SideB),
           C.since2026() ? ", or both 8-bit floats" : "");
}

constexpr void checkAccumulator(Checker &C) {
  DataType Operand = operandType(C, SideA),
           Written = C.type(Param::AccDataType);
  int Index = xdlInstructionFor(Operand);
  if (Index < 0 || Written == XdlInstructions[Index].Accumulator)
    return;
  Effect Happens = C.is(XdlFamilies) ? Effect::KernelError : Effect::Error;
  if (C.is(WmmaFamilies) && Written == Operand && bytesOf(Operand) == 2) {
    // WMMA can accumulate in 16 bits, which only Wmma V3's host code allows.
    if (C.is(Family::WmmaV3))
      return;
    Happens = Effect::NeverSelected;
  }
  C.fail(Param::AccDataType, Happens, "{} accumulates in {}",
         operandParam(C, SideA), XdlInstructions[Index].Accumulator);
}

constexpr void checkK1Width(Checker &C) {
  if (C.side() == SideB && !C.has(Param::BK1))
    return;
  Param K1 = C.k1Param(C.side());
  if (!isRegisterWidth(C[K1]) && !usesDirectLoad(C))
    C.fail(K1, Effect::KernelError, "{} must be a power of two, at most 256",
           K1);
}

constexpr void checkKSplit(Checker &C) {
  if (C.side() == SideB && !C.has(Param::BK1))
    return;
  Param K1 = C.k1Param(C.side());
  if (!divides(C[K1], C[Param::KPerBlock]))
    C.fail(Param::KPerBlock,
           C.is({Family::Xdl, Family::XdlLarge}) ? Effect::Error
                                                 : Effect::Unusable,
           "{} must be a multiple of {}", Param::KPerBlock, K1);
}

constexpr void checkXdlKPack(Checker &C) {
  Int Own = waveSize(C);
  for (Int WaveSize : {Own, 96 - Own}) {
    if (WaveSize != Own && !selectsOnHost(C))
      return;
    Tiling T(C, WaveSize);
    KPacking Packing = xdlPacking(C, T);
    if (Packing.fits(C[Param::KPerBlock]) || !T.exists())
      continue;
    C.because("KPack = max(lcm({}, {}), {}) = {}, and the {}x{} instruction{} "
              "splits K {} ways",
              C.k1(SideA), C.k1(SideB), Packing.KPerLane, Packing.KPack,
              T.instruction(SideA), T.instruction(SideB),
              WaveSize == Own ? "" : " of the kernel for the other wave size",
              Packing.Lanes);
    return C.fail(Param::KPerBlock, selectionError(C),
                  "{} must be a multiple of {} x KPack = {}", Param::KPerBlock,
                  Packing.Lanes, Packing.Lanes * Packing.KPack);
  }
}

constexpr void checkKPack(Checker &C) {
  if (C.is(XdlFamilies))
    return checkXdlKPack(C);
  Int KPack = wmmaKPack(C), K = C[Param::KPerBlock];
  if (divides(KPack, K))
    return;
  C.because("the K loop drops the remainder");
  C.fail(Param::KPerBlock,
         K < KPack && !C.is(Family::Wmma) ? Effect::KernelError
                                          : Effect::WrongResults,
         "{} must be a multiple of KPack = {}", Param::KPerBlock, KPack);
}

constexpr void checkWmmaK1(Checker &C) {
  if (C.target() != Target::Gfx12 || divides(2 * C.k1(SideA), wmmaKPack(C)))
    return;
  C.because("gfx12 splits K between the two halves of a wave");
  C.fail(Param::AK1, Effect::KernelError, "twice {} must divide KPack = {}",
         Param::AK1, wmmaKPack(C));
}

inline constexpr Check InstructionRules[] = {
    {{"tilelint-ck-tf32", "If one compute type is tf32, both are.",
      "This is the validation guide's rule 9.",
      "IsSupportedArgument, "
      "BlockwiseGemmXdlops_k0mk1_k0nk1_m0n0m1n1m2m3m4n2_v1"},
     {Family::Xdl, Family::XdlV3, Family::XdlLarge},
     Once,
     checkTf32,
     {Family::Xdl, Gfx942In2026,
      "AComputeDataType=tf32_t BComputeDataType=half_t",
      "AComputeDataType=half_t BComputeDataType=half_t"}},
    {{"tilelint-ck-xdl-types",
      "An XDL instruction multiplies the two compute types.",
      "They are equal, or both 8-bit floats, and not `int32_t`. With "
      "`tilelint-ck-xdl-shape`, this is the validation "
      "guide's rule 8. The function that the guide names is a run-time test of "
      "the device; what stops a compile is the "
      "table of instructions. Large_Tensor, MultipleR and the V3 of October "
      "2024 select on A's type alone.",
      "MfmaSelector"},
     XdlFamilies,
     Once,
     checkXdlTypes,
     {Family::Xdl, Gfx942In2026, "BComputeDataType=float",
      "BComputeDataType=half_t"}},
    {{"tilelint-ck-xdl-shape",
      "An XDL instruction of this shape exists for the compute type.",
      "Every type has 16x16, and all but `double` have 32x32. `float` and "
      "`half_t` also have 4x64; in October 2024, "
      "8x64 to 64x64 compile too. With `tilelint-ck-xdl-types`, this is the "
      "validation guide's rule 8.",
      "MfmaSelector"},
     XdlFamilies,
     Once,
     checkXdlShape,
     {Family::Xdl, Gfx90aIn2024, "MPerXDL=16", "MPerXDL=32"}},
    {{"tilelint-ck-wmma-shape", "The WMMA instruction is 16x16.",
      "The hardware has no other.", "WmmaSelector"},
     WmmaFamilies,
     PerAxis,
     checkWmmaShape,
     {Family::Wmma, Gfx11In2026, "NPerWmma=32", "NPerWmma=16"}},
    {{"tilelint-ck-wmma-types",
      "A WMMA instruction multiplies the two compute types.",
      "They are both `half_t`, `bhalf_t` or `int8_t`. Since 2026, any two "
      "8-bit floats work on gfx12.",
      "WmmaSelector"},
     WmmaFamilies,
     Once,
     checkWmmaTypes,
     {Family::Wmma, Gfx11In2026, "BDataType=bhalf_t", "BDataType=half_t"}},
    {{"tilelint-ck-accumulator", "The accumulator is the instruction's own.",
      "`int8_t` accumulates in `int32_t`, `double` in `double`, and the rest "
      "in `float`. WMMA can also accumulate "
      "16-bit floats in their own type, but only the Wmma V3 template accepts "
      "a problem then: that is the first half of "
      "the validation guide's rule 16.",
      "mfma_type::run, WmmaSelector, IsSupportedArgument"},
     MatrixFamilies,
     Once,
     checkAccumulator,
     {Family::Wmma, Gfx11In2026, "AccDataType=half_t", "AccDataType=float"}},
    {{"tilelint-ck-k1-width", "K1 is a power of two.",
      "K1 elements are read from LDS as one vector.", "vector_type"},
     AllFamilies,
     PerAxis,
     checkK1Width,
     {Family::Xdl, Gfx90aIn2024, "AK1=6", "AK1=8"}},
    {{"tilelint-ck-k-split", "KPerBlock is a multiple of AK1 and BK1.",
      "This is the validation guide's rule 3. The Xdl and Large_Tensor "
      "templates assert it; the others fail later or "
      "drop part of K.",
      "GridwiseGemmMultipleD_xdl_cshuffle::CheckValidity"},
     MatrixFamilies,
     PerAxis,
     checkKSplit,
     {Family::Xdl, Gfx942In2026, "KPerBlock=36", "KPerBlock=32"}},
    {{"tilelint-ck-kpack",
      "KPerBlock holds a whole number of instructions for every lane.",
      "For XDL, KPack is the larger of lcm(AK1, BK1) and the instruction's K "
      "per lane, and it divides `KPerBlock` / 2 "
      "for 32x32 or `KPerBlock` / 4 for 16x16 (on gfx11 `KPerBlock`, on gfx12 "
      "half of it). This corrects the validation "
      "guide's rule 7, which divides by KPack twice and so refuses more than "
      "half of the sets that CK ships. Since 2026 "
      "the V3 template tests the kernels of both wave sizes on every target. "
      "For WMMA, KPack divides `KPerBlock`; CK "
      "does not test that and drops the remainder.",
      "BlockwiseGemmXdlops_pipeline_base, BlockwiseGemmWMMA"},
     MatrixFamilies,
     Once,
     checkKPack,
     {Family::Xdl, Gfx90aIn2024, "KPerBlock=24", "KPerBlock=32"}},
    {{"tilelint-ck-wmma-k1", "On gfx12, KPack is a multiple of twice K1.",
      "So K1 is at most 16. This is the validation guide's rule 15, which "
      "holds on gfx12 only and, contrary to the "
      "guide's note, does not involve `KPerBlock`.",
      "BlockwiseGemmWMMA"},
     {Family::Wmma},
     Once,
     checkWmmaK1,
     {Family::Wmma, Gfx12In2026, "KPerBlock=128 K1=32", "KPerBlock=64 K1=16"}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_INSTRUCTIONRULES_H
