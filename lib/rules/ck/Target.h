// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The GPUs, as far as the rules tell them apart.

#ifndef TILELINT_RULES_CK_TARGET_H
#define TILELINT_RULES_CK_TARGET_H

#include "Template.h"

namespace tilelint::ck {

/// What CK can do on a GPU.
enum class Capability : std::uint8_t {
  Mfma,
  Wmma,
  /// CK builds the templates with Trait::NeedsRdna for it.
  Rdna,
  Dpp,
  Microscaling,
  /// CK leaves out its kernels that add atomically, except WMMA's on words.
  LacksAtomicKernels,
  /// CK adds atomically through a pointer, which tests no range.
  UncheckedAtomics,
  /// `is_gfx11_supported` holds, by which some templates leave a GPU out.
  Gfx11,
  Bf16Atomics,
  Float64,
  Tf32,
  /// 8-bit floats are multiplied, if only by emulation.
  Float8,
  DirectLoad,
  /// A K1 of 32 or more, in the templates that limit it.
  WideK1,
  /// Some GEMMs pad LDS, whatever their arguments say.
  PaddedLds,
  /// Each half of a wave gives WMMA half of K.
  HalfWaveK,
  /// WMMA multiplies float, and takes as much of K as TargetInfo::K says. On
  /// other GPUs it takes 16.
  WideWmma,
  /// It copies tiles by a DMA engine, and has named barriers.
  TensorDma,
  /// CK pads LDS by a scheme of this GPU's own, which is not counted.
  LayeredLds,
  /// It has only what several GPUs share, though CK takes it for one of them
  /// and calls instructions that it lacks.
  Subset,
  Last = Subset
};

/// The elements along K that a lane gives to one instruction. Where a GPU has
/// none for a type, CK selects a placeholder that takes 2.
struct KPerLane {
  Int F64 = 0, F32 = 0, TF32 = 0, F16 = 0, BF16 = 0, Float8 = 0, I8 = 0;

  constexpr Int of(DataType Type) const {
    switch (Type) {
    case DataType::F64:
      return F64;
    case DataType::F32:
      return F32;
    case DataType::TF32:
      return TF32;
    case DataType::F16:
      return F16;
    case DataType::BF16:
      return BF16;
    case DataType::I8:
      return I8;
    default:
      return isFloat8(Type) ? Float8 : 0;
    }
  }
};

/// What CK's selector falls back to, for a shape that a GPU has no case for.
inline constexpr KPerLane PlainKPerLane = {1, 1, 1, 4, 2, 8, 4};

struct TargetInfo {
  /// As messages call it.
  Literal Name;
  /// As compilers call it, separated by spaces, with `?` for any digit. The
  /// first one stands for all. Empty for the rows of unknown GPUs.
  Literal Processors = {};
  Feature Since = Feature::Base;
  Int WaveSize;
  /// 0 where it is not known.
  Int LdsBytes = 0;
  EnumSet<Capability> Can;
  /// CK uses its tf32 instructions only since then.
  Feature Tf32Since = Feature::Base;
  KPerLane K = {};
  /// Of a second set of instructions, for longer vectors.
  KPerLane DoubleRateK = {};
  /// Of its largest product.
  Int ComputeUnits = 64;

