// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %opt-enable=tilelint-pto-barrier %s
// RUN: %lint %opt-target=a2a3 %s 2>&1 | count 0
// RUN: %lint %opt-target=a5 %opt-enable=tilelint-pto-barrier -DA5 %s 2>&1 | count 0

#include "pto-ascend.h"
using namespace pto;
using Row = Vec<float, 1, 64>;

__global__ void kernel() {
  Row a = tileAt<Row>(0), b = tileAt<Row>(256);
  TEXPANDS(a, 1.0f);
  TEXPANDS(b, 1.0f);
  TEXP(a, a); // expected-warning {{on V with no barrier after TEXPANDS}}
#ifndef A5
  pipe_barrier(PIPE_V);
#endif
  TEXP(b, a);
}
