// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s

#include "pto-ascend.h"
using namespace pto;
static void work() {
  Vec<float, 8, 8> t;
  TEXP(t, t);
}
static void set(int id) { set_flag(PIPE_MTE2, PIPE_V, static_cast<event_t>(id)); }
static void wait(int id) { wait_flag(PIPE_MTE2, PIPE_V, static_cast<event_t>(id)); }
void elsewhere();

__global__ void wrongEvent() {
  work();
  set_flag(PIPE_MTE2, PIPE_V, EVENT_ID0);
  wait_flag(PIPE_MTE2, PIPE_V, EVENT_ID1); // expected-warning {{wait_flag from PIPE_MTE2 to PIPE_V for EVENT_ID1 is never answered: the kernel waits for this flag more often than it sets it [tilelint-pto-unmatched-wait]}}
}

__global__ void wrongPipe(int n) {
  for (int i = 0; i < n; ++i) {
    work();
    set_flag(PIPE_V, PIPE_MTE2, EVENT_ID0);
    wait(0); // expected-warning {{for EVENT_ID0 is never answered}}
  }
}

template <int Primed> __global__ void pingPong(int n) {
  for (int i = 0; i < Primed; ++i)
    set(i);
  for (int i = 0, slot = 0; i < n; ++i, slot ^= 1) {
    wait(slot);
    work();
    set(slot);
  }
  wait(0);
  wait(1); // expected-warning {{is never answered}}
}
template void pingPong<1>(int);

__global__ void balanced(int n) {
  set(0);
  set(1);
  for (int i = 0; i < n; ++i) {
    wait(i % 2);
    work();
    set(i % 2);
  }
  wait(0);
  wait(1);
}

__global__ void guarded(int n, int first) {
  for (int i = 0; i < n; ++i) {
    if (i > first)
      wait(0);
    work();
    if (i + 1 < n)
      set(0);
  }
}

__global__ void setComesLater() {
  wait(0);
  work();
  set(0);
}

__global__ void unknownEvent(int id) {
  work();
  set(id);
  wait(2);
}

__global__ void notAllInView() {
  work();
  elsewhere();
  wait(0);
}

__global__ void usesEvents() {
  Event loaded;
  work();
  wait(0);
}

__global__ void libraryCalls() {
  if (get_block_idx() != 0)
    return;
  work();
  wait(0); // expected-warning {{is never answered}}
}

void notAKernel() {
  work();
  wait(0);
}
