// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on which GPU can run a set that is otherwise sound.

#ifndef TILELINT_RULES_CK_TARGETRULES_H
#define TILELINT_RULES_CK_TARGETRULES_H

#include "Check.h"
#include "Instructions.h"

namespace tilelint::ck {

constexpr void append(Text &Out, TargetSet Targets) {
  std::string_view Separator;
  for (Target T : Targets) {
    appendFormat(Out, "{}{}", Separator, infoOf(T).Name);
    Separator = ", ";
  }
}

constexpr bool runsOn(Family F, Platform On) {
  return infoOf(On.GPU).Runs[static_cast<int>(On.Rev)].contains(F);
}

constexpr void checkTarget(Checker &C) {
  if (runsOn(C.family(), {C.revision(), C.target()}))
    return;
  if (C.is(DlFamilies))
    return C.fail(Param::K0PerBlock, Effect::EmptyKernel,
                  "this template runs only on {}",
                  targetsRunning(C.family(), C.revision()));
  C.fail(Param::MPerInstr, Effect::EmptyKernel,
         "this template's {} instructions run only on {}",
         C.is(XdlFamilies) ? "XDL" : "WMMA",
         targetsRunning(C.family(), C.revision()));
}

constexpr void checkWave32Shape(Checker &C) {
  if (!C.onRdna() || !derivesRepeat(C))
    return;
  Tiling T(C);
  if (T.instruction(SideA) == 16 && T.instruction(SideB) == 16)
    return;
  if (!C.is(Family::XdlReduce))
    C.because("CK converts other shapes only for 16-bit types in NHWGC with a "
              "PassThrough output and the Default or "
              "Filter1x1Stride1Pad0 specialization");
  C.fail(Param::MPerInstr, Effect::EmptyKernel,
         "{} has only a 16x16 instruction", infoOf(C.target()).Name);
}

constexpr void checkTargetType(Checker &C) {
  std::string_view GPU = infoOf(C.target()).Name;
  Param From = C.computeParam(C.side());
  DataType Type = C.type(From);
  if (!KnownTargets.contains(C.target()))
    return;
  if (Type == DataType::TF32 && C.target() != Target::Gfx942 &&
      C.target() != Target::Gfx950)
    return C.fail(From, Effect::NeverSelected,
                  "only gfx942 and gfx950 have tf32");
  if (C.is(XdlFamilies) && C.onRdna() && bytesOf(Type) > 2)
    return C.fail(From, Effect::NeverSelected,
                  "{} multiplies types of at most 2 bytes", GPU);
  if (C.target() == Target::Gfx11 && isFloat8(Type))
    return C.fail(From, Effect::EmptyKernel,
                  "gfx11 has no instruction for 8-bit floats");
  if (C.target() == Target::Gfx908 && Type == DataType::F64)
    C.fail(From, Effect::NeverSelected, "gfx908 has no instruction for double");
}

constexpr void checkK1Limit(Checker &C) {
  Param K1 = C.k1Param(C.side());
  if (C.since2026() && KnownTargets.contains(C.target()) &&
      C.target() != Target::Gfx950 && C[K1] >= 32)
    C.fail(K1, Effect::EmptyKernel,
           "{} must be below 32 on every target but gfx950", K1);
}

constexpr void checkDirectLoadTarget(Checker &C) {
  if (usesDirectLoad(C) && KnownTargets.contains(C.target()) &&
      C.target() != Target::Gfx950)
    C.fail(Param::DirectLoad, Effect::EmptyKernel,
           "only gfx950 loads directly into LDS");
}

/// Runs first, and no other rule means anything where it fails.
inline constexpr Check KernelTargetRules[] = {
    {{"tilelint-ck-target", "The template has a kernel for one of the targets.",
      "WMMA needs gfx11 or gfx12, which is the second half of the validation "
      "guide's rule 16. XDL needs a CDNA GPU or, "
      "since 2026, gfx11 or gfx12. October 2024 knows no gfx950. CK builds "
      "every instance for every GPU and refuses at "
      "run time, so this is reported only where the `target` option is set and "
      "none of it fits.",
      "the #if around each kernel, IsSupportedArgument"},
     AllFamilies,
     Once,
     checkTarget,
     {Family::Wmma, Gfx942In2026, "", "target=gfx1100"},
     true}};

inline constexpr Check TargetRules[] = {
    {{"tilelint-ck-direct-load-target", "DirectLoad needs gfx950.",
      "This is the first half of the validation guide's rule 10. It is "
      "reported only where the `target` option is set "
      "and does not include gfx950.",
      "kernel_grouped_conv_fwd_xdl_cshuffle_v3, IsSupportedArgument"},
     {Family::XdlV3},
     Once,
     checkDirectLoadTarget,
     {Family::XdlV3, Gfx942In2026, "DirectLoad=true", "DirectLoad=false"},
     true},
    {{"tilelint-ck-target-type",
      "The target has an instruction for the compute type.",
      "tf32 needs gfx942 or gfx950, and `double` anything but gfx908. gfx11 "
      "and gfx12 multiply types of at most two "
      "bytes. On gfx11, 8-bit floats pass CK's run-time test but get a kernel "
      "that multiplies nothing.",
      "is_xdl_wmma_supported, is_tf32_supported, MfmaSelector"},
     MatrixFamilies,
     PerAxis,
     checkTargetType,
     {Family::Xdl, Gfx11In2026, "AComputeDataType=f8_t",
      "AComputeDataType=half_t"},
     true},
    {{"tilelint-ck-wave32-shape",
      "On gfx11 and gfx12, an XDL template needs a 16x16 instruction.",
      "CK converts a 32x32 set by itself in the commonest case. Otherwise the "
      "kernel for these targets is empty.",
      "Wave32Force16MNPerXDL, IsValidGemmCompilationParameter"},
     XdlFamilies,
     Once,
     checkWave32Shape,
     {Family::Xdl, Gfx12In2026, "ConvForwardSpecialization=Filter1x1Pad0",
      "ConvForwardSpecialization=Default"},
     true},
    {{"tilelint-ck-k1-limit", "In Xdl V3, a K1 of 32 or more needs gfx950.",
      "Since 2026 the kernel is empty on other targets, and no host code "
      "notices.",
      "GridwiseGemmMultiD_xdl_cshuffle_v3::IsValidCompilationParameter"},
     {Family::XdlV3},
     PerAxis,
     checkK1Limit,
     {Family::XdlV3, Gfx942In2026,
      "NPerBlock=64 NXdlPerWave=1 KPerBlock=128 AK1=32",
      "NPerBlock=64 NXdlPerWave=1 KPerBlock=128 AK1=16"},
     true}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TARGETRULES_H
