// Padding is the finding's own fix, and the fixed source is clean.
// RUN: cp %s %t.cpp
// RUN: %lint -Xclang -fixit %t.cpp
// RUN: grep -v CHECK %t.cpp | FileCheck %s
// RUN: %lint -Werror %t.cpp

#include "pto-linx.h"

void qualified() {
  // CHECK: pto::Tile<pto::Location::Vec, float, 16, 32, pto::BLayout::RowMajor, 16, 24> A, B;
  pto::Tile<pto::Location::Vec, float, 16, 24> A, B;
  TADD(A, A, B);
  TEXP(B, A);
}

using namespace pto;
constexpr int Height = 16, Width = 24;
#define WIDTH 48

// CHECK: using Named = Tile<Location::Vec, int, Height, 32, BLayout::RowMajor, Height, Width>;
using Named = Tile<Location::Vec, int, Height, Width>;
template <class T> void twice(T &X) { TADD(X, X, X); }
inline void shared(Named &A) {
  Named B[2];
  B[0] = A;
  twice(A);
  twice(B[1]);
}

void alreadyValid() {
  // CHECK: Tile<Location::Vec, float, 16, 32, BLayout::RowMajor, 8, 20> A;
  Tile<Location::Vec, float, 16, 24, BLayout::RowMajor, 8, 20> A;
  TEXP(A, A);
  // CHECK: Vec<float, 16, 32, -1, -1> Dynamic;
  Vec<float, 16, 24, -1, -1> Dynamic;
  TEXP(Dynamic, Dynamic);
}

void writtenTwice() {
  // CHECK: Vec<float, 8, 64, 8, WIDTH> A;
  Vec<float, 8, WIDTH> A;
  // CHECK: Vec<float, 8, 64, 8, 48> B;
  Vec<float, 8, 48> B;
  TEXP(A, B);
}

template <class T> void literalInTemplate() {
  // CHECK: Vec<T, 4, 16, 4, 12> A;
  Vec<T, 4, 12> A;
  TEXP(A, A);
}
template void literalInTemplate<float>();

template <class T> void scale(T &X) { TDIVS(X, X, typename T::DType(2)); }
void harmlessUses() {
  // CHECK: Vec<float, 2, 16, 2, 10> A[2] = {};
  Vec<float, 2, 10> A[2] = {};
  auto &First = *A;
  (void)First;
  scale(A[1]);
  [&First] { TEXP(First, First); }();
  [](auto &X) { TEXP(X, X); }(First);
}

void comments() {
  // CHECK: Vec<float, 2, 16, 2, 3 /* heads */ * 3> Moved;
  Vec<float, 2, 3 /* heads */ * 3> Moved;
  // CHECK: Vec<float, 2, /* heads */ 16, 2, 8 /* used */> Replaced;
  Vec<float, 2, 7 /* heads */ * 2, 2, 8 /* used */> Replaced;
  TEXP(Moved, Moved);
  TEXP(Replaced, Replaced);
}
