// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// HIP's 16-bit floating type, as declarations.

#ifndef TILELINT_FALLBACK_HIP_FP16_H
#define TILELINT_FALLBACK_HIP_FP16_H

#include "hip_runtime.h"

#define TILELINT_HIP_ANYWHERE __host__ __device__

struct __half {
  __half() = default;
  template <class T, class = std::enable_if_t<std::is_arithmetic_v<T> ||
                                              std::is_same_v<T, _Float16>>>
  TILELINT_HIP_ANYWHERE __half(T);
  TILELINT_HIP_ANYWHERE operator float() const;

  _Float16 data;
};
struct alignas(4) __half2 {
  __half x, y;
};
using half = __half;
using half2 = __half2;

TILELINT_HIP_ANYWHERE __half __float2half(float);
TILELINT_HIP_ANYWHERE __half __float2half_rn(float);
TILELINT_HIP_ANYWHERE float __half2float(__half);
TILELINT_HIP_ANYWHERE __half __int2half_rn(int);
TILELINT_HIP_ANYWHERE __half __uint2half_rn(unsigned);

TILELINT_HIP_ANYWHERE __half __habs(__half);
TILELINT_HIP_ANYWHERE __half __hneg(__half);
TILELINT_HIP_ANYWHERE __half __hadd(__half, __half);
TILELINT_HIP_ANYWHERE __half __hdiv(__half, __half);
TILELINT_HIP_ANYWHERE __half __hmul(__half, __half);
TILELINT_HIP_ANYWHERE __half __hsub(__half, __half);
TILELINT_HIP_ANYWHERE __half __hfma(__half, __half, __half);
TILELINT_HIP_ANYWHERE bool __heq(__half, __half);
TILELINT_HIP_ANYWHERE bool __hge(__half, __half);
TILELINT_HIP_ANYWHERE bool __hgt(__half, __half);
TILELINT_HIP_ANYWHERE bool __hle(__half, __half);
TILELINT_HIP_ANYWHERE bool __hlt(__half, __half);
TILELINT_HIP_ANYWHERE bool __hne(__half, __half);

__device__ __half hceil(__half);
__device__ __half hcos(__half);
__device__ __half hexp(__half);
__device__ __half hfloor(__half);
__device__ __half hlog(__half);
__device__ __half hsin(__half);
__device__ __half hsqrt(__half);

#undef TILELINT_HIP_ANYWHERE

#endif // TILELINT_FALLBACK_HIP_FP16_H
