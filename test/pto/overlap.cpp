// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=both,a2a3 %opt-target=a2a3
// RUN: %{check} -verify=both,a5 %opt-target=a5

#include "pto-ascend.h"
using namespace pto;
using T = Vec<float, 32, 32>;

void inPart() {
  T a, b, c;
  TASSIGN(a, 0);
  TASSIGN(b, 4064);
  TASSIGN(c, 16384);
  TADD(a, a, b); // both-warning {{'dst' at 0x0 to 0x1000 overlaps 'src1' at 0xfe0 to 0x1fe0, but}}
  TADD(c, a, b);
  TASSIGN(b, 4096);
  TADD(a, a, b);
  TASSIGN(b, 0);
  TADD(a, a, b);
}

void sources(GlobalTensor<float, Shape<1, 1, 1, 32, 32>> &memory) {
  T a, shifted, c;
  TASSIGN(a, 0);
  TASSIGN(shifted, 1024);
  TLOAD(a, memory);
  TADD(c, a, shifted);
  TLOAD(shifted, memory);
  TADD(c, a, shifted); // both-warning {{'src1' at 0x400 to 0x1400 overlaps 'src0' at 0x0 to 0x1000, but both were written}}
}

void halvesSideBySide() {
  Vec<float, 32, 64, 32, 32> left, right;
  TASSIGN(left, 0);
  TASSIGN(right, 128);
  TADD(left, left, right);
  TASSIGN(right, 96);
  TADD(left, left, right); // both-warning {{[tilelint-pto-overlap]}}
}

void conversions() {
  T wide;
  Vec<half, 32, 32> narrow;
  TASSIGN(wide, 0);
  TASSIGN(narrow, 0);
  TCVT(narrow, wide, RoundMode::CAST_NONE);
  TCVT(wide, narrow, RoundMode::CAST_NONE); // both-warning {{overwrites elements of 'src' before it reads them}}
  TASSIGN(narrow, 2048);
  TCVT(wide, narrow, RoundMode::CAST_NONE);
}

void severalInstructions(T &a, T &b, T &c, Vec<short, 32, 32> (&s)[4]) {
  TFMOD(c, a, b);
  TFMOD(a, a, b); // a2a3-warning {{TFMOD operand 'dst' is the same tile as 'src0', but A2/A3 writes 'dst' while it still needs 'src0'}}
  TRECIP(a, a); // a2a3-warning {{[tilelint-pto-overlap]}}
  TDIVS(a, 1.0f, a); // a2a3-warning {{[tilelint-pto-overlap]}}
  TDIVS(a, a, 2.0f);
  TXOR(s[0], s[1], s[2], s[3]);
  TXOR(s[0], s[1], s[2], s[2]); // a2a3-warning {{'tmp' is the same tile as 'src1'}}
}

void transpose(T &a, T &tmp, Vec<float, 8, 8> &small) {
  TTRANS(a, a, tmp); // a5-warning {{[tilelint-pto-overlap]}}
  TTRANS(small, small, tmp); // both-warning {{[tilelint-pto-overlap]}}
  TTRANS(tmp, a, a); // a2a3-warning {{'tmp' is the same tile as 'src'}}
}

void concatenate() {
  Vec<float, 32, 64> both;
  T a, b;
  Vec<float, 32, 64, 32, 32> left, right;
  TASSIGN(both, 0);
  TASSIGN(a, 0);
  TASSIGN(b, 8192);
  TCONCAT(both, a, b); // both-warning {{overlaps 'src0'}}
  TCONCAT(both, b, a); // both-warning {{overlaps 'src1'}}
  TASSIGN(left, 0);
  TASSIGN(right, 128);
  TCONCAT(both, left, right);
}

void broadcasts() {
  T a;
  Vec<float, 1, 32> row;
  ColVec<float, 32, 1> column;
  TASSIGN(a, 0);
  TASSIGN(row, 0);
  TCOLEXPANDADD(a, a, row); // both-warning {{overlaps 'src1'}}
  TASSIGN(row, 4096 - 128);
  TCOLEXPANDADD(a, a, row);
  TASSIGN(column, 0);
  TROWEXPANDMUL(a, a, column); // a5-warning {{overlaps 'src1'}}
  TASSIGN(a, 180 * 1024);
  TROWEXPANDMUL(a, a, column);
  TASSIGN(a, 181 * 1024);
  TROWEXPANDMUL(a, a, column); // a2a3-warning {{without 'tmp' A2/A3 takes 0x2e000 to 0x2e400 as scratch}}
}

void reductions(Vec<float, 16, 128> &floats, Vec<int, 16, 128> &ints, ColVec<float, 16, 1> &f, ColVec<int, 16, 1> &i) {
  TROWSUM(f, floats, floats);
  TROWSUM(i, ints, ints); // a2a3-warning {{[tilelint-pto-overlap]}}
}
