// The errors that wait for the findings are printed if Clang does not get there.
// DEFINE: %{dies} = sh -c '! "$@"' - env LLVM_DISABLE_SYMBOLIZATION=1 %lint -fno-crash-diagnostics %s
// RUN: %{dies} -DCRASH 2>&1 | FileCheck %s
// RUN: %{dies} -DCRASH -fno-integrated-cc1 2>&1 | FileCheck %s
// RUN: %{dies} 2>&1 | FileCheck %s --check-prefixes=CHECK,FATAL

#include "pto-linx.h"

int First = undeclared;
// CHECK: error: use of undeclared identifier 'undeclared'
int Second = missing;
// CHECK: error: use of undeclared identifier 'missing'

#ifdef CRASH
#pragma clang __debug crash
#else
#pragma clang __debug llvm_fatal_error
// FATAL: fatal error: error in backend
#endif
