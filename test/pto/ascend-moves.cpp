// Mistakes that no assertion of pto-isa catches.
// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s

#include "pto-ascend.h"
using namespace pto;

void moves(TileLeft<half, 16, 16> &Left, Mat<half, 16, 16> &Halves, Mat<float, 16, 16> &Floats) {
  TMOV(Left, Halves);
  TMOV(Left, Floats); // expected-warning {{[tilelint-pto-dtype]}}
}

void sequences(Vec<unsigned, 1, 64> &Unsigned, Vec<int, 1, 64> &Signed, Vec<float, 1, 512> &Scratch) {
  TCI(Unsigned, 0);
  TCI(Signed, 0, Scratch);
  TCI(Unsigned, 0, Scratch); // expected-warning {{element type U32}}
}

void products(TileAcc<float, 16, 32, 16, 16> &Narrow, TileAcc<float, 16, 32, 16, 17> &Wide, TileLeft<half, 16, 32> &Left,
              TileRight<half, 32, 32, 32, 16> &Fewer, TileRight<half, 32, 32, 32, 17> &Enough) {
  TMATMUL(Wide, Left, Enough);
  TMATMUL(Narrow, Left, Fewer); // expected-warning {{is laid out with a pitch of 32 columns, but A2/A3 reads it with one of 16}}
}

namespace pto {
struct ConvTile {};
} // namespace pto
void filters(TileAcc<float, 16, 16> &Sum, TileLeft<half, 16, 32> &Left, TileRight<half, 32, 64, 32, 16> &Right, ConvTile &Filter) {
  TEXTRACT(Right, Filter, 0, 0);
  TMATMUL(Sum, Left, Right);
}

void gathers(Vec<float, 8, 8> &Dst, Vec<float, 8, 8> &Src, Vec<int, 8, 8> &Index, Vec<int, 8, 8> &Scratch) {
  TGATHER(Dst, Src, Index, Scratch);
  TGATHER(Dst, Src, Index); // expected-warning {{is taken for an event to wait for}}
}
