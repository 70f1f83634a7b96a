// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// HIP's bfloat16 type, as declarations.

#ifndef TILELINT_FALLBACK_HIP_BF16_H
#define TILELINT_FALLBACK_HIP_BF16_H

#include "hip_runtime.h"

struct __hip_bfloat16 {
  __hip_bfloat16() = default;
  __host__ __device__ __hip_bfloat16(float);
  __host__ __device__ operator float() const;

  unsigned short data;
};
struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;
};

__host__ __device__ float __bfloat162float(__hip_bfloat16);
__host__ __device__ __hip_bfloat16 __float2bfloat16(float);

#endif // TILELINT_FALLBACK_HIP_BF16_H
