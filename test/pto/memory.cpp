// The specification's TLSU operations.
// RUN: %verify -Xclang -verify-ignore-unexpected=note %s

#include "pto-linx.h"
using namespace pto;
template <class T> using Global = global_tensor<T, RowMajor<64, 64>>;

void transfers(Global<float> &G, Global<double> &Doubles, Vec<float, 16, 24> &Odd, CubeTileM16<float, 16, 24> &Cells,
               Vec<float, 512, 64> &Large) {
  TLOAD(Odd, G); // expected-warning {{TLOAD operand 'dst' has 24 columns}}
  TLOAD(Cells, G);
  TSTORE(G, Cells);
  TSTORE(G, Large); // expected-warning {{TSTORE operand 'src' takes 131072 bytes}}
  TPREFETCH(G, 64, 64);
  TPREFETCH(G, 0, 64); // expected-warning {{'cols' is 0}}
  TPREFETCH(Doubles, 64, 64); // expected-warning {{TPREFETCH operand 'memory' has element type FP64}}
}

void moves(Vec<float, 16, 16> &F, Vec<int, 16, 16> &I, Vec<double, 16, 16> &D, Tile<Location::Left, float, 16, 16> &Left) {
  TMOV(F, F);
  TMOV(F, I); // expected-warning {{TMOV operand 'dst' has element type FP32}}
  GMOV(F, 3, F);
  GMOV(F, 4, F); // expected-warning {{GMOV operand 'peer' is 4, but PTO 0.58.3 allows 0 to 3}}
  GMOV(D, 0, D); // expected-warning {{has element type FP64}}
  GMOV(F, 0, Left);
}

void indexed(Global<float> &G, Vec<float, 16, 16> &F, Vec<short, 16, 16> &Index, Vec<int, 16, 16, 8> &Short,
             Laid<int, 16, 16, BLayout::ColMajor> &Columns) {
  MGATHER(F, G, Index);
  MGATHER(F, G, F); // expected-warning {{'index' has element type FP32}}
  MGATHER(F, G, Short); // expected-warning {{'index' has 8 valid rows}}
  MGATHER(F, G, Columns);
  MSCATTER(G, F, Columns); // expected-warning {{'index' has layout ColMajor}}
  MGATHER_MASK(F, G, Index, F);
  MSCATTER_MASK(G, F, Index, Short); // expected-warning {{'mask' has 8 valid rows}}
  MGATHER_CAS(F, 0x1000, Index, F, F, 16, 16);
  MGATHER_CAS(F, 0x1000, Index, F, Index, 16, 16); // expected-warning {{'replacement' has element type S16}}
}
