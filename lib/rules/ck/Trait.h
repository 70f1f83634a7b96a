// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The ways in which CK's templates differ. A rule asks for these, and never
/// for a template by name.

#ifndef TILELINT_RULES_CK_TRAIT_H
#define TILELINT_RULES_CK_TRAIT_H

#include "../EnumSet.h"

namespace tilelint::ck {

enum class Trait : std::uint8_t {
  // What it computes, if that is no grouped forward convolution.
  Gemm,
  Contraction,
  PlainConvFwd,
  BackwardData,
  BackwardWeight,

  // What multiplies. The first three come with Matrix.
  Xdl,
  Wmma,
  Dpp,
  Matrix,
  Dl,
  /// It has a kernel only where the GPU has Capability::Rdna.
  NeedsRdna,
  LacksGfx11Kernel,
  /// It multiplies blocks of small floats that share a scale (MX).
  Microscaled,
  /// Its A has a scale for each row, and a tile may span several blocks of B.
  ScalesRows,

  // When it takes the instructions of TargetInfo::DoubleRateK. Without any of
  // these, that is when K1 is long enough for them.
  /// For 8-bit floats, when KPerBlock or the instruction is large.
  DoublesFloat8ByDepth,
  /// For every type of one byte, when KPerBlock is large.
  DoublesBytesByDepth,
  AlwaysDoublesFloat8,
  AlwaysDoubles,
  NeverDoubles,

  // The tiling.
  /// It describes a kernel for waves of 64, and one for waves of 32.
  AnyWaveSize,
  /// It works out the repeat count of that axis from BlockSize.
  DerivesM,
  DerivesN,
  /// For waves of 32, it turns a 32x32 instruction into 16x16 where it can.
  ReshapesForWave32,
  /// It selects its instruction outside the kernel, for both wave sizes.
  SelectsOnHost,
  /// It leaves the kernel empty if the shuffle count of N does not suit it.
  SkipsUnevenShuffle,
  /// It lowers that count to the repeats along N.
  ClampsShuffle,
  /// It leaves the kernel empty if K1 needs Capability::WideK1.
  LimitsK1,
  /// It leaves out a kernel that is too large for the GPU, or whose K does not
  /// suit the GPU's instruction.
  SkipsUnfit,
  /// Its launch bound is CK_MAX_THREAD_PER_BLOCK in every release.
  FixedLaunchBound,
  /// It asserts that K1 divides KPerBlock.
  AssertsKSplit,
  /// Its WMMA packs K by one K1, and multiplies the types that it loads.
  PacksByK1,
  /// Its KPack is K1, even if the instruction takes more.
  KPackIsK1,
  /// It takes AK1 and BK1 only if they are equal.
  NeedsEqualK1,
  /// It raises K1 to what the instruction takes, but only for the tile in LDS.
  RaisesK1,

  // The copies.
  /// The tiles of A and B have a first dimension of 1, for the batch of K.
  CopiesKBatch,
  /// Its copies hold one tile, so it cannot prefetch two.
  CopiesOneTile,
  /// It takes a number for the padding of LDS, and passes it on as a bool.
  NarrowsLdsPadding,
  /// B comes in the instruction's order, and does not pass through LDS.
  PreshufflesB,
  /// Nor does an operand along K that only one wave needs.
  BypassesLds,
  /// That holds only for vectors of 16 bytes, or for a single repeat.
  BypassesLdsIfWide,
  /// It reads A along K only if A bypasses LDS.
  AssumesBypassOfA,
  /// On gfx12, waves may copy A and B by a scheme that takes no arguments.
  CopiesByWaves,
  /// Without padding, it permutes a tile in LDS by an exclusive or.
  SwizzlesLds,
  /// It does that row by row, where others first join rows into 128 bytes.
  SwizzlesSingleRows,
  /// It leaves the tiles of pipeline v4 as they are.
  PlainLdsInV4,
  /// Where the GPU has Capability::PaddedLds, it pads whatever it is told.
  ForcesLdsPadding,
  /// It refuses vectors that do not run the way that the tensor lies.
  ChecksVectorDims,

  // The output.
  /// It has a kernel that adds to the output atomically, for split-K.
  AddsAtomically,
  /// It has no other.
  OnlyAddsAtomically,
  /// It has one only for PassThrough, and for vectors of whole words.
  AddsWholeWords,
  /// It refuses to split K for an output of double.
  RefusesDoubleSplit,
  /// It splits K only if the output's operation is PassThrough.
  SplitsOnlyPassThrough,
  /// It splits K only on CDNA GPUs.
  RefusesRdnaSplit,
  /// The blocks of a split K meet at barriers (RunWithZeroing): the first
  /// clears
  /// the output's tile, and only the last applies the output's operation.
  SplitsWithBarriers,
  /// It refuses to split K for an output with a stride.
  ChecksPackedOutput,
  /// It clears M x N elements of the output, and adds to them, in every call.
  StreamsK,
  /// Where it must, a second kernel sums the parts of K and applies the Ds.
  ReducesWorkspace,
  /// Its workspace has no room for the gaps of a strided output.
  PacksWorkspace,
  /// It writes a workspace of float in vectors of at most 4.
  NarrowsStores,
  /// It lowers the widths of its transpositions to what a thread has.
  NarrowsTransposes,
  /// A second kernel combines four real products in vectors of 4 along N.
  CombinesProducts,
  /// The threads of its output cluster also reduce, so it needs them all.
  ReducesOutput,

