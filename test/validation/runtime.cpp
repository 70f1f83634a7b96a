// RUN: clang++ -std=c++17 -I%inputs -I%root/lib %s -o %t && %t | FileCheck %s --match-full-lines
// RUN: %if gxx %{ g++ -std=c++17 -I%inputs -I%root/lib %s -o %t && %t | FileCheck %s --match-full-lines %}

#define CK_2026
#include "ck-rows.hpp"
#include <cstdio>
#include <tilelint/validation.hpp>

using ck::validation::RuntimeParameterValidator;
template <Spec Kind, int Threads = 256>
using For = RuntimeParameterValidator<
    XdlV3<LAYOUTS, TYPES, Pass, Pass, Pass, Kind, GemmSpecialization::MNKPadding, Threads, AFTER_BLOCK>>;
using Any = For<Spec::Default>;
using Pointwise = For<Spec::Filter1x1Stride1Pad0>;

template <class Validator> void show(int C, int Filter, int Stride = 1) {
  std::array<ck::index_t, 2> Ones = {1, 1};
  auto Result = Validator::Validate(1, 32, C, 64, {56, 56}, {Filter, Filter}, {Stride, Stride}, Ones, {}, {});
  std::printf("%d %s|%s\n", Result ? 1 : 0, Result.GetErrorMessage(), Result.GetWarning());
}

int main() {
  std::array<ck::index_t, 2> Input = {56, 56}, Smaller = {28, 28};
  // CHECK: 1 0 0 1 0
  std::printf("%d %d %d %d %d\n", Any::Validate(1, 32, 64, 64, Input, Smaller),
              Any::Validate(1, 32, 3, 64, Input, Input), Any::Validate(1, 32, 64, 60, Input, Input),
              Pointwise::Validate(1, 32, 64, 64, {7, 7}, {7, 7}), Pointwise::Validate(1, 32, 64, 64, Input, Smaller));

  // CHECK-NEXT: 1 Valid|
  show<Any>(64, 3);
  // CHECK-NEXT: 0 C is 3, but ABlockTransferSrcScalarPerVector (8) must divide it; set ABlockTransferSrcScalarPerVector to 1, or pad C to 8 [tilelint-ck-problem-source-vector]|
  show<Any>(3, 3);
  // CHECK-NEXT: 0 the stride is 2x2, which ConvForwardSpecialization (Filter1x1Stride1Pad0) rules out; {{.*}}|
  show<Pointwise>(64, 1, 2);
  // CHECK-NEXT: 0 the filter is 1x1, {{.*}} gives wrong results; {{.*}}|the filter is 1x1, {{.*}}
  show<For<Spec::Filter3x3>>(64, 1);
  // CHECK-NEXT: 0 BlockSize is 192, {{.*}} [tilelint-ck-block-size]|
  show<For<Spec::Default, 192>>(64, 3);
  // CHECK-NEXT: 0 C is -8, but must be between 1 and 2147483647|
  show<Any>(-8, 3);
  // CHECK-NEXT: 0 a stride is 0, but must be between 1 and 2147483647|
  show<Any>(64, 3, 0);
}
