// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the matrix instruction: its types, its shape and its K.

#ifndef TILELINT_RULES_CK_INSTRUCTIONRULES_H
#define TILELINT_RULES_CK_INSTRUCTIONRULES_H

#include "Checker.h"
#include "Instructions.h"

namespace tilelint::ck {

constexpr Effect selectionError(const Reader &R) {
  return R.has(Trait::SelectsOnHost) ? Effect::Error : Effect::KernelError;
}

constexpr void checkTf32(Checker &C) {
  bool A = C.computeType(SideA) == DataType::TF32;
  if (A != (C.computeType(SideB) == DataType::TF32))
    C.fail(C.computeParam(SideB),
           C.has(Trait::OperandsFromA) && !isPipelinedXdl(C)
               ? Effect::NeverSelected
               : selectionError(C),
           "{} must equal {} where one of them is TF32", C.computeParam(SideB),
           C.computeParam(SideA));
}

inline constexpr ArgumentRule Tf32Rule = {
    {.Name = "tilelint-ck-tf32",
     .Summary = "If one compute type is tf32, both are.",
     .Consequence = "With tf32 on one side only, CK does not compile the set "
                    "or never selects it.",
     .Upstream = "IsSupportedArgument, "
                 "BlockwiseGemmXdlops_k0mk1_k0nk1_m0n0m1n1m2m3m4n2_v1",
     .GuideRules = "9",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl BComputeDataType=half_t",
     .Illegal = "AComputeDataType=tf32_t",
     .Legal = "AComputeDataType=half_t"},
    {.Run = checkTf32,
     .Templates = {.With = Trait::Xdl, .Taking = Param::ACompute}}};

constexpr void checkXdlTypes(Checker &C) {
  DataType A = operandType(C, SideA);
  if (xdlInstructionFor(A) < 0)
    return C.fail(operandParam(C, SideA), selectionError(C),
                  "no XDL instruction multiplies {}", A);
  DataType B = operandType(C, SideB);
  if (!canPair(A, B))
    C.fail(operandParam(C, SideB), selectionError(C),
           "{} must equal {}, unless both are 8-bit floats",
           operandParam(C, SideB), operandParam(C, SideA));
}

inline constexpr ArgumentRule XdlTypesRule = {
    {.Name = "tilelint-ck-xdl-types",
     .Summary = "An XDL instruction multiplies the two compute types.",
     .Consequence =
         "CK does not compile a set whose types no instruction multiplies.",
     .Details = "The types are equal, or both 8-bit floats, and not `int32_t`. "
                "Many older templates, such as Large_Tensor and MultipleR, "
                "select on A's type alone. The function that CK's validation "
                "guide names for this rule is a run-time test of the device; "
                "what stops a compile is the table of instructions.",
     .Upstream = "MfmaSelector",
     .GuideRules = "8",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "BComputeDataType=float",
     .Legal = "BComputeDataType=half_t"},
    {.Run = checkXdlTypes,
     .Templates = {.With = Trait::Xdl, .Without = Trait::Microscaled}}};

constexpr void checkXdlShape(Checker &C) {
  Int M = C[Param::MPerInstr], N = C[Param::NPerInstr];
  if (M == 16 && N == 16) {
    if (!C.has(Feature::Int8Builtin) && C.gpu().has(Capability::Mfma) &&
        C.gpu().K.of(DataType::I8) == 8 &&
        operandType(C, SideA) == DataType::I8)
      C.fail(Param::MPerInstr, Effect::KernelError,
             "this release misspells the 16x16 instruction for {} on {}",
             DataType::I8, C.gpu().Name);
    return;
  }
  bool Square = M == 32 && N == 32;
  // With two wave sizes, the accumulator is too small for other wide shapes.
  bool Wide =
      N == 64 &&
      (M == 4 || (!derivesRepeat(C) && isPowerOfTwo(M) && M >= 8 && M <= 64));
  Param Suspect = (M == 16 || M == 32) && N != 16 && N != 32 ? Param::NPerInstr
                                                             : Param::MPerInstr;
  Reader Aside = C.aside();
  Effect Happens = Tiling(Aside).exists() && !C.onWmmaGPU() ? selectionError(C)
                                                            : Effect::Unusable;
  if (!Square && !Wide)
    return C.fail(Suspect, Happens,
                  "{} makes no XDL instruction with {}; they are usually both "
                  "32 or both 16",
                  Suspect,
                  Suspect == Param::MPerInstr ? Param::NPerInstr
                                              : Param::MPerInstr);
  int Index = xdlInstructionFor(operandType(C, SideA));
  if (Index >= 0 && !(Square ? XdlInstructions[Index].Has32x32
                             : XdlInstructions[Index].HasWideShapes))
    C.fail(Suspect, Happens,
           "there is no {}x{} XDL instruction for {}, only {}", M, N,
           operandType(C, SideA),
           XdlInstructions[Index].Has32x32 ? "32x32 and 16x16" : "16x16");
}

inline constexpr ArgumentRule XdlShapeRule = {
    {.Name = "tilelint-ck-xdl-shape",
     .Summary = "An XDL instruction of this shape exists for the compute type.",
     .Consequence = "CK does not compile a set whose instruction does not "
                    "exist, or builds no kernel from it.",
     .Details =
         "Every type has 16x16, and all but `double` have 32x32. `float` and "
         "`half_t` also have 4x64. In October 2024, 8x64 to 64x64 compile too, "
         "and 16x16 on `int8_t` does not for gfx942.",
     .Upstream = "MfmaSelector",
     .GuideRules = "8",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Xdl",
     .Illegal = "MPerXDL=16",
     .Legal = "MPerXDL=32"},
    {.Run = checkXdlShape, .Templates = {.With = Trait::Xdl}}};

constexpr void checkWmmaShape(Checker &C) {
  if (Param P = C.own(Param::MPerInstr); C[P] != 16)
    C.fail(P, Effect::Error, "the only WMMA instruction is 16x16");
}

inline constexpr ArgumentRule WmmaShapeRule = {
    {.Name = "tilelint-ck-wmma-shape",
     .Summary = "The WMMA instruction is 16x16.",
     .Consequence = "CK does not compile a set with any other instruction.",
     .Details = "The hardware has no other.",
     .Upstream = "WmmaSelector",
     .Options = "ck=2026 target=gfx11",
     .Given = "Wmma",
     .Illegal = "NPerWmma=32",
     .Legal = "NPerWmma=16"},
    {.Run = checkWmmaShape,
     .Templates = {.With = Trait::Wmma},
     .Scopes = PerAxis}};

constexpr void checkWmmaTypes(Checker &C) {
  DataType A = operandType(C, SideA), B = operandType(C, SideB);
  bool Float8 = C.has(Feature::Float8Wmma) && isFloat8(A);
  bool Float = C.has(Feature::Gfx1250) && A == DataType::F32;
  if (!Float8 && !Float && A != DataType::F16 && A != DataType::BF16 &&
      A != DataType::I8)
    return C.fail(operandParam(C, SideA), Effect::Error,
                  "WMMA multiplies only {}half_t, bhalf_t{} int8_t",
                  C.has(Feature::Gfx1250) ? "float, " : "",
                  C.has(Feature::Float8Wmma) ? ", f8_t, bf8_t and" : " and");
  if (A != B && !(Float8 && isFloat8(B)))
    C.fail(operandParam(C, SideB), Effect::Error, "{} must equal {}{}",
           operandParam(C, SideB), operandParam(C, SideA),
           C.has(Feature::Float8Wmma) ? ", unless both are 8-bit floats" : "");
}

inline constexpr ArgumentRule WmmaTypesRule = {
    {.Name = "tilelint-ck-wmma-types",
     .Summary = "A WMMA instruction multiplies the two compute types.",
     .Consequence =
         "CK does not compile a set whose types no instruction multiplies.",
     .Details = "They are both `half_t`, `bhalf_t` or `int8_t`. Since 2025, "
                "any two 8-bit floats work on gfx12, and gfx1250 also "
                "multiplies `float`.",
     .Upstream = "WmmaSelector",
     .Options = "ck=2026 target=gfx11",
     .Given = "Wmma",
     .Illegal = "BDataType=bhalf_t",
     .Legal = "BDataType=half_t"},
    {.Run = checkWmmaTypes, .Templates = {.With = Trait::Wmma}}};

constexpr void checkAccumulator(Checker &C) {
  DataType Operand = operandType(C, SideA),
           Written = C.type(Param::AccDataType);
  int Index = xdlInstructionFor(Operand);
  if (Index < 0 || Written == XdlInstructions[Index].Accumulator)
    return;
  Effect Happens = C.has(Trait::Xdl) ? Effect::KernelError : Effect::Error;
  if (C.has(Trait::Wmma) && Written == Operand && bytesOf(Operand) == 2) {
    // WMMA can accumulate in 16 bits, which the host code may refuse.
    // CK calls the instruction correctly only for half_t on gfx11. What later
    // releases do is not known.
    bool Compiles =
        C.has(Feature::HalfAccumulatorCalls) ||
        (Operand == DataType::F16 && !C.gpu().has(Capability::HalfWaveK));
    if (Compiles && C.has(Trait::HalfAccumulator))
      return;
    Happens = Compiles ? Effect::NeverSelected : Effect::KernelError;
  }
  C.fail(Param::AccDataType, Happens, "{} accumulates in {}",
         operandParam(C, SideA), XdlInstructions[Index].Accumulator);
}

inline constexpr ArgumentRule AccumulatorRule = {
    {.Name = "tilelint-ck-accumulator",
     .Summary = "The accumulator is the instruction's own.",
     .Consequence = "With another accumulator, CK does not compile the set or "
                    "never selects it.",
     .Details =
         "`int8_t` accumulates in `int32_t`, `double` in `double`, and the "
         "rest in `float`. On gfx11, WMMA can also accumulate `half_t` in its "
         "own type, but only the Wmma V3 templates accept a problem then.",
     .Upstream = "mfma_type::run, WmmaSelector, IsSupportedArgument",
     .GuideRules = "16",
     .Options = "ck=2026 target=gfx11",
     .Given = "Wmma",
     .Illegal = "AccDataType=half_t",
     .Legal = "AccDataType=float"},
    {.Run = checkAccumulator, .Templates = {.With = Trait::Matrix}}};

constexpr void checkK1Width(Checker &C) {
  if (C.side() == SideB && C.has(Trait::NeedsEqualK1) &&
      C[Param::AK1] != C[Param::BK1])
    return C.fail(Param::AK1, Effect::Error, "{} must equal {}", Param::AK1,
                  Param::BK1);
  if (C.side() == SideB && !C.uses(Param::BK1))
    return;
  Param K1 = C.k1Param(C.side());
  if (!isRegisterWidth(C[K1]) && !usesDirectLoad(C))
    C.fail(K1, Effect::KernelError, "{} must be a power of two, at most 256",
           K1);
}

inline constexpr ArgumentRule K1WidthRule = {
    {.Name = "tilelint-ck-k1-width",
     .Summary = "K1 is a power of two.",
     .Consequence = "CK has no vector type of any other length, and does not "
                    "compile the kernel.",
     .Details = "K1 elements are read from LDS as one vector. The grouped "
                "split-K GEMM also needs `AK1` and `BK1` to be equal.",
     .Upstream = "vector_type",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Xdl",
     .Illegal = "AK1=6",
     .Legal = "AK1=8"},
    {.Run = checkK1Width, .Scopes = PerAxis}};

constexpr void checkKSplit(Checker &C) {
  if (C.side() == SideB && !C.uses(Param::BK1))
    return;
  Param K1 = C.k1Param(C.side());
  if (!divides(C[K1], C[Param::KPerBlock]))
    C.fail(Param::KPerBlock,
           C.has(Trait::AssertsKSplit) ? Effect::Error : Effect::Unusable,
           "{} must be a multiple of {}", Param::KPerBlock, K1);
}

inline constexpr ArgumentRule KSplitRule = {
    {.Name = "tilelint-ck-k-split",
     .Summary = "KPerBlock is a multiple of AK1 and BK1.",
     .Consequence = "CK does not compile the set, or drops part of K.",
     .Details = "Some templates, such as Xdl and Large_Tensor, assert this. "
                "The others fail later or not at all.",
     .Upstream = "GridwiseGemmMultipleD_xdl_cshuffle::CheckValidity",
     .GuideRules = "3",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "KPerBlock=36",
     .Legal = "KPerBlock=32"},
    {.Run = checkKSplit,
     .Templates = {.Taking = Param::KPerBlock},
     .Scopes = PerAxis}};

/// Whether CK leaves the kernel out if KPack does not fit.
constexpr bool skipsUnevenK(const Reader &R) {
  return R.has(Trait::SkipsUnfit) || R.gpu().has(Capability::WideWmma);
}

/// The host pass knows no GPU, and shares K out as a wave of 64 does.
constexpr bool holdsHostStep(Checker &C) {
  Tiling T(C);
  if (!C.onWmmaGPU() || !C.has(Trait::SelectsOnHost) ||
      C.has(Trait::SkipsUnfit) || !T.exists())
    return true;
  Int Least = 64 / T.instruction(SideB) *
              larger(leastCommonMultiple(C.k1(SideA), C.k1(SideB)),
                     PlainKPerLane.of(operandType(C, SideA)));
  if (tileDepth(C) >= Least)
    return true;
  C.because("the host pass describes the kernel with the instruction of a wave "
            "of 64");
  C.fail(depthParam(C), Effect::Error, "{} must be at least {}", depthParam(C),
         Least);
  return false;
}

constexpr void checkXdlKPack(Checker &C) {
  if (!holdsHostStep(C))
    return;
  Int Own = waveSize(C);
  for (Int WaveSize : {Own, Int{Own == 64 ? 32 : 64}}) {
    if (WaveSize != Own &&
        (!C.has(Trait::SelectsOnHost) || C.has(Trait::SkipsUnfit)))
      return;
    Tiling T(C, WaveSize);
    KPacking Packing = xdlPacking(C, T);
    if (Packing.fits(tileDepth(C)) || !T.exists())
      continue;
    if (C.has(Trait::KPackIsK1) && !divides(Packing.KPerLane, Packing.KPack))
      return C.fail(Param::AK1, Effect::KernelError,
                    "{} must be a multiple of the {} elements that a lane "
                    "gives to the instruction",
                    Param::AK1, Packing.KPerLane);
    // CK rounds a lane's share down before it tests it.
    Int Share = tileDepth(C) / Packing.Lanes;
    bool Rounds = Share > 0 && Packing.fits(Share * Packing.Lanes);
    if (Rounds && WaveSize != Own)
      continue;
    C.because("in the {}x{} instruction{}, {} groups of lanes each take {} "
              "elements of K",
              T.instruction(SideA), T.instruction(SideB),
              WaveSize == Own ? "" : " for the other wave size", Packing.Lanes,
              Packing.KPack);
    if (C.has(Param::K0PerBlock))
      return C.fail(Param::K0PerBlock,
                    Rounds ? Effect::WrongResults : Effect::KernelError,
                    "{} must be a multiple of {}", Param::K0PerBlock,
                    Packing.Lanes * Packing.KPack / tileK1(C, SideA));
    return C.fail(Param::KPerBlock,
                  Rounds            ? Effect::WrongResults
                  : skipsUnevenK(C) ? Effect::NoKernel
                                    : selectionError(C),
                  "{} must be a multiple of {}", Param::KPerBlock,
                  Packing.Lanes * Packing.KPack);
  }
}

constexpr void checkKPack(Checker &C) {
  if (C.has(Trait::Xdl))
    return checkXdlKPack(C);
  Int KPack = kPack(C), K = tileDepth(C);
  if (divides(KPack, K))
    return;
  Effect Happens =
      skipsUnevenK(C) && !divides(wmmaDepth(C), K) ? Effect::NoKernel
      : K < KPack && !C.has(Trait::PacksByK1)      ? Effect::KernelError
                                                   : Effect::WrongResults;
  if (Happens != Effect::NoKernel)
    C.because("the K loop drops the remainder");
  if (C.has(Param::K0PerBlock))
    return C.fail(Param::K0PerBlock, Happens,
                  "{} times {} must be a multiple of KPack = {}",
                  Param::K0PerBlock, Param::AK1, KPack);
  C.fail(Param::KPerBlock, Happens, "{} must be a multiple of KPack = {}",
         Param::KPerBlock, KPack);
}

inline constexpr ArgumentRule KpackRule = {
    {.Name = "tilelint-ck-kpack",
     .Summary =
         "KPerBlock holds a whole number of instructions for every lane.",
     .Consequence = "Most XDL sets do not compile. The others drop the "
                    "remainder of K and give wrong results.",
     .Details =
         "For XDL, KPack is the larger of lcm(AK1, BK1) and the instruction's "
         "K per lane. It divides `KPerBlock` / 2 for 32x32 or `KPerBlock` / 4 "
         "for 16x16 (on gfx11 `KPerBlock`, on gfx12 half of it). From late "
         "2025 to January 2026, the V3 template tests the kernels of both wave "
         "sizes on every target, and the host pass of any V3 template needs "
         "one step of a wave of 64. For WMMA, "
         "KPack divides `KPerBlock`. The "
         "latest CK leaves most such kernels empty instead. CK's validation "
         "guide divides by KPack twice, and so refuses more than half of the "
         "sets that CK ships.",
     .Upstream = "BlockwiseGemmXdlops_pipeline_base, BlockwiseGemmWMMA",
     .GuideRules = "7",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Xdl",
     .Illegal = "KPerBlock=24",
     .Legal = "KPerBlock=32"},
    {.Run = checkKPack, .Templates = {.With = Trait::Matrix}}};

/// The V3 pipelines read one K1 from LDS for several instructions, if both are
/// long enough.
constexpr void checkPipelinedWmmaK1(Checker &C) {
  Int Share = wmmaKPack(C) / 2;
  if (Share == wmmaDepth(C) / 2)
    return;
  if (!C.gpu().has(Capability::HalfWaveK)) {
    C.because(
        "the pipeline then steps along K by 8, though an instruction takes 16");
    Param Shorter = C.k1Param(
        C.has(Trait::PreshufflesB) || C.k1(SideB) < C.k1(SideA) ? SideB
                                                                : SideA);
    return C.fail(Shorter, Effect::WrongResults, "on {}, {} must be at most 8",
                  C.gpu().Name, Shorter);
  }
  for (Side S : {SideA, SideB}) {
    if (C.k1(S) <= Share)
      continue;
    C.because("the longer one is described to the pipeline with a length of 0");
    return C.fail(C.k1Param(S), Effect::WrongResults,
                  "{} must equal {}, as both are above 8", C.k1Param(S),
                  C.k1Param(opposite(S)));
  }
}

constexpr void checkWmmaK1(Checker &C) {
  if (!C.onWmmaGPU() || C.gpu().has(Capability::WideWmma))
    return;
  if (!C.has(Trait::PacksByK1))
    return checkPipelinedWmmaK1(C);
  for (Side S : {SideA, SideB})
    if (bypassesLds(C, S) && C.k1(S) > 16 &&
        !C.gpu().has(Capability::HalfWaveK))
      return C.fail(Param::AK1, Effect::Unusable,
                    "{} bypasses LDS, which needs {} to be at most 16",
                    C.sideName(S), Param::AK1);
  if (!C.gpu().has(Capability::HalfWaveK) ||
      divides(2 * C.k1(SideA), wmmaKPack(C)))
    return;
  C.because("{} splits K between the two halves of a wave", C.gpu().Name);
  C.fail(Param::AK1, Effect::KernelError,
         "{} must divide each half of KPack = {}", Param::AK1, wmmaKPack(C));
}

inline constexpr ArgumentRule WmmaK1Rule = {
    {.Name = "tilelint-ck-wmma-k1",
     .Summary = "A long K1 suits the way that WMMA shares K among lanes.",
     .Consequence =
         "The V3 templates give wrong results. The others do not compile.",
     .Details =
         "In the V3 templates, `AK1` and `BK1` may both be above 8 only on "
         "gfx12, and only if they are equal. "
         "In the others, KPack is a multiple of twice K1, so K1 is at most 16. "
         "Contrary to CK's validation guide, that holds on gfx12 only "
         "and does not involve `KPerBlock`.",
     .Upstream =
         "BlockwiseGemmWMMA, ABTransferThreadTiles::MakeWmmaTileDescriptor",
     .GuideRules = "15",
     .Options = "ck=2026 target=gfx12",
     .Given = "Wmma",
     .Illegal = "KPerBlock=128 K1=32",
     .Legal = "KPerBlock=64 K1=16"},
    {.Run = checkWmmaK1, .Templates = {.With = Trait::Wmma}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_INSTRUCTIONRULES_H
