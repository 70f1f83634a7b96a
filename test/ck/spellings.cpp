// Every way in which an instance is written, each with one finding.
// RUN: %verify -Xclang -verify-ignore-unexpected=note %s
// RUN: %verify -Xclang -verify-ignore-unexpected=note -std=c++20 %s

#include "ck-rows.hpp"
#include <tuple>

using Legal = Xdl<FRONT, 256, AFTER_BLOCK>;
using OnlyNamed = Xdl<FRONT, 128, AFTER_BLOCK>; // expected-warning {{BlockSize is 128}}

struct Derived : Xdl<FRONT, 64, AFTER_BLOCK> {}; // expected-warning {{BlockSize is 64}}
template struct ck::tensor_operation::device::Xdl<FRONT, 192, AFTER_BLOCK>; // expected-warning {{BlockSize is 192}}
void takes(const Xdl<FRONT, 32, AFTER_BLOCK> *); // expected-warning {{BlockSize is 32}}
void temporary() { (void)Xdl<FRONT, 96, AFTER_BLOCK>{}; } // expected-warning {{BlockSize is 96}}

constexpr int Wave = 64;
constexpr int threads(int Waves) { return Waves * Wave; }
using Arithmetic = Xdl<FRONT, 2 * Wave, AFTER_BLOCK>; // expected-warning {{BlockSize is 128}}
using Called = Xdl<FRONT, threads(3), AFTER_BLOCK>; // expected-warning {{BlockSize is 192}}
using CalledWell = Xdl<FRONT, threads(4), AFTER_BLOCK>;

// A table that is never used, whose layout is therefore dependent.
template <class A>
using Unused = std::tuple<
    Xdl<FRONT_WITH(A), 256, AFTER_BLOCK>,
    Xdl<FRONT_WITH(A), 128, AFTER_BLOCK>>; // expected-warning {{BlockSize is 128}}

// One bad row is one finding, however often it is used.
template <class A> using Table = std::tuple<Xdl<FRONT_WITH(A), 128, AFTER_BLOCK>>; // expected-warning {{BlockSize is 128}}
template <class A> using Nested = decltype(std::tuple_cat(Table<A>{}, Table<GNHWC>{}));
Nested<NHWGC> First;
Nested<GNHWC> Second;
Table<NHWGC> Third;

// The row is fine, and one use of it is not.
template <class A> using Layouts = std::tuple<Xdl<FRONT_WITH(A), 256, AFTER_BLOCK>>;
using Flat = Layouts<NHWGC>;
template <int Rank, class A> using Ranked = Xdl<Rank, A, GKYXC, None, NHWGK, TYPES, OPERATIONS, 1, 256, AFTER_BLOCK>;
using Deep = Ranked<2, NDHWGC>; // expected-warning {{ALayout is NDHWGC, but it must be NHWGC, GNHWC or G_NHW_C in 2-D}}

// A template parameter is traced to where it got its value.
template <int Threads> using ByAlias = Xdl<FRONT, Threads, AFTER_BLOCK>;
template <int Threads> using Forwarded = List<ByAlias<Threads>>;
using GoodAlias = Forwarded<256>;
using BadAlias = Forwarded<128>; // expected-warning {{BlockSize is 128}}

template <int Threads> struct ByClass { Xdl<FRONT, Threads, AFTER_BLOCK> Op; };
ByClass<256> GoodClass;
ByClass<64> BadClass; // expected-warning {{BlockSize is 64}}

template <int Threads> void byFunction() { Xdl<FRONT, Threads, AFTER_BLOCK> Op; }
void calls() {
  byFunction<256>();
  byFunction<192>(); // expected-warning {{BlockSize is 192}}
}

template <int... Numbers> using Packed = Xdl<FRONT, Numbers..., BACK>;
using FromPack = Packed<128, 128, 128, 32, 8, 8, 32, 32, 2, 2>; // expected-warning {{BlockSize is 128}}

#define ROW(Threads) Xdl<FRONT, Threads, AFTER_BLOCK>
using GoodMacro = ROW(256);
using BadMacro = ROW(128); // expected-warning {{BlockSize is 128}}

#define FIXED_ROW Xdl<FRONT, 128, AFTER_BLOCK> // expected-warning {{BlockSize is 128}}
using Once = FIXED_ROW;
using Twice = FIXED_ROW;
