// Every host reports and fixes the same, with the library as a system header too.
// RUN: %python %S/Inputs/compare.py %build %s -I%inputs | FileCheck %s
// RUN: %python %S/Inputs/compare.py %build %s -isystem %inputs -std=c++23 | FileCheck %s
// RUN: %python %S/Inputs/compare.py %build %root/examples/conv.cpp | FileCheck %s --check-prefix=ONE
// RUN: %python %S/Inputs/compare.py %build %root/examples/tiles.cpp | FileCheck %s --check-prefix=ONE
// ONE: 1 findings in all four hosts

#include "ck-rows.hpp"
#include "pto-linx.h"

using Named = Xdl<FRONT, 128, AFTER_BLOCK>;
// CHECK: :[[@LINE-1]]:26: BlockSize is 128

template <class A> using Table = List<
    Xdl<FRONT_WITH(A),   256,   AFTER_BLOCK>,
    Xdl<FRONT_WITH(A),    64,   AFTER_BLOCK>>;
// CHECK-NEXT: :[[@LINE-1]]:27: BlockSize is 64
Table<NHWGC> Rows;

template <int Threads> void launch() { Xdl<FRONT, Threads, AFTER_BLOCK> Op; }
void user() { launch<512>(); }
// CHECK-NEXT: :[[@LINE-1]]:22: BlockSize is 512

inline void kernel(Vec<float, 16, 24> &Tile) { TEXP(Tile, Tile); }
// CHECK-NEXT: :[[@LINE-1]]:53: TEXP operand {{.*}} [tilelint-pto-descriptor]

using SameLine = Xdl<FRONT, 32, AFTER_BLOCK>; // NOLINT
// NOLINTNEXTLINE(tilelint-ck-block-size)
using NextLine = Xdl<FRONT, 33, AFTER_BLOCK>;
using WholeList = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle< // NOLINT(tilelint-ck-*)
    FRONT,
    34, AFTER_BLOCK>;
// NOLINTBEGIN
using InBlock = Xdl<FRONT, 35, AFTER_BLOCK>;
// NOLINTEND
#define IN_MACRO Xdl<FRONT, 36, AFTER_BLOCK>
using AtMacroUse = IN_MACRO; // NOLINT
using Negated = Xdl<FRONT, 38, AFTER_BLOCK>; // NOLINT(*,-tilelint-ck-block-size)
using Prefix = Xdl<FRONT, 39, AFTER_BLOCK>; // NOLINT(tile*)
using Unclosed = Xdl<FRONT, 40, AFTER_BLOCK>; // NOLINT(other
using Suffixed = Xdl<FRONT, 41, AFTER_BLOCK>; // NOLINT_x
using ShortName = Xdl<FRONT, 42, AFTER_BLOCK>; // NOLINT(ck-block-size)
using OtherRule = Xdl<FRONT, 37, AFTER_BLOCK>; // NOLINT(tilelint-pto-*)
// CHECK-NEXT: :[[@LINE-1]]:30: BlockSize is 37

// CHECK-NEXT: 5 findings in all four hosts
