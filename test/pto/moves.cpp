// Conversions, accumulators, windows, and moves into the small buffers.
// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=both,a2a3 %opt-target=a2a3
// RUN: %{check} -verify=both,a5 %opt-target=a5

#include "pto-ascend.h"
using namespace pto;
template <class T> T &any();
template <class To, class From> void convert() {
  TCVT(any<Vec<To, 32, 32>>(), any<Vec<From, 32, 32>>(), RoundMode::CAST_NONE); // both-warning {{but A}}
}

void conversions(Vec<float, 32, 32> &f, Vec<half, 32, 32> &h, Vec<int, 32, 32> &i, Vec<unsigned short, 32, 32> &u) {
  convert<half, signed char>();
  convert<float, signed char>();
  TCVT(h, i, RoundMode::CAST_NONE); // a5-warning {{TCVT operand 'dst' has element type FP16 (half), but A5 converts S32 (int) only to FP32, S64, S16, U16 or U8; convert through FP32 [tilelint-pto-conversion]}}
  TCVT(u, i, RoundMode::CAST_NONE); // a2a3-warning {{[tilelint-pto-conversion]}}
  TCVT(f, u, RoundMode::CAST_NONE); // both-warning {{converts that to nothing}}
  TCVT(f, f, RoundMode::CAST_RINT);
  TCVT(h, h, RoundMode::CAST_RINT); // both-warning {{[tilelint-pto-conversion]}}
}

template <int Valid>
using Compact = Tile<TileType::Acc, float, 64, 64, BLayout::ColMajor, Valid, 64, SLayout::RowMajor, 1024, PadValue::Null, CompactMode::Normal>;

void pitch(TileRight<half, 64, 64> &b, TileAcc<float, 64, 64> &c, TileLeft<half, 64, 64, 48, 64> &low) {
  TMATMUL(c, any<TileLeft<half, 64, 64, 49, 64>>(), b);
  TMATMUL(c, low, b); // both-warning {{is read with a pitch of 64 rows, but}}
  TMATMUL_ACC(c, low, b); // both-warning {{with one of 48, from the 48 valid rows of 'left' [tilelint-pto-accumulator-pitch]}}
  TMATMUL(c, low, any<TileRight<half, 64, 16>>());
  TMATMUL(any<Compact<48>>(), low, b);
  TMATMUL(any<Compact<64>>(), low, b); // both-warning {{[tilelint-pto-accumulator-pitch]}}
  TileAcc<float, 64, 64, -1, -1> dynamic(48, 64);
  TMATMUL(dynamic, low, b); // a2a3-warning {{[tilelint-pto-accumulator-pitch]}}
}

void windows(Mat<half, 64, 128> &m, TileLeft<half, 64, 32> &a, Vec<float, 32, 32> &whole, Vec<float, 8, 8> &part) {
  TEXTRACT(a, m, 0, 96);
  TEXTRACT(a, m, 0, 112); // both-warning {{allows 0 to 96, so that 'dst' stays within the 128 columns of 'src'}}
  TEXTRACT(a, m, 0, 8); // both-warning {{requires a multiple of 16}}
  for (int k = 0; k <= 4; ++k)
    TEXTRACT(a, m, 0, k * 32); // both-warning {{is 128, but}}
  TINSERT(whole, part, 24, 24);
  TINSERT(whole, part, 25, 24); // both-warning {{'row_offset' is 25}}
  TINSERT(whole, part, 0, 4); // a2a3-warning {{requires a multiple of 8}}
}

template <TileType Place, class E, int N> using Row = Tile<Place, E, 1, N>;
template <TileType Place, class To, class From, int N> void fill() {
  TMOV(any<Row<Place, To, N>>(), any<Row<TileType::Mat, From, N>>());
}

void tables() {
  fill<TileType::Scaling, unsigned long, unsigned long, 16>();
  fill<TileType::Bias, float, half, 32>();
  TMOV(any<Row<TileType::Scaling, half, 64>>(), any<Row<TileType::Mat, half, 64>>()); // both-warning {{allows S64 or U64, because 'dst' is in Scaling}}
  TMOV(any<Row<TileType::Scaling, long, 8>>(), any<Row<TileType::Mat, long, 8>>()); // both-warning {{has 64 bytes in a row, but}}
  TMOV(any<Row<TileType::Bias, half, 32>>(), any<Row<TileType::Mat, half, 32>>()); // both-warning {{allows FP32}}
  TMOV(any<Row<TileType::Bias, float, 16>>(), any<Row<TileType::Mat, half, 16>>()); // a2a3-warning {{requires a multiple of 64}}
}

void quantized(TileAcc<int, 32, 32> &c, Row<TileType::Scaling, unsigned long, 32> &scales) {
  TSTORE_FP(any<GlobalTensor<half, Shape<1, 1, 1, 32, 32>>>(), c, scales);
  TSTORE_FP(any<GlobalTensor<float, Shape<1, 1, 1, 32, 32>>>(), c, scales); // both-warning {{and 'scales' is given}}
  TMOV(any<Mat<half, 32, 32>>(), c, scales);
  TMOV(any<Mat<half, 32, 32>>(), c, any<Vec<unsigned long, 1, 32>>()); // both-warning {{'scales' is a Vec tile}}
}

void simulatorOnly(Vec<float, 8, 8> &t) { TADDC(t, t, t, t); } // both-warning {{TADDC does not exist on}}
