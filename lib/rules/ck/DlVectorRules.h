// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the vectors with which the DL templates copy A and B. Each is a
/// small tensor, which CK moves as one run of memory without testing that it is
/// one.

#ifndef TILELINT_RULES_CK_DLVECTORRULES_H
#define TILELINT_RULES_CK_DLVECTORRULES_H

#include "Checker.h"
#include "Geometry.h"

namespace tilelint::ck {

/// Whether a vector of these \p Lengths, packed in \p Order, is one run of a
/// tensor with these \p Strides. A stride of 0 stands for one that is not
/// known.
constexpr bool isOneRun(const Value &Lengths, const Value &Order,
                        const Value &Strides) {
  Int Run = 1;
  for (Int I = Order.size(); I-- != 0;) {
    if (Lengths[Order[I]] == 1)
      continue;
    if (Strides[Order[I]] != Run)
      return false;
    Run *= Lengths[Order[I]];
  }
  return true;
}

/// The strides of a DL tile, given those of K0, of M1 or N1, and of K1.
constexpr Value dlStrides(const Reader &R, Int OfK0, Int OfRows, Int OfK1) {
  return R.has(Trait::CopiesKBatch) ? Value::list({0, OfK0, 0, OfRows, OfK1})
                                    : Value::list({OfK0, 0, OfRows, OfK1});
}

constexpr void checkDlVectorRun(Checker &C) {
  Side S = C.side();
  Param Source = C.own(Param::ASrcLengths), Lds = C.own(Param::ADstLengths),
        Order = C.own(Param::AContiguousOrder);
  Int K1 = C.k1(S);
  Value InOrder = C.has(Trait::CopiesKBatch) ? Value::list({0, 1, 2, 3, 4})
                                             : Value::list({0, 1, 2, 3});
  if (!isOneRun(C.sequence(Lds), InOrder,
                dlStrides(C, C[C.own(Param::MPerBlock)] * K1, K1, 1)))
    return C.fail(Lds, Effect::WrongResults,
                  "it is one run of LDS only if it takes all of {} before it "
                  "takes several rows",
                  Param::AK1);
  if (C.sequence(Source).product() == 1)
    return;
  if (C.has(Trait::BackwardWeight) && S == SideA)
    return C.fail(
        Source, Effect::Unusable,
        "CK refuses vectors along M, and A is contiguous along nothing else");
  bool AlongK = contiguousDim(C, S) == k1Dim(C);
  if (isOneRun(C.sequence(Source), C.sequence(Order),
               AlongK ? dlStrides(C, K1, 0, 1) : dlStrides(C, 0, 1, 0)))
    return;
  if (!AlongK)
    return C.fail(
        Source, C.has(Trait::Gemm) ? Effect::WrongResults : Effect::Unusable,
        "{} is contiguous only along dimension {}", C.sideName(), k1Dim(C) - 1);
  C.fail(Source, Effect::WrongResults,
         "{} is contiguous along all of {} and then along K0, which must come "
         "first in {}",
         C.sideName(), Param::AK1, Order);
}

inline constexpr ArgumentRule DlVectorRunRule = {
    {.Name = "tilelint-ck-dl-vector-run",
     .Summary = "A DL vector is one run of memory, and one of LDS.",
     .Consequence = "The set compiles, but it files neighbours in memory under "
                    "other positions, and the results are wrong.",
     .Details =
         "An operand that lies along K may take several steps of K0 only if it "
         "takes all of K1, and K0 comes before K1 in its contiguous order. "
         "Any other has vectors only along M1 or N1. LDS is packed as K0, M or "
         "N, and K1.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v5r1",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,1,1>",
     .Legal = "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<2,1,1,2>"},
    {.Run = checkDlVectorRun,
     .Templates = {.With = Trait::Dl},
     .Scopes = PerTransfer}};

constexpr void checkDlAccessOrder(Checker &C) {
  Param Order = C.own(Param::AAccessOrder);
  Value Loads = sliceOf(C.sequence(C.own(Param::ASlice)),
                        C.sequence(C.own(Param::ASrcLengths)));
  Int First = C.sequence(Order)[0], Outer = Loads[First];
  if (Outer <= 1 || divides(2, Outer) || Loads.product() == Outer)
    return;
  C.because("CK reads back and forth, and miscounts the turns");
  C.fail(Order, Effect::WrongResults,
         "a thread makes {} loads along its first dimension, which must be 1 "
         "or even",
         Outer);
}

inline constexpr ArgumentRule DlAccessOrderRule = {
    {.Name = "tilelint-ck-dl-access-order",
     .Summary = "A DL thread makes one load, or an even number, along the "
                "first dimension of its order.",
     .Consequence = "The set compiles, but the copy ends in another place than "
                    "CK expects, and the results are wrong.",
     .Details = "An odd number is right if there is only one load along each "
                "other dimension.",
     .Upstream = "forward_sweep in ThreadwiseTensorSliceTransfer_v5r1::RunRead",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl K0PerBlock=6 "
              "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<3,1,1,2> "
              "BBlockTransferThreadSliceLengths_K0_N0_N1_K1=<3,1,1,2> "
              "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<1,1,1,1> "
              "BBlockTransferSrcVectorTensorLengths_K0_N0_N1_K1=<1,1,1,2>",
     .Illegal = "ABlockTransferSrcAccessOrder=<0,1,2,3>",
     .Legal = "ABlockTransferSrcAccessOrder=<1,2,0,3>"},
    {.Run = checkDlAccessOrder,
     .Templates = {.With = Trait::Dl},
     .Scopes = PerTransfer}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_DLVECTORRULES_H
