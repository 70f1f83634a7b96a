// Each kernel counts the elements of its product that are exact.
// RUN: %run-on gfx1100 floats halves bytes | FileCheck %s --match-full-lines
// RUN: %run-on gfx1201 floats halves bytes transposed transposedBytes \
// RUN:   | FileCheck %s --match-full-lines --check-prefixes=CHECK,GFX12

#ifdef __GFX11__
#define WMMA(Name) AMD(wmma_##Name##_w32)
constexpr int Count = 16;
DEVICE int row(int E) { return 2 * E + thread() / 16; }
#else
#define WMMA(Name) AMD(wmma_##Name##_w32_gfx12)
constexpr int Count = 8;
DEVICE int row(int E) { return E + thread() / 16 * 8; }
#endif

template <class T> struct Factors {
  DEVICE Factors() {
    for (int E = 0; E < Count; ++E) {
      int K = (thread() / 16 * Count + E) % 16;
      A[E] = left(thread() % 16, K);
      B[E] = right(K, thread() % 16);
    }
  }
  Vector<T, Count> A, B;
};

template <class T> DEVICE void check(int *Out, T D, int First = 0, int Step = 1) {
  int Exact = 0;
  for (int E = 0; E < 8; ++E)
    Exact += D[First + E * Step] == 1 + product(row(E), thread() % 16, 0, 16);
  total(Out, Exact);
}

// CHECK: floats: 256 Multiplies=1
KERNEL(floats) {
  Factors<Half> F;
  check(Out, WMMA(f32_16x16x16_f16)(F.A, F.B, Vector<float, 8>(1)));
}

// CHECK: halves: 256 Multiplies=1
KERNEL(halves) {
  Factors<Half> F;
#ifdef __GFX11__
  check(Out, WMMA(f16_16x16x16_f16)(F.A, F.B, Vector<Half, 16>(1), true), 1, 2);
#else
  check(Out, WMMA(f16_16x16x16_f16)(F.A, F.B, Vector<Half, 8>(1)));
#endif
}

// CHECK: bytes: 256 Multiplies=1
KERNEL(bytes) {
  Factors<signed char> F;
  using Words = Vector<int, Count / 4>;
  check(Out, WMMA(i32_16x16x16_iu8)(true, as<Words>(F.A), true, as<Words>(F.B), Vector<int, 8>(1), false));
}

#ifdef __GFX12__
// GFX12: transposed: 256 Multiplies=1
KERNEL(transposed) {
  __attribute__((aligned(16))) static Half RowMajor[16][16];
  for (int E = 0; E < 8; ++E)
    RowMajor[row(E)][thread() % 16] = right(row(E), thread() % 16);
  using Global = __attribute__((address_space(1))) Vector<__fp16, 8>;
  auto B = AMD(global_load_tr_b128_v8f16)((Global *)&RowMajor[row(thread() % 8)][thread() & 8]);
  check(Out, WMMA(f32_16x16x16_f16)(Factors<Half>().A, as<Vector<Half, 8>>(B), Vector<float, 8>(1)));
}

// GFX12: transposedBytes: 256 Multiplies=1
KERNEL(transposedBytes) {
  __attribute__((aligned(16))) static signed char RowMajor[16][16];
  for (int E = 0; E < 8; ++E)
    RowMajor[row(E)][thread() % 16] = right(row(E), thread() % 16);
  using Words = Vector<int, 2>;
  using Global = __attribute__((address_space(1))) Words;
  Words B = AMD(global_load_tr_b64_v2i32)((Global *)&RowMajor[row(thread() % 4 + (thread() & 8) / 2)][(thread() & 4) * 2]);
  check(Out, WMMA(i32_16x16x16_iu8)(true, as<Words>(Factors<signed char>().A), true, B, Vector<int, 8>(1), false));
}
#endif
