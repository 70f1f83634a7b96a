// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=any,manual,a2a3 %opt-target=a2a3
// RUN: %{check} -verify=any,manual %opt-target=a5
// RUN: %{check} -verify=any,manual %opt-target=a2a3 -DPTO_UBUF_SIZE_BYTES=262144
// RUN: %{check} -verify=any %opt-target=a2a3 -D__PTO_AUTO__

#include "pto-ascend.h"
using namespace pto;
constexpr int End = 192 * 1024;

void edges() {
  Vec<float, 32, 32> t;
  TASSIGN(t, End - 4096);
  TASSIGN(t, End - 4064); // a2a3-warning {{TASSIGN operand 'dst' takes 4096 bytes from 0x2f020 to 0x30020, but the Vec buffer of A2/A3 ends at 0x30000 [tilelint-pto-placement]}}
  TASSIGN(t, 32);
  TASSIGN(t, 16); // manual-warning {{is placed at 0x10, but}}
  TEXP(t, t);
}

void onlyTheValidPartMustFit() {
  Vec<float, 32, 32, 8, 32> t;
  TASSIGN(t, End - 1024);
  TASSIGN<End - 4096>(t);
  TASSIGN<End - 1024>(t); // a2a3-warning {{takes 4096 bytes}}
}

void scratch() {
  Vec<float, 16, 128> in, tmp;
  ColVec<float, 16, 1> out;
  Vec<float, 16, 64> narrow;
  TASSIGN(tmp, End - 32);
  TROWMAX(out, narrow, tmp);
  TROWMAX(out, in, tmp); // a2a3-warning {{'tmp' is written from 0x2ffe0 to 0x31ee0, but}}
}

template <int N, int K> void stages() {
  constexpr int Half = 32 * 1024; // manual-note {{'Half' is 32768 here}}
  TileRight<half, K, N> b[2];
  TASSIGN(b[0], 0);
  TASSIGN(b[1], Half); // manual-warning {{takes 65536 bytes from 0x8000 to 0x18000, but the Right buffer}}
}
template <int Depth> void product() { stages<256, Depth>(); } // manual-note {{'N' is 256 here}}
void launch() {
  constexpr int baseK = 128; // manual-note {{'baseK' is 128 here}}
  product<baseK>();
  product<64>();
}

void alwaysWrong(Vec<unsigned, 8, 8> &t) { TEXP(t, t); } // any-warning {{[tilelint-pto-dtype]}}
