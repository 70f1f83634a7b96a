// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The keywords and types that Ascend's device compiler predeclares.

#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <type_traits>

#define __global__ __attribute__((annotate("ascend_kernel")))
#define __aicore__
#define __aicpu__
#define __host__
#define __simt_callee__
#define __simt_vf__
#define __tf__
#define __in__
#define __out__
#define __VEC_SCOPE__
#define LAUNCH_BOUND(Threads)

// Address spaces.
#define __biasbuf__
#define __ca__
#define __cb__
#define __cbuf__
#define __cc__
#define __fbuf__
#define __gm__
#define __ssbuf__
#define __ubuf__

#define __cce_get_tile_ptr(Data) (Data)
#ifdef __PTO_AUTO__
// A tile's data is then a vector, of which only the address is ever taken.
#define tile_size(Elements) *
#endif

// Here it is `half`, and may be passed by value.
#define __fp16 _Float16

// In a namespace, so that code may declare these names for itself.
inline namespace __ascend {

using half = _Float16;
using float16_t = half;
using bfloat16_t = __bf16;
using float32_t = float;

#define TILELINT_BYTE_FLOAT(Name)                                              \
  struct Name {                                                                \
    Name() = default;                                                          \
    constexpr Name(float) : Bits() {}                                          \
    operator float() const;                                                    \
    uint8_t Bits;                                                              \
  };
TILELINT_BYTE_FLOAT(hifloat8_t)
TILELINT_BYTE_FLOAT(float8_e4m3_t)
TILELINT_BYTE_FLOAT(float8_e5m2_t)
TILELINT_BYTE_FLOAT(float8_e8m0_t)
TILELINT_BYTE_FLOAT(float4_e1m2x2_t)
TILELINT_BYTE_FLOAT(float4_e2m1x2_t)
TILELINT_BYTE_FLOAT(hifloat4x2_t)
#undef TILELINT_BYTE_FLOAT

} // namespace __ascend

#include "ascend-intrinsics.h"
#if __NPU_ARCH__ != 2201
#include "ascend-registers.h"
#endif
