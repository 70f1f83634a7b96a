// Each of the specification's rules, beside its nearest legal neighbour.
// RUN: %verify -Xclang -verify-ignore-unexpected=note %s

#include "pto-linx.h"
using pto::BLayout;

void descriptors() {
  Vec<float, 16, 24> Odd;
  TEXP(Odd, Odd); // expected-warning {{TEXP operand 'dst' has 24 columns, but PTO 0.58.3 requires a power of two [tilelint-pto-descriptor]}}
  TABS(Odd, Odd); // The same cause.
  Vec<float, 16, 32, 16, 24> Padded;
  TEXP(Padded, Padded);
  Vec<float, 3, 32> ThreeRows;
  TEXP(ThreeRows, ThreeRows);

  Vec<float, 16, 32, 0> Empty;
  TEXP(Empty, Empty); // expected-warning {{has 0 valid rows}}
  Vec<float, 16, 32, 16, 33> Overfull;
  TEXP(Overfull, Overfull); // expected-warning {{has 33 valid columns, but only 32 columns}}
  Vec<unsigned char, 65536, 1> Tall;
  TABS(Tall, Tall); // expected-warning {{is stored as 65536x1, but PTO 0.58.3 allows no extent above 65535}}

  Laid<float, 32, 24, BLayout::CubeM16, 17> TooManyRows;
  TEXP(TooManyRows, TooManyRows); // expected-warning {{has 17 valid rows, but a CubeM16 tile holds at most 16}}
  Laid<double, 16, 24, BLayout::CubeM16> TooWide;
  TEXP(TooWide, TooWide); // expected-warning {{is a CubeM16 tile of FP64}}
  Laid<float, 16, 24, BLayout::CubeM16> Cells;
  TEXP(Cells, Cells);

  Vec<float, 8, 16> Plain;
  pto::TileLeft<float, 8, 16> HalfABox;
  TCVT(HalfABox, Plain); // expected-warning {{is stored as 8x16, but PTO 0.58.3 requires a NZ tile of FP32 to be whole 16x8 boxes}}
}

void capacity(Vec<float, 129, 128> &Large, Vec<float, 128, 128> &Largest) {
  TEXP(Large, Large); // expected-warning {{takes 66048 bytes as 129x128 of FP32, but PTO 0.58.3 allows at most 65536 for one tile [tilelint-pto-capacity]}}
  TEXP(Largest, Largest);
}

void types(Vec<int, 16, 16> &I, Vec<float, 16, 16> &F, Vec<__fp8_e8m0, 16, 16> &Scale) {
  TEXP(I, I); // expected-warning {{TEXP operand 'dst' has element type S32 (int), but PTO 0.58.3 allows FP64, FP32, TF32, HF32, FP16, BF16, E4M3 or E5M2 [tilelint-pto-dtype]}}
  TAND(F, F, F); // expected-warning {{has element type FP32}}
  TAND(I, I, I);
  // The operand that differs from the others is the one at fault.
  TSUB(I, F, F); // expected-warning {{operand 'dst' has element type S32 (int), but PTO 0.58.3 requires FP32, as in 'src0'}}
  TSUB(F, F, I); // expected-warning {{operand 'src1' has element type S32}}
  TCVT(Scale, I); // expected-warning {{with S32 in 'src', PTO 0.58.3 allows any type but E8M0}}
  TCVT(Scale, F);
}

void layouts(Laid<float, 16, 16, BLayout::ColMajor> &Col, Laid<float, 16, 16, BLayout::CubeN8> &N8,
             Laid<float, 16, 16, BLayout::CubeM16> &M16, Vec<float, 16, 16> &Row) {
  TADD(Col, Col, Col); // expected-warning {{TADD operand 'dst' has layout ColMajor (BLayout::ColMajor), but PTO 0.58.3 allows RowMajor, CubeM16 or CubeM32 [tilelint-pto-layout]}}
  TADD(N8, N8, N8); // expected-warning {{has layout CubeN8}}
  TADD(M16, M16, M16);
  TSUB(Row, Row, M16); // expected-warning {{operand 'src1' has layout CubeM16 (BLayout::CubeM16), but PTO 0.58.3 requires RowMajor, as in 'src0'}}
  TTRANS(Col, Row);
}

