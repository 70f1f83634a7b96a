// RUN: %lint -Xclang -verify=all,vec,a5 %opt-target=a5 -D__DAV_VEC__ %s
// RUN: %lint -Xclang -verify=all,vec,a2 %opt-target=a2a3 -D__DAV_VEC__ %s
// RUN: %lint -Xclang -verify=all,cube,a2 %opt-target=a2a3 -D__DAV_CUBE__ %s

#include "pto-ascend.h"

__global__ void barriers() {
  pipe_barrier(PIPE_MTE2);
  pipe_barrier(PIPE_ALL);
  pipe_barrier(PIPE_S); // all-warning {{pipe_barrier names PIPE_S, which takes no barrier [tilelint-pto-pipe]}}
  pipe_barrier(PIPE_FIX); // vec-warning {{names PIPE_FIX, which a vector core does not have}}
  // a5-warning@+1 {{names PIPE_V, which takes no barrier on A5}}
  pipe_barrier(PIPE_V); // cube-warning {{names PIPE_V, which the cube does not have}}
}

__global__ void numbers() {
  set_flag(PIPE_MTE2, PIPE_MTE3, EVENT_ID7);
  wait_flag(PIPE_MTE2, PIPE_MTE3, EVENT_ID7);
  set_flag(PIPE_MTE2, PIPE_MTE3, event_t(8)); // all-warning-re {{set_flag names the number 8, but {{.*}} has 0 to 7}}
  wait_flag(PIPE_MTE2, PIPE_MTE3, event_t(8)); // all-warning {{wait_flag names the number 8}}
}

void wait_flag_dev(int), wait_intra_block(int, int);
__global__ void signals() {
  wait_flag_dev(0); // a5-warning {{wait_flag_dev names no pipe, but on A5}}
  wait_intra_block(PIPE_MTE2, 0); // a2-warning {{wait_intra_block is for A5}}
}
