// Where the library refuses the code too, the finding comes first, and its
// note's edit satisfies the library.
// RUN: not %lint -DASSERTS -DMISMATCH -fno-caret-diagnostics %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: not %lint -DASSERTS -DMISMATCH -D__CPU_SIM %s 2>&1 | FileCheck %s --check-prefix=SIMULATOR
// RUN: cp %s %t.cpp
// RUN: %tidy --checks='-*,tilelint-*' --fix-notes --fix-errors %t.cpp -- -DASSERTS -I%inputs
// RUN: grep -v FIXED %t.cpp | FileCheck %s --check-prefix=FIXED
// RUN: %lint -DASSERTS -Werror %t.cpp

#include "pto-ascend.h"
using namespace pto;

void plain() {
  // FIXED: using Pairs = Tile<TileType::Vec, float, 16, 8, BLayout::RowMajor, 16, 2>;
  using Pairs = Tile<TileType::Vec, float, 16, 2>;
  // CHECK: :[[@LINE-1]]:48: warning: tile 'A' has a row of 8 bytes
  // CHECK: note: give the tile 8 columns, 2 of them valid, and check its uses that compile errors hide
  Pairs A, B;
  TASSIGN(A, 0);
  TADD(A, B, B);
}

template <class T> void generic() {
  // FIXED: Vec<T, 4, 8, 4, 3> Triples;
  Vec<T, 4, 3> Triples;
  // CHECK: :[[@LINE-1]]:13: warning: tile 'Triples' has a row of 12 bytes
  // CHECK: note: in instantiation of 'generic<int>'
  TADD(Triples, Triples, Triples);
}
template void generic<int>();

#ifdef MISMATCH
void mismatch(Vec<float, 16, 16> &A, Vec<float, 16, 32, 16, 16> &Wider, Vec<int, 16, 16> &I) {
  TADD(A, A, I);
  // CHECK: :[[@LINE-1]]:14: warning: TADD operand 'src1' has element type S32
  TADD(A, Wider, A);
  // CHECK: :[[@LINE-1]]:11: warning: TADD operand 'src0' has Cols = 32 where 'dst' has 16, but TADD_IMPL takes one tile type for both
  // SIMULATOR: but the simulator's TADD_IMPL takes one tile type for both
}
#endif

// CHECK-COUNT-2: error: static assertion failed
// CHECK-COUNT-2: error: no matching function for call to 'TADD_IMPL'
