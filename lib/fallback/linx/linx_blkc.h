// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The scalar types that the Linx compiler predeclares under -mlxbc.

#pragma once

#include <stdint.h>

// An array has a tile register's size, and takes any element type.
#define tile_size(Elements) [Elements]

using __fp32 = float;
using __half = _Float16;
using __blkc_bf16 = __bf16;

// Only Linx-TileOP-API leaves these to the compiler.
#if __has_include(<jcore/type.hpp>) || __has_include(<pto/npu/linx/target.hpp>)
#define PTO_LINX_COMPAT_TYPES_PROVIDED 1

#define TILELINT_FORMAT(Name, Storage)                                         \
  struct Name {                                                                \
    Name() = default;                                                          \
    Name(float);                                                               \
    operator float() const;                                                    \
    Storage data;                                                              \
  };
TILELINT_FORMAT(__tf32, float)
TILELINT_FORMAT(__hf32, float)
TILELINT_FORMAT(__hif8, char)
TILELINT_FORMAT(__fp8_e4m3, char)
TILELINT_FORMAT(__fp8_e5m2, char)
TILELINT_FORMAT(__fp8_e6m2, char)
TILELINT_FORMAT(__fp8_e8m0, char)
TILELINT_FORMAT(__fp6_e2m3, char)
TILELINT_FORMAT(__fp6_e3m2, char)
TILELINT_FORMAT(__fp4_e1m2x2, char)
TILELINT_FORMAT(__fp4_e2m1x2, char)
TILELINT_FORMAT(__fp4_hif4x2, char)
TILELINT_FORMAT(__int4x2, char)
TILELINT_FORMAT(__uint4x2, unsigned char)
TILELINT_FORMAT(__fp8_e4m3x2, short)
TILELINT_FORMAT(__fp8_e5m2x2, short)
TILELINT_FORMAT(__fp8_e6m2x2, short)
TILELINT_FORMAT(__fp8_e4m3x4, float)
TILELINT_FORMAT(__fp8_e5m2x4, float)
TILELINT_FORMAT(__fp16x2, float)
TILELINT_FORMAT(__bf16x2, float)
TILELINT_FORMAT(__int8x4, int)
TILELINT_FORMAT(__int16x2, int)
TILELINT_FORMAT(__uint8x4, unsigned)
TILELINT_FORMAT(__uint16x2, unsigned)
#undef TILELINT_FORMAT
#endif
