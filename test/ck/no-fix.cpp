// Where no edit is safe, the finding has none and a note says what would do.
// RUN: cp %s %t.cpp
// RUN: %lint -DTHREADS=128 -Xclang -fixit %t.cpp 2>/dev/null
// RUN: diff %s %t.cpp
// RUN: %lint -DTHREADS=128 -fdiagnostics-parseable-fixits %s 2>&1 | grep -v '^ ' | FileCheck %s --implicit-check-not=warning:

#include "ck-rows.hpp"

// A type is the user's to choose, so its edit is on a note.
using Types = Xdl<2, NHWGC, GKYXC, None, NHWGK, F16, F16, F16, F16, None, F16, OPERATIONS, 1, 256, AFTER_BLOCK>;
// CHECK: :[[@LINE-1]]:59: warning: AccDataType is half_t, but ADataType (half_t) accumulates in float
// CHECK-NOT: fix-it
// CHECK: note: to repair it, change AccDataType half_t -> float
// CHECK-NEXT: fix-it:{{.*}}:59-{{.*}}:62}:"float"

// The parameter decides something else too.
template <int Threads> struct Launch {
  Xdl<FRONT, Threads, AFTER_BLOCK> Op;
  char Scratch[Threads];
};
Launch<128> Twice;
// CHECK: :[[@LINE-1]]:8: warning: BlockSize is 128
// CHECK-NOT: fix-it
// CHECK: :[[@LINE-6]]:14: note: the value is passed on here
// CHECK-NOT: fix-it
// CHECK: note: to repair it, change BlockSize 128 -> 256
// CHECK-NOT: fix-it

// The row is legal for half_t, so its instruction must stay.
template <int Rank, class T, class Acc>
using Typed = Xdl<Rank, NHWGC, GKYXC, None, NHWGK, T, T, Acc, T, None, T, OPERATIONS, 1, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, BACK>;
Typed<2, F16, float> Half;
Typed<2, double, double> Double;
// CHECK: warning: {{.*}}there is no 32x32 XDL instruction for double
// CHECK-NOT: fix-it
// CHECK: :[[@LINE-3]]:10: note: in this use, with ADataType double
// CHECK-NOT: fix-it
// CHECK: warning: {{.*}}[tilelint-ck-lds-size]
// CHECK-NOT: fix-it

using Knob = Xdl<FRONT, THREADS, AFTER_BLOCK>;
// CHECK: :[[@LINE-1]]:25: warning: BlockSize is 128
// CHECK-NOT: fix-it
// CHECK: note: 'THREADS' is defined on the command line
// CHECK-NOT: fix-it
