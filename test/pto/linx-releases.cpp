// What releases 0.58.7 and 0.59 ask of the operations that 0.58.6 has too.
// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=v6 %opt-pto=0.58.6
// RUN: %{check} -verify=v7,new %opt-pto=0.58.7
// RUN: %{check} -verify=v7,new -DPTO_TILEOP_API_SPEC_VERSION='"0.58.10"'
// RUN: %{check} -verify=v9,new %opt-pto=0.59
// RUN: %{check} -verify=v9,new -DPTO_TILEOP_API_SPEC_VERSION='"0.59.0"'
// RUN: %{check} -verify=v9,new -DPTO_TILEOP_API_SPEC_VERSION='"1.0"'

#include "pto-linx.h"
using namespace pto;
template <class E, int R, int C, int VR = R, int VC = C> using M16 = Laid<E, R, C, BLayout::CubeM16, VR, VC>;
template <class E, int R, int C, int VR = R, int VC = C> using M32 = Laid<E, R, C, BLayout::CubeM32, VR, VC>;

void tiles(M16<float, 16, 8> &Full, M16<float, 17, 8, 16> &Tall, M32<float, 33, 8, 32> &Taller, M16<double, 16, 8> &Doubles,
           M32<double, 32, 8, 16> &Whole, M32<double, 16, 8> &Half) {
  TABS(Full, Full);
  TABS(Tall, Tall); // v7-warning {{has 17 rows, but PTO 0.58.7 allows a CubeM16 tile at most 16 [tilelint-pto-descriptor]}} v9-warning {{PTO 0.59 allows}}
  TABS(Taller, Taller); // new-warning {{a CubeM32 tile at most 32}}
  TABS(Doubles, Doubles); // new-warning {{has no 64-bit type in that layout}}
  TABS(Whole, Whole);
  TABS(Half, Half); // v7-warning {{has 16 rows, but PTO 0.58.7 requires 32 in a CubeM32 tile of FP64}}
}

void conversions(M16<float, 16, 16> &Cells, M16<__half, 16, 16> &Same, M32<__half, 16, 16> &Other, Vec<__half, 16, 16> &Plain,
                 Vec<float, 32, 1> &Column, Vec<__half, 32, 1> &Narrow, Vec<float, 32, 2> &Pair, Vec<__half, 32, 2> &NarrowPair) {
  TCVT(Same, Cells);
  TCVT(Other, Cells); // new-warning {{requires CubeM16, as in 'src'}}
  TCVT(Plain, Cells); // new-warning {{'dst' has layout RowMajor}}
  TCVT(Cells, Plain); // new-warning {{allows RowMajor, ColMajor, ZN or NZ, because 'src' is RowMajor}}
  TCVT(NarrowPair, Pair);
  TCVT(Narrow, Column); // v7-warning {{has 64 physical rows, but PTO 0.58.7 requires 32}} v9-warning {{PTO 0.59 requires 32}}
}

void broadcasts(Vec<float, 16, 16> &F, Vec<float, 16, 2, 16, 1> &Column, Vec<float, 16, 2> &Columns, Vec<float, 16, 2, 16, -1> &Dynamic,
                Vec<float, 1, 16> &Row, Vec<float, 2, 16> &Rows) {
  TROWEXPANDMUL(F, F, Column);
  TROWEXPANDMUL(F, F, Dynamic);
  TROWEXPANDMUL(F, F, Columns); // v7-warning {{'bcast' has 2 valid columns, but PTO 0.58.7 requires 1, because 'bcast' is RowMajor}}
  TCOLEXPAND(F, Row);
  TCOLEXPAND(F, Rows); // v7-warning {{'bcast' has 2 valid rows}}
}

void cells(M16<__half, 16, 16> &Low, M16<__half, 16, 4> &Four, M16<__half, 16, 5> &Five, M32<float, 32, 8> &High,
           M32<float, 32, 1> &One, M32<float, 32, 2> &Two) {
  TROWEXPAND(Low, Four);
  TROWEXPAND(Low, Five); // v7-warning {{has 5 valid columns, but PTO 0.58.7 requires at most 4}}
  TROWEXPAND(High, One);
  TROWEXPAND(High, Two); // v7-warning {{requires at most 1}}
}

void sequences(Vec<int, 1, 32> &Ints, Vec<long, 1, 32> &Longs, Vec<int, 1, 32, 1, -1> &Dynamic, M16<int, 16, 8> &Cells,
               Tile<Location::Mat, int, 1, 32> &Elsewhere) {
  TCI(Ints, 0);
  TCI(Longs, 0L); // v6-warning {{S64}} v7-warning {{S64}}
  TCI(Dynamic, 0); // v7-warning {{has a dynamic valid shape}}
  TCI(Cells, 0); // v7-warning {{has layout CubeM16}}
  TCI(Elsewhere, 0); // v7-warning {{is a Mat tile, but PTO 0.58.7 allows Vec}}
}

