// Edits that change what a kernel computes go on notes, and only where no other
// use breaks. No edit here may be the finding's own.
// RUN: %lint -fdiagnostics-parseable-fixits %s 2>&1 | grep -e warning: -e 'note: give' -e fix-it: \
// RUN:   | FileCheck %s --implicit-check-not=fix-it: --implicit-check-not=note:

#include "pto-linx.h"
using namespace pto;

void type() {
  Vec<int, 16, 16> A;
  Vec<int, 16, 16> B;
  TEXP(A, B);
  // CHECK: :[[@LINE-1]]:8: warning:
  // CHECK-NEXT: note: give 'src' and 'dst' element type FP32
  // CHECK-NEXT: fix-it:{{.*}}:{[[@LINE-5]]:7-[[@LINE-5]]:10}:"float"
  // CHECK-NEXT: fix-it:{{.*}}:{[[@LINE-5]]:7-[[@LINE-5]]:10}:"float"
}

void layout() {
  Tile<Location::Vec, float, 16, 16, BLayout::ColMajor> A;
  TADD(A, A, A);
  // CHECK: :[[@LINE-1]]:8: warning:
  // CHECK-NEXT: note: give 'src0', 'src1' and 'dst' layout RowMajor
  // CHECK-NEXT: fix-it:{{.*}}:"BLayout::RowMajor"
}

void validShape() {
  Vec<unsigned, 16, 16> A;
  TCI(A, 0);
  // CHECK: :[[@LINE-1]]:7: warning:
  // CHECK-NEXT: note: give 'dst' 1 valid row
  // CHECK-NEXT: fix-it:{{.*}}:", 1"
}

void anotherUseNeedsIntegers() {
  Vec<int, 8, 16> A;
  TAND(A, A, A);
  TEXP(A, A);
  // CHECK: :[[@LINE-1]]:8: warning:
}

void takes(Vec<int, 4, 16> &) {}
void passedOn() {
  Vec<int, 4, 16> A;
  takes(A);
  TEXP(A, A);
  // CHECK: :[[@LINE-1]]:8: warning:
}

template <int N> void parameter() {
  Vec<float, 16, N> A;
  TEXP(A, A);
  // CHECK: :[[@LINE-1]]:8: warning:
  // CHECK-NEXT: note: give the tile 32 columns, 24 of them valid{{$}}
}
template void parameter<24>();

#define DECLARE(NAME) Vec<float, 16, 20> NAME
void macroBody() {
  DECLARE(A);
  TEXP(A, A);
  // CHECK: :[[@LINE-1]]:8: warning:
  // CHECK: note: give the tile 32 columns, 20 of them valid{{$}}
}

// An iterator steps by the tile's width, so padding changes what it reads.
void iterated() {
  using Strip = Vec<float, 16, 12>;
  global_iterator<global_tensor<float, RowMajor<16, 48>>, Strip> Step;
  Strip A;
  TEXP(A, A);
  // CHECK: :[[@LINE-1]]:8: warning:
  // CHECK-NEXT: note: give the tile 16 columns, 12 of them valid, and check its other uses
  // CHECK-NEXT: fix-it:{{.*}}:"16, 16, 12"
}

void paddingWouldMismatch(Vec<float, 16, 64, 16, 28> &Wider) {
  Vec<float, 16, 28> A;
  TCVT(A, Wider);
  // CHECK: :[[@LINE-1]]:8: warning:
  // CHECK-NEXT: note: give the tile 32 columns, 28 of them valid, and check its other uses
  // CHECK-NEXT: fix-it:
}

void loadedAsIntegers(global_tensor<int, RowMajor<2, 16>> &Memory) {
  Vec<int, 2, 16> A;
  TLOAD(A, Memory);
  TEXP(A, A);
  // CHECK: :[[@LINE-1]]:8: warning:
}
