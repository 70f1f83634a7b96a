// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the layouts that the GEMMs and the backward convolutions take.

#ifndef TILELINT_RULES_CK_GEMM_LAYOUTRULES_H
#define TILELINT_RULES_CK_GEMM_LAYOUTRULES_H

#include "../Checker.h"
#include "../Layouts.h"

namespace tilelint::ck {

constexpr void checkOutputLayout(Checker &C) {
  if (C.layout(Param::ELayout).Kind != LayoutKind::RowMajor)
    return C.fail(Param::ELayout, Effect::NeverSelected,
                  "this template writes only RowMajor");
  for (Int I = 0; I < smaller(C.count(Param::DsDataType), Value::Capacity); ++I)
    if (C.layout(Param::DsLayout, I).Kind != LayoutKind::RowMajor)
      return C.fail(Param::DsLayout, Effect::NeverSelected,
                    "this template takes only RowMajor D tensors");
}

inline constexpr ArgumentRule OutputLayoutRule = {
    {.Name = "tilelint-ck-output-layout",
     .Summary = "The output and the D tensors are row-major where the template "
                "needs that.",
     .Consequence = "The set compiles, and then refuses every problem.",
     .Details = "For a column-major output, swap A and B, and write the "
                "transpose row-major.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmMultipleD",
     .Illegal = "ELayout=ColumnMajor",
     .Legal = "ELayout=RowMajor"},
    {.Run = checkOutputLayout,
     .Templates = {.With = Trait::NeedsRowMajorOutput}}};

constexpr void checkSharedLayout(Checker &C) {
  for (Param Tuple : {Param::ALayout, Param::BLayout, Param::DsLayout}) {
    if (Tuple == Param::DsLayout && !C.has(Trait::Xdl))
      return;
    Param Leader = Tuple == Param::DsLayout ? Param::ELayout : Tuple;
    for (Int I = 0; I < smaller(C.count(Tuple), Value::Capacity); ++I)
      if (Layout Used = C.layout(Leader); C.layout(Tuple, I).Kind != Used.Kind)
        return C.fail(Tuple, Effect::WrongResults,
                      "this template reads each of them as {}, like {}",
                      Used.name(),
                      Leader == Tuple ? "the first" : "the output");
  }
}

inline constexpr ArgumentRule SharedLayoutRule = {
    {.Name = "tilelint-ck-shared-layout",
     .Summary = "In a GEMM of several A and B tensors, those of one kind "
                "have one layout.",
     .Consequence = "The set compiles, but it reads a tensor in another's "
                    "layout, and the results are wrong.",
     .Details = "Each A has the layout of the first, and each B likewise. On "
                "XDL, each D has that of the output.",
     .Upstream = "DeviceGemmMultipleABD_Xdl_CShuffle",
     .Options = "ck=2026 target=gfx942",
     .Given = "MultiABD DsDataType=Tuple<half_t> CElementwiseOperation=Add",
     .Illegal = "DsLayout=Tuple<ColumnMajor>",
     .Legal = "DsLayout=Tuple<RowMajor>"},
    {.Run = checkSharedLayout, .Templates = {.With = Trait::SharesLayouts}}};

/// Backward data transposes its tensors only if both images are channels-first.
constexpr void checkMixedLayouts(Checker &C) {
  for (Param P : {Param::ALayout, Param::BLayout, Param::ELayout}) {
    LayoutKind Given = C.layout(P).Kind;
    if ((Given == LayoutKind::NGKHW || Given == LayoutKind::GKCYX ||
         Given == LayoutKind::NGCHW) &&
        !isChannelsFirst(C) &&
        C.tag<ConvSpec>(Param::ConvSpec) != ConvSpec::Filter1x1Stride1Pad0)
      return C.fail(P, Effect::Error,
                    "with {}, both {} and {} must have their channels first",
                    Param::ConvSpec, Param::ALayout, Param::ELayout);
  }
}

constexpr void checkBackwardLayout(Checker &C) {
  Int Rank = C[Param::NDimSpatial];
  Param Input = inputLayout(C), Output = outputLayout(C),
        Weights = weightLayout(C);
  bool TakesFirst = C.has(Trait::ChannelsFirst);
  auto Require = [&](Param P, LayoutKind Last, LayoutKind GroupsFirst,
                     LayoutKind First) {
    Layout Given = C.layout(P);
    if (Given.Rank == Rank &&
        (Given.Kind == Last || Given.Kind == GroupsFirst ||
         (TakesFirst && Given.Kind == First)))
      return true;
    C.fail(P, Effect::Unusable, "{} must be {}{}{} in {}-D", P,
           Layout{Last, Rank}.name(),
           Last == GroupsFirst
               ? Text()
               : formatText(" or {}", Layout{GroupsFirst, Rank}.name()),
           TakesFirst ? formatText(" or {}", Layout{First, Rank}.name())
                      : Text(),
           Rank);
    return false;
  };
  if (Rank < 1 || Rank > 3 ||
      !Require(Input, LayoutKind::NHWGC, LayoutKind::GNHWC,
               LayoutKind::NGCHW) ||
      !Require(Output, LayoutKind::NHWGK, LayoutKind::GNHWK,
               LayoutKind::NGKHW) ||
      !Require(Weights, LayoutKind::GKYXC, LayoutKind::GKYXC,
               LayoutKind::GKCYX))
    return;
  if (C.has(Trait::BackwardWeight) || C.has(Trait::PacksByK1))
    for (Int I = 0; I < smaller(C.count(Param::DsLayout), Value::Capacity); ++I)
      if (C.layout(Param::DsLayout, I).tag() != C.layout(Param::ELayout).tag())
        return C.fail(Param::DsLayout, Effect::Error, "{} may hold only {}",
                      Param::DsLayout, Param::ELayout);
  if (C.has(Trait::BackwardData))
    return checkMixedLayouts(C);
  if (isChannelsFirst(C) &&
      C.type(Param::ADataType) != C.type(Param::BDataType))
    return C.fail(Input, Effect::Error,
                  "with their channels first, {} must equal {}",
                  Param::ADataType, Param::BDataType);
  bool GroupsFirst =
      hasLayouts(C, LayoutKind::GNHWC, LayoutKind::GKYXC, LayoutKind::GNHWK);
  if (!GroupsFirst && !isChannelsLast(C) && !isChannelsFirst(C))
    C.fail(Output, Effect::Unusable, "{}, {} and {} do not go together", Input,
           Weights, Output);
  else if (GroupsFirst && C.has(Param::GroupsToMerge))
    C.fail(Input, Effect::NeverSelected,
           "the templates with two stages do not take the groups first");
  else if (!GroupsFirst && Rank == 1 && !C.has(Trait::Dl))
    C.fail(Input, Effect::NeverSelected,
           "in one dimension, this template takes only GNWC");
}

inline constexpr ArgumentRule BackwardLayoutRule = {
    {.Name = "tilelint-ck-backward-layout",
     .Summary =
         "A backward convolution's layouts suit their tensors and its rank.",
     .Consequence = "CK does not compile the set, or refuses every problem.",
     .Details = "The input is NHWGC or GNHWC, and the output likewise. Some "
                "templates also take NGCHW and NGKHW, with GKYXC or GKCYX. "
                "Backward data mixes them with the others only for "
                "Filter1x1Stride1Pad0. Backward weight needs the same kind for "
                "both, takes only GNWC "
                "in one dimension, and in two stages does not take GNHWC.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026 target=gfx942",
     .Given = "BwdWeight",
     .Illegal = "OutLayout=GNHWK",
     .Legal = "OutLayout=NHWGK"},
    {.Run = checkBackwardLayout,
     .Templates = {.Without = Trait::Gemm, .Taking = Param::ALayout}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_LAYOUTRULES_H
