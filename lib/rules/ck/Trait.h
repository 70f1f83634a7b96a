// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The ways in which CK's templates differ. A rule asks for these, and never
/// for a template by name.

#ifndef TILELINT_RULES_CK_TRAIT_H
#define TILELINT_RULES_CK_TRAIT_H

#include "../EnumSet.h"
#include "HostCheck.h"

namespace tilelint::ck {

enum class Trait : std::uint8_t {
  // What it computes, if that is no grouped forward convolution.
  /// Its base is DeviceGemm or one of that interface's kin.
  Gemm,
  /// Its base is DeviceContractionMultipleD or a kin of that.
  Contraction,
  /// A forward convolution without groups (DeviceConvFwd).
  PlainConvFwd,
  /// The gradient of a convolution's input (DeviceConvBwdData and its kin).
  BackwardData,
  /// The gradient of a convolution's weights (DeviceGroupedConvBwdWeight).
  BackwardWeight,
  /// A GEMM that gathers or scatters tokens by `p_sorted_token_ids`.
  MixtureOfExperts,

  // What multiplies.
  /// XdlopsGemm multiplies.
  Xdl,
  /// WmmaGemm multiplies.
  Wmma,
  /// DppGemm multiplies.
  Dpp,
  /// It has Trait::Xdl, Trait::Wmma or Trait::Dpp.
  Matrix,
  /// Each thread multiplies its own tile with `inner_product`.
  Dl,
  /// Its kernel is empty unless the GPU has Capability::Rdna.
  NeedsRdna,
  /// Its kernel is empty where `__gfx11__` is defined.
  LacksGfx11Kernel,
  /// It multiplies blocks of small floats that share a scale (ScaleBlockSize).
  Microscaled,
  /// A has a scale for each row (ScaleBlockM is 1), and a tile may span several
  /// blocks of B's scales.
  ScalesRows,

  // When MfmaSelector may take the instructions of TargetInfo::DoubleRateK.
  // Without any of these, that is when K1 is long enough for them.
  /// `is_single_rate_mfma` is false for 8-bit floats if KPerBlock or the
  /// instruction is large.
  DoublesFloat8ByDepth,
  /// `is_single_rate_mfma` is false for any type of one byte if KPerBlock is
  /// large.
  DoublesBytesByDepth,
  /// `is_single_rate_mfma` is false for all 8-bit floats.
  AlwaysDoublesFloat8,
  /// `is_single_rate_mfma` is false for every type.
  AlwaysDoubles,
  /// `is_single_rate_mfma` is true for every type.
  NeverDoubles,

  // The tiling.
  /// It describes a kernel for waves of 64 (GridwiseGemm64) and one for waves
  /// of 32 (GridwiseGemm32).
  AnyWaveSize,
  /// It works out the repeat count along M from BlockSize, and ignores
  /// MXdlPerWave.
  DerivesM,
  /// It works out the repeat count along N from BlockSize (GetNXdlPerWave).
  DerivesN,
  /// It makes its gridwise GEMM for waves of 64 only if those fit the tile.
  SparesWave64,
  /// For waves of 32, it turns MPerXDL and NPerXDL of 32 into 16 where it can.
  ReshapesForWave32,
  /// MfmaSelector runs outside the kernel, for both wave sizes.
  SelectsOnHost,
  /// IsValidCompilationParameter leaves the kernel empty if
  /// CShuffleNXdlPerWavePerShuffle does not divide the repeats.
  SkipsUnevenShuffle,
  /// It lowers CShuffleNXdlPerWavePerShuffle to the repeats along N.
  ClampsShuffle,
  /// IsValidCompilationParameter leaves the kernel empty if K1 needs
  /// Capability::WideK1.
  LimitsK1,
  /// IsValidCompilationParameter leaves out a kernel that is too large for the
  /// GPU, or whose K does not suit the GPU's instruction.
  SkipsUnfit,
  /// Its launch bound is CK_MAX_THREAD_PER_BLOCK in every release.
  FixedLaunchBound,
  /// CheckValidity has a `static_assert` that K1 divides KPerBlock.
  AssertsKSplit,
  /// Its WMMA takes KPack from a single K1, and multiplies the types that it
  /// loads.
  PacksByK1,
  /// With a K1 of 16, WmmaK is 32.
  PacksTwoSteps,
  /// KPack is K1, even if the instruction takes more.
  KPackIsK1,
  /// It is defined only for equal AK1 and BK1.
  NeedsEqualK1,
  /// It raises K1 to the instruction's `k_per_blk`, but only for the tile in
  /// LDS.
  RaisesK1,

