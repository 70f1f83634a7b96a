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
     .Details =
         "For a column-major output, swap A and B, or use a V3 template.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmMultipleD",
     .Illegal = "ELayout=ColumnMajor",
     .Legal = "ELayout=RowMajor"},
    {.Run = checkOutputLayout,
     .Templates = {.With = Trait::NeedsRowMajorOutput}}};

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
               LayoutKind::GKCYX) ||
      !C.has(Trait::BackwardWeight))
    return;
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
                "Backward weight needs the same kind for both, takes only GNWC "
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
