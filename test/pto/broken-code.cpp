// Half-typed code and look-alike templates give no crash and no guess.
// RUN: split-file %s %t
// RUN: not %lint -ferror-limit=0 %t/typing.cpp 2>&1 | FileCheck %s --implicit-check-not=tilelint-pto
// RUN: not %lint -ferror-limit=0 %opt-fail-fast=true %t/typing.cpp 2>&1 | FileCheck %s --implicit-check-not=tilelint-pto
// RUN: %lint -Werror -DPARAMETERS='int N' -DARGUMENTS=24 %t/alike.cpp
// RUN: %lint -Werror -DPARAMETERS='class... Ts' -DARGUMENTS=int %t/alike.cpp
// RUN: %lint -Werror -DPARAMETERS='int, class, int, int, int, int, int' -DARGUMENTS=0,int,16,24,0,16,24 %t/alike.cpp
// RUN: %lint -Werror -DPARAMETERS='Location, class, int, int, BLayout, int, int, class, class, class, class' \
// RUN:   -DARGUMENTS='pto::Location::Vec,int,16,24,pto::BLayout::RowMajor,16,24,int,int,int,int' %t/alike.cpp
// RUN: %lint -Werror %t/extremes.cpp %opt-disable=tilelint-pto-capacity,tilelint-pto-descriptor
// RUN: %lint %t/extremes.cpp

// CHECK: errors generated

//--- typing.cpp
#include "pto-linx.h"
using Ints = Vec<int, 16, 16>;
void kernel(Ints &I) {
  Vec<NoSuchElement, 16, 24> A;
  Vec<float, 16, Undeclared> B;
  Vec<float, 16> C;
  TEXP(A, A);
  TEXP(B, B);
  TEXP(C, C);
  TEXP(I);
  TEXP();
  TEXP(I, missing);
  TEXP(I, I, I, I, I, I, I, I, I, I);
  TDIVS(I, I, missing);
  auto &Self = Self;
  TEXP(Self, Self);
  if (missing) TABS(I, I);
  if constexpr (missing) TEXP(I, I);
  TEXP(I,
}
template <class T> struct Half { void run() { TEXP(

//--- alike.cpp
namespace pto {
enum class Location { Vec };
enum class BLayout { RowMajor };
template <PARAMETERS> struct Tile {};
}
template <class T> void TEXP(T &, T &);
void kernel(pto::Tile<ARGUMENTS> &T) { TEXP(T, T); }

//--- extremes.cpp
#include "pto-linx.h"
constexpr int Max = 2147483647, Min = -Max - 1;
void kernel(Vec<double, Max, Max> &Huge, Vec<float, Min, Min> &Negative, Vec<float, 0, 0> &Empty,
            Laid<float, 16, 16, static_cast<pto::BLayout>(77)> &Unnamed) {
  TEXP(Huge, Huge);
  TEXP(Negative, Negative);
  TEXP(Empty, Empty);
  TEXP(Unnamed, Unnamed);
}
