// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on which way the vectors of a grouped forward convolution run. A
/// vector is neighbours in memory, whichever dimension it is filed along.

#ifndef TILELINT_RULES_CK_DIRECTIONRULES_H
#define TILELINT_RULES_CK_DIRECTIONRULES_H

#include "TransferRules.h"

namespace tilelint::ck {

/// Whether IsSupportedArgument takes some problem with vectors along \p Dim.
constexpr bool acceptsVectorDim(Checker &C, Int Dim) {
  if (C.side() == SideB)
    return Dim == 2;
  if (Dim < 0 || Dim > 2)
    return false;
  if (readsPixels(C))
    return Dim == 1 || C[Param::ASrcWidth] == 1;
  if (Dim == 2 || C.has(Trait::VectorsAlongAny))
    return true;
  return Dim == 1 && C.has(Trait::VectorsAlongGroups) &&
         (isChannelsLast(C) || isChannelsFirst(C));
}

constexpr void checkVectorDim(Checker &C) {
  Param Dim = C.own(Param::ASrcVectorDim);
  Int Written = C[Dim];
  if (acceptsVectorDim(C, Written)) {
    if (Written == 0 && C[Param::ASrcWidth] > 1 && !isContiguous(C, SideA, 0))
      C.fail(Dim, Effect::WrongResults, "the channels lie along dimension 2");
    return;
  }
  Reader Aside = C.aside();
  Value Slice = sliceOf(transferTile(Aside, C.side()),
                        Aside.sequence(C.own(Param::ACluster)));
  Int Width = loadWidth(Aside, C.side());
  bool Compiles =
      Written >= 0 && Written <= 3 &&
      (usesDirectLoad(Aside) ? Width == 1 : divides(Width, Slice[Written]));
  Effect Happens = Compiles ? Effect::NeverSelected : Effect::KernelError;
  if (C.side() == SideA && Written >= 0 && Written <= 2 && readsPixels(C))
    return C.fail(Dim, Happens, "{} must be 1, along the pixels of {}", Dim,
                  Param::ALayout);
  C.fail(Dim, Happens, "{} must be 2{}", Dim,
         C.side() == SideA && C.has(Trait::VectorsAlongGroups)
             ? ", or 1 with NHWGC or NGCHW layouts"
             : "");
}

inline constexpr ArgumentRule VectorDimRule = {
    {.Name = "tilelint-ck-vector-dim",
     .Summary = "Vectors run along the channels.",
     .Consequence = "With another dimension, the set refuses every problem, "
                    "does not compile, or gives wrong results.",
     .Details =
         "The source vector dimension is 2. For A, the Xdl template also takes "
         "1 with NHWGC or NGCHW layouts, and Wmma V3 takes 0 and 1. Along 0, "
         "only scalars are right, unless `AK1` is 1. An NGCHW input that is "
         "not transposed has its vectors along 1.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "BBlockTransferSrcVectorDim=3",
     .Legal = "BBlockTransferSrcVectorDim=2"},
    {.Run = checkVectorDim,
     .Templates = {.With = Trait::Matrix},
     .Scopes = PerAxis}};

constexpr void checkGroupVectorOfOutput(Checker &C) {
  if (C[Param::GroupsToMerge] == 1 || C[Param::EWidth] == 1 ||
      (C.has(Feature::MergedByGroup) && !C.has(Trait::BackwardWeight)))
    return;
  C.because("neighbours along N belong to different groups");
  C.fail(Param::EWidth,
         C.has(Trait::BackwardWeight) ? Effect::NeverSelected
                                      : Effect::WrongResults,
         "with {}, {} must be 1", Param::GroupsToMerge, Param::EWidth);
}

constexpr void checkGroupVector(Checker &C) {
  if (isOutput(C))
    return checkGroupVectorOfOutput(C);
  Param Width = C.own(Param::ASrcWidth), Dim = C.own(Param::ASrcVectorDim);
  if (C[Dim] != 1 || divides(C[Width], C[Param::GroupsToMerge]))
    return;
  if (C.has(Trait::BackwardWeight) ? C[Param::GroupsToMerge] == 1
                                   : C.side() == SideB || readsPixels(C))
    return;
  C.because(
      "along that dimension, only the merged groups are neighbours in memory");
  C.fail(Width, Effect::WrongResults, "with {}, {} must divide {}", Dim, Width,
         Param::GroupsToMerge);
}

inline constexpr ArgumentRule GroupVectorRule = {
    {.Name = "tilelint-ck-group-vector",
     .Summary =
         "A vector that runs over groups stays within those that are merged.",
     .Consequence = "The set compiles, but its vectors mix up groups, channels "
                    "and pixels, and the results are wrong.",
     .Details = "Merged groups are the innermost part of the GEMM's M and N. "
                "So a source vector along dimension 1 divides "
                "`NumGroupsToMerge`, though CK compares it only with G. "
                "The output's groups are K elements apart, so its width is 1. "
                "Backward weight refuses any other. The latest CK lets the "
                "forward convolutions write vectors of channels.",
     .Upstream =
         "TransformConvFwdToGemm::MakeADescriptor_M_K and MakeCDescriptor_M_N",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl NumGroupsToMerge=4",
     .Illegal = "CDEBlockTransferScalarPerVector_NPerBlock=2",
     .Legal = "CDEBlockTransferScalarPerVector_NPerBlock=1"},
    {.Run = checkGroupVector,
     .Templates = {.Taking = Param::GroupsToMerge},
     .Scopes = PerTransfer | OnOutput}};

constexpr void checkPixelVector(Checker &C) {
  if (C.count(Param::DsDataType) == 0 || !swapsAxes(C))
    return;
  for (Int I = 0; I < smaller(C.count(Param::DsLayout), Value::Capacity); ++I)
    if (!C.has(Trait::BackwardData) &&
        C.layout(Param::DsLayout, I).Kind != LayoutKind::Bias)
      return C.fail(Param::DsLayout, Effect::Error,
                    "where {} is written in place, {} may hold only G_K",
                    Param::ELayout, Param::DsLayout);
  if (C.width(outputWidthParam(C)) == 1)
    return;
  C.because("the output's vectors run along its pixels, and the D tensors are "
            "read with them");
  C.fail(outputWidthParam(C), Effect::WrongResults,
         "with {}, {} must be read in scalars", Param::ELayout,
         Param::DsLayout);
}

inline constexpr ArgumentRule PixelVectorRule = {
    {.Name = "tilelint-ck-pixel-vector",
     .Summary = "A channels-first output that is written in place has vectors "
                "only if it has no D tensors.",
     .Consequence = "The set compiles, but it reads the D tensors across their "
                    "layout, and the results are wrong.",
     .Details = "CK takes only D tensors that have their channels last, and "
                "forward only G_K. It "
                "reads them with the output's vectors.",
     .Upstream = "CTranspose",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl ELayout=NGKHW DsLayout=Tuple<G_K> DsDataType=Tuple<half_t> "
              "CDEElementwiseOperation=AddRelu",
     .Illegal = "CDEBlockTransferScalarPerVector_NPerBlock=2",
     .Legal = "CDEBlockTransferScalarPerVector_NPerBlock=1"},
    {.Run = checkPixelVector,
     .Templates = {.With = Trait::InPlace},
     .Scopes = OnOutput}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_DIRECTIONRULES_H
