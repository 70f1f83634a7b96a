// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The intrinsics of every Ascend core. No rule reads their arguments, so they
/// take any.

#pragma once

inline namespace __ascend {

enum pipe_t {
  PIPE_S,
  PIPE_V,
  PIPE_M,
  PIPE_MTE1,
  PIPE_MTE2,
  PIPE_MTE3,
  PIPE_ALL,
  PIPE_MTE4,
  PIPE_MTE5,
  PIPE_V2,
  PIPE_FIX
};
enum event_t {
  EVENT_ID0,
  EVENT_ID1,
  EVENT_ID2,
  EVENT_ID3,
  EVENT_ID4,
  EVENT_ID5,
  EVENT_ID6,
  EVENT_ID7
};
enum mem_dsb_t { DSB_ALL, DSB_DDR, DSB_UB, DSB_SEQ };
enum cache_line_t { SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE };
enum dcci_dst_t {
  CACHELINE_ALL,
  CACHELINE_UB,
  CACHELINE_OUT,
  CACHELINE_ATOMIC
};
enum atomic_type_t {
  ATOMIC_NONE,
  ATOMIC_F32,
  ATOMIC_F16,
  ATOMIC_S16,
  ATOMIC_S32,
  ATOMIC_S8,
  ATOMIC_BF16
};
enum atomic_op_t { ATOMIC_SUM };
enum pad_t { PAD_NONE };
enum Order_t { VALUE_INDEX, INDEX_VALUE, ONLY_VALUE, ONLY_INDEX };
enum ub_addr8_t { VA0, VA1, VA2, VA3, VA4, VA5, VA6, VA7 };
enum QuantMode_t {
  NoQuant,
  F322F16,
  F322BF16,
  DEQF16,
  VDEQF16,
  DEQS16,
  VDEQS16,
  REQ8,
  VREQ8,
  SHIFTS322S16,
  VSHIFTS322S16,
  QF162B8_PRE,
  VQF162B8_PRE,
  QF162S16_PRE,
  VQF162S16_PRE,
  QF322B8_PRE,
  VQF322B8_PRE,
  QF322BF16_PRE,
  VQF322BF16_PRE,
  QF322F16_PRE,
  VQF322F16_PRE,
  QF322F32_PRE,
  VQF322F32_PRE,
  QF322FP8_PRE,
  VQF322FP8_PRE,
  QF322HIF8_PRE,
  VQF322HIF8_PRE,
  QS322BF16_PRE,
  VQS322BF16_PRE
};
namespace __cce_scalar {
enum addr_cal_mode_t : int {};
} // namespace __cce_scalar
using __cce_scalar::addr_cal_mode_t;

extern const int64_t block_idx, block_num;
// As a template, it gives way to pto-isa's own declaration.
template <class = void> int64_t get_block_idx();
int64_t get_block_num(...), get_subblockid(...), get_subblockdim(...),
    get_coreid(...), get_ctrl(...), get_sys_cnt(...), get_icache_prl_st(...),
    get_rsvd_cnt(...), get_vms4_sr(...), get_acc_val(...), get_max_min_cnt(...);
uint64_t get_imm(...), ld_dev(...), sbitset0(...), sbitset1(...);

template <class _Left, class _Right>
constexpr std::common_type_t<_Left, _Right> min(_Left __x, _Right __y) {
  return __y < __x ? __y : __x;
}
template <class _Left, class _Right>
constexpr std::common_type_t<_Left, _Right> max(_Left __x, _Right __y) {
  return __x < __y ? __y : __x;
}

// Synchronization and memory.
void set_flag(...), wait_flag(...), pipe_barrier(...),
    ffts_cross_core_sync(...), wait_flag_dev(...), set_intra_block(...),
    wait_intra_block(...), get_buf(...), rls_buf(...), dcci(...), dsb(...),
    st_dev(...), preload(...), dc_preload(...), trap(...);
template <class> void st_atomic(...);

// Control registers.
void set_atomic_add(...), set_atomic_max(...), set_atomic_min(...),
    set_atomic_none(...), set_atomic_bf16(...), set_atomic_f16(...),
    set_atomic_f32(...), set_atomic_s8(...), set_atomic_s16(...),
    set_atomic_s32(...), set_mask_count(...), set_mask_norm(...),
    set_cmpmask(...), set_ctrl(...), set_deqscale(...), set_ffts_base_addr(...),
    set_fmatrix(...), set_fmatrix_b(...), set_fpc(...), set_l3d_rpt(...),
    set_mov_pad_val(...), set_nd_para(...), set_padding(...),
    set_quant_pre(...), set_st_atomic_cfg(...), set_va_reg_sb(...),
    set_vector_mask(...);

// Transfers and products.
void copy_cbuf_to_bt(...), copy_cbuf_to_fbuf(...), copy_cbuf_to_gm(...),
    copy_cbuf_to_ubuf(...), copy_gm_to_cbuf(...), copy_gm_to_cbuf_align_v2(...),
    copy_gm_to_cbuf_multi_dn2nz(...), copy_gm_to_cbuf_multi_nd2nz(...),
    copy_gm_to_cbuf_multi_nd2nz_b8(...), copy_gm_to_cbuf_multi_nd2nz_b16(...),
    copy_gm_to_cbuf_multi_nd2nz_b32s(...), copy_gm_to_ubuf(...),
    copy_gm_to_ubuf_align_b8(...), copy_gm_to_ubuf_align_b16(...),
    copy_gm_to_ubuf_align_b32(...), copy_gm_to_ubuf_align_v2(...),
    copy_matrix_cc_to_cbuf(...), copy_matrix_cc_to_gm(...),
    copy_matrix_cc_to_ub(...), copy_ubuf_to_cbuf(...), copy_ubuf_to_gm(...),
    copy_ubuf_to_gm_align_b8(...), copy_ubuf_to_gm_align_b16(...),
    copy_ubuf_to_gm_align_b32(...), copy_ubuf_to_gm_align_v2(...),
    copy_ubuf_to_ubuf(...), create_cbuf_matrix(...), img2colv2_cbuf_to_ca(...),
    img2colv2_cbuf_to_cb(...), load_cbuf_to_ca(...), load_cbuf_to_ca_mx(...),
    load_cbuf_to_ca_transpose(...), load_cbuf_to_cb(...),
    load_cbuf_to_cb_mx(...), load_cbuf_to_cb_transpose(...), mad(...),
    mad_mx(...);

// Vector arithmetic.
void vabs(...), vadd(...), vadds(...), vand(...), vaxpy(...), vbitsort(...),
    vbrcb(...), vcadd(...), vcgadd(...), vcgmax(...), vcgmin(...), vcmax(...),
    vcmin(...), vcopy(...), vcpadd(...), vdiv(...), vector_dup(...), vexp(...),
    vgather(...), vgatherb(...), vln(...), vlrelu(...), vmadd(...), vmax(...),
    vmaxs(...), vmin(...), vmins(...), vmla(...), vmrgsort4(...), vmul(...),
    vmuls(...), vnot(...), vor(...), vrec(...), vreducev2(...), vrelu(...),
    vrsqrt(...), vsel(...), vshl(...), vshr(...), vsqrt(...), vsub(...),
    vtranspose(...);

#define TILELINT_COMPARISONS(Name)                                             \
  void Name##_eq(...), Name##_ne(...), Name##_lt(...), Name##_le(...),         \
      Name##_gt(...), Name##_ge(...);
TILELINT_COMPARISONS(vcmp)
TILELINT_COMPARISONS(vcmps)
TILELINT_COMPARISONS(vcmpv)
TILELINT_COMPARISONS(vcmpvs)
#undef TILELINT_COMPARISONS

// The last letter of a conversion is its rounding.
#define TILELINT_CONVERSIONS(Types)                                            \
  void vconv_##Types(...), vconv_##Types##a(...), vconv_##Types##c(...),       \
      vconv_##Types##f(...), vconv_##Types##o(...), vconv_##Types##r(...),     \
      vconv_##Types##z(...);
TILELINT_CONVERSIONS(bf162f32)
TILELINT_CONVERSIONS(bf162s32)
TILELINT_CONVERSIONS(f162f32)
TILELINT_CONVERSIONS(f162s4)
TILELINT_CONVERSIONS(f162s8)
TILELINT_CONVERSIONS(f162s16)
TILELINT_CONVERSIONS(f162s32)
TILELINT_CONVERSIONS(f162u8)
TILELINT_CONVERSIONS(f322bf16)
TILELINT_CONVERSIONS(f322f16)
TILELINT_CONVERSIONS(f322f32)
TILELINT_CONVERSIONS(f322s16)
TILELINT_CONVERSIONS(f322s32)
TILELINT_CONVERSIONS(f322s64)
TILELINT_CONVERSIONS(s42f16)
TILELINT_CONVERSIONS(s82f16)
TILELINT_CONVERSIONS(s162f16)
TILELINT_CONVERSIONS(s162f32)
TILELINT_CONVERSIONS(s322f32)
TILELINT_CONVERSIONS(s322s16)
TILELINT_CONVERSIONS(s322s64)
TILELINT_CONVERSIONS(s642f32)
TILELINT_CONVERSIONS(s642s32)
TILELINT_CONVERSIONS(u82f16)
#undef TILELINT_CONVERSIONS

} // namespace __ascend

namespace cce {
int printf(const char *, ...);
} // namespace cce
