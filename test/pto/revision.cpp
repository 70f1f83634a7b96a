// The option decides the release, else the headers' macro, else the default.
// RUN: %lint -Xclang -verify=early -Xclang -verify-ignore-unexpected=note %s
// RUN: %lint -Xclang -verify=later -Xclang -verify-ignore-unexpected=note %opt-pto=0.58.6 %s
// RUN: %lint -Xclang -verify=later -Xclang -verify-ignore-unexpected=note \
// RUN:   -DPTO_TILEOP_API_SPEC_VERSION='"0.58.6.1"' %s
// RUN: %lint -Xclang -verify=early -Xclang -verify-ignore-unexpected=note \
// RUN:   -DPTO_TILEOP_API_SPEC_VERSION='"0.58.7"' %opt-pto=0.58.3 %s
// RUN: %lint -Xclang -verify=early -Xclang -verify-ignore-unexpected=note \
// RUN:   -DPTO_TILEOP_API_SPEC_VERSION='"unreleased"' %s

#include "pto-linx.h"
using pto::BLayout;

void retired(Vec<float, 16, 16> &F) {
  TTRANS(F, F); // later-warning {{TTRANS does not exist in PTO 0.58.6 [tilelint-pto-unavailable]}}
}

void relaxed(Vec<float, 16, 16> &F, Vec<int, 16, 16> &I, Vec<short, 16, 16> &S) {
  TSUB(F, F, I); // early-warning {{requires FP32}}
  TSUB(F, F, S); // early-warning {{requires FP32}} later-warning {{has 16 bits per element, but PTO 0.58.6 requires 32}}
  TSHL(I, I, F); // early-warning {{'src1' has element type FP32}} later-warning {{'src1' has element type FP32}}
  TROWEXPANDMUL(F, F, F); // early-warning {{16 valid columns}}

  Vec<float, 16, 24> Floats;
  Vec<int, 16, 24> Ints;
  TABS(Floats, Floats); // early-warning {{24 columns}}
  TABS(Ints, Ints); // early-warning {{24 columns}} later-warning {{24 columns}}

  Laid<float, 16, 16, BLayout::CubeM16> Cells;
  Laid<float, 16, 16, BLayout::CubeM16, 16, 1> Sums;
  TROWSUM(Sums, Cells); // early-warning {{has layout CubeM16}}
}

void tightened(Vec<float, 32, 16> &F, Vec<int, 32, 1> &Signed, Vec<unsigned, 32, 1> &Unsigned) {
  TROWARGMAX(Signed, F); // later-warning {{has element type S32 (int), but PTO 0.58.6 allows U32}}
  TROWARGMAX(Unsigned, F);
}
