// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the GEMM that a problem becomes: its tiles and its K loop.

#ifndef TILELINT_RULES_CK_PROBLEM_GEMMRULES_H
#define TILELINT_RULES_CK_PROBLEM_GEMMRULES_H

#include "../Geometry.h"
#include "Memory.h"

namespace tilelint::ck {

inline constexpr FamilySet V3Families = {Family::XdlV3, Family::WmmaV3,
                                         Family::WmmaLarge};

/// GEMM M or N of \p Piece, before padding.
constexpr Int gemmExtent(Reader &R, const Problem &Piece, Side S) {
  Int Pixels = times(Piece.N, Piece.volume(&Axis::Output));
  return times(R[Param::GroupsToMerge], S == SideA ? Pixels : Piece.K);
}

constexpr Int paddedExtent(Reader &R, const Problem &Piece, Side S) {
  Int Extent = gemmExtent(R, Piece, S);
  return pads(R, S) ? roundUp(Extent, R[onSide(Param::MPerBlock, S)]) : Extent;
}

/// GEMM K before padding. A specialization has its filter built in.
constexpr Int gemmDepth(Fitter &F) {
  const Problem &P = F.sizes();
  switch (F.tag<ConvSpec>(Param::ConvSpec)) {
  case ConvSpec::Filter1x1Pad0:
  case ConvSpec::Filter1x1Stride1Pad0:
    return P.C;
  case ConvSpec::Filter3x3:
    return P.Rank == 1 ? 3 : P.Rank == 2 ? 9 : 27;
  default:
    F.readFilter();
    return times(P.C, P.volume(&Axis::Filter));
  }
}

/// GEMM K after any padding. The DL templates pad it to a multiple of
/// K0PerBlock, although their tile is K1 times as deep.
constexpr Int paddedDepth(Fitter &F) {
  Param Step = F.is(DlFamilies) ? Param::K0PerBlock : Param::KPerBlock;
  return pads(F, 'K') ? roundUp(gemmDepth(F), F[Step]) : gemmDepth(F);
}

/// GEMM K as CK checks it. Most templates have by then dropped what does not
/// fill a K1.
constexpr Int checkedDepth(Fitter &F) {
  Int Depth = paddedDepth(F);
  if (F.is(XdlFamilies - V3Families))
    return Depth;
  return Depth - Depth % F.k1(SideA);
}

constexpr Int tileDepth(Reader &R) {
  return R.is(DlFamilies) ? R[Param::K0PerBlock] * R.k1(SideA)
                          : R[Param::KPerBlock];
}

constexpr void offerPadding(Fitter &F) {
  F.remedy(Param::GemmSpec, Value::of(GemmSpec::MNKPadding));
}

constexpr void fitTile(Fitter &F) {
  Side S = F.side();
  bool Pads = pads(F, S), PadsOther = pads(F, opposite(S));
  if (Pads && PadsOther)
    return;
  // In place, the padding of the output applies to the other axis.
  bool InPlace = readsInPlace(F);
  if (F.is(V3Families) ? !InPlace || Pads || PadsOther : Pads && !InPlace)
    return;
  Param Tile = onSide(Param::MPerBlock, S);
  Int Uneven = 0;
  forEachGemm(F, [&](const Problem &Piece) {
    if (Int Extent = gemmExtent(F, Piece, S); !divides(F[Tile], Extent))
      Uneven = Extent;
  });
  if (Uneven == 0)
    return;
  F.refuse("GEMM {} is {}, but with {}, {} must divide it",
           S == SideA ? "M (images x output size)" : "N (output channels)",
           Uneven, Param::GemmSpec, Tile);
  offerPadding(F);
}

/// Wmma V3 reads B's vectors along K when it reads in place.
constexpr void fitSwappedVector(Fitter &F) {
  if (!readsInPlace(F) || !pads(F, SideA) || pads(F, SideB) ||
      divides(F[Param::BSrcWidth], F.sizes().K))
    return;
  F.refuse("K is {}, but with {}, {} must divide it", F.sizes().K,
           Param::GemmSpec, Param::BSrcWidth);
  offerPadding(F);
}

constexpr void fitDepth(Fitter &F) {
  bool Pads = pads(F, 'K');
  if (Pads && !F.is(DlFamilies))
    return;
  Int Depth = gemmDepth(F), Checked = checkedDepth(F), Tile = tileDepth(F);
  constexpr std::string_view Name = "GEMM K (C x filter size)";
  if (divides(Tile, Checked)) {
    if (Checked >= Depth)
      return;
    F.refuse("{} is {}, but only {} of it fill a {}", Name, Depth, Checked,
             F.k1Param(SideA));
    F.onlyWarn();
  } else if (F.is(DlFamilies)) {
    F.refuse("{} is {}{}, but {} x {} must divide it", Name, paddedDepth(F),
             Pads ? " after padding" : "", Param::K0PerBlock, Param::AK1);
  } else {
    F.refuse("{} is {}, but with {}, {} must divide it", Name, Depth,
             Param::GemmSpec, Param::KPerBlock);
  }
  if (Pads)
    F.remedy(Param::AK1, Value::of(1));
  else
    offerPadding(F);
}

/// How many K tiles an Xdl V3 pipeline has in flight.
constexpr Int prefetchDepth(Reader &R, Pipeline Version) {
  if (Version == Pipeline::V3)
    return 2;
  if (Version == Pipeline::V5)
    return 3;
  if (Version == Pipeline::V4)
    return !R.since2026() ? 4 : usesDirectLoad(R) ? 2 : 3;
  // v2 aims at 32 KiB in flight on a compute unit of four waves.
  Int Blocks = larger(4 * waveSize(R) / R[Param::BlockSize], 1), TileBytes = 0;
  for (Side S : {SideA, SideB})
    TileBytes += R[onSide(Param::MPerBlock, S)] * R[Param::KPerBlock] *
                 larger(elementBytes(R, onSide(Param::ADataType, S)), 1);
  return smaller(larger(roundUp(32768 / Blocks, TileBytes) / TileBytes, 2), 8);
}

constexpr void fitPipelineDepth(Fitter &F) {
  auto Version = F.tag<Pipeline>(Param::BlockPipeline);
  if (Version == Pipeline::V1)
    return;
  Int Tiles = roundUp(checkedDepth(F), tileDepth(F)) / tileDepth(F);
  Int Needed = prefetchDepth(F, Version) + 1;
  if (Tiles >= Needed)
    return;
  F.refuse("GEMM K (C x filter size) is {}, or {} of {}, but {} needs at "
           "least {}",
           gemmDepth(F), formatText("{} tile{}", Tiles, Tiles == 1 ? "" : "s"),
           Param::KPerBlock, Param::BlockPipeline, Needed);
  F.remedy(Param::BlockPipeline, Value::of(Pipeline::V1));
}

constexpr void fitPairedTiles(Fitter &F) {
  auto Version = F.tag<Pipeline>(Param::GridPipeline);
  bool IsV2 = Version == Pipeline::V2;
  if (!IsV2 && (Version != Pipeline::V1 || F[Param::PrefetchStages] != 2))
    return;
  Int Depth = checkedDepth(F), Tile = tileDepth(F);
  if (!divides(Tile, Depth) || divides(2 * Tile, Depth))
    return;
  Param Cause = IsV2 ? Param::GridPipeline : Param::PrefetchStages;
  F.refuse("GEMM K (C x filter size) is {}, an odd number of tiles of {}, but "
           "{} takes them in pairs",
           gemmDepth(F), Param::KPerBlock, Cause);
  F.remedy(Cause, IsV2 ? Value::of(Pipeline::V1) : Value::of(1));
}

inline constexpr ProblemCheck GemmRules[] = {
    {{"tilelint-ck-problem-tile",
      "The block's tile divides GEMM M and N, unless they are padded.",
      "M is the number of images times the output's spatial size, and N is K. "
      "The V3 templates test these only where they read a channels-first "
      "input in place.",
      "CheckValidity"},
     AllFamilies,
     PerAxis,
     fitTile},
    {{"tilelint-ck-problem-swapped-vector",
      "In place, Wmma V3's B vector divides K, unless that is padded.",
      "Reading a channels-first input in place swaps the GEMM's operands.",
      "GridwiseGemmSwappedParams"},
     {Family::WmmaV3},
     Once,
     fitSwappedVector},
    {{"tilelint-ck-problem-k-tile",
      "The block's tile divides GEMM K, unless it is padded.",
      "GEMM K is C times the filter's size. The DL templates pad it only to a "
      "multiple of `K0PerBlock`, so padding may not be enough.",
      "CheckValidity"},
     AllFamilies,
     Once,
     fitDepth},
    {{"tilelint-ck-problem-pipeline-depth",
      "GEMM K has more tiles than the pipeline prefetches.",
      "v1 has no limit. v2 prefetches 2 to 8 tiles by their size, v3 2 and v5 "
      "3. v4 prefetches 4 in 2024 and 3 in 2026, or 2 with `DirectLoad`.",
      "PrefetchStages"},
     {Family::XdlV3},
     Once,
     fitPipelineDepth},
    {{"tilelint-ck-problem-paired-tiles",
      "With two prefetch stages, GEMM K has an even number of tiles.",
      "The same holds for `PipelineVersion::v2`.",
      "GridwiseGemmPipeline_v1::IsSupported"},
     {Family::Xdl, Family::XdlLarge, Family::XdlReduce, Family::Wmma},
     Once,
     fitPairedTiles}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_GEMMRULES_H
