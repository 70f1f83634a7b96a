// Each kernel counts the elements of its product that are exact.
// RUN: %run-on gfx942 halves:128 bytes blocks doubles partial | FileCheck %s --match-full-lines

// CHECK: halves: 2048 Multiplies=2
KERNEL(halves) {
  int Index = thread() % 32, Slice = thread() % 64 / 32, Exact = 0;
  Vector<Half, 4> A, B;
  for (int E = 0; E < 4; ++E) {
    A[E] = left(Index, 4 * Slice + E);
    B[E] = right(4 * Slice + E, Index);
  }
  auto D = AMD(mfma_f32_32x32x8f16)(A, B, Vector<float, 16>(thread()), 0, 0, 0);
  for (int E = 0; E < 16; ++E)
    Exact += D[E] == thread() + product(E / 4 * 8 + Slice * 4 + E % 4, Index, 0, 8);
  total(Out, Exact);
}

// CHECK: bytes: 256 Multiplies=1
KERNEL(bytes) {
  int Index = thread() % 16, Slice = thread() / 16, Exact = 0;
  Vector<signed char, 8> A, B;
  for (int E = 0; E < 8; ++E) {
    A[E] = left(Index, 8 * Slice + E);
    B[E] = right(8 * Slice + E, Index);
  }
  auto D = AMD(mfma_i32_16x16x32_i8)(as<long>(A), as<long>(B), Vector<int, 4>(0), 0, 0, 0);
  for (int E = 0; E < 4; ++E)
    Exact += D[E] == product(Slice * 4 + E, Index, 0, 32);
  total(Out, Exact);
}

// All four blocks take the A of block 2.
// CHECK: blocks: 1024 Multiplies=1
KERNEL(blocks) {
  int Index = thread() % 16, Group = thread() / 16, Exact = 0;
  auto D = AMD(mfma_f32_16x16x1f32)(left(Index, Group), right(Group, Index), Vector<float, 16>(0), 2, 2, 0);
  for (int E = 0; E < 16; ++E)
    Exact += D[E] == left(Group * 4 + E % 4, 2) * right(E / 4, Index);
  total(Out, Exact);
}

// CHECK: doubles: 256 Multiplies=1
KERNEL(doubles) {
  int Index = thread() % 16, Slice = thread() / 16, Exact = 0;
  auto D = AMD(mfma_f64_16x16x4f64)(left(Index, Slice), right(Slice, Index), Vector<double, 4>(0), 0, 0, 0);
  for (int E = 0; E < 4; ++E)
    Exact += D[E] == product(4 * E + Slice, Index, 0, 4);
  total(Out, Exact);
}

// CHECK: partial: unsupported: llvm.amdgcn.mfma.f32.4x4x1f32 in part of a wave (kernel partial)
KERNEL(partial) {
  if (thread() < 32)
    *Out = AMD(mfma_f32_4x4x1f32)(1, 1, Vector<float, 4>(0), 0, 0, 0)[0];
}
