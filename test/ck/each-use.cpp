// Each illegal use of a shared row is a finding that leads to that use.
// RUN: %status 1 tilelint check %s -- -I%inputs | grep -v '^ ' | FileCheck %s --implicit-check-not=warning:

#include "ck-rows.hpp"

template <int N> struct Traits { static constexpr int Threads = N; };
struct Narrow { static constexpr int Threads = 32; };
struct Odd { static constexpr int Threads = 50; };
template <class T> using Conv = Xdl<FRONT, 2 * T::Threads, AFTER_BLOCK>;

using Good = Conv<Traits<128>>;
using First = Conv<Narrow>;
// CHECK: warning: BlockSize is 64
// CHECK: :[[@LINE-2]]:20: note: in this use, with BlockSize 64
using Second = Conv<Odd>;
// CHECK: warning: BlockSize is 100
// CHECK: :[[@LINE-2]]:21: note: in this use, with BlockSize 100

template <int Threads> struct Launcher { Xdl<FRONT, Threads, AFTER_BLOCK> Op; };
template struct Launcher<32>;
// Since Clang 23 the argument is known, and the finding itself is on it.
// CHECK-DAG: warning: BlockSize is 32
// CHECK-DAG: :[[@LINE-3]]:{{17: note: in this use, with BlockSize 32|26: note: to repair it}}
