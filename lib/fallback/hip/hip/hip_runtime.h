// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The names that HIP gives to device code, as declarations.

#ifndef TILELINT_FALLBACK_HIP_RUNTIME_H
#define TILELINT_FALLBACK_HIP_RUNTIME_H

#include "hip_runtime_api.h"
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <thread>
#include <type_traits>
#include <unordered_map>

#define __forceinline__ inline __attribute__((always_inline))
#define __align__(Bytes) __attribute__((aligned(Bytes)))
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(Type, Name) extern __shared__ Type Name[];
#define __hip_assert(Condition) assert(Condition)

#define TILELINT_HIP_VECTORS(Name, Element)                                    \
  struct Name##1 { Element x; };                                               \
  struct alignas(2 * sizeof(Element)) Name##2 { Element x, y; };               \
  struct Name##3 { Element x, y, z; };                                         \
  struct alignas(4 * sizeof(Element)) Name##4 { Element x, y, z, w; };         \
  __host__ __device__ Name##2 make_##Name##2(Element, Element);                \
  __host__ __device__ Name##3 make_##Name##3(Element, Element, Element);       \
  __host__ __device__ Name##4 make_##Name##4(Element, Element, Element, Element)
TILELINT_HIP_VECTORS(char, signed char);
TILELINT_HIP_VECTORS(uchar, unsigned char);
TILELINT_HIP_VECTORS(short, short);
TILELINT_HIP_VECTORS(ushort, unsigned short);
TILELINT_HIP_VECTORS(int, int);
TILELINT_HIP_VECTORS(uint, unsigned);
TILELINT_HIP_VECTORS(float, float);
TILELINT_HIP_VECTORS(double, double);
#undef TILELINT_HIP_VECTORS

namespace __hip_internal {
using std::is_same;
} // namespace __hip_internal

#ifdef __HIP__

#define TILELINT_HIP_FIRST(First, ...) First
#define __launch_bounds__(...)                                                 \
  __attribute__((                                                              \
      amdgpu_flat_work_group_size(1, TILELINT_HIP_FIRST(__VA_ARGS__, 0))))
#define hipLaunchKernelGGL(Kernel, Grid, Block, Bytes, Stream, ...)            \
  Kernel<<<Grid, Block, Bytes, Stream>>>(__VA_ARGS__)

extern const __device__ dim3 threadIdx, blockIdx, blockDim, gridDim;
#define hipThreadIdx_x threadIdx.x
#define hipBlockIdx_x blockIdx.x
#define hipBlockDim_x blockDim.x
#define hipGridDim_x gridDim.x
// The CK of 2024 uses it in constant expressions.
static constexpr int warpSize = __AMDGCN_WAVEFRONT_SIZE__;

extern "C" __device__ int printf(const char *, ...);
extern "C" __device__ void __assert_fail(const char *, const char *, unsigned,
                                         const char *);
__device__ void *memcpy(void *, const void *, size_t);
__device__ void *memset(void *, int, size_t);
__device__ void abort();
__device__ long long clock64();
__device__ long long wall_clock64();

__device__ void __syncthreads();
__device__ int __syncthreads_and(int);
__device__ int __syncthreads_or(int);
__device__ void __threadfence();
__device__ void __threadfence_block();
__device__ void __threadfence_system();
__device__ unsigned __lane_id();
__device__ unsigned __smid();
__device__ int __all(int);
__device__ int __any(int);
__device__ unsigned long long __ballot(int);

__device__ unsigned __brev(unsigned);
__device__ unsigned __byte_perm(unsigned, unsigned, unsigned);
__device__ int __clz(int);
__device__ int __clzll(long long);
__device__ unsigned __ffs(unsigned);
__device__ unsigned __ffsll(unsigned long long);
__device__ unsigned __popc(unsigned);
__device__ unsigned __popcll(unsigned long long);
__device__ int __mulhi(int, int);
__device__ unsigned __umulhi(unsigned, unsigned);
__device__ unsigned long long __umul64hi(unsigned long long,
                                         unsigned long long);
__device__ int __float_as_int(float);
__device__ unsigned __float_as_uint(float);
__device__ float __int_as_float(int);
__device__ float __uint_as_float(unsigned);
__device__ int __float2int_rn(float);

template <class T> __device__ T __ldg(const T *);
template <class T> __device__ T __shfl(T, int, int = warpSize);
template <class T> __device__ T __shfl_down(T, unsigned, int = warpSize);
template <class T> __device__ T __shfl_up(T, unsigned, int = warpSize);
template <class T> __device__ T __shfl_xor(T, int, int = warpSize);

template <class T, class U> __device__ T atomicAdd(T *, U);
template <class T, class U> __device__ T atomicAnd(T *, U);
template <class T, class U> __device__ T atomicExch(T *, U);
template <class T, class U> __device__ T atomicInc(T *, U);
template <class T, class U> __device__ T atomicMax(T *, U);
template <class T, class U> __device__ T atomicMin(T *, U);
template <class T, class U> __device__ T atomicOr(T *, U);
template <class T, class U> __device__ T atomicSub(T *, U);
template <class T, class U> __device__ T atomicXor(T *, U);
template <class T, class U> __device__ T unsafeAtomicAdd(T *, U);
template <class T, class U, class V> __device__ T atomicCAS(T *, U, V);

#else
#define __launch_bounds__(...)
#endif // __HIP__

#endif // TILELINT_FALLBACK_HIP_RUNTIME_H
