// Clang 19 does not know gfx950.
// UNSUPPORTED: llvm-19
// RUN: %run-on gfx942 narrow:1 widen:1 | FileCheck %s --match-full-lines --check-prefixes=FNUZ
// RUN: %run-on gfx950 narrow:1 widen:1 trip:256 scaled:1 sixes:1 | FileCheck %s --match-full-lines

// Ties go to the even number, and what is too large is NaN or infinite.
// FNUZ: narrow: 0x62601234 0x12348000 0x12348044 0x12416078 0x12414078
// CHECK: narrow: 0x5a581234 0x12347f80 0x12347c40 0x12395878 0x12393878
KERNEL(narrow) {
  int Up = AMD(cvt_sr_fp8_f32)(1.01f, -1, 0x12345678, 2);
  put(Out, AMD(cvt_pk_fp8_f32)(17, 19.5f, 0x1234, true), AMD(cvt_pk_fp8_f32)(-0.0f, 1000, 0x12345678, false),
      AMD(cvt_pk_bf8_f32)(2, 1e6f, 0x12345678, false), AMD(cvt_sr_fp8_f32)(16, -1, Up, 1),
      AMD(cvt_sr_fp8_f32)(1.1f, 0, Up, 1));
}

// FNUZ: widen: 2 -1 4 0x7bff3c00
// CHECK: widen: 4 -2 8 0x7bff3c00
KERNEL(widen) {
  auto Pair = AMD(cvt_pk_f32_bf8)(0x48C00000, true);
  put(Out, AMD(cvt_f32_fp8)(0x4800, 1), Pair[0], Pair[1], as<int>(AMD(cvt_pkrtz)(1.0009f, 1e9f)));
}

#ifdef __gfx950__
// Every code but those of NaN comes back.
// CHECK: trip: 504
KERNEL(trip) {
  int X = thread();
  total(Out, (X % 128 != 127 && AMD(cvt_pk_fp8_f32)(AMD(cvt_f32_fp8)(X, 0), 0, 0, false) == X) +
                 (X % 128 < 125 && AMD(cvt_pk_bf8_f32)(AMD(cvt_f32_bf8)(X, 0), 0, 0, false) == X));
}

// CHECK: scaled: 0x1234f378 12 -48 0x40380000 8 0x44003c00
KERNEL(scaled) {
  int Fours = AMD(cvt_scalef32_pk_fp4_f32)(0x12345678, 6, -100, 4, 1);
  auto Back = AMD(cvt_scalef32_pk_f16_fp4)(Fours, 8.5f, 1);
  auto Eights = AMD(cvt_scalef32_pk_fp8_f16)(Vector<short, 2>(0), Vector<Half, 2>{2, 4}, 2, true);
  put(Out, Fours, Back[0], Back[1], as<int>(Eights), AMD(cvt_scalef32_f32_fp8)(as<int>(Eights), 4, 3),
      as<int>(AMD(cvt_scalef32_f16_fp8)(Vector<Half, 2>(1), as<int>(Eights), 4, 2, true)));
}

// CHECK: sixes: 32
KERNEL(sixes) {
  Vector<float, 16> Even, Odd;
  for (int E = 0; E < 16; ++E) {
    Even[E] = E;
    Odd[E] = -E;
  }
  auto Back = AMD(cvt_scalef32_pk32_f32_fp6)(AMD(cvt_scalef32_2xpk16_fp6_f32)(Even, Odd, 2), 2);
  *Out = 0;
  for (int E = 0; E < 32; ++E)
    *Out += Back[E] == (E % 2 ? -E / 2 : E / 2);
}
#endif
