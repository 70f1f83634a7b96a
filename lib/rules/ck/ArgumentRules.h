// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on one argument by itself.

#ifndef TILELINT_RULES_CK_ARGUMENTRULES_H
#define TILELINT_RULES_CK_ARGUMENTRULES_H

#include "Checker.h"
#include "Geometry.h"

namespace tilelint::ck {

inline constexpr ScopeSet PerPart = Once | PerTransfer | OnOutput;

namespace detail {
template <typename Predicate> constexpr ParamSet paramsWhere(Predicate Holds) {
  ParamSet Set;
  for (const ParamInfo &Info : Params)
    if (Holds(Info))
      Set.insert(Info.Key);
  return Set;
}
constexpr ParamSet paramsOf(Part Wanted) {
  return paramsWhere([Wanted](const ParamInfo &Info) {
    return Info.Decides.Affects == Wanted;
  });
}
constexpr ParamSet paramsOf(Kind Wanted) {
  return paramsWhere(
      [Wanted](const ParamInfo &Info) { return Info.Takes == Wanted; });
}
/// By Part.
inline constexpr ParamSet PartParams[] = {
    paramsOf(Part::Core), paramsOf(Part::TransferA), paramsOf(Part::TransferB),
    paramsOf(Part::Output)};
inline constexpr ParamSet OrderParams = paramsOf(Kind::Order);
inline constexpr ParamSet SequenceParams =
    OrderParams | paramsOf(Kind::Lengths);
inline constexpr ParamSet SizeParams =
    paramsOf(Kind::Size) | paramsOf(Kind::Count) | paramsOf(Kind::Lengths);
} // namespace detail

constexpr ParamSet paramsIn(Part P) {
  return detail::PartParams[static_cast<int>(P)];
}

/// Those of \p Wanted that are in this run's scope and that CK looks at.
constexpr ParamSet usedParams(Checker &C, ParamSet Wanted) {
  Wanted = Wanted & paramsIn(partOf(C.scope())) &
           (C.info().Parameters.members() - C.info().Ignored);
  if (C.scope() != Scope::Whole && C.scope() != Scope::Output &&
      C.has(Trait::Gemm) && !usesCluster(C, C.side()))
    return Wanted & ParamSet{Param::ASrcWidth, Param::BSrcWidth};
  if (C.peek(Param::DirectLoad).isOmitted() ||
      C.peek(Param::DirectLoad) == Value::of(0))
    return Wanted;
  return Wanted - ParamSet{Param::AAccessOrder, Param::BAccessOrder,
                           Param::ADstWidth,    Param::BDstWidth,
                           Param::ALdsPad,      Param::BLdsPad};
}

constexpr void checkSizeRange(Checker &C) {
  for (Param P : usedParams(C, detail::SizeParams))
    for (Int Item : C.peek(P))
      if (!Reader::isInRange(kindOf(P), Item) && C.read(P))
        return C.fail(P, Effect::Unusable, "{} must be between {} and {}",
                      C.peek(P).isList() ? "every entry" : "it",
                      kindOf(P) == Kind::Count ? 0 : 1, MaxSize);
  for (Param Pad : {Param::ALdsPad, Param::BLdsPad})
    if (C.has(Pad) &&
        (C.has(Trait::NarrowsLdsPadding) ||
         C.info().declaredKind(Pad) == Kind::Flag) &&
        C.peek(Pad).isKnown() && C[Pad] > 1)
      return C.fail(Pad, Effect::Error, "this template takes a bool there");
}

inline constexpr ArgumentRule SizeRangeRule = {
    {.Name = "tilelint-ck-size-range",
     .Summary = "Sizes are positive and not absurdly large.",
     .Consequence = "With a size of zero or less, CK divides by zero or builds "
                    "nothing usable.",
     .Details = "Tile sizes, thread counts, vector widths and the entries of "
                "clusters run from 1 to 32768, and LDS padding from 0. CK "
                "divides by most of them. The upper limit is tilelint's own, "
                "far beyond what LDS or registers hold.",
     .Upstream = "constant expressions throughout the gridwise GEMMs",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "CShuffleMXdlPerWavePerShuffle=0",
     .Legal = "CShuffleMXdlPerWavePerShuffle=1"},
    {.Run = checkSizeRange, .Scopes = PerPart}};

constexpr void checkSequenceLength(Checker &C) {
  for (Param P : usedParams(C, detail::SequenceParams))
    if (C.peek(P).isList() && C.peek(P).size() != C.info().rankOf(P) &&
        C.read(P))
      return C.fail(P, Effect::KernelError, "{} must have {} entries", P,
                    C.info().rankOf(P));
}

inline constexpr ArgumentRule SequenceLengthRule = {
    {.Name = "tilelint-ck-sequence-length",
     .Summary = "A sequence has one entry per dimension.",
     .Consequence = "CK does not compile a kernel whose cluster or order has "
                    "the wrong number of entries.",
     .Details =
         "The clusters and orders of A and B have three entries, and four in "
         "the DL templates and in those that copy a batch of K. The output "
         "cluster has four, two in MultipleR and six in the oldest shuffles. "
         "DL's M1 and N1 clusters have two, and its output order has six.",
     .Upstream = "ThreadGroupTensorSliceTransfer_v4r1, "
                 "BlockwiseTensorSliceTransfer_v5r1",
     .GuideRules = "19",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,64>",
     .Legal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,64,1>"},
    {.Run = checkSequenceLength, .Scopes = PerPart}};

constexpr bool isPermutation(const Value &Order) {
  unsigned Seen = 0;
  for (Int Item : Order)
    if (Item >= 0 && Item < smaller(Order.size(), Value::Capacity))
      Seen |= 1U << Item;
  return __builtin_popcount(Seen) == Order.size();
}

constexpr void checkDimensionOrder(Checker &C) {
  for (Param P : usedParams(C, detail::OrderParams))
    if (C.peek(P).isList() && !isPermutation(C.peek(P)))
      return C.fail(P, Effect::KernelError, "{} must hold each of 0 to {} once",
                    P, C.sequence(P).size() - 1);
}

inline constexpr ArgumentRule DimensionOrderRule = {
    {.Name = "tilelint-ck-dimension-order",
     .Summary = "An order names each dimension once.",
     .Consequence = "CK does not compile a kernel whose order repeats or omits "
                    "a dimension.",
     .Details = "Arrange, access and contiguous orders are permutations. "
                "DirectLoad does not use the access order.",
     .Upstream = "container_reorder_given_new2old",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "ABlockTransferSrcAccessOrder=<1,1,2>",
     .Legal = "ABlockTransferSrcAccessOrder=<1,0,2>"},
    {.Run = checkDimensionOrder, .Scopes = PerTransfer | OnOutput}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_ARGUMENTRULES_H
