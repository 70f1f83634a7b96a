// The operations that came after release 0.58.3. Earlier releases skip them.
// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=new %opt-pto=0.58.7
// RUN: %{check} -verify=new,v9 %opt-pto=0.59
// RUN: %{check} -verify=old %opt-pto=0.58.6
// RUN: tilelint check %s -- -I%inputs 2>&1 | grep ' 0 checked, 0 found'
// old-no-diagnostics

#include "pto-linx.h"
using namespace pto;
using Byte = unsigned char;
template <class E, int R, int C> using M16 = Laid<E, R, C, BLayout::CubeM16>;
template <class E, int R, int C> using M32 = Laid<E, R, C, BLayout::CubeM32>;
template <class E> using Square = Vec<E, 16, 16>;

void differences(Square<float> &F, Square<__half> &H, Square<int> &I, M16<float, 16, 16> &Cells, Vec<float, 16, 8> &Narrow) {
  TEXPDIF(F, H, H);
  TEXPDIF(Cells, Cells, Cells);
  TEXPDIF(H, F, F); // new-warning {{'dst' has element type FP16}}
  TEXPDIF(F, I, F); // new-warning {{'src0' has element type S32}}
  TEXPDIF(F, F, H); // new-warning {{'src1' has 16 bits per element}}
  TEXPDIF(F, F, Cells); // new-warning {{'src1' has layout CubeM16}}
  TEXPDIF(F, F, Narrow); // new-warning {{'src1' has 8 valid columns}}
}

void offsets(Square<long> &Signed, Square<unsigned long> &Unsigned, Square<int> &I, Square<short> &S, Vec<int, 8, 16> &Short) {
  TLEA(Signed, I, 8);
  TLEA(Unsigned, Unsigned, 64);
  TLEA(Unsigned, I, 8); // v9-warning {{with S32 in 'src', PTO 0.59 allows S64}}
  TLEA(Signed, S, 8); // v9-warning {{'src' has element type S16}}
  TLEA(Signed, Short, 8); // v9-warning {{valid rows}}
  TLEA(Signed, I, 4); // v9-warning {{is 4, but PTO 0.59 allows 8, 16, 32 or 64 bits}}
  TLEA(Signed, I, 24); // v9-warning {{is 24}}
}

void sequences(CubeTileM16<int, 16, 8> &Cells, M16<int, 16, 8> &InVec, CubeTileM16<int, 16, 8, -1> &Dynamic, CubeTileM16<float, 16, 8> &F) {
  TCI_ROW(Cells, 0);
  TCI_ROW(InVec, 0); // new-warning {{is a Vec tile}}
  TCI_ROW(Dynamic, 0); // new-warning {{dynamic valid shape}}
  TCI_ROW(F, 0); // new-warning {{FP32}}
}

void rearranging(M16<short, 16, 7> &S, M16<__half, 16, 7> &H, M16<Byte, 16, 14> &Bytes, M16<Byte, 16, 7> &Few, M16<unsigned, 16, 4> &Words,
                 M16<unsigned, 16, 3> &Three, M32<unsigned, 16, 4> &High, Square<unsigned> &Plain) {
  TPERMUTE(S, S, S, Bytes);
  TPERMUTE(S, S, S, Few); // new-warning {{requires 14, the valid row bytes of 'dst'}}
  TPERMUTE(S, S, H, Bytes); // new-warning {{'src1' has element type FP16}}
  TSHUF(S, S, Words, 0);
  TSHUF(S, S, Three, 0); // new-warning {{requires 4, the valid row words of 'dst'}}
  TSHUF(S, S, High, 0); // new-warning {{'index' has layout CubeM32}}
  TSHUF(Words, Words, Plain, 0); // new-warning {{'index' has layout RowMajor}} new-warning {{'index' has 16 valid columns}}
}

void packing(M16<unsigned, 16, 4> &Words, M16<Byte, 16, 16> &Bytes, M16<__half, 16, 8> &H, M16<Byte, 16, 12> &Few, M16<int, 16, 4> &Ints,
             M16<unsigned, 8, 4> &Short) {
  TPACK(Words, Bytes, H, 0x0201);
  TPACK(Words, Bytes, Few, 0x0101); // new-warning {{'src1' has 3 valid row words}}
  TPACK(Ints, Words, Words, 0x0202); // new-warning {{'dst' has element type S32}}
  TUNPACK(Bytes, Words, 0x0100);
  TUNPACK(Short, Words, 0x0100); // new-warning {{'dst' has 8 valid rows}}
}

void planes(M16<Byte, 16, 8> &Low, M32<Byte, 32, 4> &High, M16<Byte, 16, 4> &Narrow, M32<Byte, 16, 4> &Short, M16<signed char, 16, 8> &Signed) {
  TGPR2T(Low, 0, 1, 2, 3);
  TGPR2T(High, 0, 1, 2, 3);
  TGPR2T(Narrow, 0, 1, 2, 3); // new-warning {{requires 8}}
  TGPR2T(Short, 0, 1, 2, 3); // new-warning {{requires 32}}
  TGPR2T(Signed, 0, 1, 2, 3); // new-warning {{allows U8}}
}

struct Range {};
void atomics(unsigned long Base, Square<int> &I, Square<unsigned> &U, Square<long> &L, Square<unsigned long> &UL, Square<float> &F,
             Vec<int, 8, 16> &Short, M16<int, 16, 16> &Cells) {
  MGATHER_ADD(F, Base, I, F, 16);
  MGATHER_ADD(L, Base, I, L, 16, 16); // new-warning {{S64}}
  MGATHER_ADD(U, Base, I, F, 16, Range(), 16); // new-warning {{as in 'src'}}
  MGATHER_MAX(L, Base, I, L, 16);
  MGATHER_MAX(F, Base, I, F, 16); // new-warning {{FP32}}
  MGATHER_EXCH(UL, Base, I, UL, 16);
  MGATHER_EXCH(I, Base, I, I, 16); // new-warning {{allows U64 or U32}}
  MGATHER_INC(U, Base, I, U, 16);
  MGATHER_INC(UL, Base, I, UL, 16); // new-warning {{allows U32}}
  MSCATTER_ADD(Base, L, I, 16);
  MSCATTER_ADD(Base, I, L, 16); // new-warning {{'src' has element type S64}}
  MSCATTER_ADD(Base, Short, I, 16); // new-warning {{'index' has 8 valid rows}}
  MSCATTER_ADD(Base, Cells, I, 16); // new-warning {{'index' has layout CubeM16}}
  MSCATTER_MIN(Base, I, I, 16);
  MSCATTER_MIN(Base, I, F, 16); // new-warning {{FP32}}
  MSCATTER_OR(Base, I, U, 16);
  MSCATTER_OR(Base, I, I, 16); // new-warning {{S32}}
  MSCATTER_DEC(Base, I, U, 16);
  MSCATTER_DEC(Base, I, UL, 16); // new-warning {{U64}}
  MSCATTER_POPC(Base, I, 16);
  MSCATTER_POPC(Base, F, 16); // new-warning {{'index' has element type FP32}}
}
