// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the GEMMs whose B comes in the order in which it is multiplied.

#ifndef TILELINT_RULES_CK_GEMM_PRESHUFFLERULES_H
#define TILELINT_RULES_CK_GEMM_PRESHUFFLERULES_H

#include "../Lds.h"
#include "../PipelineRules.h"

namespace tilelint::ck {

/// The instructions by which a thread moves its share of a side's tile.
constexpr Int movesOf(Reader &R, Side S, Int Width) {
  return R[onSide(Param::MPerBlock, S)] * R[Param::KPerBlock] /
         (R[Param::BlockSize] * Width);
}

constexpr void checkPreshuffledPipeline(Checker &C) {
  if (C.tag<Pipeline>(Param::BlockPipeline) != Pipeline::V3)
    return;
  // Of the MX pipelines, only that of an input GEMM with 64 rows or more
  // needs the repeats. Packed values have a pipeline that loads A in any width.
  if (C.has(Trait::Microscaled)
          ? C.scope() != Scope::Whole || C[Param::IsInputGemm] == 0 ||
                C[Param::MPerBlock] < 64
          : C.scope() != Scope::Whole &&
                C.type(Param::ADataType) != C.type(Param::BDataType))
    return;
  if (C.scope() == Scope::Whole) {
    if (!schedulesLoads(C) && C[Param::MRepeat] > 4 &&
        !divides(2, C[Param::MRepeat]))
      C.fail(Param::BlockPipeline, Effect::WrongResults,
             "{} needs {} to be even with block scales", Param::BlockPipeline,
             Param::MRepeat);
    else if (C[Param::MRepeat] < 4)
      C.fail(Param::BlockPipeline, Effect::Error,
             "{} needs {} to be at least 4 with a preshuffled B",
             Param::BlockPipeline, Param::MRepeat);
    return;
  }
  if (!schedulesLoads(C) || movesOf(C, SideA, C[Param::ASrcWidth]) ==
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
         "two of them free. With block scales, it loads A in any width, but "
         "needs an even number of repeats, or gives wrong results. Pipelines "
         "v1 and v2 have no such limits.",
     .Upstream = "BlockGemmBPreshufflePipeline_Selector, HotLoopScheduler",
     .Options = "ck=2026 target=gfx942",
     .Given = "MultiDPreshuffle",
     .Illegal = "BlkGemmPipelineVer=v3",
     .Legal = "BlkGemmPipelineVer=v2"},
    {.Run = checkPreshuffledPipeline,
     .Templates = {.With = {Trait::Xdl, Trait::PreshufflesB}},
     .Scopes = {Scope::Whole, Scope::TransferA}}};

constexpr void checkPreshuffledK1(Checker &C) {
  if (C.has(Trait::Wmma)) {
    if (!divides(8, C[Param::BK1]))
      C.fail(Param::BK1, Effect::WrongResults,
             "with a preshuffled B, {} must be a multiple of 8", Param::BK1);
    return;
  }
  Tiling T(C);
  KPacking Packing = xdlPacking(C, T);
  bool IsFloat8 = C.type(Param::BDataType) == DataType::F8;
  // KGroup in CK.
  Int Loads = IsFloat8 && Packing.KPerLane == 32 ? 2 : 1,
      Share = Packing.KPack / Loads;
  if (!T.exists())
    return;
  if (C.onWmmaGPU() && !C.gpu().has(Capability::HalfWaveK)) {
    C.because("its pipelines share K among two groups of lanes, and the "
              "instruction has one");
    return C.fail(Param::MPerInstr, Effect::Unusable,
                  "on {}, only the WMMA templates take a preshuffled B",
                  C.gpu().Name);
  }
  if (C[Param::BK1] != Share) {
    C.because(
        "KPack = max(lcm({}, {}), {}) = {}, which a lane loads in {} step{}",
        C[Param::AK1], C[Param::BK1], Packing.KPerLane, Packing.KPack, Loads,
        Loads == 1 ? "" : "s");
    return C.fail(Param::BK1, Effect::WrongResults,
                  "with a preshuffled B, {} must be {}", Param::BK1, Share);
  }
  bool GathersA = C.has(Trait::ScalesRows) &&
                  (!C.has(Trait::MixtureOfExperts) ||
                   C.tag<Pipeline>(Param::BlockPipeline) == Pipeline::V1);
  if (Loads == 2 && !GathersA && C[Param::AK1] != Share)
    return C.fail(Param::AK1, Effect::WrongResults,
                  "with a preshuffled B on {}, {} must equal {}", C.gpu().Name,
                  Param::AK1, Param::BK1);
  if (Int Wider = C.gpu().DoubleRateK.Float8;
      IsFloat8 && C.type(Param::ADataType) == DataType::F8 &&
      Wider > Packing.KPerLane && Packing.KPack >= Wider) {
    C.because("B is laid out for the shorter instruction, and multiplied by "
              "the longer");
    C.fail(Param::BK1, Effect::WrongResults, "on {}, {} must be below {} here",
           C.gpu().Name, Param::BK1, Wider);
  }
}

inline constexpr ArgumentRule PreshuffledK1Rule = {
    {.Name = "tilelint-ck-preshuffled-k1",
     .Summary =
         "With a preshuffled B, BK1 is what a lane multiplies in one step.",
     .Consequence = "The set compiles, but part of each step is zeros or "
                    "belongs to another, and the results are wrong.",
     .Details = "B does not pass through LDS, so nothing regroups it. On WMMA, "
                "`BK1` is a multiple of 8. On XDL, `BK1` "
                "equals KPack: it is a multiple of `AK1`, and at least what a "
                "lane gives to the instruction. "
                "For gfx950's long instructions on `f8_t`, it is half of "
                "KPack, which in practice means that both are 16. On gfx11, no "
                "`BK1` suits the XDL templates.",
     .Upstream =
         "KPack and KGroup in GridwiseGemmMultiD_xdl_cshuffle_v3_b_preshuffle",
     .Options = "ck=2026 target=gfx942",
     .Given = "MultiDPreshuffle BBlockTransferSrcScalarPerVector=4",
     .Illegal = "BK1=4",
     .Legal = "BK1=8"},
    {.Run = checkPreshuffledK1,
     .Templates = {.With = Trait::PreshufflesB,
                   .Without = Trait::Microscaled}}};

constexpr void checkPreshuffledOperand(Checker &C) {
  if (C.has(Trait::Wmma)) {
    if (!liesAlongK(C, SideB))
      C.fail(Param::BLayout, Effect::Error,
             "on WMMA, a preshuffled B must be ColumnMajor");
    return;
  }
  DataType Stored = ldsType(C, SideA), OfB = ldsType(C, SideB);
  if (Stored != OfB && isFloat8(Stored) && isFloat8(OfB))
    return C.fail(Param::BDataType, Effect::Unusable,
                  "a preshuffled B is not converted to another 8-bit float, so "
                  "{} must equal {}",
                  Param::BDataType, Param::ADataType);
  if (DataType Loaded = C.type(Param::BDataType);
      C.type(Param::ADataType) == Loaded && C.computeType(SideA) != Loaded)
    C.fail(C.computeParam(SideA), Effect::KernelError,
           "a preshuffled B is not converted, so the compute type must be {}",
           Loaded);
}

inline constexpr ArgumentRule PreshuffledOperandRule = {
    {.Name = "tilelint-ck-preshuffled-operand",
     .Summary = "A preshuffled B is multiplied as it is.",
     .Consequence =
         "CK does not compile a conversion of it, or does not link one.",
     .Details =
         "Where A and B have one type, that is also `ComputeTypeA`, whose "
         "default is the output's type. Only `pk_i4_t` is unpacked. On WMMA, B "
         "is `ColumnMajor`.",
     .Upstream = "GridwiseGemmMultiD_xdl_cshuffle_v3_b_preshuffle::Run",
     .Options = "ck=2026 target=gfx942",
     .Given = "MultiDPreshuffle ADataType=f8_t BDataType=f8_t",
     .Illegal = "ComputeTypeA=half_t",
     .Legal = "ComputeTypeA=f8_t"},
    {.Run = checkPreshuffledOperand,
     .Templates = {.With = Trait::PreshufflesB,
                   .Without = Trait::Microscaled}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_PRESHUFFLERULES_H
