// The library and a kernel template may both come from a precompiled header.
// RUN: split-file %s %t
// RUN: clang++ -std=c++17 -I%inputs -x c++-header %t/kernel.h -o %t/kernel.pch
// RUN: %lint -include-pch %t/kernel.pch -fdiagnostics-parseable-fixits %t/main.cpp 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=warning: --implicit-check-not=fix-it:

// CHECK: main.cpp:2:10: warning: TRSQRT operand 'dst' has element type S32
// CHECK: main.cpp:3:8: warning: TEXP operand 'dst' has 24 columns
// CHECK: kernel.h:3:64: warning: TEXP operand 'dst' has element type S16
// CHECK: main.cpp:4:3: note: in instantiation of 'inHeader<short>' requested here

//--- kernel.h
#include "pto-linx.h"
using Odd = Vec<float, 16, 24>;
template <class T> void inHeader(Vec<T, 16, 16> X = {}) { TEXP(X, X); }

//--- main.cpp
template <class T> void kernel(Vec<T, 16, 16> &I, Odd &Wide) {
  TRSQRT(I, I);
  TEXP(Wide, Wide);
  inHeader<short>();
}
template void kernel<int>(Vec<int, 16, 16> &, Odd &);
