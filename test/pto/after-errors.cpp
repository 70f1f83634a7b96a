// Findings come before the errors that they explain, and survive any number.
// RUN: not %lint -fno-caret-diagnostics %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: not %lint -fno-caret-diagnostics -DASM -ferror-limit=3 %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ASM --implicit-check-not=error:
// RUN: not %lint -fno-caret-diagnostics %opt-fail-fast=true %s 2>&1 | FileCheck %s --check-prefix=FAST

#include "pto-linx.h"

#ifdef ASM
// Linx's operations use a constraint that only its own compiler knows.
#define OPERATION(NAME) template <class T> void NAME(T &Dst, T &) { asm("" : "=Tr"(Dst)); }
OPERATION(TNEG) OPERATION(TRELU) OPERATION(TSQRT) OPERATION(TRECIP)

template <class T> void kernel() { Vec<T, 16, 16> X; TSQRT(X, X); }
int main() { kernel<int>(); }
// ASM: warning: TSQRT operand 'dst' has element type S32
// ASM-COUNT-3: error: invalid output constraint '=Tr' in asm
// ASM: fatal error: too many errors emitted
#else

void mixed(Vec<float, 16, 16> &F, Vec<float, 16, 16, 8> &Short, Vec<float, 15, 16, 8> &Lower) {
  TADD(F, F, Short);
  // CHECK: :[[@LINE-1]]:14: warning: TADD operand 'src1' has 8 valid rows, but PTO 0.58.3 requires 16, as in 'src0' [tilelint-pto-shape]
  // FAST: :[[@LINE-2]]:14: error: TADD operand 'src1'
  TADD(Lower, Short, Short);
  // CHECK: :[[@LINE-1]]:8: warning: TADD operand 'dst' has Rows = 15 where 'src0' has 16, but TADD takes one tile type for both [tilelint-pto-same-type]
}

template <class T> void generic() {
  Vec<float, 16, 16> F;
  Vec<T, 16, 16> Other;
  TEXP(F, Other);
  // CHECK: :[[@LINE-1]]:8: warning: TEXP operand 'dst' has element type FP32 (float), but PTO 0.58.3 requires FP64
}
int main() { generic<double>(); }

// CHECK-COUNT-3: error: no matching function for call to
// FAST: error: no matching function for call to 'TADD'
// FAST: fatal error: tilelint stopped
#endif
