// Operands that are wrapped in SharedTile.
// DEFINE: %{check} = %lint -std=c++20 -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=v7,new %opt-pto=0.58.7
// RUN: %{check} -verify=new %opt-pto=0.59
// RUN: %{check} -verify=old %opt-pto=0.58.6
// RUN: not tilelint check --pto=0.58.7 %s -- -std=c++20 -I%inputs | FileCheck %s
// RUN: tilelint check --show-skipped %s -- -std=c++20 -I%inputs 2>&1 | grep 'checked only from PTO 0.58.7 on'
// old-no-diagnostics

#include "pto-linx.h"
using namespace pto;
template <int R, int C, class E = __half> using Left = SharedTile<Tile<Location::Left, E, R, C>>;
template <int R, int C, class E = __half> using Right = SharedTile<Tile<Location::Right, E, R, C>>;
template <int M> using Out = Tile<Location::Acc, float, M, 8, M <= 16 ? BLayout::CubeM16 : BLayout::CubeM32>;

struct FixpAttr { int PreQuant = 0; bool TransA = false, TransB = false; };
template <FixpAttr> struct Options {};
struct Opaque {};
template <FixpAttr, class D, class L, class R> void TMATMUL(D &, L &, R &);

void orientation(Out<16> &D, Left<64, 32> &A, Left<32, 64> &KM, Right<8, 32> &NK, Right<32, 8> &KN, Right<16, 32> &Wide) {
  TMATMUL(D, A, NK);
  TMATMUL(D, A, NK, Options<FixpAttr{}>());
  // CHECK: 'right' has 8 valid columns, but PTO 0.58.7 requires 32, the valid columns of 'left' ('right' is stored as NxK)
  // CHECK: note: 'KN' is declared here as a 32x8 RowMajor Shared tile of FP16
  TMATMUL(D, A, KN); // new-warning {{'right' has 8 valid columns}}
  TMATMUL(D, A, Wide); // new-warning {{requires 16, the valid rows of 'right'}}
  TMATMUL(D, A, KN, Options<FixpAttr{.TransB = true}>());
  TMATMUL(D, A, NK, Options<FixpAttr{.TransB = true}>()); // new-warning {{'right' has 8 valid rows}}
  TMATMUL<FixpAttr{.TransA = true}>(D, KM, NK);
  TMATMUL<FixpAttr{.TransA = true}>(D, A, NK); // new-warning {{the valid rows of 'left' ('left' is stored as KxM)}}
  TMATMUL(D, A, KN, Opaque());
  TMATMUL(D, KM, NK, Opaque());
}

void rows(Out<16> &Low, Out<32> &High, Left<64, 32> &A64, Left<65, 32> &A65, Left<128, 32> &A128, Left<129, 32> &A129, Right<8, 32> &B) {
  TMATMUL(High, A65, B);
  TMATMUL(High, A128, B);
  TMATMUL(High, A129, B); // new-warning {{requires at most 128}}
  TMATMUL(Low, A65, B); // v7-warning {{'dst' has 16 valid rows, but PTO 0.58.7 requires 32 for each processing element's part of M = 65}}
  TMATMUL(High, A64, B); // v7-warning {{requires 16}}
}

void accumulators(Out<16> &D, Out<8> &Short, CubeAccumulatorM32<float, 16, 8> &Other, Left<64, 32> &A, Right<8, 32> &B) {
  TMATMUL_ACC(D, D, A, B);
  TMATMUL_ACC(D, Short, A, B); // new-warning {{'acc' has 8 valid rows}}
  TMATMUL_ACC(D, Other, A, B); // new-warning {{'acc' has layout CubeM32}}
}

void localLeft(Out<16> &D, Out<8> &Short, CubeTileM16<__half, 16, 32> &A, CubeTileM16<__half, 8, 32> &Part, Right<8, 32> &B,
               Right<32, 8> &KN) {
  TMATMUL(D, A, B, 64);
  TMATMUL(D, A, B, Options<FixpAttr{}>(), 64);
  TMATMUL(D, A, KN, 64); // new-warning {{'right' has 8 valid columns}}
  TMATMUL(D, A, KN, Options<FixpAttr{}>(), 64); // new-warning {{'right' has 8 valid columns}}
  TMATMUL(Short, Part, B); // v7-warning {{requires a multiple of 16}}
}

void kinds(Out<16> &D, Left<16, 32> &A, Right<8, 32> &B, CubeTileN8<__half, 32, 8> &Local, Left<8, 32> &NotRight,
           SharedTile<TileLeft<__half, 16, 32>> &BoxedA, SharedTile<TileRight<__half, 8, 32>> &BoxedB, Right<8, 32, short> &Shorts) {
  TMATMUL_MX(D, A, Local);
  TMATMUL(D, A, Local); // new-warning {{'right' is a Local tile}}
  TMATMUL(D, A, NotRight); // new-warning {{'right' is a Left tile}}
  TMATMUL(D, BoxedA, B); // new-warning {{allows RowMajor, because 'left' is Shared}}
  TMATMUL(D, A, BoxedB); // new-warning {{allows RowMajor, because 'right' is Shared}}
  TMATMUL(D, A, Shorts); // new-warning {{'right' has element type S16}}
}

void scales(Out<16> &D, Left<64, 64> &A, Right<8, 64, __fp8_e4m3> &B, SharedTile<Vec<__fp8_e8m0, 8, 2>> &Scale,
            SharedTile<Vec<__fp8_e8m0, 2, 8>> &AlongK, CubeTileM32<__fp8_e8m0, 8, 2> &Local, SharedTile<CubeTileM32<__fp8_e8m0, 8, 2>> &Cells) {
  TMATMUL_MX(D, A, B, Scale);
  TMATMUL_MX(D, A, B, AlongK); // new-warning {{'right_scale' has 2 valid rows}}
  TMATMUL_MX(D, A, B, Local); // new-warning {{requires a Shared one, as in 'right'}}
  TMATMUL_MX(D, A, B, Cells); // new-warning {{'right_scale' has layout CubeM32}}
}

void memory(global_tensor<__half, RowMajor<512, 512>> &Global, Left<256, 512> &Largest, Left<257, 512> &TooLarge,
            SharedTile<TileLeft<__half, 16, 32>> &Boxed) {
  TLOAD(Largest, Global);
  TLOAD(TooLarge, Global); // new-warning {{allows at most 262144 for one Shared tile}}
  TSTORE(Global, Largest);
  TSTORE(Global, Boxed); // v7-warning {{has layout NZ}}
}
