// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The rule on the copy that takes several tensors as A or B.

#ifndef TILELINT_RULES_CK_TUPLECOPYRULES_H
#define TILELINT_RULES_CK_TUPLECOPYRULES_H

#include "TransferRules.h"

namespace tilelint::ck {

/// \p Order without the dimensions that have only one of \p Steps.
constexpr Value effectiveOrder(const Value &Order, const Value &Steps) {
  Value Kept = Value::list();
  for (Int Dim : Order)
    if (Steps[Dim] > 1)
      Kept.push(Dim);
  return Kept;
}

constexpr void checkTupleCopy(Checker &C) {
  Side S = C.side();
  if (!copiesTuple(C, S) || !usesThreadTransfer(C, S))
    return;
  Param Order = C.own(Param::AAccessOrder), Width = C.own(Param::ASrcWidth);
  Value Steps = threadSlice(C);
  Int Dim = sourceDim(C, S);
  bool Transposes = Dim == 1 && C[Width] > 1;
  if (Transposes && Steps[0] > 1) {
    C.because("this copy transposes only within one K1");
    return C.fail(C.own(Param::ACluster), Effect::WrongResults,
                  "with {} along dimension 1, {} must have a thread for each "
                  "step along K",
                  Width, C.own(Param::ACluster));
  }
  if (Dim >= 0 && Dim <= 2)
    Steps.set(Dim, quotient(Steps[Dim], C[Width]));
  Value Needed = Transposes ? Value::list({0, 1, 2}) : Value::list({1, 0, 2});
  if (effectiveOrder(C.sequence(Order), Steps) == effectiveOrder(Needed, Steps))
    return;
  C.because("this copy fills its registers in that order, and empties them in "
            "a fixed one");
  C.fail(Order, Effect::WrongResults, "{} must be {}", Order, Needed);
}

inline constexpr ArgumentRule TupleCopyRule = {
    {.Name = "tilelint-ck-tuple-copy",
     .Summary = "The copy of several A or B tensors reads in the order in "
                "which it writes.",
     .Consequence = "The set compiles, but each thread's share of the tile is "
                    "scrambled, and the results are wrong.",
     .Details = "The access order is <1, 0, 2>. With vectors along M or N it "
                "is <0, 1, 2>, and a thread has one K1. A dimension with one "
                "access may stand anywhere. "
                "The XDL GEMMs with `ABD` in their names always use this copy, "
                "the Xdl convolution does if A or B is a tuple, and WMMA does "
                "for a tuple of several tensors.",
     .Upstream = "TransposeFromElmToDst in ThreadwiseTensorSliceTransfer_v7r2",
     .Options = "ck=2026 target=gfx942",
     .Given = "MultiABD ABlockTransferSrcScalarPerVector=4",
     .Illegal = "ABlockTransferSrcAccessOrder=<2,1,0>",
     .Legal = "ABlockTransferSrcAccessOrder=<1,0,2>"},
    {.Run = checkTupleCopy,
     .Templates = {.With = Trait::TakesTuples},
     .Scopes = PerTransfer}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TUPLECOPYRULES_H
