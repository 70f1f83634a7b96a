// Declarations are checked whether or not an operation uses them.
// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=both,stock
// RUN: %{check} -verify=both,stock,a2a3 %opt-target=a2a3
// RUN: %{check} -verify=both %opt-target=a2a3 -DPTO_UBUF_SIZE_BYTES=262144

#include "pto-ascend.h"
using namespace pto;

void alignment() {
  Vec<float, 16, 2> Narrow; // both-warning {{tile 'Narrow' has a row of 8 bytes, but a RowMajor tile needs a multiple of 32: Cols must be a multiple of 8, not 2 [tilelint-pto-alignment]}}
  TEXP(Narrow, Narrow);
  Vec<float, 3, 24> Aligned;
  ColVec<half, 8, 1> Low; // both-warning {{Rows must be a multiple of 16, not 8}}
  ColVec<half, 16, 1> High;
  Vec<float4_e2m1x2_t, 16, 16> Packed; // both-warning {{Cols must be a multiple of 32}}
}

void boxes() {
  TileLeft<half, 24, 16> Rows; // both-warning {{is not made of whole 16x16 boxes: Rows must be a multiple of 16, not 24}}
  TileLeft<half, 1, 16> OneRow;
  TileRight<float, 8, 24> Cols; // both-warning {{whole 8x16 boxes: Cols must be a multiple of 16, not 24}}
  TileAcc<float, 16, 8> Acc; // both-warning {{whole 16x16 boxes}}
  Tile<TileType::Vec, half, 17, 16, BLayout::ColMajor, 17, 16, SLayout::RowMajor> AnyRowsInVec;
}

struct Members {
  Vec<float, 16, 8, 16, 0> Empty[2]; // both-warning {{tile 'Empty' has 0 valid columns, but a static valid extent must be at least 1 [tilelint-pto-descriptor]}}
  Vec<float, 192, 256> Fits;
  Vec<float, 193, 256> OnlyOnA5; // a2a3-warning {{takes 197632 bytes as 193x256 of FP32, but the Vec buffer of A2/A3 has 196608 [tilelint-pto-capacity]}}
  Vec<float, 512, 256, 512, 8> Strided; // stock-warning {{takes 524288 bytes as 512x256}}
  Vec<float, 2, 131072, -1, -1> NotOneRow; // stock-warning {{takes 524288 bytes as 1x131072}}
  TileLeft<half, 256, 256> Nowhere; // both-warning {{the Left buffer}}
  // Only the valid part of these is stored.
  TileLeft<half, 256, 256, 128> PartlyValid;
  Vec<float, 512, 256, 192> FirstRows;
  Vec<float, 512, 256, -1, -1> ChosenAtRunTime;
  ColVec<float, 256, 512, 256, -1> ColumnsAtRunTime;
  Tile<TileType::Acc, float, 512, 256, BLayout::ColMajor, 128, 256, SLayout::RowMajor, 1024, PadValue::Null, CompactMode::Normal> Compact;
};

template <int Remainder> void tail() {
  Vec<float, 16, 8, Remainder> Unused;
  if constexpr (Remainder > 0)
    TEXP(Unused, Unused);
  Vec<float, 16, 16, Remainder> Used;
  TEXP(Used, Used); // both-warning {{TEXP operand 'dst' has 0 valid rows}}
}
template void tail<0>();

using NeverDeclared = Vec<float, 16, 3>;
