// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the GEMM that a problem becomes: its tiles and its K loop.

#ifndef TILELINT_RULES_CK_PROBLEM_GEMMRULES_H
#define TILELINT_RULES_CK_PROBLEM_GEMMRULES_H

#include "../Geometry.h"
#include "ShapeRules.h"

namespace tilelint::ck {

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
  if (!padding(F).PadsK)
    return gemmDepth(F);
  return roundUp(gemmDepth(F),
                 F.has(Trait::Dl) ? F[Param::K0PerBlock] : tileDepth(F));
}

/// GEMM K as CK checks it. Most templates have by then dropped what does not
/// fill a K1.
constexpr Int checkedDepth(Fitter &F) {
  Int Depth = paddedDepth(F);
  if (F.has(Trait::Xdl) && !isPipelinedXdl(F))
    return Depth;
  return Depth - Depth % F.k1(SideA);
}

/// What keeps the template from padding, for a message.
constexpr Text whyUnpadded(Fitter &F) {
  Param Cause = F.has(Param::GemmSpec) ? Param::GemmSpec : Param::DirectLoad;
  return formatText("with {} ({})", F.name(Cause), F.shown(Cause));
}

constexpr void offerPadding(Fitter &F) {
  if (F.has(Param::GemmSpec))
    F.remedy(Param::GemmSpec, Value::of(GemmSpec::MNKPadding));
}

constexpr void fitTile(Fitter &F) {
  Side S = F.side();
  bool Pads = pads(F, S), PadsOther = pads(F, opposite(S));
  if (Pads && PadsOther)
    return;
  // With the axes swapped, the padding of the output applies to the other one.
  bool Swapped = swapsAxes(F);
  // The block pipelines do not test an operand that lies along K. Pixels past
  // the end of the output are dropped, but channels reach into what follows.
  bool IsChecked = F.has(Param::BlockPipeline) ? Swapped && !Pads && !PadsOther
                                               : !Pads || Swapped;
  bool Overruns =
      S == SideB && (Swapped ? !PadsOther && F.sizes().N > 1 : !Pads);
  if (!IsChecked && !Overruns)
    return;
  Param Tile = onSide(Param::MPerBlock, S);
  Int Uneven = 0;
  forEachGemm(F, [&](const Problem &Piece) {
    if (Int Extent = gemmExtent(F, Piece, S); !divides(F[Tile], Extent))
      Uneven = Extent;
  });
  if (Uneven == 0)
    return;
  F.refuse("GEMM {} is {}, but {}, {} must divide it",
           S == SideA ? "M (images x output size)" : "N (output channels)",
           Uneven, whyUnpadded(F), Tile);
  if (!IsChecked)
    F.markUnchecked();
  offerPadding(F);
}

inline constexpr ProblemRule ProblemTileRule = {
    {.Name = "tilelint-ck-problem-tile",
     .Summary =
         "The block's tile divides GEMM M and N, unless they are padded.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "M is the number of images times the output's spatial size, "
                "and N is K. The V3 templates test these only where they read "
                "a channels-first input in place. Otherwise they need no "
                "padding along M, but without it along N, the end of each row "
                "overwrites the next.",
     .Upstream = "CheckValidity",
     .Options = "ck=2026",
     .Given = "Xdl GemmSpec=NKPadding",
     .Illegal = "N=3 C=8 K=8 input=8x8 filter=1",
     .Legal = "N=4 C=8 K=8 input=8x8 filter=1",
     .IsQuery = true},
    {.Run = fitTile, .Scopes = PerAxis}};