  constexpr bool isKnown() const { return !Processors.empty(); }
  constexpr bool has(Capability C) const { return Can.contains(C); }
  /// Whether \p CK makes use of \p C here.
  constexpr bool has(Capability C, Release CK) const {
    return has(C) && (C != Capability::Tf32 || CK.contains(Tf32Since));
  }
  constexpr std::string_view processor() const {
    return Processors.substr(0, Processors.find(' '));
  }
};

/// A finding that holds on several targets is worded for the first of them.
inline constexpr TargetInfo Targets[] = {
    {.Name = "gfx942",
     .Processors = "gfx942 gfx940 gfx941",
     .WaveSize = 64,
     .LdsBytes = 65536,
     .Can = {Capability::Mfma, Capability::Float64, Capability::Tf32,
             Capability::Float8, Capability::Bf16Atomics},
     .K = {1, 1, 2, 4, 4, 8, 8},
     .ComputeUnits = 304},
    {.Name = "gfx90a",
     .Processors = "gfx90a",
     .WaveSize = 64,
     .LdsBytes = 65536,
     .Can = {Capability::Mfma, Capability::Float64, Capability::Float8},
     .K = {1, 1, 1, 4, 4, 8, 4},
     .ComputeUnits = 110},
    {.Name = "gfx950",
     .Processors = "gfx950",
     .Since = Feature::Gfx950,
     .WaveSize = 64,
     .LdsBytes = 163840,
     .Can = {Capability::Mfma, Capability::Float64, Capability::Tf32,
             Capability::Float8, Capability::DirectLoad, Capability::WideK1,
             Capability::PaddedLds, Capability::Microscaling,
             Capability::Bf16Atomics},
     .Tf32Since = Feature::Tf32OnGfx950,
     .K = {1, 1, 8, 4, 4, 8, 8},
     .DoubleRateK = {1, 1, 8, 8, 8, 32, 16},
     .ComputeUnits = 256},
    {.Name = "gfx908",
     .Processors = "gfx908",
     .WaveSize = 64,
     .LdsBytes = 65536,
     .Can = {Capability::Mfma, Capability::Float8},
     .K = PlainKPerLane,
     .ComputeUnits = 120},
    {.Name = "gfx11",
     .Processors = "gfx1100 gfx110? gfx115? gfx11-generic",
     .WaveSize = 32,
     .LdsBytes = 65536,
     .Can = {Capability::Wmma, Capability::Rdna, Capability::Float64,
             Capability::Dpp, Capability::LacksAtomicKernels,
             Capability::UncheckedAtomics, Capability::Gfx11},
     .K = {2, 2, 2, 16, 16, 2, 16},
     .ComputeUnits = 96},
    {.Name = "gfx12",
     .Processors = "gfx1201 gfx120? gfx12-generic",
     .Since = Feature::Gfx12,
     .WaveSize = 32,
     .LdsBytes = 65536,
     .Can = {Capability::Wmma, Capability::Rdna, Capability::Float64,
             Capability::Float8, Capability::HalfWaveK,
             Capability::Bf16Atomics},
     .K = {2, 2, 2, 8, 8, 8, 8}},
    {.Name = "gfx1250",
     .Processors = "gfx1250 gfx1250-strict gfx1251 gfx12-5-generic",
     .Since = Feature::Gfx1250,
     .WaveSize = 32,
     .LdsBytes = 327680,
     .Can = {Capability::Wmma, Capability::Rdna, Capability::Float8,
             Capability::DirectLoad, Capability::HalfWaveK,
             Capability::WideWmma, Capability::TensorDma,
             Capability::LayeredLds, Capability::Microscaling,
             Capability::Bf16Atomics},
     .K = {2, 2, 2, 16, 16, 32, 32},
     .DoubleRateK = {.Float8 = 64},
     .ComputeUnits = 256},
    {.Name = "gfx103x",
     .Processors = "gfx1030 gfx103? gfx10-3-generic",
     .WaveSize = 32,
     .LdsBytes = 65536,
     .Can = {Capability::Rdna, Capability::Float64, Capability::Float8,
             Capability::Dpp}},
    {.Name = "gfx9-4-generic",
     .Processors = "gfx9-4-generic",
     .WaveSize = 64,
     .LdsBytes = 65536,
     .Can = {Capability::Mfma, Capability::Float64, Capability::Bf16Atomics,
             Capability::Subset},
     .K = {1, 1, 2, 4, 4, 8, 8},
     .ComputeUnits = 304},
    // A GPU that is not in the table is one of these two.
    {.Name = "any GPU",
     .WaveSize = 64,
     .Can = {Capability::Mfma, Capability::Rdna, Capability::Microscaling}},
    {.Name = "any GPU",
     .WaveSize = 32,
     .Can = {Capability::Wmma, Capability::Rdna, Capability::Dpp}}};

/// A row of Targets.
enum class Target : std::uint8_t {
  Last = sizeof(Targets) / sizeof(Targets[0]) - 1
};
using TargetSet = EnumSet<Target>;

constexpr const TargetInfo &infoOf(Target T) {
  return Targets[static_cast<int>(T)];
}

inline constexpr TargetSet KnownTargets =
    TargetSet::where([](Target T) { return infoOf(T).isKnown(); });
inline constexpr TargetSet OtherTargets = TargetSet::all() - KnownTargets;

constexpr void append(Text &Out, Target T) { append(Out, infoOf(T).Name); }
constexpr void append(Text &Out, TargetSet List) {
  std::string_view Separator;
  for (Target T : List) {
    appendFormat(Out, "{}{}", Separator, T);
    Separator = ", ";
  }
}

/// The targets on which \p CK makes use of \p C, as in "gfx942 and gfx950".
constexpr Text targetsWith(Capability C, Release CK) {
  TargetSet Having;
  for (Target T : KnownTargets)
    if (const TargetInfo &GPU = infoOf(T); GPU.has(C, CK) &&
                                           !GPU.has(Capability::Subset) &&
                                           CK.contains(GPU.Since))
      Having.insert(T);
  return Having.empty() ? formatText("later GPUs") : listMembers(Having, "and");
}

constexpr bool isAmong(std::string_view Processors, std::string_view Name) {
  while (!Processors.empty()) {
    std::string_view Pattern = Processors.substr(0, Processors.find(' '));
    Processors.remove_prefix(Pattern.size() +
                             (Pattern.size() < Processors.size()));
    if (Pattern == Name ||
        (Pattern.back() == '?' && Pattern.size() == Name.size() &&
         Pattern.substr(0, Name.size() - 1) == Name.substr(0, Name.size() - 1)))
      return true;
  }
  return false;
}

/// The target called \p Name, such as "gfx942:xnack-" or "gfx1100". An AMD GPU
/// that is not in the table gives OtherTargets, and any other name nothing.
constexpr TargetSet targetsNamed(std::string_view Name) {
  Name = Name.substr(0, Name.find(':'));
  for (Target T : KnownTargets)
    if (Name == infoOf(T).Name || isAmong(infoOf(T).Processors, Name))
      return T;

  // It is compiled for whichever GPU it meets at run time.
  if (Name == "amdgcnspirv")
    return OtherTargets;
  // Three or four hexadecimal digits, or a generic target.
  if (Name.size() < 6 || Name.substr(0, 3) != "gfx" || Name[3] < '1' ||
      Name[3] > '9')
    return {};
  std::string_view Number = Name.substr(3);
  bool IsGeneric =
      Number.size() > 8 && Number.substr(Number.size() - 8) == "-generic";
  bool IsNumber =
      Number.size() <= 4 &&
      Number.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  return IsGeneric || IsNumber ? OtherTargets : TargetSet();
}

/// One release of CK, compiled for one target.
struct Platform {
  Release CK = DefaultRelease;
  Target GPU = KnownTargets.front();
};

/// Whether \p Info has a kernel there.
constexpr bool runsOn(const TemplateInfo &Info, Platform Env) {
  const TargetInfo &GPU = infoOf(Env.GPU);
  if (!Env.CK.contains(GPU.Since))
    return false;
  if (Info.has(Trait::Dl))
    return !Info.has(Trait::NeedsRdna) || GPU.has(Capability::Rdna);
  if (Info.has(Trait::Wmma))
    return GPU.has(Capability::Wmma);
  if (Info.has(Trait::Dpp))
    return GPU.has(Capability::Dpp);
  if (Info.has(Trait::Microscaled))
    return GPU.has(Capability::Microscaling);
  if ((Info.has(Trait::OnlyAddsAtomically) &&
       GPU.has(Capability::LacksAtomicKernels)) ||
      (Info.has(Trait::LacksGfx11Kernel) && GPU.has(Capability::Gfx11)))
    return false;
  return GPU.has(Capability::Mfma) ||
         (GPU.has(Capability::Wmma) &&
          Info.traitsIn(Env.CK).contains(Trait::AnyWaveSize));
}

/// Whether the host code refuses every problem on a GPU that has a kernel.
constexpr bool refusesGPU(TraitSet Traits, const TargetInfo &GPU) {
  if (!GPU.isKnown())
    return false;
  if (!GPU.has(Capability::Rdna))
    return Traits.contains(HostCheck::RefusesCdna);
  return Traits.contains(HostCheck::RefusesRdna) ||
         (Traits.contains(HostCheck::RefusesGfx11) &&
          GPU.has(Capability::Gfx11));
}

/// The known targets on which \p Info has a kernel. One that is a subset of
/// others is left out unless it is \p Named.
constexpr TargetSet targetsRunning(const TemplateInfo &Info, Release CK,
                                   TargetSet Named = {}) {
  TargetSet Running;
  for (Target T : KnownTargets)
    if (runsOn(Info, {CK, T}) &&
        (!infoOf(T).has(Capability::Subset) || Named.contains(T)))
      Running.insert(T);
  return Running;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TARGET_H
