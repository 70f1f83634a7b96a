// The specification's CUBE operations.
// RUN: %verify -Xclang -verify-ignore-unexpected=note %s
// RUN: %lint -Xclang -verify=early -Xclang -verify-ignore-unexpected=note -DBEFORE_CUBE %s

#include "pto-linx.h"
using namespace pto;

// Headers without CUBE layouts have no other way to write this.
void boxed(TileLeft<__half, 16, 32> &A, TileRight<__half, 32, 16> &B, TileRight<__half, 64, 16> &Deep, Vec<float, 16, 16> &C) {
  // expected-warning@+2 {{'right' has layout ZN}}
  // expected-warning@+1 {{'dst' has layout RowMajor}}
  TMATMUL(C, A, B); // expected-warning {{TMATMUL operand 'left' has layout NZ (BLayout::ColMajor, SLayout::RowMajor), but PTO 0.58.3 allows CubeM16 or CubeM32 [tilelint-pto-layout]}}
#ifdef BEFORE_CUBE
  TMATMUL(C, A, Deep); // early-warning {{'right' has 64 valid rows}}
#endif
}

#ifndef BEFORE_CUBE
using A = CubeTileM16<__half, 16, 48>;
using B = CubeTileN8<__half, 48, 24>;
using C = CubeAccumulatorM16<float, 16, 24>;
struct Options {};

void layouts(A &Left, B &Right, C &Out, Vec<__half, 64, 32, 48, 24> &Plain, CubeAccumulatorM32<float, 16, 24> &M32) {
  TMATMUL(Out, Left, Right);
  TMATMUL(Out, Left, Plain); // expected-warning {{'right' has layout RowMajor (BLayout::RowMajor), but PTO 0.58.3 allows CubeN8}}
  TMATMUL(M32, Left, Right); // expected-warning {{'dst' has layout CubeM32 (BLayout::CubeM32), but PTO 0.58.3 requires CubeM16, as in 'left'}}
}

void shapes(A &Left, B &Right, C &Out, CubeTileN8<__half, 32, 24> &Shallow, CubeTileN8<__half, 48, 24, -1> &Dynamic,
            CubeAccumulatorM16<float, 16, 32> &Wide) {
  TMATMUL(Out, Left, Shallow); // expected-warning {{'right' has 32 valid rows, but PTO 0.58.3 requires 48, the valid columns of 'left' [tilelint-pto-shape]}}
  TMATMUL(Out, Left, Dynamic);
  TMATMUL(Wide, Left, Right); // expected-warning {{'dst' has 32 valid columns}}
}

void types(A &Left, B &Right, C &Out, CubeAccumulatorM16<__half, 16, 24> &Halves, CubeAccumulatorM16<int, 16, 24> &Ints,
           CubeTileM16<signed char, 16, 48> &Signed, CubeTileN8<short, 48, 24> &Shorts, CubeTileM16<int, 16, 48> &Wide) {
  TMATMUL(Halves, Left, Right); // expected-warning {{'dst' has element type FP16 (__half), but with FP16 in 'left', PTO 0.58.3 allows FP32}}
  TMATMUL(Halves, Left, Right, Options());
  TMATMUL(Ints, Left, Right, Options()); // expected-warning {{'dst' has element type S32}}
  TMATMUL(Ints, Signed, Shorts);
  TMATMUL(Out, Left, Shorts); // expected-warning {{'right' has element type S16}}
  TMATMUL(Ints, Wide, Shorts); // expected-warning {{'left' has element type S32}}
  TMATMUL_ACC(Out, Out, Left, Right);
  TMATMUL_ACC(Out, Ints, Left, Right); // expected-warning {{'acc' has element type S32}}
}

template <int Conversion, class D, class L, class R> void TMATMUL(D &, L &, R &);
void convertedByTemplateArgument(A &Left, B &Right, CubeAccumulatorM16<__half, 16, 24> &Halves) {
  TMATMUL<1>(Halves, Left, Right);
}

void accumulators(CubeTileM32<__half, 32, 16> &Left, CubeTileN8<__half, 16, 512> &Right, CubeTileN8<__half, 16, 520> &Wider,
                  CubeAccumulatorM32<float, 32, 512> &Largest, CubeAccumulatorM32<float, 32, 520> &TooLarge) {
  TMATMUL(Largest, Left, Right);
  TMATMUL(TooLarge, Left, Wider); // expected-warning {{'dst' takes 66560 bytes}}
}

void capacities(A &Left, B &Right, C &Out, CubeAccumulatorM16<float, 16, 64, 16, 24> &Roomy) {
  TMATMUL_ACC(Out, Roomy, Left, Right); // expected-warning {{'acc' has 4096 bytes of capacity, but PTO 0.58.3 requires 2048}}
}

void bias(A &Left, B &Right, C &Out, Vec<float, 1, 32, 1, 24> &Row, Vec<float, 2, 32, 2, 24> &Rows) {
  TMATMUL_BIAS(Out, Left, Right, Row);
  TMATMUL_BIAS(Out, Left, Right, Rows); // expected-warning {{'bias' has 2 valid rows}}
}

void scales(CubeTileM16<__fp8_e4m3, 16, 48> &Left, B &Right, C &Out, Vec<__fp8_e8m0, 16, 2> &Scale,
            Vec<__fp8_e8m0, 16, 1> &TooFew, Vec<float, 16, 2> &Floats) {
  // FP16 takes no scale, so what is passed for it does not matter.
  TMATMUL_MX(Out, Left, Scale, Right, Floats);
  TMATMUL_MX(Out, Left, TooFew, Right, Floats); // expected-warning {{'left_scale' has 1 valid column, but PTO 0.58.3 requires 2}}
  TMATMUL_MX(Out, Left, Floats, Right, Floats); // expected-warning {{'left_scale' has element type FP32}}
}

// Linx passes the matrix before the vector.
void vector(CubeTileM16<__half, 1, 48> &Row, A &Rows, B &Matrix, CubeAccumulatorM16<float, 1, 24> &Out) {
  TGEMV(Out, Matrix, Row);
  TGEMV_ACC(Out, Out, Matrix, Row);
  TGEMV(Out, Matrix, Rows); // expected-warning {{TGEMV operand 'left' has 16 valid rows, but PTO 0.58.3 requires 1}}
}
#endif
