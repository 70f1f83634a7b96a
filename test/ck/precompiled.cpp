// Rows in a precompiled header are found, whether or not this file uses them.
// RUN: clang++ -std=c++17 -I%inputs -x c++-header %s -o %t.pch
// RUN: %lint -include-pch %t.pch %s 2>&1 | FileCheck %s

#ifndef HEADER
#define HEADER
#include "ck-rows.hpp"
template <class A> using Table = List<Xdl<FRONT_WITH(A), 128, AFTER_BLOCK>>;
// CHECK-DAG: :[[@LINE-1]]:58: warning: BlockSize is 128
namespace unused { using Op = Xdl<FRONT, 64, AFTER_BLOCK>; }
// CHECK-DAG: :[[@LINE-1]]:42: warning: BlockSize is 64
#else
Table<NHWGC> Rows;
// CHECK: 2 warnings generated
#endif
