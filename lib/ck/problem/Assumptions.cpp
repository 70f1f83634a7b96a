// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/Assumptions.h"
#include "rules/ck/problem/ShapeRules.h"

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
  Reader R(Set, {CK});
  if (!Sizes.Tasks.contains(taskOf(Set.info())))
    return Assumed;
  if (Sizes.Type != DataType::Other)
    Assume(inputType(R), Value::of(Sizes.Type));
  if (Sizes.isGemm()) {
    const Matrix *Given = Sizes.Matrices;
    for (Param P : {Param::ALayout, Param::BLayout, Param::ELayout})
      if (LayoutKind Order = Given++->Order; Order != LayoutKind::Other)
        Assume(P, Value::of(Layout{Order, 1}.tag()));
    return Assumed;
  }
  Assume(Param::NDimSpatial, Value::of(Sizes.Rank));
  Assume(Param::ConvSpec, Value::of(ConvSpec::Default));

  Assume(inputLayout(R),
         LayoutOf(Sizes.Order == LayoutKind::Other ? LayoutKind::NHWGC
                                                   : Sizes.Order));
  LayoutKind Input = Layout::fromTag(Set[inputLayout(R)][0]).Kind;
  bool IsFirst = Input == LayoutKind::NGCHW;
  // Only with these weights does every template transpose its tensors.
  Assume(weightLayout(R),
         LayoutOf(IsFirst && CK.contains(Feature::ChannelsFirstWeights)
                      ? LayoutKind::GKCYX
                      : LayoutKind::GKYXC));
  Assume(outputLayout(R),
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
