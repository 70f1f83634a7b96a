// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s

#include "pto-ascend.h"
using namespace pto;
static void set(int id) { set_flag(PIPE_MTE2, PIPE_V, static_cast<event_t>(id)); }
static void wait(int id) { wait_flag(PIPE_MTE2, PIPE_V, static_cast<event_t>(id)); }
void elsewhere();

__global__ void wrongEvent() {
  set_flag(PIPE_MTE2, PIPE_V, EVENT_ID0);
  wait_flag(PIPE_MTE2, PIPE_V, EVENT_ID1); // expected-warning {{wait_flag from PIPE_MTE2 to PIPE_V for EVENT_ID1 is never answered: the kernel waits for this flag more often than it sets it [tilelint-pto-unmatched-wait]}}
}

__global__ void wrongPipe(int n) {
  for (int i = 0; i < n; ++i) {
    set_flag(PIPE_V, PIPE_MTE2, EVENT_ID0);
    wait(0); // expected-warning {{for EVENT_ID0 is never answered}}
  }
}

template <int Primed> __global__ void pingPong(int n) {
  for (int i = 0; i < Primed; ++i)
    set(i);
  for (int i = 0, slot = 0; i < n; ++i, slot ^= 1) {
    wait(slot);
    set(slot);
  }
  wait(0);
  wait(1); // expected-warning {{is never answered}}
}
template void pingPong<1>(int);
template void pingPong<2>(int);

// It is meant for multiples of 4, and nothing else could pass a test.
__global__ void inGroups(int n) {
  set(0);
  for (int i = 0; i < n; ++i) {
    if (i % 4 == 0)
      wait(0);
    if (i % 4 == 3)
      set(0);
  }
  wait(0);
}

__global__ void hangsForAnOddCount(int n) {
  for (int i = 0; i < n; ++i)
    if (i % 2 == 0)
      wait(0); // expected-warning {{is never answered}}
    else
      set(0);
}

__global__ void guarded(int n) {
  for (int i = 0; i < n; ++i) {
    if (i > 0)
      wait(0);
    if (i + 1 < n)
      set(0);
  }
}

// Only V stops, and MTE2 goes on to the set.
__global__ void setComesLater() {
  wait(0);
  set(0);
}

__global__ void setIsBehindTheWait() {
  wait_flag(PIPE_V, PIPE_S, EVENT_ID0); // expected-warning {{is never answered: its set comes behind work that this wait holds back}}
  set_flag(PIPE_V, PIPE_S, EVENT_ID0);
}

__global__ void pipesWaitForEachOther() {
  wait(0); // expected-warning {{its set comes behind work that this wait holds back}}
  set_flag(PIPE_V, PIPE_MTE2, EVENT_ID0);
  wait_flag(PIPE_V, PIPE_MTE2, EVENT_ID0);
  set(0);
}

__global__ void setTwice() {
  set(0);
  set(0); // expected-warning {{set_flag from PIPE_MTE2 to PIPE_V for EVENT_ID0 sets a flag that is already up [tilelint-pto-unmatched-set]}}
  wait(0);
  wait(0);
}

__global__ void leftUp(int n) {
  set(0);
  for (int i = 0; i < n; ++i) {
    wait(0);
    set(0); // expected-warning {{leaves its flag up when the kernel returns}}
  }
}

__global__ void leftUpByAnIdleCore(int blocks) {
  set(0); // expected-warning {{leaves its flag up}}
  if (get_block_idx() >= blocks)
    return;
  wait(0);
}

struct Guard {
  int id = 3;
  Guard() { set(id); }
  ~Guard() { wait(id); }
};
__global__ void destructorWaits(int n) {
  Guard outer;
  if (n == 0)
    return;
  set(0);
  wait(0);
}

static int flip() {
  static int slot = 0;
  return slot ^= 1;
}
__global__ void slotInAStaticVariable() {
  set(flip());
  asm volatile("");
  wait(flip()); // expected-warning {{for EVENT_ID0 is never answered}}
}

int anyNumber();
__global__ void unknownEvent() {
  set(anyNumber());
  wait(2);
}

__global__ void notAllInView() {
  elsewhere();
  wait(0);
}

void notAKernel() { wait(0); }
