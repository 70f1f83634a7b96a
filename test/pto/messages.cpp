// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s

#include "pto-ascend.h"
using namespace pto;
using count_t = unsigned;

void everyWrongOperand(Vec<count_t, 8, 8> &a, Vec<signed char, 8, 32, 8, 8> &b) {
  // expected-warning@+2 {{'dst' has element type U32 (count_t), but}}
  // expected-warning@+1 {{'src' has element type S8 (signed char), but}}
  TEXP(a, b);
}

void oneDeclarationIsOneCause() {
  ColVec<float, 8, 8> a, b;
  TEXP(a, b); // expected-warning {{'dst' has layout ColMajor (BLayout::ColMajor), but}}
}

void sameFaultTwice(Vec<int, 8, 8> &a, Vec<int, 8, 8> &b) {
  // expected-note@+1 {{'src' has the same fault}}
  TEXP(a, b); // expected-warning {{'dst' has element type S32 (int), but}}
}

void condition(ColVec<float, 8, 8> &t, GlobalTensor<float, Shape<1, 1, 1, 8, 8>> &g) {
  TLOAD(t, g); // expected-warning {{allows RowMajor, because 'dst' is in Vec and the tensor is ND}}
}

void swapped(TileAcc<float, 32, 32> &c, TileLeft<half, 32, 32> &a, TileRight<half, 32, 32> &b) {
  // expected-note@+1 {{'left' and 'right' look swapped: exchange them}}
  TMATMUL(c, b, a); // expected-warning {{'left' is a Right tile}}
}