  // The copies.
  /// The tiles of A and B have a first dimension of 1, for KBatch.
  CopiesKBatch,
  /// Its copies are not given NumGemmKPrefetchStage, so they hold one tile.
  CopiesOneTile,
  /// It takes ABlockLdsExtraM as a number, and passes it on as a bool.
  NarrowsLdsPadding,
  /// B comes in the instruction's order (MakeBGridDescriptor_Preshuffled), and
  /// does not pass through LDS.
  PreshufflesB,
  /// An operand along K that only one wave needs does not pass through LDS
  /// (AEnableLds_auto).
  BypassesLds,
  /// AEnableLds_auto bypasses LDS only for vectors of 16 bytes, or for a single
  /// repeat.
  BypassesLdsIfWide,
  /// It reads A along K only if AEnableLds is false.
  AssumesBypassOfA,
  /// On gfx12, ABTransferWaveTiles may copy A and B, and takes none of the
  /// copies' arguments.
  CopiesByWaves,
  /// Without padding, it permutes a tile in LDS
  /// (make_xor_with_modulo_transform).
  SwizzlesLds,
  /// It permutes a tile in LDS row by row, with no MLdsLayer that joins rows
  /// into 128 bytes.
  SwizzlesSingleRows,
  /// With BlockGemmPipelineVersion::v4, it does not permute the tiles in LDS.
  PlainLdsInV4,
  /// Where the GPU has Capability::PaddedLds, it pads whatever ABlockLdsExtraM
  /// says.
  ForcesLdsPadding,
  /// The padding of ABlockLdsExtraM follows each row of M or N, and not each
  /// step along K.
  PadsLdsRows,
  /// Padding follows every 128 bytes of LDS, and is 4 elements long
  /// (ABlockLdsM1Padding).
  PadsLdsBanks,
  /// Its one pipeline (BlockwiseGemmXdlops_pipeline_v4) holds two copies of the
  /// tiles in LDS.
  DoublesLds,

  // The output.
  /// It has a kernel with InMemoryDataOperationEnum::AtomicAdd, for split-K.
  AddsAtomically,
  /// Its only kernel has InMemoryDataOperationEnum::AtomicAdd.
  OnlyAddsAtomically,
  /// It has a kernel with AtomicAdd only for PassThrough, and for vectors of
  /// whole words.
  AddsWholeWords,
  /// The blocks of a split K meet at barriers (RunWithZeroing): the first
  /// clears the output's tile, and only the last applies the output's
  /// operation.
  SplitsWithBarriers,
  /// Each call clears M x N elements of the output, and adds to them
  /// (BlockToCTileMap_GemmStreamK).
  StreamsK,
  /// Where it must, a second kernel (DeviceReduceInstance) sums the parts of K
  /// and applies the Ds.
  ReducesWorkspace,
  /// For a KBatch over 1, `hipMemsetAsync` clears only the first output of a
  /// batch.
  ClearsOneOutput,
  /// It never sets `BatchStrideRs_`, so all groups reduce into the first.
  MergesReductions,
  /// GetWorkSpaceSize leaves no room for the gaps of a strided output.
  PacksWorkspace,
  /// It writes a workspace of float in vectors of at most 4
  /// (WorkspaceInOutScalarPerVector).
  NarrowsStores,
  /// It lowers MaxTransposeTransferSrcScalarPerVector and its kin to what a
  /// thread has.
  NarrowsTransposes,
  /// A second kernel (GridwiseElementwise) combines four real products in
  /// vectors of 4 along N.
  CombinesProducts,
  /// The threads of its output cluster also reduce, so the cluster must have
  /// BlockSize threads.
  ReducesOutput,

  // The types.
  /// It builds its blockwise GEMM from ComputeTypeA alone.
  OperandsFromA,
  /// It passes B as a pointer to ADataType.
  OneOperandType,
  /// LDS holds AComputeDataType and BComputeDataType, and not the types in
  /// memory.
  StoresComputeTypes,
  /// AElementwiseOperation and BElementwiseOperation convert to the compute
  /// types.
  ConvertsOperands,
  /// A and B may each be a Tuple of tensors.
  TakesTuples,
  /// IsSupportedArgument accepts an AccDataType of 16 bits.
  HalfAccumulator,
  /// It does not compile with an EDataType of `bf8_t`.
  LacksBf8Output,
  /// It takes DsDataType, and works only if that is empty.
  LacksDTensors,
  /// It takes elementwise operations, and works only with PassThrough.
  PassThroughOnly,
  /// It gives its base class QsElementwiseOperation and RsElementwiseOperation
  /// in each other's place.
  SwapsReductionOperations,
  /// It makes operations of its own, in place of those that MakeArgument is
  /// given.
  DropsOperationState,

