// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK's releases, as the features that they have.

#ifndef TILELINT_RULES_CK_RELEASE_H
#define TILELINT_RULES_CK_RELEASE_H

#include "../EnumSet.h"
#include "Support.h"

namespace tilelint::ck {

/// A change that CK has made since October 2024, and that some rule needs to
/// know about. One that took something away is named for what is left.
enum class Feature : std::uint8_t {
  /// Every release has this.
  Base,
  OcpFloats,
  /// Loads of 3, 5, 6, 7 and 13 elements.
  SplitWidths,
  /// PassThrough converts int32_t to float and half_t.
  IntegerToFloat,
  Gfx950,
  Float8Wmma,
  /// The layout GKCYX.
  ChannelsFirstWeights,
  /// Tensors can be read or written channels-first, without a transposition.
  InPlaceLayouts,
  /// The V3 convolution builds on the GEMM that takes D tensors.
  MultipleDV3,
  /// Templates that split images take D tensors.
  SplitDTensors,
  /// Filter3x3 no longer needs NHWGC in the template that merges groups.
  AnyLayout3x3,
  /// Reduced tensors can be padded.
  PaddedReductions,
  /// Pipeline v4 prefetches three tiles, not four.
  ShallowV4,
  /// A batch that cannot be split into parts of 2 GB is taken image by image.
  SingleImages,
  /// The sizes of transposed tensors, and of V3's matrices, are checked.
  SizeChecks,
  /// An XDL template describes kernels for both wave sizes, and works out one
  /// repeat count from BlockSize.
  DerivedRepeat,
  DirectLoad,
  /// The convolutions derive the count along M, and reshape 32x32 for wave32.
  DerivedM,
  /// The WMMA templates with block pipelines.
  PipelinedWmma,
  /// Parameters that were added after January 2026.
  LaterParameters,
  /// No release has this.
  Never,
  Last = Never
};

/// One state of CK's sources.
using Release = EnumSet<Feature>;

/// A year and a month, as in 202410.
using Month = Int;

struct FeatureInfo {
  Feature Key;
  /// It reached CK's main branch in one of these months, or between them.
  Month Earliest, Latest;
};

inline constexpr FeatureInfo Features[] = {
    {Feature::Base, 0, 0},
    {Feature::OcpFloats, 202412, 202412},
    {Feature::SplitWidths, 202412, 202508},
    {Feature::IntegerToFloat, 202412, 202508},
    {Feature::Gfx950, 202412, 202508},
    {Feature::Float8Wmma, 202412, 202508},
    {Feature::ChannelsFirstWeights, 202412, 202508},
    {Feature::InPlaceLayouts, 202412, 202508},
    {Feature::MultipleDV3, 202412, 202508},
    {Feature::SplitDTensors, 202412, 202508},
    {Feature::AnyLayout3x3, 202412, 202512},
    {Feature::PaddedReductions, 202412, 202512},
    {Feature::ShallowV4, 202412, 202512},
    {Feature::SingleImages, 202412, 202512},
    {Feature::SizeChecks, 202412, 202512},
    {Feature::DerivedRepeat, 202508, 202509},
    {Feature::DirectLoad, 202510, 202510},
    {Feature::DerivedM, 202512, 202512},
    {Feature::PipelinedWmma, 202512, 202512},
    {Feature::LaterParameters, 202602, 202612},
    {Feature::Never, 999999, 999999}};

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
    ReleaseRange Then = between(infoOf(F).Earliest, infoOf(F).Earliest);
    return {Oldest | Then.Oldest | F,
            Newest.contains(F) ? Newest : Newest | Then.Newest};
  }

  /// The release in this range before \p Later, which is not the oldest.
  constexpr Release before(Release Later) const {
    Release Youngest;
    Month Since = 0;
    for (Feature F : Later - Oldest) {
      if (infoOf(F).Earliest > Since) {
        Since = infoOf(F).Earliest;
        Youngest = {};
      }
      if (infoOf(F).Earliest == Since)
        Youngest.insert(F);
    }
    return Later - Youngest;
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
    Month From = 0, To = infoOf(Feature::Never).Earliest - 1;
    for (Feature F : Present)
      From = larger(From, infoOf(F).Earliest);
    for (Feature F : Absent - Present)
      To = smaller(To, infoOf(F).Latest - 1);
    ReleaseRange Dated = ReleaseRange::between(From, larger(From, To));
    return {(Dated.Oldest - Absent) | Present,
            (Dated.Newest - Absent) | Present};
  }
};

/// A value of the option `ck`.
struct Revision {
  Literal Name, Title;
  /// It stands for any release from the end of one month to that of the other.
  Month From, To;

  constexpr ReleaseRange releases() const {
    return ReleaseRange::between(From, To);
  }
};

/// Oldest first.
inline constexpr Revision Revisions[] = {
    {"2024", "October 2024", 202410, 202410},
    {"2026", "January 2026", 202601, 202601}};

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
    revisionNamed("2026")->releases().Newest;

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
