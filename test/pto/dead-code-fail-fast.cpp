// fail-fast checks a helper only once something that can run has called it.
// RUN: %lint %opt-fail-fast %s
// RUN: not %lint %opt-fail-fast -DLIVE=true %s 2>&1 | FileCheck %s --implicit-check-not=error:

#include "pto-linx.h"
#ifndef LIVE
#define LIVE false
#endif

template <class T> void late(T &X) { static_assert(sizeof(T) == 0 || !LIVE); }
static void plain(Vec<float, 16, 16> &X) { TAND(X, X, X); }
template <class T> void helper(T &X) {
  TAND(X, X, X);
  // CHECK: :[[@LINE-1]]:8: error: TAND operand
  // CHECK: fatal error: tilelint stopped
  late(X);
}
void kernel(Vec<float, 16, 16> &X) {
  if (LIVE)
    helper(X);
  if (false)
    plain(X);
}