  // The layouts.
  /// It takes NGCHW and NGKHW (TransformConvNGCHWToNHWGC).
  ChannelsFirst,
  /// It can use a channels-first tensor as it is, with the GEMM's M and N
  /// swapped (CTranspose).
  InPlace,
  /// It transposes the tensors only if the weights are GKCYX too
  /// (is_NGCHW_GKCYX_NGKHW).
  TransposesWithWeights,
  /// With an ABlockTransferSrcVectorDim of 1, A's vectors run along the groups
  /// or, in place, along the pixels. In place, so do the output's.
  VectorsAlongGroups,
  /// It takes any ABlockTransferSrcVectorDim.
  VectorsAlongAny,
  /// It does not compile with a GemmSpec that pads M.
  LacksMPadding,
  /// It does not take an NDimSpatial of 1.
  Lacks1D,
  /// It takes only an NDimSpatial of 3.
  Only3D,
  /// ELayout and each of DsLayout must be RowMajor.
  NeedsRowMajorOutput,
  /// It describes every A or B by the first of AsLayout or BsLayout, and on XDL
  /// every D by ELayout.
  SharesLayouts,

  // The sizes of a problem.
  /// It takes a batch that is over 2 GB in parts (GetSplitedNSize).
  SplitsBatch,
  /// Of a batch that GetSplitedNSize splits, it computes only some parts if
  /// there are several groups.
  LosesSplitParts,
  /// It also cuts up single images (SplitConvProblem). Its D tensors are then
  /// like the output.
  SplitsImages,
  /// It takes several GEMMs in one call (DeviceBatchedGemm, DeviceGroupedGemm).
  Batched,
  /// It cuts the offset of a batch or group to `index_t`.
  NarrowsOffsets,
  /// It can give parts of K to different blocks (KBatch).
  SplitsK,
  /// It has only the kernel with HasMainKBlockLoop, and throws for a shorter K.
  NeedsMainLoop,
  /// CalculateHasMainK0BlockLoop is given K1 times too many tiles, so a main
  /// loop runs for any K.
  AssumesMainLoop,
  /// CalculateHasMainKBlockLoop is given only the tiles that K fills before it
  /// is padded.
  CountsFullTiles,
  /// It pads K whatever GemmSpec says.
  AlwaysPadsK,
  /// MKPadding pads K only in A, and NKPadding only in B.
  PadsKOfOneOperand,
  /// With one group, TransformConvBwdDataToGemm_v1 makes flat descriptors,
  /// which know neither a remainder of K1 nor a split batch.
  FlattensOneGroup,
  /// Its pipeline v3 always ends with two tiles, whatever
  /// CalculateKBlockLoopTailNum says.
  FixesPipelineTail,
  /// It pads only for MNPadding and MNKPadding, but believes every GemmSpec.
  PadsOnlyMN,

  // What only tilelint makes of it.
  /// CK has since removed it, or given it other parameters.
  Retired,
  /// `suggest` offers it unasked.
  Suggested,
  Last = Suggested
};

/// Traits and host checks together, since a release may bring either.
class TraitSet {
public:
  constexpr TraitSet() = default;
  constexpr TraitSet(Trait Member) : Traits(Member) {}
  constexpr TraitSet(HostCheck Member) : Checks(Member) {}
  constexpr TraitSet(std::initializer_list<TraitSet> Members) {
    for (const TraitSet &Each : Members)
      *this = *this | Each;
  }

  constexpr bool contains(Trait T) const { return Traits.contains(T); }
  constexpr bool contains(HostCheck C) const { return Checks.contains(C); }
  constexpr bool empty() const { return Traits.empty() && Checks.empty(); }
  constexpr bool within(TraitSet Other) const {
    return Traits.within(Other.Traits) && Checks.within(Other.Checks);
  }
  constexpr bool overlaps(TraitSet Other) const {
    return Traits.overlaps(Other.Traits) || Checks.overlaps(Other.Checks);
  }
  friend constexpr TraitSet operator|(TraitSet A, TraitSet B) {
    A.Traits = A.Traits | B.Traits;
    A.Checks = A.Checks | B.Checks;
    return A;
  }

private:
  EnumSet<Trait> Traits;
  EnumSet<HostCheck> Checks;
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TRAIT_H
