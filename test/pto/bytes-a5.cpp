// RUN: %lint -Xclang -verify %opt-target=a5 %s
// expected-no-diagnostics

#include "pto-ascend.h"
using namespace pto;

__global__ void resultsByPointer(float *out) {
  auto source = tileAt<Vec<float, 8, 32>>(0);
  auto codes = tileAt<Vec<signed char, 8, 32>>(1024);
  auto exponents = tileAt<Vec<unsigned char, 1, 32>>(2048);
  auto maxima = tileAt<Vec<float, 1, 8>>(4096), scales = tileAt<Vec<float, 1, 8>>(8192);
  TEXPANDS(source, 1.0f);
  TQUANT(codes, source, &exponents, &maxima, &scales);
  TEXP(maxima, maxima);
}

__global__ void firstPassOfAHistogram() {
  auto source = tileAt<Vec<unsigned short, 1, 64>>(0);
  auto counts = tileAt<Vec<unsigned, 1, 256>>(1024);
  auto index = tileAt<ColVec<unsigned char, 32, 1, 1, 1>>(4096);
  TEXPANDS(source, 1);
  THISTOGRAM(counts, source, index);
}

__global__ void insertsOneElement() {
  using Boxed = Tile<TileType::Vec, half, 16, 16, BLayout::ColMajor, 16, 16, SLayout::RowMajor>;
  auto whole = tileAt<Boxed>(0);
  auto one = tileAt<Tile<TileType::Vec, half, 16, 16, BLayout::ColMajor, 1, 1, SLayout::RowMajor>>(1024);
  using Line = Vec<half, 1, 256>;
  Line wholeAsLine = tileAt<Line>(0), oneAsLine = tileAt<Line>(1024);
  TEXPANDS(wholeAsLine, half(0));
  TEXPANDS(oneAsLine, half(1));
  TINSERT(whole, one, 15, 15);
  TEXP(wholeAsLine, wholeAsLine);
}
