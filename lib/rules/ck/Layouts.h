// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The layouts and paddings that CK treats specially.

#ifndef TILELINT_RULES_CK_LAYOUTS_H
#define TILELINT_RULES_CK_LAYOUTS_H

#include "Reader.h"

namespace tilelint::ck {

/// A, B and E have these kinds, all at one rank.
constexpr bool hasLayouts(Reader &R, LayoutKind A, LayoutKind B, LayoutKind E) {
  Layout Input = R.layout(Param::ALayout);
  if (Input.Kind != A)
    return false;
  Layout Weights = R.layout(Param::BLayout), Out = R.layout(Param::ELayout);
  return Weights.Kind == B && Out.Kind == E && Weights.Rank == Input.Rank &&
         Out.Rank == Input.Rank;
}

/// NHWGC, GKYXC and NHWGK, at any rank.
constexpr bool isChannelsLast(Reader &R) {
  return hasLayouts(R, LayoutKind::NHWGC, LayoutKind::GKYXC, LayoutKind::NHWGK);
}

/// NGCHW and NGKHW in two or three dimensions, in a template that takes them.
constexpr bool isChannelsFirst(Reader &R) {
  if (!R.has(Trait::ChannelsFirst))
    return false;
  Layout Input = R.layout(Param::ALayout);
  if (Input.Kind != LayoutKind::NGCHW || Input.Rank == 1)
    return false;
  if (!R.has(Feature::ChannelsFirstWeights))
    return hasLayouts(R, LayoutKind::NGCHW, LayoutKind::GKYXC,
                      LayoutKind::NGKHW);
  Layout Out = R.layout(Param::ELayout);
  return Out.Kind == LayoutKind::NGKHW && Out.Rank == Input.Rank;
}

/// The kernel reads channels-first tensors as they are, with the GEMM's M and
/// N swapped, instead of transposing them into a workspace.
constexpr bool readsInPlace(Reader &R) {
  return R.has(Trait::InPlace) && R[Param::ASrcVectorDim] == 1 &&
         R[Param::GroupsToMerge] == 1 &&
         R.tag<ConvSpec>(Param::ConvSpec) == ConvSpec::Filter1x1Stride1Pad0 &&
         isChannelsFirst(R);
}

/// The GEMM's M and N are swapped, so that an NGKHW output is written in place.
constexpr bool swapsAxes(Reader &R) {
  // Only an output that is known to be NGKHW makes the other layouts matter.
  bool Mixes =
      R.has(Trait::InPlace) &&
      Layout::fromTag(R.peek(Param::ELayout)[0]).Kind == LayoutKind::NGKHW &&
      R.layout(Param::ALayout).Kind != LayoutKind::NGCHW &&
      R.layout(Param::ELayout).Rank > 1;
  return Mixes || readsInPlace(R);
}

constexpr const GemmSpecInfo &padding(Reader &R) {
  if (R.has(Param::GemmSpec))
    return GemmSpecs[R.tag<int>(Param::GemmSpec)];
  return GemmSpecs[static_cast<int>(
      R[Param::DirectLoad] != 0 ? GemmSpec::MNKPadding : GemmSpec::Default)];
}
constexpr bool pads(Reader &R, Side Axis) {
  return Axis == SideA ? padding(R).PadsM : padding(R).PadsN;
}

constexpr bool needsTranspose(Reader &R) {
  return isChannelsFirst(R) && !readsInPlace(R);
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_LAYOUTS_H
