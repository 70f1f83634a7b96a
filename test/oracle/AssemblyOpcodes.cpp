// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the vector instructions in inline assembly compute.

#include "Assembly.h"
#include "Numbers.h"
#include <cmath>

using namespace llvm;

namespace tilelint::oracle {

template <class Fn>
static uint32_t onHalves(uint32_t A, uint32_t B, uint32_t C, Fn Apply) {
  auto Half = [&](unsigned Shift) {
    return toHalf(Apply(double(fromHalf(A >> Shift)),
                        double(fromHalf(B >> Shift)),
                        double(fromHalf(C >> Shift))))
           << Shift;
  };
  return Half(0) | Half(16);
}

static uint32_t packFloat8(StringRef Name, uint32_t A, uint32_t B) {
  const SmallFloat *Format = SmallFloat::find(Name);
  return Format->encode(asFloat(A)) | Format->encode(asFloat(B)) << 8;
}

static uint32_t fusedWords(uint32_t A, uint32_t B, uint32_t C) {
  return bitsOf(std::fma(asFloat(A), asFloat(B), asFloat(C)));
}

static uint32_t dotOfBytes(uint32_t A, uint32_t B, uint32_t C) {
  return dotOfFields(A, true, B, true, 8) + C;
}

#define WORD(Expression)                                                       \
  []([[maybe_unused]] uint32_t A, [[maybe_unused]] uint32_t B,                 \
     [[maybe_unused]] uint32_t C) -> uint32_t { return (Expression); }
#define HALVES(Expression)                                                     \
  WORD(onHalves(A, B, C, [](double X, double Y, [[maybe_unused]] double Z) {   \
    return (Expression);                                                       \
  }))

const VectorOpcode *findVectorOpcode(StringRef Name) {
  using Op = VectorOpcode;
  static const Op Opcodes[] = {
      {"s_add_u32", 2, Op::Plain, WORD(A + B)},
      {"s_mov_b32", 1, Op::Plain, WORD(A)},
      {"v_mov_b32", 1, Op::Plain, WORD(A)},
      {"v_and_b32", 2, Op::Plain, WORD(A & B)},
      {"v_or_b32", 2, Op::Plain, WORD(A | B)},
      {"v_xor_b32", 2, Op::Plain, WORD(A ^ B)},
      {"v_and_or_b32", 3, Op::Plain, WORD((A & B) | C)},
      {"v_lshl_or_b32", 3, Op::Plain, WORD(A << B % 32 | C)},
      {"v_lshlrev_b32", 2, Op::Plain, WORD(B << A % 32)},
      {"v_lshrrev_b32", 2, Op::Plain, WORD(B >> A % 32)},
      {"v_ashrrev_i32", 2, Op::Plain, WORD(int32_t(B) >> A % 32)},
      {"v_bfe_u32", 3, Op::Plain, WORD(A >> B % 32 & ((1u << C % 32) - 1))},
      {"v_perm_b32", 3, Op::Plain, permuteBytes},
      {"v_pack_b32_f16", 2, Op::Plain, WORD((A & 0xFFFF) | B << 16)},
      {"v_add_u32", 2, Op::Plain, WORD(A + B)},
      {"v_sub_u32", 2, Op::Plain, WORD(A - B)},
      {"v_add_f32", 2, Op::Plain, WORD(bitsOf(asFloat(A) + asFloat(B)))},
      {"v_sub_f32", 2, Op::Plain, WORD(bitsOf(asFloat(A) - asFloat(B)))},
      {"v_mul_f32", 2, Op::Plain, WORD(bitsOf(asFloat(A) * asFloat(B)))},
      {"v_fma_f32", 3, Op::Plain, fusedWords},
      {"v_fmac_f32", 2, Op::Accumulates, fusedWords},
      {"v_mac_f32", 2, Op::Accumulates, fusedWords},
      {"v_pk_add_f16", 2, Op::PackedHalves, HALVES(X + Y)},
      {"v_pk_mul_f16", 2, Op::PackedHalves, HALVES(X * Y)},
      {"v_pk_fma_f16", 3, Op::PackedHalves, HALVES(X * Y + Z)},
      {"v_dot2_f32_f16", 3, Op::Plain, dotOfHalves},
      {"v_dot2c_f32_f16", 2, Op::Accumulates, dotOfHalves},
      {"v_dot2acc_f32_f16", 2, Op::Accumulates, dotOfHalves},
      {"v_dot4_i32_i8", 3, Op::Plain, dotOfBytes},
      {"v_dot4c_i32_i8", 2, Op::Accumulates, dotOfBytes},
      {"v_cvt_off_f32_i4", 1, Op::Plain, WORD(bitsOf(fromOffsetNibble(A)))},
      {"v_cvt_f32_fp8", 1, Op::Plain,
       WORD(bitsOf(SmallFloat::find("fp8")->decode(A)))},
      {"v_cvt_f32_bf8", 1, Op::Plain,
       WORD(bitsOf(SmallFloat::find("bf8")->decode(A)))},
      {"v_cvt_pk_fp8_f32", 2, Op::WritesHalf, WORD(packFloat8("fp8", A, B))},
      {"v_cvt_pk_bf8_f32", 2, Op::WritesHalf, WORD(packFloat8("bf8", A, B))},
      {"v_cvt_pk_bf16_f32", 2, Op::Plain,
       WORD(toBfloat(asFloat(A)) | toBfloat(asFloat(B)) << 16)},
  };
  for (const Op &Opcode : Opcodes)
    if (Opcode.Name == Name)
      return &Opcode;
  return nullptr;
}

#undef HALVES
#undef WORD

} // namespace tilelint::oracle
