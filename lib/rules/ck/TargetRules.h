// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on which GPU can run a set that is otherwise sound.

#ifndef TILELINT_RULES_CK_TARGETRULES_H
#define TILELINT_RULES_CK_TARGETRULES_H

#include "Checker.h"
#include "Instructions.h"

namespace tilelint::ck {

constexpr void checkTarget(Checker &C) {
  if (runsOn(C.info(), C.platform()))
    return;
  if (C.has(Trait::Dl) || C.has(Trait::Dpp))
    return C.fail(depthParam(C), Effect::EmptyKernel,
                  "this template runs only on {}",
                  targetsRunning(C.info(), C.platform().CK));
  C.fail(Param::MPerInstr, Effect::EmptyKernel,
         "this template's {} instructions run only on {}",
         C.has(Trait::Xdl) ? "XDL" : "WMMA",
         targetsRunning(C.info(), C.platform().CK));
}

inline constexpr ArgumentRule TargetRule = {
    {.Name = "tilelint-ck-target",
     .Summary = "The template has a kernel for one of the targets.",
     .Consequence = "On a GPU that the template was not written for, its "
                    "kernel is empty and it refuses every problem.",
     .Details = "WMMA needs gfx11 or gfx12. XDL needs a CDNA GPU or, since "
                "late 2025, gfx11 or gfx12. gfx1250 counts as gfx12. October "
                "2024 knows no gfx950. CK "
                "builds its lists for every GPU and chooses at run time, so "
                "this is reported only for an instance that stands alone, "
                "where the `target` option is set and none of it fits.",
     .Upstream = "the #if around each kernel, IsSupportedArgument",
     .GuideRules = "16",
     .Options = "ck=2026 target=gfx942",
     .Given = "Wmma",
     .Illegal = "",
     .Legal = "target=gfx1100"},
    {.Run = checkTarget, .IsAboutTarget = true}};

constexpr void checkWave32Shape(Checker &C) {
  if (!C.onWmmaGPU() || !C.has(Trait::AnyWaveSize))
    return;
  Tiling T(C);
  if (T.instruction(SideA) == 16 && T.instruction(SideB) == 16)
    return;
  if (C.has(Trait::ReshapesForWave32))
    C.because("CK converts other shapes only for 16-bit types in NHWGC with a "
              "PassThrough output and the Default or "
              "Filter1x1Stride1Pad0 specialization");
  C.fail(Param::MPerInstr, Effect::EmptyKernel,
         "{} has only a 16x16 instruction", C.gpu().Name);
}

inline constexpr ArgumentRule Wave32ShapeRule = {
    {.Name = "tilelint-ck-wave32-shape",
     .Summary =
         "On gfx11 and gfx12, an XDL template needs a 16x16 instruction.",
     .Consequence =
         "With any other instruction, the kernel for these GPUs is empty.",
     .Details = "A forward convolution converts a 32x32 set by itself in the "
                "commonest case: "
                "16-bit types in NHWGC, a `PassThrough` output, and the "
                "`Default` or `Filter1x1Stride1Pad0` specialization. In the "
                "latest CK, nearly all GEMMs and backward convolutions convert "
                "any 32x32 set.",
     .Upstream = "Wave32Force16MNPerXDL, IsValidGemmCompilationParameter",
     .Options = "ck=2026 target=gfx12",
     .Given = "Xdl",
     .Illegal = "ConvForwardSpecialization=Filter1x1Pad0",
     .Legal = "ConvForwardSpecialization=Default"},
    {.Run = checkWave32Shape,
     .Templates = {.With = Trait::Xdl},
     .IsAboutTarget = true,
     .GuardsKernel = true}};

constexpr void checkTargetType(Checker &C) {
  std::string_view GPU = C.gpu().Name;
  Param From = C.computeParam(C.side());
  DataType Type = C.type(From);
  if (C.gpu().has(Capability::Subset) &&
      (Type == DataType::TF32 || isFloat8(Type)))
    return C.fail(
        From, Effect::KernelError,
        "{} has no instruction for that type, and CK calls that of gfx942",
        GPU);
  if (Type == DataType::TF32 && C.lacks(Capability::Tf32))
    return C.fail(From, Effect::NeverSelected, "CK uses tf32 only on {}",
                  C.targetsWith(Capability::Tf32));
  // Elsewhere a WMMA template does not even compile with such a type.
  bool MayBeWide = C.has(Trait::Xdl) || C.has(Feature::Gfx1250);
  if (MayBeWide && C.onWmmaGPU() && C.lacks(Capability::WideWmma) &&
      bytesOf(Type) > 2)
    return C.fail(From, Effect::NeverSelected,
                  "{} multiplies types of at most 2 bytes", GPU);
  if (isFloat8(Type) && C.lacks(Capability::Float8))
    return C.fail(From, Effect::EmptyKernel,
                  "{} has no instruction for 8-bit floats", GPU);
  if (Type == DataType::F64 && C.lacks(Capability::Float64))
    C.fail(From, Effect::NeverSelected, "{} has no instruction for double",
           GPU);
}

inline constexpr ArgumentRule TargetTypeRule = {
    {.Name = "tilelint-ck-target-type",
     .Summary = "The target has an instruction for the compute type.",
     .Consequence = "The set compiles, but it refuses every problem or "
                    "multiplies nothing on that GPU.",
     .Details =
         "tf32 needs gfx942 or, since the end of 2025, gfx950. `double` needs "
         "anything but gfx908 and gfx1250. gfx11 and gfx120x multiply types of "
         "at most two bytes, and gfx1250 `float` too. On gfx11, 8-bit floats "
         "pass CK's run-time test but get a kernel that multiplies nothing. "
         "For gfx9-4-generic, neither they nor tf32 compile.",
     .Upstream = "is_xdl_wmma_supported, is_tf32_supported, MfmaSelector",
     .Options = "ck=2026 target=gfx11",
     .Given = "Xdl",
     .Illegal = "AComputeDataType=f8_t",
     .Legal = "AComputeDataType=half_t"},
    {.Run = checkTargetType,
     .Templates = {.With = Trait::Matrix},
     .Scopes = PerAxis,
     .IsAboutTarget = true,
     .GuardsKernel = true}};

constexpr void checkK1Limit(Checker &C) {
  Param K1 = C.k1Param(C.side());
  if (!C.lacks(Capability::WideK1) || C[K1] < 32)
    return;
  for (Side S : {SideA, SideB})
    if (C.has(Trait::Gemm) && C.k1(S) >= 32 &&
        packingOf(C.type(onSide(Param::ADataType, S))) == 2)
      return;
  C.fail(K1, Effect::EmptyKernel, "{} must be below 32 on every target but {}",
         K1, C.targetsWith(Capability::WideK1));
}

inline constexpr ArgumentRule K1LimitRule = {
    {.Name = "tilelint-ck-k1-limit",
     .Summary = "In Xdl V3, a K1 of 32 or more needs gfx950.",
     .Consequence =
         "On other GPUs the kernel is empty, and no host code notices.",
     .Details = "ROCm 7.2 has no such limit, and January 2026 has. A GEMM on "
                "pairs of 4-bit values is exempt.",
     .Upstream =
         "GridwiseGemmMultiD_xdl_cshuffle_v3::IsValidCompilationParameter",
     .Options = "ck=2026 target=gfx942",
     .Given = "XdlV3 NPerBlock=64 NXdlPerWave=1 KPerBlock=128",
     .Illegal = "AK1=32",
     .Legal = "AK1=16"},
    {.Run = checkK1Limit,
     .Templates = {.With = Trait::LimitsK1},
     .Scopes = PerAxis,
     .IsAboutTarget = true,
     .GuardsKernel = true}};

constexpr void checkDirectLoadTarget(Checker &C) {
  if (usesDirectLoad(C) && C.lacks(Capability::DirectLoad))
    return C.fail(Param::DirectLoad, Effect::EmptyKernel,
                  "CK loads directly into LDS only on {}",
                  C.targetsWith(Capability::DirectLoad));
  for (Param Option : {Param::TensorDma, Param::NamedBarrier})
    if (C[Option] != 0 && C.lacks(Capability::TensorDma))
      return C.fail(Option, Effect::EmptyKernel, "that exists only on {}",
                    C.targetsWith(Capability::TensorDma));
}

inline constexpr ArgumentRule DirectLoadTargetRule = {
    {.Name = "tilelint-ck-direct-load-target",
     .Summary = "DirectLoad needs gfx950 or gfx1250.",
     .Consequence = "On any other GPU, a set with `DirectLoad` compiles to an "
                    "empty kernel.",
     .Details = "WaveletModel's `UseTdm` and `UseNamedBarrier` need gfx1250. "
                "This is reported only for an instance that stands alone, "
                "where the `target` option is set and has no such GPU.",
     .Upstream = "kernel_grouped_conv_fwd_xdl_cshuffle_v3, IsSupportedArgument",
     .GuideRules = "10",
     .Options = "ck=2026 target=gfx942",
     .Given = "XdlV3",
     .Illegal = "DirectLoad=true",
     .Legal = "DirectLoad=false"},
    {.Run = checkDirectLoadTarget,
     .Templates = {.Taking = Param::DirectLoad},
     .IsAboutTarget = true,
     .GuardsKernel = true}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TARGETRULES_H
