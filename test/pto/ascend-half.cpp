// The simulator has one type for half and bfloat16_t, so only spelling tells.
// RUN: %verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s

#include "pto-ascend.h"
using namespace pto;

using Brain = bfloat16_t;
template <int N> using BrainTile = Tile<TileType::Vec, Brain, N, N>;

template <class T> void byElement() {
  Vec<T, 16, 16> X;
  TADD(X, X, X);
}
template <class T> void byTile(T &X) {
  TADD(X, X, X); // expected-warning {{has element type BF16}}
}

template <class T> struct Widest { using Type = float; };
template <> struct Widest<bfloat16_t> { using Type = bfloat16_t; };

void kernel() {
  Vec<float16_t, 16, 16> H;
  Vec<bfloat16_t, 16, 16> B;
  BrainTile<32> Aliased;
  Vec<_Float16, 16, 16> Either;
  Vec<Widest<half>::Type, 16, 16> ByTrait;
  TADD(H, H, H);
  TADD(B, B, B); // expected-warning {{TADD operand 'dst' has element type BF16 (bfloat16_t), but A2/A3 allows}}
  TADD(Aliased, Aliased, Aliased); // expected-warning {{BF16}}
  TADD(H, H, Either);
  TADD(ByTrait, ByTrait, ByTrait);
  byElement<bfloat16_t>();
  byTile(B);

  TileLeft<half, 16, 16> Left;
  TileRight<bfloat16_t, 16, 16> Right;
  TileAcc<float, 16, 16> Out;
  TMATMUL(Out, Left, Right); // expected-warning {{'right' has element type BF16 (bfloat16_t), but with FP16 in 'left'}}
}
