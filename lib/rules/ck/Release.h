// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK's releases, as the features that they have.

#ifndef TILELINT_RULES_CK_RELEASE_H
#define TILELINT_RULES_CK_RELEASE_H

#include "../EnumSet.h"
#include "Support.h"

namespace tilelint::ck {

/// A change that CK has made since ROCm 5.7, and that some rule needs to know
/// about. One that took something away is named for what is left.
enum class Feature : std::uint8_t {
  /// Every release has this.
  Base,
  /// The Xdl template takes a batch of over 2 GB in parts.
  SplitBatches,
  Gfx12,
  /// The Xdl template computes every part of a split batch in every group.
  SoundXdlSplit,
  /// The layouts NGCHW and NGKHW.
  ChannelsFirstImages,
  /// It spells the name of gfx942's 16x16 instruction on int8_t rightly.
  Int8Builtin,
  OcpFloats,
  Gfx950,
  /// The type `pk_i4_t`, with the parameters PermuteA and PermuteB.
  PackedInt4,
  /// The GEMMs with a preshuffled B, and the first for a mixture of experts.
  PreshuffledGemms,
  /// The MX GEMMs count K in packed objects, and pack their scales.
  PackedMicroscaling,
  /// Some of the older XDL GEMMs take ComputeDataType.
  GemmComputeType,
  /// Loads of 3, 5, 6, 7 and 13 elements.
  SplitWidths,
  /// PassThrough converts int32_t to float and half_t.
  IntegerToFloat,
  /// Pipeline v4 prefetches three tiles, not four.
  ShallowV4,
  /// Pipeline v4 does not permute its tiles in LDS.
  UnswizzledV4,
  /// The GEMM with scales for A and B has one for each row of A.
  RowScales,
  /// D tensors are read element by element, whatever their widths.
  ScalarDReads,
  /// In backward weight, a vector may run on into the next tap of the filter.
  VectorsOverTaps,
  /// The backward convolutions pad their GEMM for Filter1x1Stride1Pad0 too.
  PaddedPointwise,
  /// A batch that cannot be split into parts of 2 GB is taken image by image.
  SingleImages,
  /// The layout GKCYX.
  ChannelsFirstWeights,
  /// As SoundXdlSplit, for Xdl V3.
  SoundV3Split,
  Float8Wmma,
  /// Xdl V3 and Large_Tensor compile with D tensors.
  DTensorsEverywhere,
  /// Tensors can be read or written channels-first, without a transposition.
  InPlaceLayouts,
  /// The V3 convolution builds on the GEMM that takes D tensors.
  MultipleDV3,
  /// Filter3x3 no longer needs NHWGC in the template that merges groups.
  AnyLayout3x3,
  /// Reduced tensors can be padded.
  PaddedReductions,
  /// The sizes of transposed tensors, and of V3's matrices, are checked.
  SizeChecks,
  /// An XDL template describes kernels for both wave sizes, and works out the
  /// repeat count along N from BlockSize.
  DerivedRepeat,
  DirectLoad,
  Tf32OnGfx950,
  /// Xdl V3 leaves out kernels with a K1 of 32 or more, except on gfx950.
  NarrowK1,
  /// The convolutions derive the count along M, and reshape 32x32 for wave32.
  DerivedM,
  /// The WMMA templates with block pipelines.
  PipelinedWmma,
  /// A vector_type of 32 native elements drops the value that it is made from.
  /// How long CK had that fault is not known.
  ZeroedVectors,
  /// The V3 convolutions take LargeTensors and NumGroupsToMerge.
  LargeTensorsParameter,
  /// The Xdl template merges groups that have several channels.
  MergedChannels,
  /// Along N, a merged group's channels are neighbours, and not the groups.
  MergedByGroup,
  /// That GPU, and with it WMMA on float.
  Gfx1250,
  /// A kernel that does not fit the GPU is left out, and is no error.
  SkippedKernels,
  /// A kernel's launch bound is its own BlockSize.
  OwnLaunchBound,
  /// PassThrough converts to and from any 8-bit float, and float to int32_t.
  GeneralPassThrough,
  /// Xdl V3 no longer limits its matrices to 2 GB.
  AnyGemmSize,
  WaveletModel,
  /// Backward data has a faster path for one group.
  FlatBackwardData,
  /// Some GEMMs refuse to split K on gfx12.
  NoGfx12Split,
  /// The XDL GEMMs and backward convolutions reshape 32x32 for wave32.
  ReshapedGemms,
  /// The parameter MinimumOccupancy, and those after it.
  OccupancyParameters,
  /// No release has these two. The user has raised CK_MAX_THREAD_PER_BLOCK to
  /// 512 at most, or beyond that.
  RaisedLaunchBound,
  LiftedLaunchBound,
  /// No release has this.
  Never,
  Last = Never,

