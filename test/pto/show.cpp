// RUN: tilelint show --target=a2a3 %s -- -I %S/../Inputs | FileCheck %s --match-full-lines
// RUN: tilelint show --target=a2a3 %s:29 -- -I %S/../Inputs | FileCheck %s --check-prefix=LINE --implicit-check-not=kernel
// RUN: not tilelint show %s:1 -- -I %S/../Inputs 2>&1 | FileCheck %s --check-prefix=NONE

#include "pto-ascend.h"
using namespace pto;

// CHECK: {{.*}}show.cpp:[[@LINE+3]]: tiles of 'kernel'
// CHECK-NEXT: in Vec 4096 bytes a 32x32 RowMajor tile of FP32
// CHECK-NEXT: out Vec 2048 bytes a 32x32 RowMajor tile of FP16 with ?x? valid
__global__ void kernel(int address) {
  Vec<float, 32, 32> in[2];
  Vec<half, 32, 32, -1, -1> out(16, 32);
  TASSIGN(in[0], 0);
  TASSIGN(in[1], 189 * 1024);
  TASSIGN(out, 512);
  TASSIGN(out, address);
}
// CHECK: {{.*}}: buffers of 'kernel'
// CHECK-NEXT: Vec on A2/A3, 189440 of 196608 bytes free:
// CHECK-NEXT: 0x0 4096 bytes in[0] overlaps out
// CHECK-NEXT: 0x200 1024 bytes out overlaps in[0]
// CHECK-NEXT: 0x1000 189440 bytes free
// CHECK-NEXT: 0x2f400 4096 bytes in[1] ends 1024 bytes past the buffer
// CHECK-NEXT: At addresses that constants do not decide: out

// LINE: tiles of 'other'
// NONE: has no PTO tile in code that runs
void other() { Vec<int, 8, 8> t; }