constexpr void fitReduction(Fitter &F) {
  const Problem &P = F.sizes();
  if (P.G > 1 && F.has(Trait::MergesReductions)) {
    F.refuse("G is {}, but this release reduces every group into the first",
             P.G);
    return F.markUnchecked();
  }
  // There CK adds through a pointer, and no buffer drops what is past the end.
  if (F.gpu().has(Capability::UncheckedAtomics) &&
      !requireMultiple(F, P.isGemm() ? "M" : "GEMM M (images x output size)",
                       P.isGemm() ? P.M : gemmExtent(F, P, SideA),
                       Param::RWidth))
    return F.markUnchecked();
  Int Columns = P.isGemm() ? P.N : P.K;
  Value Before = F.peek(Param::QsOperation),
        During = F.peek(Param::ThreadReduce);
  if (divides(F[Param::NPerBlock], Columns) || !Before.isKnown() ||
      !During.isKnown())
    return;
  for (Int I = 0;
       I < smaller(smaller(Before.size(), During.size()), Value::Capacity);
       ++I) {
    if (tagName(Kind::Reduction, During[I]).empty())
      continue;
    auto Used = static_cast<Reduction>(During[I]);
    // After another operation, such as a square, no value may be below 0.
    if (Used < Reduction::Max ||
        (Used == Reduction::Max &&
         (Before[I] != static_cast<Int>(Reduction::PassThrough) ||
          !F.isPassThrough(Param::CDEOperation))))
      continue;
    F.refuse("{} is {}, but {} must divide it, as {} counts the padding as 0",
             P.isGemm() ? "N" : "K", Columns, Param::NPerBlock,
             ReductionNames[During[I]]);
    return F.markUnchecked();
  }
}

inline constexpr ProblemRule ProblemReductionRule = {
    {.Name = "tilelint-ck-problem-reduction",
     .Summary =
         "A row whose maximum, minimum or product is taken has whole tiles.",
     .Consequence =
         "CK accepts the problem, and reduces the zeros that pad each row too.",
     .Details =
         "A row of negative values then has a maximum of 0. A maximum is not "
         "reported after an operation, which may leave no such values. "
         "On gfx11, a vector of reduced values also must not cross the end of "
         "M.",
     .Upstream = "PartitionedBlockwiseReduction in the GEMMs that reduce",
     .Options = "ck=2026",
     .Given = "XdlReduce GemmSpec=MNKPadding "
              "QsElementwiseOperation=Tuple<PassThrough> "
              "ThreadReduceOperations=Tuple<Max>",
     .Illegal = "C=32 K=120 input=8x8 filter=1",
     .Legal = "C=32 K=128 input=8x8 filter=1",
     .IsQuery = true},
    {.Run = fitReduction, .Templates = {.Taking = Param::ThreadReduce}}};

/// Wmma V3 tests each vector against the size that its GEMM takes to be
/// contiguous, which need not be so.
constexpr void fitSwappedVector(Fitter &F) {
  Side S = F.side();
  Param Width = F.own(Param::ASrcWidth);
  if (!swapsAxes(F)) {
    if (S == SideA && F[Param::ASrcVectorDim] == 1)
      requireMultiple(F, "GEMM K (C x filter size)", paddedDepth(F), Width);
    return;
  }
  if (pads(F, S) || !pads(F, opposite(S)))
    return;
  if (Int Extent = gemmExtent(F, splitBatch(F), S);
      !divides(F[Width], Extent)) {
    F.refuse("{} is {}, but with {}, {} must divide it",
             S == SideA ? "GEMM M (images x output size)" : "K", Extent,
             Param::GemmSpec, Width);
    offerPadding(F);
  }
}

inline constexpr ProblemRule ProblemSwappedVectorRule = {
    {.Name = "tilelint-ck-problem-swapped-vector",
     .Summary = "With a channels-first output, Wmma V3's source vectors divide "
                "GEMM M and N, unless those are padded.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details =
         "Writing that output in place swaps the GEMM's operands. Otherwise, "
         "A's vectors divide GEMM K even if they run along dimension 1.",
     .Upstream = "GridwiseGemmSwappedParams",
     .Options = "ck=2026",
     .Given = "WmmaV3 ALayout=NGCHW ELayout=NGKHW ABlockTransferSrcVectorDim=1 "
              "ABlockTransferSrcScalarPerVector=2 "
              "ConvForwardSpecialization=Filter1x1Stride1Pad0 "
              "GemmSpec=MKPadding CDEBlockTransferScalarPerVector_NPerBlock=1",
     .Illegal = "C=8 K=4 input=8x8 filter=1",
     .Legal = "C=8 K=8 input=8x8 filter=1",
     .IsQuery = true},
    {.Run = fitSwappedVector,
     .Templates = {.With = {Trait::Wmma, Trait::InPlace}},
     .Scopes = PerAxis}};

