// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s
// RUN: %lint %opt-target=a2a3 -D__PTO_AUTO__ %s 2>&1 | count 0

#include "pto-ascend.h"
using namespace pto;
using Row = Vec<float, 1, 64>;
using Line = Matrix<float, 1, 64>;
template <pipe_t From, pipe_t To> void set(int id = 0) { set_flag(From, To, event_t(id)); }
template <pipe_t From, pipe_t To> void wait(int id = 0) { wait_flag(From, To, event_t(id)); }
template <pipe_t From, pipe_t To> void order() { set<From, To>(7), wait<From, To>(7); }

__global__ void useAfterLoad(float *in) {
  Row a = tileAt<Row>(0), b = tileAt<Row>(256);
  TLOAD(a, Line(in));
  TEXP(b, a); // expected-warning {{TEXP reads 'a' (Vec 0x0 to 0x100) on V without waiting for TLOAD, which writes 'a' (Vec 0x0 to 0x100) on MTE2 [tilelint-pto-race]}}
  // One cause gives one finding.
  TEXP(b, a);
}

__global__ void flagComesTooEarly(float *in) {
  Row a = tileAt<Row>(0);
  set<PIPE_MTE2, PIPE_V>();
  TLOAD(a, Line(in));
  wait<PIPE_MTE2, PIPE_V>();
  TEXP(a, a); // expected-warning {{without waiting for TLOAD}}
}

__global__ void barrierIsForOnePipe(float *in) {
  Row a = tileAt<Row>(0);
  TLOAD(a, Line(in));
  pipe_barrier(PIPE_MTE2);
  TEXP(a, a); // expected-warning {{without waiting for TLOAD}}
  pipe_barrier(PIPE_ALL);
  TSTORE(Line(in), a);
}

__global__ void orderIsTransitive(float *in, float *out) {
  Row a = tileAt<Row>(0);
  TLOAD(a, Line(in));
  order<PIPE_MTE2, PIPE_V>();
  PtoSetWaitFlag<PIPE_V, PIPE_MTE3>();
  TSTORE(Line(out), a);
}

template <int Address> __global__ void bytesDecide(float *in) {
  Row a = tileAt<Row>(0), b = tileAt<Row>(Address);
  TLOAD(a, Line(in));
  TEXPANDS(b, 0.0f); // expected-warning {{TEXPANDS writes 'b' (Vec 0xe0 to 0x1e0) on V}}
}
template void bytesDecide<224>(float *);
template void bytesDecide<256>(float *);

__global__ void twoReadsDoNotRace(float *out) {
  Row a = tileAt<Row>(0), b = tileAt<Row>(256);
  TEXPANDS(a, 1.0f);
  pipe_barrier(PIPE_ALL);
  TSTORE(Line(out), a);
  TEXP(b, a);
}

__global__ void throughGlobalMemory(float *scratch) {
  Row a = tileAt<Row>(0), b = tileAt<Row>(256);
  TEXPANDS(a, 1.0f);
  order<PIPE_V, PIPE_MTE3>();
  TSTORE(Line(scratch), a);
  TLOAD(b, Line(scratch + 64));
  TLOAD(b, Line(scratch + 63)); // expected-warning {{(global memory) on MTE2 without waiting for TSTORE}}
}

__global__ void scalars(float *in, float *out) {
  Row a = tileAt<Row>(0), b = tileAt<Row>(256);
  TLOAD(a, Line(in));
  float first = a.GetValue(0); // expected-warning {{GetValue reads 'a' (Vec 0x0 to 0x4) on S}}
  // A scalar read is complete before the next statement.
  TEXPANDS(a, first);
  b.SetValue(1, first);
  TSTORE(Line(out), b); // expected-warning {{without waiting for SetValue}}
}

__global__ void events(float *in, float *out) {
  Row a = tileAt<Row>(0), b = tileAt<Row>(256);
  Event<PIPE_MTE2, PIPE_V> loaded = TLOAD(a, Line(in));
  Event<PIPE_V, PIPE_MTE3> added;
  added = TADD(b, a, a, loaded);
  TSTORE(Line(out), b); // expected-warning {{without waiting for TADD}}
  TSYNC(added);
}

