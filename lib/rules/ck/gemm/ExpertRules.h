// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the GEMMs for a mixture of experts (MoE).

#ifndef TILELINT_RULES_CK_GEMM_EXPERTRULES_H
#define TILELINT_RULES_CK_GEMM_EXPERTRULES_H

#include "../Checker.h"

namespace tilelint::ck {

constexpr void checkExpertTensors(Checker &C) {
  Int Count = C.count(Param::DsDataType);
  if (!C.has(Param::ScaleBlockK) && Count < 2)
    return C.fail(Param::DsDataType, Effect::KernelError,
                  "the kernel takes the scales of A and B from the first two "
                  "D tensors");
  bool HasBlockScales = C.has(Param::ScaleBlockM);
  if (Count < (HasBlockScales ? 1 : 3) && C[Param::MulRoutedWeight] != 0)
    C.fail(Param::MulRoutedWeight, Effect::KernelError,
           "the routed weights are the {} D tensor, which {} lacks",
           HasBlockScales ? "first" : "third", Param::DsDataType);
}

inline constexpr ArgumentRule ExpertTensorsRule = {
    {.Name = "tilelint-ck-expert-tensors",
     .Summary = "An MoE GEMM has the D tensors that its kernel reads.",
     .Consequence = "CK does not compile the kernel.",
     .Details =
         "`DeviceMoeGemm` reads the scales of A and B from the first two. "
         "With `MulRoutedWeight`, the weights of the experts are the "
         "third, or the first in `DeviceMoeGemmBlockScale`.",
     .Upstream = "GridwiseMoeGemm::Run",
     .Options = "ck=2026 target=gfx950",
     .Given = "MoeMX",
     .Illegal = "MulRoutedWeight=true",
     .Legal = "MulRoutedWeight=false"},
    {.Run = checkExpertTensors, .Templates = {.Taking = Param::IsInputGemm}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_EXPERTRULES_H
