// A finding leads to the tile's declaration and to what instantiated the call.
// RUN: %lint -fno-caret-diagnostics %s 2>&1 | FileCheck %s --implicit-check-not=warning: --implicit-check-not=note:

#include "pto-linx.h"

template <class T, int N, class Body> void bench(Body Run) {
  Vec<T, 16, N, 8> Work;
  Run(Work);
}

int main() {
  bench<int, 32>([](auto &X) { TEXP(X, X); });
}

// A tile that is wrong by itself is one finding, which names the other functions that use it.
using Odd = Vec<float, 16, 24>;
void first(Odd &A) { TEXP(A, A); TABS(A, A); }
void second(Odd &A) { TADD(A, A, A); TABS(A, A); }
// CHECK: notes.cpp:[[@LINE-2]]:27: warning: TEXP operand 'dst' has 24 columns
// CHECK: note: 'A' is declared here
// CHECK: note: give the tile 32 columns
// CHECK: notes.cpp:[[@LINE-4]]:23: note: TADD takes the same tile here

// CHECK: notes.cpp:12:37: warning: TEXP operand 'dst' has element type S32
// CHECK: notes.cpp:7:20: note: 'Work' is declared here as a 16x32 RowMajor tile of S32 with 8x32 valid
// CHECK: notes.cpp:8:3: note: in instantiation of a lambda requested here
// CHECK: notes.cpp:12:3: note: in instantiation of 'bench<{{.*}}>' requested here
