// What a fix edits, and what it leaves alone.
// RUN: grep -v '^// [A-Z-]*:' %s > %t.cpp
// RUN: %lint -Xclang -fixit %t.cpp 2>/dev/null
// RUN: FileCheck %s --match-full-lines < %t.cpp
// RUN: %lint -Werror %t.cpp

#include "ck-rows.hpp"

using Literal = Xdl<FRONT, 128, AFTER_BLOCK>;
// CHECK: using Literal = Xdl<FRONT, 256, AFTER_BLOCK>;

using Entry = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4,  48, 1>, COPY, S<4, 64, 1>, COPY, OUTPUT>;
// CHECK: using Entry = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 64, 1>, COPY, S<4, 64, 1>, COPY, OUTPUT>;

using Short = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 64>, COPY, S<4, 64, 1>, COPY, OUTPUT>;
// CHECK: using Short = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 64, 1>, COPY, S<4, 64, 1>, COPY, OUTPUT>;

using Enumerator = XdlV3<V3_FRONT, 256, AFTER_BLOCK, ck::BlockGemmPipelineScheduler::Interwave, ck::BlockGemmPipelineVersion::v3>;
// CHECK: using Enumerator = XdlV3<V3_FRONT, 256, AFTER_BLOCK, ck::BlockGemmPipelineScheduler::Intrawave, ck::BlockGemmPipelineVersion::v3>;

// Two faults, one fix.
using Both = Xdl<FRONT, 256, 128, 128, 36, 8, 8, 32, 32, 3, 2, BACK>;
// CHECK: using Both = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, BACK>;

// A name with one use is changed where it is defined.
constexpr int Sole = 128;
#define SOLE_MACRO 64
using SoleCluster = S<8, 32, 1>;
// CHECK: constexpr int Sole = 256;
// CHECK: #define SOLE_MACRO 256
// CHECK: using SoleCluster = S<4, 64, 1>;
using ByConstant = Xdl<FRONT, Sole, AFTER_BLOCK>;
using ByMacro = Xdl<FRONT, SOLE_MACRO, AFTER_BLOCK>;
using ByAlias = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, SoleCluster, COPY, S<4, 64, 1>, COPY, OUTPUT>;

// A name that legal code uses too keeps its value.
constexpr int Shared = 128;
using Fine = Xdl<FRONT, 256, Shared, 128, 32, 8, 8, 32, 32, 2, 2, BACK>;
using Wrong = Xdl<FRONT, Shared, AFTER_BLOCK>;
// CHECK: constexpr int Shared = 128;
// CHECK: using Fine = Xdl<FRONT, 256, Shared, 128, 32, 8, 8, 32, 32, 2, 2, BACK>;
// CHECK: using Wrong = Xdl<FRONT, 256, AFTER_BLOCK>;

// A template parameter stays; the value that it is given changes.
template <int Threads> using Passed = Xdl<FRONT, Threads, AFTER_BLOCK>;
using Given = Passed<128>;
template <int Threads> void run() { Xdl<FRONT, Threads, AFTER_BLOCK> Op; }
void call() { run<64>(); }
// CHECK: template <int Threads> using Passed = Xdl<FRONT, Threads, AFTER_BLOCK>;
// CHECK: using Given = Passed<256>;
// CHECK: template <int Threads> void run() { Xdl<FRONT, Threads, AFTER_BLOCK> Op; }
// CHECK: void call() { run<256>(); }

// A row that is wrong for every use is fixed once.
template <class A> using Table = List<Xdl<FRONT_WITH(A), 128, AFTER_BLOCK>>;
Table<NHWGC> One;
Table<GNHWC> Other;
// CHECK: template <class A> using Table = List<Xdl<FRONT_WITH(A), 256, AFTER_BLOCK>>;

#define ROW(Threads) Xdl<FRONT, Threads, AFTER_BLOCK>
using MacroArgument = ROW(128);
// CHECK: using MacroArgument = ROW(256);
