// Each kernel counts the elements of its product that are exact.
// Clang 19 does not know gfx950.
// UNSUPPORTED: llvm-19
// RUN: %run-on gfx950 fp8_fp4 fp6_bf8 bf6_bf6 unscaled | FileCheck %s --match-full-lines

enum Format { Fp8, Bf8, Fp6, Bf6, Fp4 };

// An integer from -3 to 3.
DEVICE unsigned long encode(Format Is, int X, int Bits) {
  const int Codes[][4] = {{0, 0x38, 0x40, 0x44}, {0, 0x3C, 0x40, 0x42}, {0, 8, 16, 20},
                          {0, 12, 16, 18}, {0, 2, 4, 5}};
  return Codes[Is][X < 0 ? -X : X] | (X < 0) << (Bits - 1);
}

template <class Fn> DEVICE Vector<int, 8> fragment(Format Is, int Side, Fn At) {
  int Bits = Is < Fp6 ? 8 : Is < Fp4 ? 6 : 4, Slice = thread() / Side;
  unsigned Words[9] = {};
  for (int E = 0; E < 32; ++E) {
    int K = Bits == 8 ? E / 16 * (1024 / Side) + 16 * Slice + E % 16 : 32 * Slice + E;
    unsigned long Field = encode(Is, At(K), Bits) << E * Bits % 32;
    Words[E * Bits / 32] |= Field;
    Words[E * Bits / 32 + 1] |= Field >> 32;
  }
  Vector<int, 8> Result;
  __builtin_memcpy(&Result, Words, sizeof(Result));
  return Result;
}

template <Format OfA, Format OfB> DEVICE void scaled(int *Out) {
  int Index = thread() % 16, Slice = thread() / 16, Exact = 0;
  auto A = fragment(OfA, 16, [=](int K) { return left(Index, K); });
  auto B = fragment(OfB, 16, [=](int K) { return right(K, Index); });
  int ScaleA = (127 + (Index + Slice) % 3) << 8, ScaleB = (126 + Index * Slice % 4) << 16;
  auto D = AMD(mfma_scale_f32_16x16x128_f8f6f4)(A, B, Vector<float, 4>(0), OfA, OfB, 1, ScaleA, 2, ScaleB);
  for (int E = 0; E < 4; ++E) {
    int Row = Slice * 4 + E, Twice = 0;
    for (int Span = 0; Span < 4; ++Span)
      Twice += product(Row, Index, 32 * Span, 32 * Span + 32) * (1 << ((Row + Span) % 3 + Index * Span % 4));
    Exact += 2 * D[E] == Twice;
  }
  total(Out, Exact);
}

// CHECK: fp8_fp4: 256 Multiplies=1
KERNEL(fp8_fp4) { scaled<Fp8, Fp4>(Out); }
// CHECK: fp6_bf8: 256 Multiplies=1
KERNEL(fp6_bf8) { scaled<Fp6, Bf8>(Out); }
// CHECK: bf6_bf6: 256 Multiplies=1
KERNEL(bf6_bf6) { scaled<Bf6, Bf6>(Out); }

// CHECK: unscaled: 1024 Multiplies=1
KERNEL(unscaled) {
  int Index = thread() % 32, Exact = 0;
  auto A = fragment(Fp4, 32, [=](int K) { return left(Index, K); });
  auto B = fragment(Fp8, 32, [=](int K) { return right(K, Index); });
  auto D = AMD(mfma_scale_f32_32x32x64_f8f6f4)(A, B, Vector<float, 16>(0), Fp4, Fp8, 0, 0, 0, 0);
  for (int E = 0; E < 16; ++E)
    Exact += D[E] == product(E / 4 * 8 + thread() / 32 * 4 + E % 4, Index, 0, 64);
  total(Out, Exact);
}
