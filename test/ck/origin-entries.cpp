// One entry of a cluster may be passed in, and is fixed where it is chosen.
// RUN: cp %s %t.cpp && tilelint check --fix %t.cpp -- -I%inputs | FileCheck %s
// RUN: grep -q '^using Bad = Conv<32>;' %t.cpp

#include "ck-rows.hpp"

template <int Rows>
using Conv = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1,
                 S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1, 1, 1, S<1, Rows, 1, 8>, 8>;
using Good = Conv<32>;
// CHECK: :[[@LINE+1]]:18: warning: {{.*}} is <1, 48, 1, 8>
using Bad = Conv<48>;
// CHECK: fixed 1 finding
