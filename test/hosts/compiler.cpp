// Findings are warnings, and obey Clang's switches for those.
// RUN: %lint %s 2>&1 | FileCheck %s -DLEVEL=warning
// RUN: not %lint -Werror %s 2>&1 | FileCheck %s -DLEVEL=error
// RUN: %lint -w %s 2>&1 | count 0

// They outlast the error limit, even where they reach it, and a fatal error.
// RUN: not %lint -Werror -ferror-limit=1 %s 2>&1 | FileCheck %s -DLEVEL=error
// RUN: not %lint -DFATAL %s 2>&1 | FileCheck %s -DLEVEL=warning

// Lists grow when repeated, and a bad argument is an error.
// RUN: %lint %opt-disable=ck-block-size %opt-disable=pto-* %s 2>&1 | count 0
// RUN: not %lint %opt-traget=gfx90a %s 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: error: tilelint: unknown option 'traget'; did you mean 'target'?

// RUN: cp %s %t.cpp
// RUN: %lint %opt-fail-fast -Xclang -fixit %t.cpp
// RUN: %lint %opt-fail-fast %t.cpp

// The object file is the same with the plugin.
// RUN: clang++ -I%inputs -c %s -o %t.plain.o
// RUN: clang++ -I%inputs -c %s -o %t.linted.o -fplugin=%plugin
// RUN: cmp %t.plain.o %t.linted.o

#include "ck-rows.hpp"

using First = Xdl<FRONT, 128, AFTER_BLOCK>;
// CHECK: :[[@LINE-1]]:26: [[LEVEL]]: BlockSize is 128
using Second = Xdl<FRONT, 64, AFTER_BLOCK>;
// CHECK: :[[@LINE-1]]:27: [[LEVEL]]: BlockSize is 64
// CHECK: 256
// CHECK: note:

int answer() { return sizeof(First); }

#ifdef FATAL
#include "missing.h"
#endif