  // The headers do not show these by themselves. Each came at about the time of
  // the feature that it equals.
  /// Backward weight takes NGCHW, and the widths of its transpositions.
  WeightTransposes = PackedInt4,
  BackwardWeightV3 = PackedInt4,
  BatchedMultiDV3 = PackedInt4,
  BScaleGemms = PackedInt4,
  /// The GEMM with D tensors gets HostCheck::TakesRaggedRows.
  RaggedMultiD = PackedInt4,
  /// The grouped split-K GEMM gets HostCheck::ChecksPackedOutput.
  PackedOutputCheck = PackedInt4,
  /// Backward weight asks `is_bf16_atomic_supported`.
  Bf16AtomicCheck = PackedInt4,
  /// The GEMM for experts with block scales takes IsSplitK.
  ExpertSplitK = GemmComputeType,
  /// The MultipleR convolution reduces each group by itself.
  GroupedReductions = PaddedReductions,
  /// The grouped GEMM in two stages takes strides, and a short K.
  SoundTwoStage = GemmComputeType,
  /// Backward weight takes DirectLoad and NumGroupsToMerge.
  BackwardDirectLoad = LargeTensorsParameter,
  /// The WMMA V3 convolution takes UseThreadTileTransfer.
  ThreadTileParameter = LargeTensorsParameter,
  /// Xdl V3 gets HostCheck::Checks3x3Channels.
  Checked3x3InV3 = LargeTensorsParameter,
  /// WMMA with an accumulator of 16 bits may compile for any type and GPU.
  HalfAccumulatorCalls = LargeTensorsParameter,
  /// The fault of ZeroedVectors may be mended.
  KeptVectors = LargeTensorsParameter
};

/// One state of CK's sources.
using Release = EnumSet<Feature>;

/// A year and a month, as in 202410.
using Month = Int;

/// The months of the oldest and the newest tree that the rules were measured
/// on, of the newest files that were read, and one that never comes.
inline constexpr Month FirstMeasured = 202410, LastMeasured = 202601,
                       LastRead = 202612, NoMonth = 999999;

struct FeatureInfo {
  Feature Key;
  /// It reached CK's main branch in one of these months, or between them. They
  /// decide what cannot be read from the headers. After LastMeasured they are
  /// estimates, of which only the order is known.
  Month Earliest, Latest;
};

inline constexpr FeatureInfo Features[] = {
    {Feature::Base, 0, 0},
    {Feature::SplitBatches, 202406, 202406},
    {Feature::Gfx12, 202406, 202409},
    {Feature::SoundXdlSplit, 202408, 202408},
    {Feature::ChannelsFirstImages, 202408, 202410},
    {Feature::Int8Builtin, 202411, 202412},
    {Feature::OcpFloats, 202412, 202412},
    {Feature::Gfx950, 202502, 202502},
    {Feature::PackedInt4, 202412, 202502},
    {Feature::PreshuffledGemms, 202502, 202507},
    {Feature::PackedMicroscaling, 202506, 202507},
    {Feature::GemmComputeType, 202412, 202508},
    {Feature::SplitWidths, 202412, 202510},
    {Feature::IntegerToFloat, 202412, 202510},
    {Feature::ShallowV4, 202503, 202506},
    {Feature::UnswizzledV4, 202412, 202510},
    {Feature::RowScales, 202412, 202510},
    {Feature::ScalarDReads, 202412, 202510},
    {Feature::VectorsOverTaps, 202412, 202510},
    {Feature::PaddedPointwise, 202412, 202510},
    {Feature::SingleImages, 202503, 202504},
    {Feature::ChannelsFirstWeights, 202503, 202504},
    {Feature::SoundV3Split, 202504, 202504},
    {Feature::Float8Wmma, 202504, 202506},
    {Feature::DTensorsEverywhere, 202505, 202507},
    {Feature::InPlaceLayouts, 202506, 202507},
    {Feature::MultipleDV3, 202507, 202508},
    {Feature::AnyLayout3x3, 202412, 202510},
    {Feature::PaddedReductions, 202412, 202510},
    {Feature::SizeChecks, 202412, 202510},
    {Feature::DerivedRepeat, 202509, 202509},
    {Feature::DirectLoad, 202510, 202510},
    {Feature::Tf32OnGfx950, 202511, 202512},
    {Feature::NarrowK1, 202511, 202512},
    {Feature::DerivedM, 202512, 202512},
    {Feature::PipelinedWmma, 202512, 202512},
    {Feature::ZeroedVectors, 202512, 202512},
    {Feature::LargeTensorsParameter, 202602, 202602},
    {Feature::MergedChannels, 202602, 202606},
    {Feature::MergedByGroup, 202602, 202606},
    {Feature::Gfx1250, 202605, 202605},
    {Feature::SkippedKernels, 202605, 202609},
    {Feature::OwnLaunchBound, 202605, 202609},
    {Feature::GeneralPassThrough, 202605, 202611},
    {Feature::AnyGemmSize, 202606, 202611},
    {Feature::WaveletModel, 202606, 202609},
    {Feature::FlatBackwardData, 202604, 202605},
    {Feature::NoGfx12Split, 202606, 202607},
    {Feature::ReshapedGemms, 202605, LastRead},
    {Feature::OccupancyParameters, 202605, LastRead},
    {Feature::RaisedLaunchBound, NoMonth, NoMonth},
    {Feature::LiftedLaunchBound, NoMonth, NoMonth},
    {Feature::Never, NoMonth, NoMonth}};

constexpr const FeatureInfo &infoOf(Feature F) {
  return Features[static_cast<int>(F)];
}

/// The releases that a copy of CK may be.
struct ReleaseRange {
  /// The features that it has for certain, and those that it may have.
  Release Oldest, Newest;

