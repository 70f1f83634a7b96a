// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on whether each element is given the scale of its own block. CK works
/// that out from the tile, and does not test that the two go together.

#ifndef TILELINT_RULES_CK_GEMM_SCALEINDEXRULES_H
#define TILELINT_RULES_CK_GEMM_SCALEINDEXRULES_H

#include "../Checker.h"
#include "../Lds.h"

namespace tilelint::ck {

constexpr void failScaleSize(Checker &C, Param Block) {
  C.fail(Block, Effect::WrongResults,
         "this template takes a scale for each {}, so {} must be 1",
         Block == Param::ScaleBlockM ? "row of A" : "column of B", Block);
}

/// Whether each piece of a tile of \p Tile elements lies in one block, where
/// the pieces of \p Piece elements each take one scale.
constexpr bool staysInBlocks(Int Block, Int Tile, Int Piece) {
  return divides(Tile, Block) ||
         (divides(Block, Tile) && divides(Piece, Block));
}

constexpr bool requireBlocks(Checker &C, Param Block, Param Tile, Int Piece) {
  if (staysInBlocks(C[Block], C[Tile], Piece))
    return true;
  C.because("{} elements of the tile share a scale", Piece);
  C.fail(Tile, Effect::WrongResults,
         "{} must divide {}, or be a multiple of it in pieces that divide it",
         Tile, Block);
  return false;
}

/// In 2024, a whole tile has one scale of A and one of B.
constexpr void checkTileScales(Checker &C) {
  for (Side S : {SideA, SideB})
    if (Param Tile = onSide(Param::MPerBlock, S),
        Block = onSide(Param::ScaleBlockM, S);
        !divides(C[Tile], C[Block]))
      return C.fail(Tile, Effect::NeverSelected, "{} must divide {}", Tile,
                    Block);
  if (C[Param::KPerBlock] != C[Param::ScaleBlockK])
    C.fail(Param::KPerBlock, Effect::NeverSelected, "{} must equal {}",
           Param::KPerBlock, Param::ScaleBlockK);
}

constexpr void checkRowScales(Checker &C) {
  Tiling T(C);
  if (C[Param::ScaleBlockM] != 1)
    return failScaleSize(C, Param::ScaleBlockM);
  if (!T.exists() || !requireBlocks(C, Param::ScaleBlockN, Param::NPerBlock,
                                    C[Param::NPerBlock] / T.repeat(SideB)))
    return;
  if (!divides(C[Param::ScaleBlockK], C[Param::KPerBlock])) {
    C.because("B takes its next scale with each tile");
    return C.fail(Param::KPerBlock, Effect::WrongResults,
                  "{} must be a multiple of {}", Param::KPerBlock,
                  Param::ScaleBlockK);
  }
  if (C.has(Trait::PreshufflesB))
    return;
  if (C.tag<Pipeline>(Param::BlockPipeline) == Pipeline::V2)
    return C.fail(Param::BlockPipeline, Effect::WrongResults,
                  "this template launches a kernel only for v1 and v3");
  for (Side S : {SideA, SideB}) {
    if (C[Param::KPerBlock] == C[Param::ScaleBlockK] || liesAlongK(C, S))
      continue;
    C.because("a tile's scales are loaded as one vector along K");
    return C.fail(Param::KPerBlock, Effect::WrongResults,
                  "with {}, {} must equal {}", onSide(Param::ALayout, S),
                  Param::KPerBlock, Param::ScaleBlockK);
  }
}

/// B's scale is applied while its 4-bit values are unpacked.
constexpr bool requirePackedB(Checker &C) {
  if (C.type(Param::BDataType) == DataType::I4)
    return true;
  C.fail(Param::BDataType, Effect::WrongResults,
         "this template scales B only while it unpacks pk_i4_t");
  return false;
}

constexpr void checkXdlColumnScales(Checker &C) {
  if (C[Param::ScaleBlockN] != 1)
    return failScaleSize(C, Param::ScaleBlockN);
  if (!requirePackedB(C))
    return;
  auto Version = C.tag<Pipeline>(Param::BlockPipeline);
  if (Version != Pipeline::V3 && Version != Pipeline::V4)
    return C.fail(Param::BlockPipeline,
                  Version == Pipeline::V5 ? Effect::Unusable
                                          : Effect::WrongResults,
                  "only v3 and v4 give each block of B its scale");
  KPacking Packing = xdlPacking(C, Tiling(C));
  Int PerLane = C[Param::KPerBlock] / Packing.Lanes;
  bool StepsInLane =
      Version == Pipeline::V3 && divides(C[Param::ScaleBlockK], PerLane);
  requireBlocks(C, Param::ScaleBlockK, Param::KPerBlock,
                StepsInLane ? Packing.KPack : PerLane);
}

constexpr bool requireWmmaScales(Checker &C, Side S) {
  Param Block = onSide(Param::ScaleBlockM, S),
        Tile = onSide(Param::MPerBlock, S);
  Int Size = C[Block], Repeats = C[onSide(Param::MRepeat, S)],
      PerRepeat = C[Tile] / Repeats;
  if (Size < 16) {
    if (divides(Size, S == SideA ? 8 : PerRepeat))
      return true;
    C.fail(Block, Effect::WrongResults, "below 16, {} must divide {}", Block,
           S == SideA ? 8 : PerRepeat);
    return false;
  }
  if (scalesOnlyB(C) && Repeats > 1 && Size != PerRepeat) {
    C.fail(Block, Effect::WrongResults,
           "each repeat takes a scale of its own, so {} must be {} or below 16",
           Block, PerRepeat);
    return false;
  }
  return requireBlocks(C, Block, Tile,
                       Repeats > 1  ? PerRepeat
                       : S == SideA ? 16
                                    : 1);
}

constexpr void checkWmmaScales(Checker &C) {
  if (scalesOnlyB(C)) {
    if (!requirePackedB(C))
      return;
  } else if (!requireWmmaScales(C, SideA)) {
    return;
  } else if (C.tag<Scheduler>(Param::Scheduler) == Scheduler::Interwave) {
    return C.fail(Param::Scheduler, Effect::Unusable,
                  "that pipeline cannot apply these scales");
  }
  if (requireWmmaScales(C, SideB))
    requireBlocks(C, Param::ScaleBlockK, Param::KPerBlock, wmmaKPack(C));
}

constexpr void checkScaleIndex(Checker &C) {
  if (C.has(Trait::Wmma))
    return checkWmmaScales(C);
  if (scalesOnlyB(C))
    return checkXdlColumnScales(C);
  return C.has(Trait::ScalesRows) ? checkRowScales(C) : checkTileScales(C);
}

inline constexpr ArgumentRule ScaleIndexRule = {
    {.Name = "tilelint-ck-scale-index",
     .Summary = "Each element is multiplied by the scale of its own block.",
     .Consequence = "The set compiles, but it takes a neighbour's scale or "
                    "none, and the results are wrong.",
     .Details =
         "A tile lies within one block, or is whole blocks that no repeat or "
         "step along K straddles. "
         "With scales for A and B on XDL, `ScaleBlockM` is 1 and `ScaleBlockK` "
         "divides `KPerBlock`. It equals it unless both operands lie along K, "
         "and the pipeline is not v2. "
         "In 2024 that template instead refuses any tile that is not within "
         "one block. "
         "With scales for B alone, B is `pk_i4_t`, and on XDL `ScaleBlockN` is "
         "1 and the pipeline v3 or v4. On WMMA, `Interwave` does not scale A.",
     .Upstream =
         "a_scale_thread_copy and b_scale_thread_copy in the gridwise GEMMs",
     .Options = "ck=2026 target=gfx942",
     .Given = "ABScale",
     .Illegal = "ScaleBlockK=64",
     .Legal = "ScaleBlockK=32"},
    {.Run = checkScaleIndex,
     .Templates = {.Without = Trait::Microscaled,
                   .Taking = Param::ScaleBlockK}}};

constexpr void checkScaleTypes(Checker &C) {
  bool HasBoth = C.has(Param::ScaleBlockM);
  DataType Needed = HasBoth ? DataType::F32 : DataType::F16;
  for (Param Scale : {Param::OtherType1, Param::OtherType2})
    if (C.has(Scale) && C.type(Scale) != Needed)
      return C.fail(Scale, Effect::Unusable, "this template takes scales of {}",
                    Needed);
  if (HasBoth && C.type(Param::AccDataType) == DataType::I32)
    C.fail(Param::AccDataType, Effect::Unusable,
           "this template scales only sums of float");
}

inline constexpr ArgumentRule ScaleTypesRule = {
    {.Name = "tilelint-ck-scale-types",
     .Summary = "The scales of an XDL GEMM have the type that its kernel is "
                "written for.",
     .Consequence = "CK does not compile the kernel.",
     .Details = "Scales for both A and B are `float`, and so is the "
                "accumulator. Scales for B alone are `half_t`.",
     .Upstream = "AScaleType and BScaleType in the gridwise GEMMs",
     .Options = "ck=2026 target=gfx942",
     .Given = "ABScale",
     .Illegal = "AScaleDataType=half_t",
     .Legal = "AScaleDataType=float"},
    {.Run = checkScaleTypes,
     .Templates = {.With = Trait::Xdl,
                   .Without = Trait::Microscaled,
                   .Taking = Param::ScaleBlockK}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_SCALEINDEXRULES_H