// S waits for V inside TROWEXPAND, so the store follows the earlier TEXPANDS.
__global__ void flagsInsideAnOperation(float *out) {
  Row a = tileAt<Row>(0), b = tileAt<Row>(256);
  TEXPANDS(a, 1.0f);
  TROWEXPAND(b, a);
  TSTORE(Line(out), a);
}

// The third pass loads into the slot that the first may still be storing.
template <bool WaitsForStore> __global__ void pingPong(float *data, int n) {
  Row slots[2] = {tileAt<Row>(0), tileAt<Row>(256)};
  constexpr pipe_t Freed = WaitsForStore ? PIPE_MTE3 : PIPE_V;
  set<Freed, PIPE_MTE2>(0);
  set<Freed, PIPE_MTE2>(1);
  for (int i = 0; i < n; ++i) {
    wait<Freed, PIPE_MTE2>(i & 1);
    TLOAD(slots[i & 1], Line(data + i * 64)); // expected-warning {{on MTE2 without waiting for TSTORE}}
    order<PIPE_MTE2, PIPE_V>();
    TEXP(slots[i & 1], slots[i & 1]);
    order<PIPE_V, PIPE_MTE3>();
    TSTORE(Line(data + i * 64), slots[i & 1]);
    set<Freed, PIPE_MTE2>(i & 1);
  }
  wait<Freed, PIPE_MTE2>(0);
  wait<Freed, PIPE_MTE2>(1);
}
template void pingPong<false>(float *, int);
template void pingPong<true>(float *, int);

__global__ void branchesThatGoTogether(float *in, int mode) {
  Row a = tileAt<Row>(0);
  TEXPANDS(a, 0.0f);
  order<PIPE_V, PIPE_MTE2>();
  if (mode > 2)
    TLOAD(a, Line(in));
  if (mode >= 3)
    order<PIPE_MTE2, PIPE_V>();
  TEXP(a, a);
}

__global__ void branchesThatDoNot(float *in, int mode) {
  Row a = tileAt<Row>(0);
  TEXPANDS(a, 0.0f);
  order<PIPE_V, PIPE_MTE2>();
  if (mode > 2)
    TLOAD(a, Line(in));
  if (mode > 3)
    order<PIPE_MTE2, PIPE_V>();
  TEXP(a, a); // expected-warning {{without waiting for TLOAD}}
}

// What a float decides is not known, and here it does not matter.
__global__ void branchOnAFloat(float *data, float scale, int n) {
  Row a = tileAt<Row>(0);
  for (int i = 0; i < n; ++i) {
    TEXPANDS(a, 0.0f); // expected-warning {{without waiting for TSTORE}}
    if (scale != 1.0f)
      TEXP(a, a);
    order<PIPE_V, PIPE_MTE3>();
    TSTORE(Line(data + i * 64), a);
  }
}

__global__ void accumulator(half *in, float *out) {
  auto mat = tileAt<Mat<half, 16, 16>>(0);
  auto left = tileAt<TileLeft<half, 16, 16>>(0);
  auto right = tileAt<TileRight<half, 16, 16>>(0);
  auto sum = tileAt<TileAcc<float, 16, 16>>(0);
  TLOAD(mat, Matrix<half, 16, 16>(in));
  order<PIPE_MTE2, PIPE_MTE1>();
  TMOV(left, mat);
  TMOV(right, mat);
  order<PIPE_MTE1, PIPE_M>();
  for (int i = 0; i < 2; ++i) {
    TMATMUL(sum, left, right); // expected-warning {{on M without waiting for TSTORE, which reads 'sum' (Acc 0x0 to 0x400) on FIX}}
    order<PIPE_M, PIPE_FIX>();
    TSTORE(Matrix<float, 16, 16>(out + i * 256), sum);
  }
}

void elsewhere();
__global__ void unseenCodeMayOrderAnything(float *in) {
  Row a = tileAt<Row>(0);
  TLOAD(a, Line(in));
  elsewhere();
  TEXP(a, a);
}

__global__ void meantForAutoMode(float *in) {
  Row a;
  TLOAD(a, Line(in));
  TSTORE(Line(in), a);
}

extern "C" void kernel_entry(float **arguments) {
  Row a = tileAt<Row>(0);
  TLOAD(a, Line(arguments[0]));
  TEXP(a, a); // expected-warning {{without waiting for TLOAD}}
}

void callerMayHaveItsOwnFlags(Row &a, float *in) {
  TLOAD(a, Line(in));
  TEXP(a, a);
}
