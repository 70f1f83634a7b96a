// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The layouts and paddings that CK treats specially.

#ifndef TILELINT_RULES_CK_LAYOUTS_H
#define TILELINT_RULES_CK_LAYOUTS_H

#include "Reader.h"

namespace tilelint::ck {

/// The layouts of a convolution's three tensors. The backward directions give
/// them other parts in the GEMM.
constexpr Param inputLayout(const Reader &R) {
  return R.has(Trait::BackwardData)     ? Param::ELayout
         : R.has(Trait::BackwardWeight) ? Param::BLayout
                                        : Param::ALayout;
}
constexpr Param inputType(const Reader &R) {
  return R.has(Trait::BackwardData)     ? Param::EDataType
         : R.has(Trait::BackwardWeight) ? Param::BDataType
                                        : Param::ADataType;
}
constexpr Param weightLayout(const Reader &R) {
  return R.has(Trait::BackwardWeight) ? Param::ELayout : Param::BLayout;
}
constexpr Param outputLayout(const Reader &R) {
  return inputLayout(R) == Param::ALayout ? Param::ELayout : Param::ALayout;
}

/// The input, the weights and the output have these kinds, all at one rank.
constexpr bool hasLayouts(Reader &R, LayoutKind OfInput, LayoutKind OfWeights,
                          LayoutKind OfOutput) {
  Layout Input = R.layout(inputLayout(R));
  if (Input.Kind != OfInput)
    return false;
  Layout Weights = R.layout(weightLayout(R)), Out = R.layout(outputLayout(R));
  return Weights.Kind == OfWeights && Out.Kind == OfOutput &&
         Weights.Rank == Input.Rank && Out.Rank == Input.Rank;
}

/// NHWGC, GKYXC and NHWGK, at any rank.
constexpr bool isChannelsLast(Reader &R) {
  return hasLayouts(R, LayoutKind::NHWGC, LayoutKind::GKYXC, LayoutKind::NHWGK);
}

/// NGCHW and NGKHW in two or three dimensions, in a template that takes them.
constexpr bool isChannelsFirst(Reader &R) {
  if (!R.has(Trait::ChannelsFirst))
    return false;
  Layout Input = R.layout(inputLayout(R));
  if (Input.Kind != LayoutKind::NGCHW || Input.Rank == 1)
    return false;
  if (!R.has(Feature::ChannelsFirstWeights))
    return hasLayouts(R, LayoutKind::NGCHW, LayoutKind::GKYXC,
                      LayoutKind::NGKHW);
  Layout Out = R.layout(outputLayout(R));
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

/// The GEMM's M and N are swapped, so that a channels-first E is written in
/// place.
constexpr bool swapsAxes(Reader &R) {
  if (!R.has(Trait::InPlace))
    return false;
  bool IsBackward = R.has(Trait::BackwardData);
  // Only an E that is known to be such makes the other layouts matter.
  bool Mixes = Layout::fromTag(R.peek(Param::ELayout)[0]).Kind ==
                   (IsBackward ? LayoutKind::NGCHW : LayoutKind::NGKHW) &&
               R.layout(Param::ALayout).Kind !=
                   (IsBackward ? LayoutKind::NGKHW : LayoutKind::NGCHW) &&
               R.layout(Param::ELayout).Rank > 1;
  return Mixes || readsInPlace(R);
}

/// Whether a GEMM's operand is contiguous along K.
constexpr bool liesAlongK(Reader &R, Side S) {
  return (R.layout(onSide(Param::ALayout, S)).Kind == LayoutKind::RowMajor) ==
         (S == SideA);
}

constexpr const GemmSpecInfo &padding(Reader &R) {
  if (R.info().Parameters.known().contains(Param::GemmSpec))
    return GemmSpecs[R.tag<int>(Param::GemmSpec)];
  return GemmSpecs[static_cast<int>(
      R[Param::DirectLoad] != 0 ? GemmSpec::MNKPadding : GemmSpec::Default)];
}
constexpr bool pads(Reader &R, Side Axis) {
  if (R.has(Param::PadsM))
    return R[onSide(Param::PadsM, Axis)] != 0;
  return Axis == SideA ? padding(R).PadsM : padding(R).PadsN;
}

constexpr bool needsTranspose(Reader &R) {
  return isChannelsFirst(R) && !readsInPlace(R);
}

/// Whether the kernel reads a channels-first A, which is contiguous along M.
constexpr bool readsPixels(Reader &R) {
  LayoutKind First =
      R.has(Trait::BackwardData) ? LayoutKind::NGKHW : LayoutKind::NGCHW;
  return R.has(Trait::InPlace) && R.layout(Param::ALayout).Kind == First &&
         R.layout(Param::ALayout).Rank > 1 && !needsTranspose(R);
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_LAYOUTS_H
