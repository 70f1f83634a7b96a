// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The GEMMs that a problem becomes, in the templates of this folder.

#ifndef TILELINT_RULES_CK_GEMM_SHAPES_H
#define TILELINT_RULES_CK_GEMM_SHAPES_H

#include "../problem/GemmRules.h"
#include "../problem/ShapeRules.h"

namespace tilelint::ck {

/// Before any padding.
struct GemmShape {
  Int M, N, K;

  constexpr Int extent(Side Axis) const { return Axis == SideA ? M : N; }
};

/// Backward data is one GEMM for each phase of the stride. This is one axis's
/// share of them.
struct Phases {
  /// The positions that each covers.
  Int Positions;
  /// The filter's taps in a phase. Some phases have one fewer.
  Int MostTaps, FewestTaps;
};

constexpr Phases phasesOf(const Axis &A) {
  Int Count = leastCommonMultiple(A.Stride, A.Dilation) / A.Dilation;
  Int All =
      A.Output + roundUp(A.Dilation * (A.Filter - 1), A.Stride) / A.Stride;
  Int First = larger(A.LeftPad - A.Dilation * (Count - 1), 0) / A.Stride;
  Int Last =
      smaller(All, roundUp(A.LeftPad + A.Input - 1, A.Stride) / A.Stride + 1);
  return {larger(Last - First, 1), roundUp(A.Filter, Count) / Count,
          larger(A.Filter / Count, 1)};
}

template <typename Fn> constexpr void forEachPhase(Fitter &F, Fn Use) {
  const Problem &P = F.sizes();
  // Without groups, CK drops the channels that do not fill a K1.
  Int K = P.K - (F.has(Param::ALayout) ? 0 : P.K % F.k1(SideA));
  if (F.tag<ConvSpec>(Param::ConvSpec) == ConvSpec::Filter1x1Stride1Pad0)
    return Use(GemmShape{times(P.N, P.volume(&Axis::Output)), P.C, K});
  F.readFilter();
  for (unsigned Choice = 0; Choice < 1U << P.Rank; ++Choice) {
    GemmShape Shape = {P.N, P.C, K};
    for (Int I = 0; I < P.Rank; ++I) {
      Phases Along = phasesOf(P.Axes[I]);
      Shape.M = times(Shape.M, Along.Positions);
      Shape.K = times(Shape.K, (Choice >> I & 1) != 0 ? Along.FewestTaps
                                                      : Along.MostTaps);
    }
    Use(Shape);
  }
}

template <typename Fn> constexpr void forEachShape(Fitter &F, Fn Use) {
  const Problem &P = F.sizes();
  if (P.isGemm())
    // An MX GEMM counts K in packed objects.
    return Use(GemmShape{P.M, P.N,
                         F.has(Trait::Microscaled)
                             ? P.K / packingOf(F.type(Param::ADataType))
                             : P.K});
  if (F.has(Trait::BackwardData))
    return forEachPhase(F, Use);
  F.readFilter();
  Int Pixels = times(P.N, P.volume(&Axis::Output)),
      Taps = times(P.C, P.volume(&Axis::Filter));
  Int Groups = F[Param::GroupsToMerge];
  Use(F.has(Trait::BackwardWeight)
          ? GemmShape{times(P.K, Groups), times(Taps, Groups), Pixels}
          : GemmShape{Pixels, P.K, Taps});
}

/// Which of the GEMM's sizes the template pads to whole tiles.
struct Padded {
  bool M, N, K;
};

constexpr bool isPointwise(Reader &R) {
  return R.tag<ConvSpec>(Param::ConvSpec) == ConvSpec::Filter1x1Stride1Pad0;
}

/// In 2024, backward weight pads a size that fills its tiles by one more.
constexpr bool padsWholeTiles(Reader &R) {
  return !R.has(Feature::PaddedPointwise) && !isPointwise(R);
}

constexpr Padded paddedSizes(Reader &R) {
  if (R.has(Trait::BackwardWeight)) {
    bool PadsMN = !isPointwise(R) || R.has(Trait::Dl) ||
                  (!R.has(Trait::PacksByK1) && R.has(Feature::PaddedPointwise));
    return {PadsMN, PadsMN, true};
  }
  if (R.has(Trait::PlainConvFwd))
    return {true, false,
            R.has(Param::MShuffle) &&
                R.tag<ConvSpec>(Param::ConvSpec) == ConvSpec::OddC};
  if (R.has(Param::PadsM))
    return {pads(R, SideA), pads(R, SideB),
            R.has(Feature::PaddedPointwise) || !isPointwise(R)};
  const GemmSpecInfo &Asked = padding(R);
  if (R.has(Trait::Dl))
    return {Asked.Key == GemmSpec::MNPadding, Asked.Key == GemmSpec::MNPadding,
            false};
  if (R.has(Trait::PadsOnlyMN) && !(Asked.PadsM && Asked.PadsN))
    return {false, false, false};
  return {Asked.PadsM, Asked.PadsN,
          R.has(Trait::AlwaysPadsK) || (Asked.PadsK && !R.has(Trait::Dpp))};
}

/// Whether N and K must be whole tiles, padded or not.
constexpr bool needsWholeTiles(const Reader &R) {
  return R.has(Trait::PreshufflesB) || R.has(Trait::MixtureOfExperts);
}

constexpr bool takesTilesInPairs(Reader &R) {
  return R.tag<Pipeline>(Param::GridPipeline) == Pipeline::V2 ||
         (R.uses(Param::PrefetchStages) && R[Param::PrefetchStages] == 2);
}

/// Whether an operand's vectors are meant to run along K.
constexpr bool readsAlongK(Reader &R, Side S) {
  return R.has(Trait::Contraction) ? R[onSide(Param::ASrcVectorDim, S)] == 2
                                   : liesAlongK(R, S);
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_SHAPES_H
