// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules that fail only after the front end: in code generation, at link time
/// or at launch.

#ifndef TILELINT_RULES_CK_RESOURCERULES_H
#define TILELINT_RULES_CK_RESOURCERULES_H

#include "Checker.h"
#include "Lds.h"

namespace tilelint::ck {

/// CK_MAX_THREAD_PER_BLOCK, as CK defines it.
inline constexpr Int MaxThreadsPerBlock = 256;
/// No AMD GPU launches a larger block.
inline constexpr Int HardwareThreadLimit = 1024;

/// That macro, as the user's build has it.
constexpr Int macroBound(const Reader &R) {
  if (R.has(Feature::LiftedLaunchBound))
    return HardwareThreadLimit;
  return MaxThreadsPerBlock * (R.has(Feature::RaisedLaunchBound) ? 2 : 1);
}

/// The most threads that a launch of the kernel may have.
constexpr Int launchBound(const Reader &R) {
  if (R.has(Param::LoadThreads) ||
      (R.has(Feature::OwnLaunchBound) && !R.has(Trait::FixedLaunchBound)))
    return HardwareThreadLimit;
  return macroBound(R);
}

constexpr void checkLaunchBound(Checker &C) {
  Int Loaders = C.has(Param::LoadThreads) ? C[Param::LoadThreads] : 0;
  if (C[Param::BlockSize] + Loaders <= launchBound(C))
    return;
  if (Loaders != 0)
    C.because("the block also has the {} threads that load", Loaders);
  C.fail(Param::BlockSize, Effect::LaunchError, "{} at most {} threads",
         launchBound(C) == HardwareThreadLimit
             ? "a GPU launches blocks of"
             : "CK's kernels are compiled for",
         launchBound(C));
}

inline constexpr ArgumentRule LaunchBoundRule = {
    {.Name = "tilelint-ck-launch-bound",
     .Summary = "A block has no more threads than its kernel is compiled for.",
     .Consequence = "The set compiles, and every launch of its kernel fails.",
     .Details =
         "Up to January 2026, CK's kernels declare a launch bound of "
         "`CK_MAX_THREAD_PER_BLOCK`, which is 256, and nothing compares it "
         "with `BlockSize`. Most later kernels take their bound from "
         "`BlockSize`, which leaves the hardware's limit of 1024. Unless the "
         "`ck` option is set, the bound is read from the kernel's own "
         "declaration, and a raised macro counts as 512 or 1024.",
     .Upstream = "CK_MAX_THREAD_PER_BLOCK, MaxBlockSize",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "BlockSize=512 MXdlPerWave=1",
     .Legal = "BlockSize=256 MXdlPerWave=2"},
    {.Run = checkLaunchBound}};

constexpr void checkLdsSize(Checker &C) {
  const TargetInfo &GPU = C.gpu();
  bool Output = C.scope() == Scope::Output;
  Int Bytes = Output ? outputLdsBytes(C) : operandLdsBytes(C);
  if (GPU.LdsBytes == 0 || Bytes <= GPU.LdsBytes)
    return;
  if (ldsCopies(C) == 2)
    C.because("this kernel holds two copies");
  Effect Happens =
      C.has(Trait::SkipsUnfit) ? Effect::EmptyKernel : Effect::BackEndError;
  if (Output)
    return C.fail(C[Param::MShuffle] >= C[Param::NShuffle] ? Param::MShuffle
                                                           : Param::NShuffle,
                  Happens,
                  "the output tile takes {} bytes of LDS, and {} has {}", Bytes,
                  GPU.Name, GPU.LdsBytes);
  C.fail(depthParam(C), Happens,
         "the tiles of A and B take {} bytes of LDS, and {} has {}", Bytes,
         GPU.Name, GPU.LdsBytes);
}

inline constexpr ArgumentRule LdsSizeRule = {
    {.Name = "tilelint-ck-lds-size",
     .Summary = "The tiles fit in LDS.",
     .Consequence =
         "The set passes `-fsyntax-only`, and then fails in code generation. "
         "The latest CK leaves the kernel empty instead.",
     .Details = "A and B share LDS with the output tile, which reuses their "
                "space. There are 64 KiB, 160 KiB on gfx950 and 320 KiB on "
                "gfx1250. Pipeline v4 and the DL kernels hold two copies. On "
                "gfx1250, padding is not counted.",
     .Upstream = "GetSharedMemoryNumberOfByte",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "KPerBlock=128",
     .Legal = "KPerBlock=96"},
    {.Run = checkLdsSize, .Scopes = Once | OnOutput}};

using DataTypeSet = EnumSet<DataType>;

/// The types that PassThrough converts \p From to.
constexpr DataTypeSet conversionsFrom(DataType From, Release CK) {
  using T = DataType;
  switch (From) {
  case T::F64:
    return {T::F64, T::F32};
  case T::F32:
    return {T::F64, T::F32, T::F16, T::BF16, T::F8, T::BF8, T::I8};
  case T::F16:
    return {T::F32, T::F16, T::BF16, T::F8, T::BF8};
  case T::BF16:
    return {T::F32, T::BF16};
  case T::F8:
  case T::BF8:
    return {From, T::F32, T::F16};
  case T::I32:
    return CK.contains(Feature::IntegerToFloat)
               ? DataTypeSet{T::F32, T::F16, T::I32, T::I8}
               : DataTypeSet{T::I32, T::I8};
  case T::I8:
    return {T::F32, T::F16, T::BF16, T::I32, T::I8};
  default:
    return {};
  }
}

/// Returns whether the conversion exists. tf32 is stored as float.
constexpr bool requireConversion(Checker &C, Param From, Param To) {
  auto Stored = [&](Param P) {
    return C.type(P) == DataType::TF32 ? DataType::F32 : C.type(P);
  };
  DataType Source = Stored(From), Result = Stored(To);
  // CK unpacks these by other means.
  if (packingOf(Source) != 1)
    return true;
  bool IsGeneral = C.has(Feature::GeneralPassThrough);
  if (conversionsFrom(Source, C.platform().CK).contains(Result) ||
      (IsGeneral && (isFloat8(Source) || isFloat8(Result) ||
                     (Source == DataType::F32 && Result == DataType::I32))))
    return true;
  C.fail(To, IsGeneral ? Effect::KernelError : Effect::LinkError,
         "PassThrough has no conversion from {} to {}", From, To);
  return false;
}

constexpr void checkConversion(Checker &C) {
  if (C.scope() != Scope::Whole) {
    // XDL swaps A and B, but not their compute types.
    if (C.has(Trait::ConvertsOperands) &&
        C.isPassThrough(C.own(Param::AOperation)))
      requireConversion(C, C.own(Param::ADataType),
                        operandParam(C, C.has(Trait::Xdl) && swapsAxes(C)
                                            ? opposite(C.side())
                                            : C.side()));
    return;
  }
  // Without a shuffle, the output's own operation converts the accumulator.
  if (!C.has(Param::MShuffle) && !C.isPassThrough(Param::CDEOperation))
    return;
  // Only the copy that takes D tensors lets the operation convert.
  if (requireConversion(C, Param::AccDataType, shuffleTypeParam(C)) &&
      C.has(Param::DsDataType) && storedTypeParam(C) == Param::EDataType &&
      !C.has(Trait::ReducesOutput) && C.isPassThrough(Param::CDEOperation))
    requireConversion(C, shuffleTypeParam(C), Param::EDataType);
}

inline constexpr ArgumentRule ConversionRule = {
    {.Name = "tilelint-ck-conversion",
     .Summary = "PassThrough can convert between the types that it joins.",
     .Consequence = "The set compiles and then fails to link, since CK "
                    "declares every conversion but defines only some.",
     .Details =
         "`PassThrough` takes the accumulator to `CShuffleDataType` and, as "
         "the output operation, that to `EDataType`. In the Xdl and "
         "Large_Tensor templates it also takes A and B to their compute types. "
         "The latest CK converts more, and fails on the rest while it "
         "compiles.",
     .Upstream = "element_wise::PassThrough",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "EDataType=int32_t",
     .Legal = "EDataType=float"},
    {.Run = checkConversion,
     .Templates = {.With = Trait::Matrix},
     .Scopes = Once | PerAxis}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_RESOURCERULES_H