  constexpr ReleaseRange(Release Only) : Oldest(Only), Newest(Only) {}
  constexpr ReleaseRange(Release Oldest, Release Newest)
      : Oldest(Oldest), Newest(Newest) {}

  /// Any release from the end of \p From to the end of \p To.
  static constexpr ReleaseRange between(Month From, Month To) {
    Release Certain, Possible;
    for (const FeatureInfo &Info : Features) {
      if (Info.Latest <= From)
        Certain.insert(Info.Key);
      if (Info.Earliest <= To)
        Possible.insert(Info.Key);
    }
    return {Certain, Possible};
  }

  /// Narrowed, or moved, to the releases that have \p F.
  constexpr ReleaseRange with(Feature F) const {
    if (Oldest.contains(F))
      return *this;
    Month First = infoOf(F).Earliest;
    ReleaseRange Then = between(First, First > LastMeasured ? LastRead : First);
    return {Oldest | Then.Oldest | F,
            Newest.contains(F) ? Newest : Newest | Then.Newest};
  }

  constexpr bool isCertain() const { return Oldest == Newest; }

  /// Calls \p Visit with each release, newest first.
  template <typename Fn> constexpr void forEach(Fn Visit) const {
    Visit(Newest);
    if (!isCertain())
      withoutNewest().forEach(Visit);
  }

  constexpr ReleaseRange withoutNewest() const {
    Release Youngest;
    Month Since = 0;
    for (Feature F : Newest - Oldest) {
      if (infoOf(F).Earliest > Since) {
        Since = infoOf(F).Earliest;
        Youngest = {};
      }
      if (infoOf(F).Earliest == Since)
        Youngest.insert(F);
    }
    return {Oldest, Newest - Youngest};
  }
};

/// What some headers show of their release.
struct Evidence {
  Release Present = {}, Absent = {};

  constexpr void add(Feature F, bool IsPresent) {
    (IsPresent ? Present : Absent).insert(F);
  }
  constexpr void add(const Evidence &More) {
    Present = Present | More.Present;
    Absent = Absent | More.Absent;
  }

  /// What was read holds. The dates decide the rest, as far as they can.
  constexpr ReleaseRange releases() const {
    Month From = 0, To = LastRead;
    for (Feature F : Present)
      if (infoOf(F).Earliest != NoMonth)
        From = larger(From, infoOf(F).Earliest);
    Release Lacking;
    for (Feature F : Absent - Present) {
      // If something later is there, CK has only renamed what showed this.
      if (infoOf(F).Latest < From)
        continue;
      Lacking.insert(F);
      To = smaller(To, infoOf(F).Latest - 1);
    }
    // A release is older than that only if it shows it.
    if (To >= FirstMeasured)
      From = larger(From, FirstMeasured);
    ReleaseRange Dated = ReleaseRange::between(From, larger(From, To));
    return {(Dated.Oldest - Lacking) | Present,
            (Dated.Newest - Lacking) | Present};
  }
};

/// A value of the option `ck`.
struct Revision {
  Literal Name;
  /// As <tilelint/validation.hpp> takes it.
  int Number;
  /// It stands for any release from the end of one month to that of the other.
  Month From, To;

  constexpr ReleaseRange releases() const {
    return ReleaseRange::between(From, To);
  }
};

/// Oldest first.
inline constexpr Revision Revisions[] = {
    {"2024", 2024, FirstMeasured, FirstMeasured},
    // ROCm 6.4, 7.0 and 7.1.
    {"2025", 2025, 202502, 202508},
    // ROCm 7.2.
    {"2025-late", 202510, 202510, 202510},
    {"2026", 2026, LastMeasured, LastMeasured},
    {"latest", 9999, LastRead, LastRead}};

/// Null if there is none.
constexpr const Revision *revisionNamed(std::string_view Name) {
  for (const Revision &Each : Revisions)
    if (Each.Name == Name)
      return &Each;
  return nullptr;
}

/// What is assumed where there are no headers to look at. It also gives the
/// order of a row's arguments.
inline constexpr Release DefaultRelease =
    ReleaseRange::between(LastMeasured, LastMeasured).Newest;

/// The newest revision that \p CK has caught up with.
constexpr const Revision &revisionOf(Release CK) {
  const Revision *Nearest = Revisions;
  for (const Revision &Each : Revisions)
    if (Each.releases().Oldest.within(CK))
      Nearest = &Each;
  return *Nearest;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_RELEASE_H
