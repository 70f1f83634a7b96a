// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=both,a2a3 %opt-target=a2a3
// RUN: %{check} -verify=both,a5 %opt-target=a5

#include "pto-ascend.h"
using namespace pto;
template <class E, int R, int C, int Pitch = C, int Step = 1, Layout L = Layout::ND>
using G = GlobalTensor<E, Shape<1, 1, 1, R, C>, Stride<1, 1, 1, Pitch, Step>, L>;
template <class T> T &any();
using T = Vec<float, 32, 32>;
using Dyn = Vec<float, 32, 32, -1, -1>;

void shapes(T &t) {
  TLOAD(t, any<G<float, 32, 32, 64>>());
  TLOAD(t, any<G<float, 33, 32>>()); // both-warning {{'dst' has 32 valid rows, but}}
  TSTORE(any<G<float, 32, 40>>(), t); // both-warning {{'src' has 32 valid columns, but}}
  TSTORE(any<GlobalTensor<float, Shape<1, 2, 4, 4, 32>>>(), t);
  TSTORE(any<GlobalTensor<float, TileShape2D<float, 16, 32>>>(), t); // both-warning {{requires 16}}
  TLOAD(any<Vec<float, 4095, 8>>(), any<G<float, 4095, 8>>());
  TLOAD(any<Vec<float, 4096, 8>>(), any<G<float, 4096, 8>>()); // a2a3-warning {{requires at most 4095}}
}

void constructed(T &t, float *data, int n) {
  using Free = GlobalTensor<float, Shape<1, 1, 1, -1, -1>>;
  Free same(data, {32, 32}), other(data, {16, 32}), unknown(data, {n, n}), changed(data, {16, 32});
  TSTORE(same, t);
  TSTORE(other, t); // both-warning {{requires 16}}
  TSTORE(unknown, t);
  changed.SetShape(32);
  TSTORE(changed, t);
  GlobalTensor<float, TileShape2D<float, -1, -1>> matrix(data, {32, 8});
  TSTORE(matrix, t); // both-warning {{requires 8}}
}

void dynamicTiles(G<float, 32, 32> &g) {
  Dyn low(16, 32), narrow(32, 16);
  TLOAD(low, g);
  TSTORE(g, low); // both-warning {{has 16 valid rows}}
  TLOAD(narrow, g); // a2a3-warning {{has 16 valid columns}}
  TLOAD(low, any<G<float, 8, 32>>()); // both-warning {{requires 8}}
  TLOAD(any<Dyn>(), any<G<float, 33, 32>>()); // both-warning {{has 32 rows, but}}
}

void strides(T &t, ColVec<float, 8, 1> &column) {
  TSTORE(any<G<float, 32, 32, 64, 2>>(), t); // both-warning {{has 2 as its last stride, but}}
  TSTORE(any<G<float, 32, 32, 31>>(), t); // both-warning {{a row has 32 elements, so they overwrite each other [tilelint-pto-stride]}}
  TSTORE(any<G<float, 8, 1, 1>>(), column);
  TSTORE(any<G<float, 8, 1, 2>>(), column); // both-warning {{ignores that and copies each column of a ColMajor tile as one run}}
}

void boxes(Mat<half, 32, 32> &m, TileAcc<float, 32, 32> &c) {
  TLOAD(m, any<G<half, 20, 20, 65535>>());
  TLOAD(m, any<G<half, 32, 32, 65536>>()); // a2a3-warning {{keeps only 16 bits of it to load ND as NZ}}
  TLOAD(m, any<G<half, 33, 32>>()); // both-warning {{requires at least 33}}
  TLOAD(m, any<GlobalTensor<half, Shape<1, 1, 2, 16, 32>>>()); // both-warning {{has 2 as its third extent, but}}
  TLOAD(m, any<GlobalTensor<half, Shape<1, 2, 2, 16, 16>, Stride<>, Layout::NZ>>());
  TLOAD(m, any<GlobalTensor<half, Shape<1, 4, 2, 16, 8>, Stride<>, Layout::NZ>>()); // both-warning {{requires 16 in an NZ tensor}}
  TSTORE(any<GlobalTensor<float, Shape<1, 2, 2, 16, 16>, Stride<1, 512, 256, 16, 1>, Layout::NZ>>(), c);
  TSTORE(any<GlobalTensor<float, Shape<1, 2, 2, 16, 16>, Stride<1, 1024, 256, 16, 1>, Layout::NZ>>(), c); // both-warning {{as if it were 512}}
}

template <BLayout Outer, SLayout Inner, int Box = 32>
using Scales = Tile<TileType::Mat, float8_e8m0_t, 32, 32, Outer, 32, 32, Inner, Box>;
template <Layout L, int Boxes = 16, int Last = 2>
using MX = GlobalTensor<float8_e8m0_t, Shape<1, 2, Boxes, 16, Last>, Stride<>, L>;

void scales(Scales<BLayout::RowMajor, SLayout::RowMajor> &zz) {
  TLOAD(zz, any<MX<Layout::MX_A_ZZ>>()); // a2a3-warning {{[tilelint-pto-dtype]}} a2a3-warning {{has layout MX_A_ZZ, but A2/A3 allows ND, DN or NZ}}
  TLOAD(zz, any<MX<Layout::MX_B_NN>>()); // a2a3-warning 2 {{TLOAD}} a5-warning {{allows NN, because the tensor is MX_B_NN}}
  TLOAD(zz, any<MX<Layout::MX_A_ZZ, 17>>()); // a2a3-warning 2 {{TLOAD}} a5-warning {{requires at least 34}}
  TLOAD(zz, any<MX<Layout::MX_A_ZZ, 8, 4>>()); // a2a3-warning 2 {{TLOAD}} a5-warning {{has 4 as its last extent}}
}
