// Each operation with the smallest scratch tile that serves, and one below it.
// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=both,a2a3 %opt-target=a2a3
// RUN: %{check} -verify=both %opt-target=a5

#include "pto-ascend.h"
using namespace pto;
template <class E, int R, int C> Vec<E, R, C> &v();
template <int R, int C> Vec<float, R, C> &f();

void rows(ColVec<float, 16, 1> &out, ColVec<unsigned, 16, 1> &index, int rows) {
  TROWMAX(out, f<16, 64>(), f<1, 8>());
  TROWMAX(out, f<16, 256>(), f<16, 64>());
  TROWMAX(out, f<16, 256>(), f<15, 64>()); // a2a3-warning {{TROWMAX operand 'tmp' has 3840 bytes, but A2/A3 needs 4096 for this call [tilelint-pto-scratch]}}
  TROWMAX(out, f<16, 256>(), f<64, 56>()); // a2a3-warning {{has rows that are 224 bytes apart, but A2/A3 writes 256 bytes to each}}
  TROWSUM(out, f<16, 256>(), f<16, 128>());
  TROWSUM(out, f<16, 256>(), f<16, 120>()); // a2a3-warning {{writes 512 bytes to each}}
  TROWSUM(out, Vec<float, 16, 256, -1, 256>(rows), f<16, 120>()); // a2a3-warning {{writes 512 bytes to each}}
  TROWSUM(out, f<16, 512>(), f<1, 1024>());
  TROWSUM(out, f<16, 512>(), f<1, 1016>()); // a2a3-warning {{needs 4096}}
  TROWARGMAX(index, f<16, 256>(), f<16, 16>());
  TROWARGMAX(index, f<16, 256>(), f<16, 8>()); // a2a3-warning {{writes 48 bytes to each}}
  TROWEXPANDMUL(f<16, 64>(), f<16, 64>(), out, f<1, 128>());
  TROWEXPANDMUL(f<16, 64>(), f<16, 64>(), out, f<1, 120>()); // a2a3-warning {{needs 512}}
}

void columns() {
  TCOLSUM(f<1, 64>(), f<16, 64>(), f<8, 64>(), true);
  TCOLSUM(f<1, 64>(), f<16, 64>(), f<7, 64>(), true); // both-warning {{needs 2048}}
  TCOLSUM(f<1, 64>(), f<16, 64>(), f<1, 8>(), false);
  TCOLARGMAX(v<unsigned, 1, 64>(), f<16, 64>(), f<1, 128>());
  TCOLARGMAX(v<unsigned, 1, 64>(), f<16, 64>(), f<1, 120>()); // a2a3-warning {{needs 512}}
}

void others(int counts) {
  TTRANS(f<8, 16>(), f<10, 8>(), f<8, 16>());
  TTRANS(f<8, 16>(), f<10, 8>(), f<10, 8>()); // a2a3-warning {{needs 512}}
  TREM(f<4, 64>(), f<4, 64>(), f<4, 64>(), f<1, 72>());
  TREM(f<4, 64>(), f<4, 64>(), f<4, 64>(), f<1, 64>()); // a2a3-warning {{has 64 valid columns, but A2/A3 needs 66}}
  TPRELU(f<4, 64>(), f<4, 64>(), f<4, 64>(), v<unsigned char, 5, 32>());
  TPRELU(f<4, 64>(), f<4, 64>(), f<4, 64>(), v<unsigned char, 4, 32>()); // a2a3-warning {{[tilelint-pto-scratch]}}
  TSORT32(f<1, 80>(), f<1, 40>(), v<unsigned, 1, 40>(), f<1, 64>());
  TSORT32(f<1, 80>(), f<1, 40>(), v<unsigned, 1, 40>(), f<1, 56>()); // both-warning {{needs 256}}
  TMRGSORT(f<1, 256>(), counts, f<1, 256>(), f<1, 128>(), f<1, 128>());
  TMRGSORT(f<1, 256>(), counts, f<1, 248>(), f<1, 128>(), f<1, 128>()); // both-warning {{needs 1024}}
  TCI(v<int, 1, 64>(), 0, f<1, 192>());
  TCI(v<int, 1, 64>(), 0, f<1, 184>()); // a2a3-warning {{needs 768}}
  TCVT(v<short, 1, 128>(), f<1, 128>(), v<int, 1, 128>(), RoundMode::CAST_RINT);
  TCVT(v<short, 1, 128>(), f<1, 128>(), v<int, 1, 120>(), RoundMode::CAST_RINT); // a2a3-warning {{needs 512}}
}
