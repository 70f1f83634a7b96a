// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Takes a device operation's type apart without instantiating it. C++ has no
/// pack of types and values together, so there is one pattern for each order in
/// which CK mixes them. Each ends in a pack for values that releases append.

#ifndef TILELINT_ARGUMENTLISTS_H
#define TILELINT_ARGUMENTLISTS_H

#include "Argument.h"

namespace tilelint::reflect {

template <typename... Args> struct ArgumentList {};

/// `List` is void for a type that fits no pattern.
template <typename Op> struct ArgumentsOf {
  using List = void;
};

// NOLINTBEGIN(bugprone-macro-parentheses)

// Runs of parameters of one kind K, with names that start with N.
#define TILELINT_2(K, N) K(N##0) K(N##1)
#define TILELINT_3(K, N) TILELINT_2(K, N) K(N##2)
#define TILELINT_4(K, N) TILELINT_3(K, N) K(N##3)
#define TILELINT_10(K, N)                                                      \
  TILELINT_4(K, N##a) TILELINT_4(K, N##b) TILELINT_2(K, N##c)
#define TILELINT_13(K, N) TILELINT_10(K, N) TILELINT_3(K, N##d)

// In these, V stands for a value and T for a type.
#define TILELINT_TRANSFER(V, T, N) TILELINT_3(T, N##t) TILELINT_4(V, N##v)
#define TILELINT_MATRIX(V, T)                                                  \
  TILELINT_10(V, Tile)                                                         \
  V(Tile)                                                                      \
  TILELINT_TRANSFER(V, T, A)                                                   \
  TILELINT_TRANSFER(V, T, B) TILELINT_2(V, Shuffle) T(Cluster) V(Width)
#define TILELINT_ONE_K1(V, T) TILELINT_13(T, Tensor) TILELINT_MATRIX(V, T)
#define TILELINT_WMMA(V, T) TILELINT_13(T, Tensor) V(K) TILELINT_MATRIX(V, T)
#define TILELINT_XDL(V, T)                                                     \
  TILELINT_13(T, Tensor)                                                       \
  TILELINT_2(V, K) TILELINT_MATRIX(V, T) TILELINT_2(T, Compute)
#define TILELINT_WAVELET(V, T) TILELINT_ONE_K1(V, T) TILELINT_2(T, Compute)
#define TILELINT_REDUCE(V, T)                                                  \
  TILELINT_13(T, Tensor)                                                       \
  TILELINT_3(T, R) TILELINT_3(T, Q) TILELINT_2(V, K) TILELINT_MATRIX(V, T)
#define TILELINT_V3(V, T)                                                      \
  TILELINT_WMMA(V, T) TILELINT_2(V, Pipe) TILELINT_2(T, Compute)
#define TILELINT_LATER_V3(V, T)                                                \
  TILELINT_WMMA(V, T) TILELINT_3(V, Pipe) TILELINT_2(T, Compute)
#define TILELINT_WMMA_LARGE(V, T)                                              \
  TILELINT_ONE_K1(V, T) TILELINT_2(V, Pipe) TILELINT_2(T, Compute)
#define TILELINT_LATER_WMMA_LARGE(V, T)                                        \
  TILELINT_ONE_K1(V, T) TILELINT_3(V, Pipe) TILELINT_2(T, Compute)
#define TILELINT_DL_PLAIN(V, T)                                                \
  TILELINT_10(T, Tensor)                                                       \
  TILELINT_10(V, Tile) TILELINT_13(T, Copy) TILELINT_4(T, Store)
#define TILELINT_DL(V, T) TILELINT_2(T, D) TILELINT_DL_PLAIN(V, T)

#define TILELINT_UNNAMED_VALUE(N) , auto
#define TILELINT_UNNAMED_TYPE(N) , typename
#define TILELINT_VALUE(N) , auto N
#define TILELINT_TYPE(N) , typename N
#define TILELINT_NAME(N) , N
#define TILELINT_CONSTANT(N) , Constant<N>

// clang-format off
#define TILELINT_PATTERN(ORDER)                                                \
  template <template <auto ORDER(TILELINT_UNNAMED_VALUE,                       \
                                 TILELINT_UNNAMED_TYPE), auto...> class Op,    \
            auto Rank ORDER(TILELINT_VALUE, TILELINT_TYPE), auto... Rest>      \
  struct ArgumentsOf<Op<Rank ORDER(TILELINT_NAME, TILELINT_NAME), Rest...>> {  \
    using List = ArgumentList<                                                 \
        Constant<Rank> ORDER(TILELINT_CONSTANT, TILELINT_NAME),                \
        Constant<Rest>...>;                                                    \
  }
// clang-format on

// NOLINTEND(bugprone-macro-parentheses)

TILELINT_PATTERN(TILELINT_XDL);
TILELINT_PATTERN(TILELINT_WAVELET);
TILELINT_PATTERN(TILELINT_REDUCE);
TILELINT_PATTERN(TILELINT_WMMA);
TILELINT_PATTERN(TILELINT_V3);
TILELINT_PATTERN(TILELINT_LATER_V3);
TILELINT_PATTERN(TILELINT_WMMA_LARGE);
TILELINT_PATTERN(TILELINT_LATER_WMMA_LARGE);
TILELINT_PATTERN(TILELINT_DL);
TILELINT_PATTERN(TILELINT_DL_PLAIN);

#undef TILELINT_2
#undef TILELINT_3
#undef TILELINT_4
#undef TILELINT_10
#undef TILELINT_13
#undef TILELINT_TRANSFER
#undef TILELINT_MATRIX
#undef TILELINT_ONE_K1
#undef TILELINT_WMMA
#undef TILELINT_XDL
#undef TILELINT_WAVELET
#undef TILELINT_REDUCE
#undef TILELINT_V3
#undef TILELINT_LATER_V3
#undef TILELINT_WMMA_LARGE
#undef TILELINT_LATER_WMMA_LARGE
#undef TILELINT_DL_PLAIN
#undef TILELINT_DL
#undef TILELINT_UNNAMED_VALUE
#undef TILELINT_UNNAMED_TYPE
#undef TILELINT_VALUE
#undef TILELINT_TYPE
#undef TILELINT_NAME
#undef TILELINT_CONSTANT
#undef TILELINT_PATTERN

} // namespace tilelint::reflect

#endif // TILELINT_ARGUMENTLISTS_H
