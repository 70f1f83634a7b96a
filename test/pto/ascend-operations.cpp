// Ascend's operations, by overload.
// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=both,a2a3 %opt-target=a2a3
// RUN: %{check} -verify=both,a5 %opt-target=a5

#include "pto-ascend.h"
using namespace pto;

void elementwise(Vec<float, 16, 16> &F, Vec<float, 32, 64, 16, 16> &Roomy, Vec<float, 16, 16, 8> &Short,
                 Vec<float, 16, 16, -1, -1> &Dynamic, ColVec<float, 16, 16> &Col, Vec<int, 16, 16> &I, RecordEvent &Done) {
  TMUL(F, F, Roomy);
  TMUL(F, F, Dynamic);
  TMUL(F, F, Short, Done, Done); // both-warning {{TMUL operand 'src1' has 8 valid rows}}
  TMUL(Col, Col, Col); // both-warning {{has layout ColMajor}}
  TEXP(I, I); // both-warning {{allows FP32 or FP16}}
  // Zero is a harmless dividend, and these headers do not look at a divisor.
  TDIVS(I, 0, I); // a2a3-warning {{is the same tile as}}
  TDIVS(I, 0, Short); // both-warning {{valid rows}} a2a3-warning {{element type}}
  comm::TGATHER(Col, Short);
}

void reductions(Vec<float, 16, 16> &F, ColVec<float, 16, 1> &Column, ColVec<float, 16, 2> &Two, ColVec<float, 8, 1> &Few,
                Vec<float, 16, 8> &Block, ColVec<int, 16, 1> &Index, Vec<short, 4, 16> &AnyScratch) {
  TROWSUM(Column, F, AnyScratch);
  TROWSUM(Block, F, F);
  TROWSUM(Two, F, F); // both-warning {{is ColMajor with 2 columns}}
  TROWSUM(Few, F, F); // both-warning {{'dst' has 8 valid rows}}
  TROWARGMAX(Index, F, F);
  TROWARGMAX(Column, Index, F, F);
  TROWARGMAX(Index, Column, F, F); // both-warning {{element type}}

  TROWEXPANDMUL(F, F, Column);
  TROWEXPANDMUL(F, Column, F);
  TROWEXPANDMUL(F, F, Block);
  TROWEXPANDMUL(F, F, Block, F); // a2a3-warning {{cannot be broadcast}}
  TROWEXPANDMUL(F, F, F); // both-warning {{'src1' cannot be broadcast over 'src0'}}
}

void masks(Vec<float, 16, 64> &F, Vec<unsigned char, 16, 32, 16, 8> &Packed, Vec<short, 16, 64> &S) {
  TCMP(Packed, F, F, 0);
  TCMP(Packed, S, S, 0); // a2a3-warning {{'src0' has element type S16}}
  TSELS(F, Packed, F, Vec<float, 1, 8>(), 0.f);
}

template <class T, int R, int C, Layout L = Layout::ND> using Global = GlobalTensor<T, Shape<1, 1, 1, R, C>, Stride<>, L>;

void memory(Vec<float, 16, 16> &F, Mat<float, 16, 16> &Staged, TileLeft<float, 16, 16> &Left, TileAcc<float, 16, 16> &Acc,
            Vec<float, 1, 16> &Row) {
  TLOAD(F, Global<int, 16, 16>());
  TLOAD(F, Global<float, -1, -1>());
  TLOAD(F, Global<short, 16, 16>()); // both-warning {{'memory' has 2 bytes per element}}
  TLOAD(F, Global<float, 16, 16, Layout::DN>()); // both-warning {{'dst' has layout RowMajor}}
  TLOAD(F, Global<float, 16, 16, Layout::NCHW>());
  TLOAD(F, Global<float, 16, 8>()); // both-warning {{requires 8, the valid columns of 'memory'}}
  TLOAD(Staged, Global<float, 16, 16>());
  TLOAD(Staged, Global<float, 16, 16, Layout::DN>()); // a2a3-warning {{has layout NZ}}
  TLOAD(Left, Global<float, 16, 16>()); // a2a3-warning {{is a Left tile}}

  TSTORE(Global<float, 16, 16, Layout::DN>(), F); // both-warning {{requires ColMajor, because the tensor is DN and 'src' is in Vec}}
  TSTORE(Global<float, 1, 16, Layout::DN>(), Row);
  TSTORE(Global<half, 16, 16>(), Acc);
  TSTORE(Global<signed char, 16, 16>(), Acc); // both-warning {{'memory' has element type S8}}
  TSTORE(Global<signed char, 16, 16>(), Acc, 1);

  TMOV(Left, Staged);
  TMOV(Left, F); // a2a3-warning {{'dst' is a Left tile, but A2/A3 allows Vec}}
  TMOV(Left, Mat<float, 32, 16>()); // both-warning {{has 16 rows}}
  TMOV(F, Acc); // a2a3-warning {{is a Vec tile}} a2a3-warning {{layout}} a2a3-warning {{element type}}
  TEXTRACT(Left, Mat<float, 32, 16>(), 16, 0);
  TEXTRACT(Left, Mat<half, 32, 16>(), 16, 0); // both-warning {{element type}}
}

