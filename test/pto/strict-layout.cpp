// The declared layout of a tile that an operation wrote is doubtful, so off by default.
// RUN: %verify -Xclang -verify-ignore-unexpected=note %s
// RUN: %lint -Xclang -verify=expected,enabled -Xclang -verify-ignore-unexpected=note \
// RUN:   %opt-enable=tilelint-pto-strict-layout %s

#include "pto-linx.h"
using pto::BLayout;

void softmax(Vec<float, 32, 32> &Scores, Vec<float, 32, 8, 32, 1> &Wide,
             Laid<float, 32, 1, BLayout::ColMajor> &Column, Vec<float, 32, 1> &Exact) {
  TROWSUM(Exact, Scores);
  TROWSUM(Wide, Scores); // enabled-warning {{TROWSUM operand 'dst' has 8 columns, but PTO 0.58.3 requires 1 [tilelint-pto-strict-layout]}}
  TROWSUM(Column, Scores); // enabled-warning {{has layout ColMajor (BLayout::ColMajor), but PTO 0.58.3 allows RowMajor [tilelint-pto-strict-layout]}}
  TROWEXPANDMUL(Scores, Scores, Wide); // enabled-warning {{'bcast' has 8 columns}}
  TEXP(Column, Column); // enabled-warning {{[tilelint-pto-strict-layout]}}
  TSUB(Exact, Exact, Wide); // enabled-warning {{[tilelint-pto-strict-layout]}}
}

void doubtHidesNothingFirm(Laid<float, 32, 32, BLayout::ColMajor> &Scores, Vec<float, 32, 32> &Plain,
                           Laid<float, 32, 1, BLayout::ColMajor> &Column, Vec<float, 32, 8> &Strip) {
  TROWSUM(Column, Scores); // expected-warning {{'src' has layout ColMajor (BLayout::ColMajor), but PTO 0.58.3 allows RowMajor [tilelint-pto-layout]}} enabled-warning {{'dst'}}
  TROWEXPANDMUL(Plain, Plain, Strip); // expected-warning {{has 8 valid columns}}
}

void computed(pto::global_tensor<float, pto::RowMajor<32, 32>> &Memory) {
  Laid<float, 32, 32, BLayout::ColMajor> Loaded, Intermediate, Unread, InPlace;
  TLOAD(Loaded, Memory);
  TEXP(Intermediate, Loaded); // expected-warning {{'src' has layout ColMajor (BLayout::ColMajor), but PTO 0.58.3 allows RowMajor, CubeM16 or CubeM32 [tilelint-pto-layout]}} enabled-warning {{'dst'}}
  TEXP(Intermediate, Intermediate); // enabled-warning {{[tilelint-pto-strict-layout]}}
  TEXP(Unread, Intermediate); // expected-warning {{'dst' has layout ColMajor}} enabled-warning {{'src'}}
  TEXP(InPlace, InPlace); // expected-warning {{'dst' has layout ColMajor}}
}

template <class T> void square(T &Out, T &In) { TADD(Out, In, In); } // enabled-warning {{strict-layout}}

void computedElsewhere(Vec<float, 32, 32> &Plain) {
  Laid<float, 32, 32, BLayout::ColMajor> Converted, Squared, Copy;
  TCVT(Converted, Plain);
  square(Squared, Converted);
  Copy = Squared;
  TCVT(Plain, Squared);
  TEXP(Copy, Copy); // enabled-warning {{strict-layout}}
}

using Column = Laid<float, 32, 32, BLayout::ColMajor>;
void defined(Column &);
template <class T> void convert(T &Out, Vec<float, 32, 32> &In) { TCVT(Out, In); }

void writtenOutOfSight(Vec<float, 32, 32> &Plain, pto::SharedTile<Column> &Shared) {
  Column Product, External, First, Second, Copy = Product, Untouched;
  TMATMUL(Product, Plain, Shared);
  defined(External);
  convert(First, Plain);
  convert(Second, Plain);
  TSUB(Plain, Plain, Product); // enabled-warning {{strict-layout}}
  TSUB(Plain, Plain, External); // enabled-warning {{strict-layout}}
  TSUB(Plain, Plain, Second); // enabled-warning {{strict-layout}}
  TSUB(Plain, Plain, Copy); // enabled-warning {{strict-layout}}
  TSUB(Plain, Plain, Untouched); // expected-warning {{[tilelint-pto-layout]}}
}

struct State {
  Column Sum, Loaded;
  void start(Vec<float, 32, 32> &Plain, pto::global_tensor<float, pto::RowMajor<32, 32>> &Memory) {
    TCVT(Sum, Plain);
    TLOAD(Loaded, Memory);
    defined(Loaded);
  }
  void step(Vec<float, 32, 32> &Plain) {
    TSUB(Plain, Plain, Sum); // enabled-warning {{strict-layout}}
    TSUB(Plain, Plain, Loaded); // expected-warning {{[tilelint-pto-layout]}}
  }
};
