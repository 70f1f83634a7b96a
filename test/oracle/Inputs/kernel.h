// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the tests' kernels need. HIP's headers would take seconds to parse.

#ifndef TILELINT_TEST_ORACLE_KERNEL_H
#define TILELINT_TEST_ORACLE_KERNEL_H

#define DEVICE __attribute__((device))
#define SHARED __attribute__((shared))
#define KERNEL(Name) extern "C" __attribute__((global)) void Name(int *Out)
#define AMD(Name) __builtin_amdgcn_##Name

template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
using Half = _Float16;

DEVICE inline int thread() { return AMD(workitem_id_x)(); }
DEVICE inline int group() { return AMD(workgroup_id_x)(); }

template <class To, class From> DEVICE To as(From X) {
  return __builtin_bit_cast(To, X);
}

DEVICE inline int add(int *To, int X) {
  return __atomic_fetch_add(To, X, __ATOMIC_RELAXED);
}

template <class... T> DEVICE void put(int *Out, T... X) { ((*Out++ = X), ...); }

/// Adds up the lanes' numbers in the first word.
DEVICE inline void total(int *Out, int X) {
  *Out = 0;
  add(Out, X);
}

/// Small matrices without symmetries.
DEVICE inline int left(int Row, int K) {
  return (Row * 5 + K * 3 + Row * K / 4) % 7 - 3;
}
DEVICE inline int right(int K, int Column) {
  return (K * 2 + Column * 3 + K * Column / 3) % 5 - 2;
}
DEVICE inline int product(int Row, int Column, int From, int To) {
  int Sum = 0;
  for (int K = From; K < To; ++K)
    Sum += left(Row, K) * right(K, Column);
  return Sum;
}

#endif // TILELINT_TEST_ORACLE_KERNEL_H