void shapes(Vec<float, 16, 16> &Full, Vec<float, 16, 1> &Column, Vec<float, 1, 16> &Row) {
  TROWEXPANDMUL(Full, Full, Full); // expected-warning {{TROWEXPANDMUL operand 'bcast' has 16 valid columns, but PTO 0.58.3 requires 1 [tilelint-pto-shape]}}
  TROWEXPANDMUL(Full, Full, Column);
  TCOLSUM(Full, Full); // expected-warning {{operand 'dst' has 16 valid rows}}
  TCOLSUM(Row, Full);
  TTRANS(Column, Full); // expected-warning {{has 1 valid column, but PTO 0.58.3 requires 16, the valid rows of 'src'}}
  TTRANS(Column, Row);

  Vec<int, 16, 16> Square;
  Vec<int, 16, 16, 1> OneRow;
  TCI(Square, 0); // expected-warning {{TCI operand 'dst' has 16 valid rows, but PTO 0.58.3 requires 1}}
  TCI(OneRow, 0);

  // Physical rows come from the capacity, not from the declaration.
  Vec<__bf16, 16, 1> Narrow;
  TCVT(Narrow, Column); // expected-warning {{has 64 physical rows, but PTO 0.58.3 requires 32, as in 'src' (rows fill}}
  Vec<float, 3, 32> Three;
  Vec<float, 4, 32, 3> Four;
  TSUB(Three, Three, Four);
}

void masks(Vec<float, 16, 16> &Data, Vec<__hif8, 16, 16> &Mask, Vec<int, 16, 16, 8> &Short) {
  TCMP(Mask, Data, Data);
  TCMP(Short, Data, Data); // expected-warning {{TCMP operand 'mask' has 8 valid rows}}
  TCMPS(Data, Mask, 1); // expected-warning {{TCMPS operand 'src' has element type HiF8}}
  // Linx leaves out TSEL's false source, and puts TSELS's scalar third.
  TSEL(Data, Mask, Data);
  TSEL(Data, Short, Data); // expected-warning {{TSEL operand 'mask' has 8 valid rows}}
  TSELS(Data, Mask, 0.f, Data);
  TSELS(Data, Mask, 0.f, Mask); // expected-warning {{TSELS operand 'src_true' has element type HiF8}}
}

void scalars(Vec<int, 16, 16> &I, Vec<signed char, 16, 16> &Bytes, Vec<float, 16, 16> &F, int Unknown) {
  constexpr int Zero = 0;
  TDIVS(I, I, Zero); // expected-warning {{TDIVS operand 'scalar' is 0, but PTO 0.58.3 requires a nonzero divisor for S32 [tilelint-pto-scalar]}}
  TDIVS(I, I, Unknown);
  TDIVS(F, F, 0);
  TSHLS(I, I, 99);
  TREMS(Bytes, Bytes, static_cast<signed char>(256)); // expected-warning {{is 0}}

  Vec<__tf32, 16, 16> Short;
  TMULS(Short, Short, 0.1f); // expected-warning {{is not exact in TF32}}
  TMULS(Short, Short, 1.5f);

  Vec<int, 8, 8> Part;
  TEXTRACT(Part, I, 9, 0); // expected-warning {{'row_offset' is 9, but PTO 0.58.3 allows 0 to 8, so that 'dst' stays within the 16 valid rows of 'src'}}
  TEXTRACT(Part, I, 8, Unknown);
  TEXTRACT(I, Part, Unknown, Unknown); // expected-warning {{requires at most 8, the valid rows of 'src' [tilelint-pto-shape]}}
  TINSERT(I, Part, 0, -1); // expected-warning {{'col_offset' is -1}}
  TINSERT(I, Part, 8, 8);

  TQUANT(Bytes, F, 0.f); // expected-warning {{'scale' is not a finite FP32 above 0}}
  TQUANT(Bytes, F, 0.5f, 128); // expected-warning {{'zero_point' is 128, but PTO 0.58.3 allows -128 to 127}}
  TQUANT(Bytes, F, 0.5f, 127);
  TQUANT(Bytes, F);

  Vec<unsigned, 16, 16> Order;
  TSORT(F, Order, F, 65); // expected-warning {{'width' is 65}}
  TSORT(F, Order, F, 64);
}

void histogram(Vec<unsigned, 4, 256> &Bins, Vec<unsigned short, 4, 32> &Keys,
               Vec<unsigned char, 4, 32> &Filter, Vec<unsigned char, 4, 32, 3> &ShortFilter) {
  THISTOGRAM(Bins, Keys, Filter, 0);
  THISTOGRAM(Bins, Keys, Filter, 2); // expected-warning {{'byte' is 2, but PTO 0.58.3 allows 0 to 1}}
  THISTOGRAM(Bins, Keys, ShortFilter, 0); // expected-warning {{'filter' has 3 valid rows}}
  THISTOGRAM(Bins, Keys, ShortFilter, 1);
}