void products(TileLeft<half, 16, 32> &A, TileRight<half, 32, 16> &B, TileAcc<float, 16, 16> &C, TileAcc<int, 16, 16> &Ints,
              TileRight<half, 16, 16> &Shallow, Tile<TileType::Bias, float, 1, 16> &Bias, Vec<float, 1, 16> &Row) {
  TMATMUL(C, A, B);
  TMATMUL(Ints, A, B); // both-warning {{'dst' has element type S32 (int), but with FP16 in 'left'}}
  TMATMUL(C, A, Shallow); // both-warning {{'right' has 16 rows}}
  TMATMUL(C, Mat<half, 16, 32>(), B); // both-warning {{'left' is a Mat tile}}
  TMATMUL_ACC(C, C, A, B);
  TMATMUL_ACC(C, A, B);
  TMATMUL_ACC(C, TileAcc<float, 32, 16>(), A, B); // both-warning {{'acc' has 32 rows}}
  TMATMUL_ACC(C, Mat<float, 16, 16>(), A, B); // both-warning {{'acc' is a Mat tile}}
  TMATMUL_BIAS(C, A, B, Bias);
  TMATMUL_BIAS(C, A, B, Row); // both-warning {{'bias' is a Vec tile}}

  TileLeft<float8_e4m3_t, 16, 64> A8;
  TileRight<float8_e5m2_t, 64, 16> B8;
  Vec<float8_e8m0_t, 16, 32> Scale;
  TMATMUL(C, A8, B8); // a2a3-warning {{'left' has element type E4M3}} a2a3-warning {{'right' has element type E5M2}}
  TMATMUL_MX(C, A8, Scale, B8, Scale, Bias); // a2a3-warning {{does not exist}}
  TMATMUL_MX(C, C, A8, Scale, B8, Scale); // a2a3-warning {{does not exist}}
}

void mixedTypes(Vec<float, 16, 16> &F, Vec<int, 16, 16> &I, Vec<unsigned, 16, 16> &U, Vec<long, 16, 16> &L,
                Vec<unsigned long, 16, 16> &UL, Vec<double, 16, 16> &D) {
  TADDS(I, U, 2); // both-warning {{element type}}
  TADDS(L, UL, 2); // a2a3-warning {{'dst' has element type S64}}
  TDIVS(I, U, 2); // a2a3-warning {{element type}}
  TNOT(F, F); // both-warning {{'dst' has element type FP32}}
  TDIVS(F, 2, I); // both-warning {{element type}}
  TDIVS(D, 2, D); // both-warning {{'dst' has element type FP64}}
  TREM(Vec<int, 16, 16>(), I, U, Vec<int, 1, 24>()); // a5-warning {{'src1' has element type U32 (unsigned int), but A5 requires S32}}
  TLOAD(Mat<long, 16, 16>(), Global<long, 16, 16>()); // a2a3-warning {{has layout NZ}} a5-warning {{has element type S64}}
}

void indices(Vec<float, 16, 16> &F, ColVec<float, 16, 1> &Values) {
  TROWARGMAX(Values, ColVec<int, 16, 1>(), F, F);
  TROWARGMAX(Values, ColVec<int, 16, 8>(), F, F); // both-warning {{'dst_index' is ColMajor with 8 columns}}
}
