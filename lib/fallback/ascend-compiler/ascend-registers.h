// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The vector registers of the cores after A2/A3, and their intrinsics.

#pragma once

inline namespace __ascend {

template <class Element> struct __register {
  __register() = default;
  template <class Other> explicit __register(__register<Other>);
  Element Lanes[256 / sizeof(Element)];
};
using vector_bool = __register<bool>;
using vector_s8 = __register<int8_t>;
using vector_s16 = __register<int16_t>;
using vector_s32 = __register<int32_t>;
using vector_s64 = __register<int64_t>;
using vector_u8 = __register<uint8_t>;
using vector_u16 = __register<uint16_t>;
using vector_u32 = __register<uint32_t>;
using vector_u64 = __register<uint64_t>;
using vector_f16 = __register<half>;
using vector_bf16 = __register<bfloat16_t>;
using vector_f32 = __register<float>;
using vector_hif8 = __register<hifloat8_t>;
using vector_f8e4m3 = __register<float8_e4m3_t>;
using vector_f8e5m2 = __register<float8_e5m2_t>;
using vector_f8e8m0 = __register<float8_e8m0_t>;
using vector_f4e1m2x2 = __register<float4_e1m2x2_t>;
using vector_f4e2m1x2 = __register<float4_e2m1x2_t>;
struct vector_align {};
struct vector_address {};

constexpr int CCE_VL = 256, ELE_CNT_B8 = 256, ELE_CNT_B16 = 128,
              ELE_CNT_B32 = 64;

namespace __cce_simd {
struct RoundAType {};
struct RoundCType {};
struct RoundFType {};
struct RoundOType {};
struct RoundRType {};
struct RoundZType {};
} // namespace __cce_simd
constexpr __cce_simd::RoundAType ROUND_A;
constexpr __cce_simd::RoundCType ROUND_C;
constexpr __cce_simd::RoundFType ROUND_F;
constexpr __cce_simd::RoundOType ROUND_O;
constexpr __cce_simd::RoundRType ROUND_R;
constexpr __cce_simd::RoundZType ROUND_Z;

enum class Dist { DIST_NORM, DIST_US };
enum class DistVST {
  DIST_NORM,
  DIST_NORM_B8,
  DIST_NORM_B16,
  DIST_NORM_B32,
  DIST_ONEPT,
  DIST_ONEPT_B8,
  DIST_ONEPT_B16,
  DIST_ONEPT_B32,
  DIST_PK_B16
};

// How loads and stores distribute elements.
enum {
  NORM,
  NORM_B8,
  NORM_B16,
  NORM_B32,
  BLK,
  US,
  DS,
  BRC_B8,
  BRC_B16,
  BRC_B32,
  DINTLV_B8,
  DINTLV_B16,
  DINTLV_B32,
  INTLV_B8,
  INTLV_B16,
  INTLV_B32,
  E2B_B16,
  E2B_B32,
  ONEPT_B8,
  ONEPT_B16,
  ONEPT_B32,
  PK,
  PK_B16,
  PK_B32,
  PK_B64,
  PK4_B32,
  UNPK_B8,
  UNPK_B16,
  UNPK_B32,
  UNPK4_B8,
  US_B8,
  US_B16
};
// Patterns of predicates.
enum {
  PAT_ALL,
  PAT_ALLF,
  PAT_H,
  PAT_Q,
  PAT_VL1,
  PAT_VL2,
  PAT_VL3,
  PAT_VL4,
  PAT_VL8,
  PAT_VL16,
  PAT_VL32,
  PAT_VL64,
  PAT_VL128
};
// Other modes.
enum {
  MODE_MERGING,
  MODE_ZEROING,
  MODE_STORED,
  MODE_NO_STORED,
  POST_UPDATE,
  NO_POST_UPDATE,
  PART_EVEN,
  PART_ODD,
  PART_P0,
  PART_P1,
  PART_P2,
  PART_P3,
  POS_LOWEST,
  POS_HIGHEST,
  LOWER,
  HIGHER,
  INC_ORDER,
  DEC_ORDER,
  RS_DISABLE,
  RS_ENABLE,
  SPR_AR,
  VLD_VST,
  VST_VLD,
  VST_VST,
  VV_ALL,
  Bin_N0,
  Bin_N1
};

vector_bool pge_b8(...), pge_b16(...), pge_b32(...), plt_b8(...), plt_b16(...),
    plt_b32(...), pset_b8(...), pset_b16(...), pset_b32(...);
void movvp(...), pand(...), pdintlv_b8(...), pintlv_b8(...), pintlv_b16(...),
    pintlv_b32(...), plds(...), pnot(...), por(...), ppack(...), psel(...),
    psts(...), pstu(...), punpack(...), pxor(...);
void chistv2(...), mem_bar(...), sprclr(...), sprsts(...), vaddc(...),
    vaddcs(...), vbr(...), vci(...), vcvt(...), vdintlv(...), vdup(...),
    vexpdif(...), vgather2(...), vgather2_bc(...), vintlv(...), vldas(...),
    vlds(...), vldus(...), vmod(...), vmov(...), vmula(...), vmull(...),
    vneg(...), vpack(...), vprelu(...), vscatter(...), vselr(...), vshls(...),
    vshrs(...), vsldb(...), vsqz(...), vsstb(...), vstar(...), vstas(...),
    vsts(...), vstur(...), vstus(...), vsubc(...), vsubcs(...), vtrc(...),
    vunpack(...), vxor(...);
void set_channel_para(...), set_l3d_rpt_b(...), set_loop1_stride_outtol1(...),
    set_loop1_stride_outtoub(...), set_loop1_stride_ubtoout(...),
    set_loop2_stride_outtol1(...), set_loop2_stride_outtoub(...),
    set_loop2_stride_ubtoout(...), set_loop3_para(...),
    set_loop_size_outtol1(...), set_loop_size_outtoub(...),
    set_loop_size_ubtoout(...), set_mte2_nz_para(...), set_pad_val_outtol1(...),
    set_pad_val_outtoub(...), set_padding_b(...);

} // namespace __ascend

// Vector functions that run as threads.
namespace cce {
struct dim3 {
  constexpr dim3(uint32_t __x = 1, uint32_t __y = 1, uint32_t __z = 1)
      : x(__x), y(__y), z(__z) {}
  uint32_t x, y, z;
};
template <auto Function, class... Arguments>
void async_invoke(dim3, Arguments...);
} // namespace cce
extern const cce::dim3 threadIdx;
int32_t __cce_simt_get_TID_X(), __cce_simt_get_TID_Y();
void __sync_workitems();
float __builtin_cce_expf(float), __builtin_cce_redux_add_f32(float);
template <class Element, class Value> Element atomicAdd(Element *, Value);
template <class Element, class Value> Element atomicMax(Element *, Value);
template <class Element, class Value> Element atomicMin(Element *, Value);
