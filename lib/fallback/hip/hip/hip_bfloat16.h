// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// HIP's older bfloat16 type, as a declaration.

#ifndef TILELINT_FALLBACK_HIP_BFLOAT16_H
#define TILELINT_FALLBACK_HIP_BFLOAT16_H

#include "hip_runtime.h"

struct hip_bfloat16 {
  hip_bfloat16() = default;
  explicit __host__ __device__ hip_bfloat16(float);
  __host__ __device__ operator float() const;

  uint16_t data;
};

#endif // TILELINT_FALLBACK_HIP_BFLOAT16_H
