// RUN: %run-on gfx942 packed:1 nibbles:1 dots:1 | FileCheck %s --match-full-lines
// RUN: %run-on gfx1030 dpp8:8 | FileCheck %s --match-full-lines --check-prefix=DPP

using Pair = Vector<Half, 2>;

// CHECK: packed: 0x64056403 14 32 -1 -3 6 20
KERNEL(packed) {
  Pair A = {2, 3}, B = {3, 6}, Fused, Less, Swapped;
  int Merged;
  asm("v_and_or_b32 %0, %1, %2, 0x64006400" : "=v"(Merged) : "v"(0x12357773), "s"(0xF000F));
  asm("v_pk_fma_f16 %0, %1, %2, %3" : "=v"(Fused) : "v"(A), "v"(B), "v"(Pair{8, 14}));
  asm("v_pk_add_f16 %0, %1, %2 neg_lo:[0,1] neg_hi:[0,1]" : "=v"(Less) : "v"(A), "v"(B));
  asm("v_pk_mul_f16 %0, %1, %2 op_sel:[1,0] op_sel_hi:[0,1]" : "=v"(Swapped) : "v"(A), "v"(Pair{2, 10}));
  put(Out, Merged, Fused[0], Fused[1], Less[0], Less[1], Swapped[0], Swapped[1]);
}

// 4/16 and -8/16, in the high half.
// CHECK: nibbles: 0xb8301234 -8
KERNEL(nibbles) {
  int Packed = 0x1234;
  float Low, High;
  asm("v_lshrrev_b32 %[low], 4, %[from]\n"
      "v_cvt_off_f32_i4 %[low], %[low]\n"
      "v_cvt_off_f32_i4 %[high], %[from] src0_sel:BYTE_2\n"
      "v_cvt_pk_fp8_f32 %[to], %[low], %[high], op_sel:[0, 0, 1]"
      : [low] "=&v"(Low), [high] "=&v"(High), [to] "+v"(Packed)
      : [from] "v"(0x780040));
  put(Out, Packed, 16 * High);
}

// CHECK: dots: 124 106 -5
KERNEL(dots) {
  float Dot = 100, Sum = 100;
  int Bytes = 1;
  asm("v_dot2_f32_f16 %0, %2, %3, %0\n s_nop 2\n v_fmac_f32 %1, 2.0, %4"
      : "+v"(Dot), "+v"(Sum) : "v"(Pair{2, 3}), "v"(Pair{3, 6}), "v"(3.0f));
  asm("v_dot4_i32_i8 %0, %1, %2, %0" : "+v"(Bytes) : "v"(0x0100FF02), "v"(0x01050D03));
  put(Out, Dot, Sum, Bytes);
}

// DPP: dpp8: 7 7 9 9 11 11 7 7
KERNEL(dpp8) {
  float Sum = 0;
  asm("v_dot2c_f32_f16_dpp %0, %1, %2 dpp8:[3, 3, 4, 4, 5, 5, 3, 3]"
      : "+v"(Sum) : "v"(Pair{Half(thread()), 1}), "v"(Pair{2, 1}));
  Out[thread()] = Sum;
}
