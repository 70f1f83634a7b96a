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

/// CK_MAX_THREAD_PER_BLOCK.
inline constexpr Int MaxThreadsPerBlock = 256;

constexpr void checkLaunchBound(Checker &C) {
  if (C[Param::BlockSize] > MaxThreadsPerBlock)
    C.fail(Param::BlockSize, Effect::LaunchError,
           "CK's kernels are compiled for at most {} threads",
           MaxThreadsPerBlock);
}

inline constexpr ArgumentRule LaunchBoundRule = {
    {.Name = "tilelint-ck-launch-bound",
     .Summary = "A block has at most 256 threads.",
     .Consequence = "The set compiles, and every launch of its kernel fails.",
     .Details = "CK's kernels declare that launch bound, and nothing compares "
                "it with `BlockSize`. Switch this rule off if your copy of CK "
                "raises `CK_MAX_THREAD_PER_BLOCK`.",
     .Upstream = "CK_MAX_THREAD_PER_BLOCK",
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
  if (Output)
    return C.fail(C[Param::MShuffle] >= C[Param::NShuffle] ? Param::MShuffle
                                                           : Param::NShuffle,
                  Effect::BackEndError,
                  "the output tile takes {} bytes of LDS, and {} has {}", Bytes,
                  GPU.Name, GPU.LdsBytes);
  C.fail(C.has(Trait::Dl) ? Param::K0PerBlock : Param::KPerBlock,
         Effect::BackEndError,
         "the tiles of A and B take {} bytes of LDS, and {} has {}", Bytes,
         GPU.Name, GPU.LdsBytes);
}

inline constexpr ArgumentRule LdsSizeRule = {
    {.Name = "tilelint-ck-lds-size",
     .Summary = "The tiles fit in LDS.",
     .Consequence =
         "The set passes `-fsyntax-only`, and then fails in code generation.",
     .Details = "A and B share LDS with the output tile, which reuses their "
                "space. There are 64 KiB, and 160 KiB on gfx950. Pipeline v4 "
                "and the DL kernels hold two copies.",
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
  if (conversionsFrom(Stored(From), C.platform().CK).contains(Stored(To)))
    return true;
  C.fail(To, Effect::LinkError, "PassThrough has no conversion from {} to {}",
         From, To);
  return false;
}

constexpr void checkConversion(Checker &C) {
  if (C.scope() != Scope::Whole) {
    if (C.has(Trait::ConvertsOperands) &&
        C.isPassThrough(C.own(Param::AOperation)))
      requireConversion(C, C.own(Param::ADataType), operandParam(C, C.side()));
    return;
  }
  if (requireConversion(C, Param::AccDataType, Param::CShuffleDataType) &&
      !C.has(Param::RWidth) && C.isPassThrough(Param::CDEOperation))
    requireConversion(C, Param::CShuffleDataType, Param::EDataType);
}

inline constexpr ArgumentRule ConversionRule = {
    {.Name = "tilelint-ck-conversion",
     .Summary = "PassThrough can convert between the types that it joins.",
     .Consequence = "The set compiles and then fails to link, since CK "
                    "declares every conversion but defines only some.",
     .Details =
         "`PassThrough` takes the accumulator to `CShuffleDataType` and, as "
         "the output operation, that to `EDataType`. In the Xdl and "
         "Large_Tensor templates it also takes A and B to their compute types.",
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
