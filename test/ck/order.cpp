// The finding comes before the library's own error, or with fail-fast in its
// place, even inside a namespace and a function that are still being parsed.
// RUN: not %lint -DCK_ASSERTS %s 2>&1 | FileCheck %s --check-prefix=BEFORE
// RUN: not %lint -DCK_ASSERTS %opt-fail-fast=true %s 2>&1 | FileCheck %s --check-prefix=INSTEAD --implicit-check-not="library's own"
// RUN: not %lint -DCK_ASSERTS -DEARLIER_ERRORS -ferror-limit=1 %s 2>&1 | FileCheck %s --check-prefix=LIMIT

#include "ck-rows.hpp"

#ifdef EARLIER_ERRORS
using OnlyNamed = Xdl<FRONT, 64, AFTER_BLOCK>;
int One = undeclared, Two = unknown;
#endif

namespace kernels {
void launch() {
  Xdl<FRONT, 128, AFTER_BLOCK> Op;
}
}

// BEFORE-NOT: error:
// BEFORE: :[[@LINE-5]]:14: warning: BlockSize is 128
// BEFORE: error: {{.*}}the library's own error

// INSTEAD: :[[@LINE-8]]:14: error: BlockSize is 128

// LIMIT: too many errors
// LIMIT: :[[@LINE-17]]:30: warning: BlockSize is 64