  // The types.
  /// It builds its GEMM from the compute type of A alone.
  OperandsFromA,
  /// It passes B as a pointer to the type of A.
  OneOperandType,
  /// LDS holds the compute types, and not those in memory.
  StoresComputeTypes,
  /// The operations on A and B convert them to the compute types.
  ConvertsOperands,
  /// A and B may each be a tuple of tensors.
  TakesTuples,
  /// It accepts a 16-bit accumulator.
  HalfAccumulator,
  LacksBf8Output,
  LacksDTensors,
  PassThroughOnly,
  /// It gives its base class the operations before and after a reduction in
  /// each other's place.
  SwapsReductionOperations,
  /// It makes operations of its own, in place of those that it is given.
  DropsOperationState,

  // The layouts.
  /// It takes NGCHW and NGKHW.
  ChannelsFirst,
  /// It can use such a tensor as it is, with the GEMM's M and N swapped.
  InPlace,
  /// It transposes the tensors only if the weights are GKCYX too.
  TransposesWithWeights,
  /// A's vectors may run along the groups or, in place, along the pixels. In
  /// place, so do the output's.
  VectorsAlongGroups,
  /// A's vectors may run along any dimension.
  VectorsAlongAny,
  /// It merges groups only if they are adjacent and have one channel.
  ChecksMergedGroups,
  /// They may have several channels, if the output is written in scalars.
  MergesChannels,
  /// It refuses Filter3x3 unless the layouts are channels-last.
  Checks3x3Layout,
  /// It refuses Filter3x3 unless a group has one channel.
  Checks3x3Channels,
  LacksMPadding,
  /// It has no one-dimensional convolution.
  Lacks1D,
  Only3D,
  /// Its output and its D tensors are row-major.
  NeedsRowMajorOutput,
  /// It describes every A or B by the layout of the first, and on XDL every D
  /// by that of the output.
  SharesLayouts,
  /// LDS padding follows each row of M or N, and not each step along K.
  PadsLdsRows,
  /// It follows every 128 bytes, and is 4 elements long.
  PadsLdsBanks,
  /// Its one pipeline holds two copies of the tiles in LDS.
  DoublesLds,

  // The sizes of a problem.
  /// It takes a batch that is over 2 GB in parts.
  SplitsBatch,
  /// Of a split batch in several groups, it computes only some parts.
  LosesSplitParts,
  /// It also cuts up single images. Its D tensors are then like the output.
  SplitsImages,
  /// It splits its D tensors too, and refuses those that would not match.
  ChecksDSplit,
  /// It measures each tensor of a tuple, and all merged groups together.
  MeasuresExactly,
  /// It does not test that the input and the output are within 2 GB.
  LacksSizeCheck,
  ChecksFilterSize,
  /// It tests that each matrix of the GEMM is within 2 GB.
  ChecksGemmSize,
  /// It takes several GEMMs in one call.
  Batched,
  /// It cuts the offset of a batch or group to 32 bits.
  NarrowsOffsets,
  /// It can give parts of K to different blocks.
  SplitsK,
  /// Along M or N, it needs no padding for an operand that lies along K.
  TakesRaggedRows,
  /// Without padding, it tests only that K1 divides K.
  ChecksOnlyK1,
  /// It tests K after it has dropped what does not fill a K1.
  DropsPartialK1,
  /// It tests that K1 divides K, padded or not.
  NeedsWholeK1,
  NeedsFourTiles,
  /// It has only the kernel with a main loop, and throws for a shorter K.
  NeedsMainLoop,
  /// It counts K1 times too many tiles, and so runs a main loop for any K.
  AssumesMainLoop,
  /// To need one, it counts only the tiles that K fills before it is padded.
  CountsFullTiles,
  /// It pads K whatever GemmSpec says.
  AlwaysPadsK,
  /// It does not test that its tile divides M, N and K.
  LacksTileCheck,
  /// With one group, it describes its tensors by flat descriptors, which know
  /// neither a remainder of K1 nor a split batch.
  FlattensOneGroup,
  /// Its pipeline v3 always ends with two tiles.
  FixesPipelineTail,
  /// It pads only for MNPadding and MNKPadding, but believes every GemmSpec.
  PadsOnlyMN,
  /// It does not test that K is as long as its pipeline.
  LacksDepthCheck,
  /// It does not test the vectors of A and B, or those of the output.
  LacksVectorCheck,
  LacksOutputVectorCheck,
  /// It tests the vectors of A and B against K, whichever way they run.
  TestsVectorsOnK,
  /// It has a kernel for these GPUs, and then refuses them every problem.
  RefusesGfx11,
  RefusesRdna,
  RefusesCdna,

  /// CK has since removed it, or given it other parameters.
  Retired,
  /// `suggest` offers it unasked.
  Suggested,
  Last = Suggested
};
using TraitSet = EnumSet<Trait>;

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TRAIT_H