constexpr void fitDepth(Fitter &F) {
  bool Pads = padding(F).PadsK;
  if (Pads && !F.has(Trait::Dl))
    return;
  Int Depth = gemmDepth(F), Checked = checkedDepth(F), Tile = tileDepth(F);
  constexpr std::string_view Name = "GEMM K (C x filter size)";
  if (divides(Tile, Checked)) {
    if (Checked >= Depth)
      return;
    F.refuse("{} is {}, but only {} of it fill a {}", Name, Depth, Checked,
             F.k1Param(SideA));
    F.markUnchecked();
  } else if (F.has(Param::K0PerBlock)) {
    F.refuse("{} is {}{}, but {} x {} must divide it", Name, paddedDepth(F),
             Pads ? " after padding" : "", Param::K0PerBlock, Param::AK1);
  } else {
    F.refuse("{} is {}, but {}, {} must divide it", Name, Depth, whyUnpadded(F),
             Param::KPerBlock);
  }
  if (Pads)
    F.remedy(Param::AK1, Value::of(1));
  else
    offerPadding(F);
}

inline constexpr ProblemRule ProblemKTileRule = {
    {.Name = "tilelint-ck-problem-k-tile",
     .Summary = "The block's tile divides GEMM K, unless it is padded.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details =
         "GEMM K is C times the filter's size. The DL templates pad it only to "
         "a multiple of `K0PerBlock`, so padding may not be enough.",
     .Upstream = "CheckValidity",
     .Options = "ck=2026",
     .Given = "XdlV3 GemmSpec=MNPadding",
     .Illegal = "C=48 K=8 input=9x9 filter=1",
     .Legal = "C=64 K=8 input=9x9 filter=1",
     .IsQuery = true},
    {.Run = fitDepth}};

/// How many K tiles an XDL block pipeline has in flight.
constexpr Int prefetchDepth(Reader &R, Pipeline Version) {
  if (R.has(Trait::PreshufflesB))
    return Version == Pipeline::V2 ? 3 : 2;
  if (Version == Pipeline::V3)
    return 2;
  if (Version == Pipeline::V5)
    return 3;
  if (Version == Pipeline::V4)
    return !R.has(Feature::ShallowV4) ? 4 : usesDirectLoad(R) ? 2 : 3;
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
  if (!F.has(Trait::Xdl)) {
    if (!F.has(Trait::FixesPipelineTail) || padding(F).PadsK ||
        gemmDepth(F) != tileDepth(F))
      return;
    F.refuse("GEMM K (C x filter size) is 1 tile of {}, but {} takes 2",
             Param::KPerBlock, Param::BlockPipeline);
    F.markUnchecked();
    return F.remedy(Param::BlockPipeline, Value::of(Pipeline::V1));
  }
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

inline constexpr ProblemRule ProblemPipelineDepthRule = {
    {.Name = "tilelint-ck-problem-pipeline-depth",
     .Summary = "GEMM K has more tiles than the pipeline prefetches.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details =
         "v1 has no limit. v2 prefetches 2 to 8 tiles by their size, v3 2 and "
         "v5 3. v4 prefetches 4 up to ROCm 6.4 and 3 since, or 2 with "
         "`DirectLoad`. On WMMA there is no limit, except that Large_Tensor "
         "with v3 gives wrong results for a single tile of an unpadded K.",
     .Upstream = "PrefetchStages",
     .Options = "ck=2026",
     .Given = "XdlV3 BlkGemmPipelineVer=v3",
     .Illegal = "C=64 K=8 input=9x9 filter=1",
     .Legal = "C=72 K=8 input=9x9 filter=1",
     .IsQuery = true},
    {.Run = fitPipelineDepth, .Templates = {.Taking = Param::BlockPipeline}}};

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
           gemmDepth(F), depthParam(F), Cause);
  F.remedy(Cause, IsV2 ? Value::of(Pipeline::V1) : Value::of(1));
}

inline constexpr ProblemRule ProblemPairedTilesRule = {
    {.Name = "tilelint-ck-problem-paired-tiles",
     .Summary = "With two prefetch stages, GEMM K has an even number of tiles.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "The same holds for `PipelineVersion::v2`.",
     .Upstream = "GridwiseGemmPipeline_v1::IsSupported",
     .Options = "ck=2026",
     .Given = "Xdl NumGemmKPrefetchStage=2",
     .Illegal = "C=96 K=8 input=9x9 filter=1",
     .Legal = "C=104 K=8 input=9x9 filter=1",
     .IsQuery = true},
    {.Run = fitPairedTiles, .Templates = {.Taking = Param::PrefetchStages}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_GEMMRULES_H
