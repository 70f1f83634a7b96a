// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/rows/Assumptions.h"

using namespace tilelint::ck;

namespace tilelint::rows {

ParamSet assumeFromProblem(Instance &Set, Release CK, const Problem &Sizes) {
  ParamSet Assumed;
  auto Assume = [&](Param P, const Value &V) {
    if (Set[P].isKnown() || Set[P].isOmitted())
      return;
    Set[P] = V;
    Assumed.insert(P);
  };
  auto LayoutOf = [&](LayoutKind K) {
    return Value::of(Layout{K, Sizes.Rank}.tag());
  };
  Assume(Param::NDimSpatial, Value::of(Sizes.Rank));
  Assume(Param::ConvSpec, Value::of(ConvSpec::Default));
  if (Sizes.Type != DataType::Other)
    Assume(Param::ADataType, Value::of(Sizes.Type));

  Assume(Param::ALayout,
         LayoutOf(Sizes.Order == LayoutKind::Other ? LayoutKind::NHWGC
                                                   : Sizes.Order));
  LayoutKind Input = Layout::fromTag(Set[Param::ALayout][0]).Kind;
  bool IsFirst = Input == LayoutKind::NGCHW;
  // Only with these weights does every template transpose its tensors.
  Assume(Param::BLayout,
         LayoutOf(IsFirst && CK.contains(Feature::ChannelsFirstWeights)
                      ? LayoutKind::GKCYX
                      : LayoutKind::GKYXC));
  Assume(Param::ELayout,
         LayoutOf(IsFirst                      ? LayoutKind::NGKHW
                  : Input == LayoutKind::GNHWC ? LayoutKind::GNHWK
                                               : LayoutKind::NHWGK));

  Assume(Param::DsDataType, Value::list());
  Value LikeOutput = Value::list();
  while (LikeOutput.size() < Set[Param::DsDataType].size())
    LikeOutput.push(Set[Param::ELayout][0]);
  Assume(Param::DsLayout, LikeOutput);
  return Assumed;
}

} // namespace tilelint::rows
