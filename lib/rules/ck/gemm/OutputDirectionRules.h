// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on which way the vectors of a GEMM's output and D tensors run.

#ifndef TILELINT_RULES_CK_GEMM_OUTPUTDIRECTIONRULES_H
#define TILELINT_RULES_CK_GEMM_OUTPUTDIRECTIONRULES_H

#include "OutputRules.h"

namespace tilelint::ck {

/// Whether the output is contiguous along N.
constexpr bool writesAlongN(Reader &R) {
  return !R.has(Trait::Gemm) ||
         R.layout(Param::ELayout).Kind == LayoutKind::RowMajor;
}

/// The dimension of a thread's accumulators that holds neighbours along \p
/// Axis.
constexpr Int innermostRegisterDim(const Reader &R, Side Axis) {
  if (Axis == SideB)
    return lastRegisterDim(R);
  return R.has(Trait::Dl) ? 2 : lastRegisterDim(R) - 1;
}

/// DL reads the D tensors with the output's vectors, and only along N.
constexpr void checkDlDTensors(Checker &C) {
  for (Int I = 0; I < smaller(C.count(Param::DsDataType), Value::Capacity); ++I)
    if (!writesAlongN(C) ||
        C.layout(Param::DsLayout, I).Kind != LayoutKind::RowMajor)
      return C.fail(Param::EWidth, Effect::Unusable,
                    "{} must be 1 unless {} and {} are all RowMajor",
                    Param::EWidth, Param::DsLayout, Param::ELayout);
}

/// Without widths of their own, the D tensors are read as the output is
/// written.
constexpr void checkColumnMajorD(Checker &C, Param Width) {
  if (!C.has(Trait::Gemm) || C.has(Param::EWidths) ||
      C.has(Param::BlockPipeline) || C.has(Trait::TakesTuples))
    return;
  for (Int I = 0; I < smaller(C.count(Param::DsDataType), Value::Capacity); ++I)
    if (C.layout(Param::DsLayout, I).Kind == LayoutKind::ColumnMajor)
      return C.fail(Width, Effect::WrongResults,
                    "with a ColumnMajor entry in {}, {} must be 1",
                    Param::DsLayout, WidthOf{Width});
}

constexpr void checkOutputDirection(Checker &C) {
  Param Width = outputWidthParam(C);
  if (!C.uses(Width) || C.width(Width) == 1)
    return;
  if (C.uses(Param::EVectorDim)) {
    Int Contiguous = innermostRegisterDim(C, writesAlongN(C) ? SideB : SideA);
    if (C[Param::EVectorDim] != Contiguous)
      C.fail(Param::EVectorDim,
             C.has(Trait::Gemm) ? Effect::WrongResults : Effect::Unusable,
             "the output is contiguous along dimension {}, and along any other "
             "{} must be 1",
             Contiguous, Width);
    else if (C.has(Trait::Gemm))
      checkDlDTensors(C);
    return;
  }
  if (writesAlongN(C))
    return checkColumnMajorD(C, Width);
  C.because("the output leaves LDS in vectors along N");
  C.fail(Width, Effect::WrongResults, "with {}, {} must be 1", Param::ELayout,
         WidthOf{Width});
}

inline constexpr ArgumentRule OutputDirectionRule = {
    {.Name = "tilelint-ck-output-direction",
     .Summary = "The output's vectors run the way that it lies in memory.",
     .Consequence =
         "The set compiles, but each store puts neighbours along one axis side "
         "by side along the other, and the results are wrong.",
     .Details =
         "A shuffle always writes along N, so a column-major output needs a "
         "width of 1. It is faster to swap A and B, and write the transpose "
         "row-major. "
         "Without a shuffle, `CThreadTransferSrcDstVectorDim` chooses: for XDL "
         "6 runs along M, and for DL 2 runs along M and 5 along N.",
     .Upstream = "ThreadGroupTensorSliceTransfer_v6r1 and _v7r3, "
                 "ThreadwiseTensorSliceTransfer_v1r3",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmV3 CLayout=ColumnMajor",
     .Illegal = "CShuffleBlockTransferScalarPerVector_NPerBlock=2",
     .Legal = "CShuffleBlockTransferScalarPerVector_NPerBlock=1"},
    {.Run = checkOutputDirection, .Scopes = OnOutput}};

constexpr void checkDWidth(Checker &C) {
  if (C.has(Feature::ScalarDReads) || C.width(Param::EWidths) == 1)
    return;
  Value Widths = C.peek(Param::EWidths);
  for (Int I = 0; I < smaller(C.count(Param::DsDataType), Value::Capacity - 1);
       ++I) {
    bool IsRowMajor = C.layout(Param::DsLayout, I).Kind == LayoutKind::RowMajor;
    if (IsRowMajor == (Widths[I + 1] != 1))
      continue;
    C.because("a width of 1 repeats one element along N, and any other reads "
              "the output's width along N");
    return C.fail(Param::EWidths, Effect::WrongResults,
                  "entry {} is for a {} D tensor, and must be {}", I + 1,
                  IsRowMajor ? "row-major" : "column-major",
                  IsRowMajor ? Widths[0] : 1);
  }
}

inline constexpr ArgumentRule DWidthRule = {
    {.Name = "tilelint-ck-d-width",
     .Summary =
         "In 2024, a D tensor has a width of 1 exactly if it is column-major.",
     .Consequence = "The set compiles, but it reads the wrong elements of that "
                    "tensor, and the results are wrong.",
     .Details = "Under an output width above 1, a width of 1 repeats one "
                "element over the vector. That suits a column vector, which is "
                "a column-major D with a stride of 0, and no other tensor. "
                "Later releases read every D tensor element by element.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v7r3::RunRead",
     .Options = "ck=2024 target=gfx942",
     .Given = "MultiDV3 DsLayout=Tuple<RowMajor> DsDataType=Tuple<half_t> "
              "CElementwiseOperation=Add",
     .Illegal = "CDEShuffleBlockTransferScalarPerVectors=<8,1>",
     .Legal = "CDEShuffleBlockTransferScalarPerVectors=<8,8>"},
    {.Run = checkDWidth,
     .Templates = {.Taking = Param::EWidths},
     .Scopes = OnOutput}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_OUTPUTDIRECTIONRULES_H