using A = CubeTileM16<__half, 16, 64>;
using B = CubeTileN8<__half, 64, 24>;
using C = CubeAccumulatorM16<float, 16, 24>;

void products(A &Left, B &Right, C &Out, M16<__half, 16, 64> &VecLeft, Laid<__half, 64, 24, BLayout::CubeN8> &VecRight,
              M16<float, 16, 24> &VecOut, CubeTileN8<__half, 64, 24, -1> &Dynamic, Vec<float, 1, 32, 1, 24> &Row,
              Tile<Location::Bias, float, 4, 24, BLayout::CubeN8, 1> &Bias) {
  TMATMUL(VecOut, Left, Right);
  TMATMUL(Out, VecLeft, Right); // new-warning {{'left' is a Vec tile}}
  TMATMUL(Out, Left, VecRight); // new-warning {{'right' is a Vec tile}}
  TMATMUL(Out, Left, Dynamic); // v7-warning {{'right' has a dynamic valid shape, but PTO 0.58.7 requires a static one [tilelint-pto-shape]}}
  TMATMUL_BIAS(Out, Left, Right, Bias);
  TMATMUL_BIAS(Out, Left, Right, Row); // new-warning {{allows CubeN8}}
}

template <int R, int K> using Scale = M32<__fp8_e8m0, R, K>;
struct Options {};

void scales(A &Left, B &Right, C &Out, CubeTileM16<__fp8_e4m3, 16, 64> &Left8, CubeTileN8<__fp8_e4m3, 64, 24> &Right8,
            Scale<16, 2> &ByRow, Scale<24, 2> &ByColumn, Scale<16, 3> &TooMany, Scale<2, 24> &AlongK,
            Tile<Location::Bias, float, 4, 24, BLayout::CubeN8, 1> &Bias) {
  TMATMUL_MX(Out, Left8, ByRow, Right8, ByColumn);
  TMATMUL_MX(Out, Left8, TooMany, Right8, ByColumn); // new-warning {{'left_scale' has 3 valid columns}}
  TMATMUL_MX(Out, Left8, ByRow, Right8, AlongK); // new-warning {{'right_scale' has 2 valid rows}}
  TMATMUL_MX(Out, Left8, ByRow, Right, ByColumn, Options());
  TMATMUL_MX(Out, Left8, ByRow, Right, ByColumn); // v7-warning {{because 'right_scale' is given}}

  TMATMUL_MX(Out, Left, Right);
  TMATMUL_MX(Out, Left8, ByRow, Right);
  TMATMUL_MX(Out, Left, Right8, ByColumn, Options());
  TMATMUL_MX_BIAS(Out, Left, Right8, ByColumn, Bias);
  TMATMUL_MX_BIAS(Out, Left8, ByRow, Right, Bias);
  TMATMUL_MX(Out, Left8, Right); // new-warning {{allows FP16 or BF16, because no 'left_scale' is given}}
  TMATMUL_MX(Out, Left8, ByRow, Right8); // new-warning {{because no 'right_scale' is given}}
  TMATMUL_MX(Out, Left, Right8, ByRow); // new-warning {{'right_scale' has 16 valid rows}}
}

struct __fp4_hif4x2 { char Bits; };
void wordScales(CubeTileM16<__fp4_hif4x2, 16, 64> &Left, B &Right, C &Out, M32<unsigned, 16, 1> &Words, Scale<16, 1> &Bytes) {
  TMATMUL_MX(Out, Left, Words, Right);
  TMATMUL_MX(Out, Left, Bytes, Right); // new-warning {{allows U32}}
}

// A scale may be declared as a Left tile, like the vector.
void vectors(CubeTileM16<__half, 1, 64> &Row, CubeTileM16<__fp8_e4m3, 1, 64> &Row8, B &Matrix, CubeTileN8<__fp8_e4m3, 64, 24> &Matrix8,
             CubeTileM32<__fp8_e8m0, 1, 2> &ForRow, CubeTileM32<__fp8_e8m0, 24, 2> &ForMatrix, CubeAccumulatorM16<float, 1, 24> &Out) {
  TGEMV_MX(Out, Matrix, Row);
  TGEMV_MX(Out, Matrix, Row8, ForRow);
  TGEMV_MX(Out, Matrix8, ForMatrix, Row);
  TGEMV_MX(Out, Matrix8, Row8, ForRow); // new-warning {{because no 'right_scale' is given}}
}
