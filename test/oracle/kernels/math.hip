// RUN: %run-on gfx942 reals:1 integers:1 | FileCheck %s --match-full-lines

extern "C" DEVICE float __ocml_exp_f32(float), __ocml_native_recip_f32(float), __ocml_pow_f32(float, float);

// CHECK: reals: 2718 25 81 3 50 4 5 1 1 0x7fffffff
KERNEL(reals) {
  float One = thread() + 1;
  put(Out, 1000 * __ocml_exp_f32(One), 100 * __ocml_native_recip_f32(4), __ocml_pow_f32(3, 4), AMD(logf)(8 * One),
      100 * AMD(rsqf)(4 * One), __builtin_sqrtf(16 * One), AMD(fmed3f)(9, One, 5), __builtin_fminf(One, 2),
      __builtin_isinf(One / 0), One * 1e20f);
}

// CHECK: integers: 1 -2 31 2 0x1000000 0x80000000 -6 0xff000411 -3
KERNEL(integers) {
  int One = thread() + 1;
  put(Out, __builtin_elementwise_max(One, -2), __builtin_elementwise_min(One, -2), __builtin_clz(One),
      __builtin_popcount(5 * One), __builtin_bswap32(One), __builtin_rotateright32(One, 1),
      AMD(sdot4)(0x0100FF02, 0x01050D03, 0, false), AMD(perm)(0x44332211, 0x04030201, 0x0D0C0304),
      AMD(sbfe)(0xD0, 4, 4));
}
