// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s

#include "pto-ascend.h"
using namespace pto;
using Row = Vec<float, 1, 64>;

template <int Address> __global__ void unwritten() {
  Row a = tileAt<Row>(0), b = tileAt<Row>(Address);
  TEXPANDS(a, 1.0f);
  TEXP(b, b); // expected-warning {{TEXP reads 'b' (Vec 0x100 to 0x200), which nothing in the kernel has written [tilelint-pto-unwritten]}}
}
template void unwritten<256>();
template void unwritten<0>();

__global__ void sumThatIsNeverCleared(int n) {
  Row sum = tileAt<Row>(0), one = tileAt<Row>(256);
  TEXPANDS(one, 1.0f);
  for (int i = 0; i < n; ++i)
    TADD(sum, sum, one); // expected-warning {{reads 'sum'}}
}

__global__ void firstPassWrites(int n) {
  Row sum = tileAt<Row>(0);
  for (int i = 0; i < n; ++i)
    if (i == 0)
      TEXPANDS(sum, 0.0f);
    else
      TEXP(sum, sum);
}

// Its caller gives it something to do.
__global__ void loopWrites(int n) {
  Row a = tileAt<Row>(0);
  for (int i = 0; i < n; ++i)
    TEXPANDS(a, 0.0f);
  TEXP(a, a);
}

__global__ void branchesOnWhatIsNotKnown(float *state) {
  Row a = tileAt<Row>(0);
  if (state[0] == 0)
    return;
  if (state[1] != 0)
    TEXPANDS(a, 0.0f);
  TEXP(a, a);
}

__global__ void pointerWrites() {
  Row a = tileAt<Row>(0);
  for (int i = 0; i < 64; ++i)
    a.data()[i] = 0;
  pipe_barrier(PIPE_ALL);
  TEXP(a, a);
}

template <int Address> __global__ void overwritten() {
  Row a = tileAt<Row>(0), b = tileAt<Row>(Address);
  TEXPANDS(a, 1.0f);
  TEXPANDS(b, 2.0f); // expected-warning {{TEXPANDS writes 'b' (Vec 0xe0 to 0x1e0) over part of 'a' (Vec 0x0 to 0x100), which TEXP reads afterwards [tilelint-pto-overwritten]}}
  TEXP(a, a);
}
template void overwritten<224>();
template void overwritten<256>();

__global__ void view() {
  Row a = tileAt<Row>(0);
  auto part = tileAt<Vec<float, 1, 8>>(32);
  TEXPANDS(a, 1.0f);
  TEXPANDS(part, 2.0f);
  TEXP(a, a);
}

__global__ void reusedOnceItIsDead() {
  Row a = tileAt<Row>(0), b = tileAt<Row>(224);
  TEXPANDS(a, 1.0f);
  TEXP(a, a);
  TEXPANDS(b, 2.0f);
  TEXP(b, b);
}

__global__ void clearsBySubtracting() {
  auto ints = tileAt<Vec<int, 1, 64>>(0);
  Row floats = tileAt<Row>(256);
  TSUB(ints, ints, ints);
  TSUB(floats, floats, floats); // expected-warning {{reads 'floats'}}
}
