#pragma once

namespace pto {
#ifndef __CPU_SIM
template <class T> struct remove_gm { using type = T; };
template <class T> struct remove_gm<__gm__ T> { using type = T; };
template <pipe_t From, pipe_t To> struct Event {};
#endif

#if defined(UNFINISHED) || __NPU_ARCH__ == 3003
void convert(a_type_that_nothing_declares);
#endif

template <TileType Loc_, class Element_, int Rows_, int Cols_,
          BLayout BFractal_ = BLayout::RowMajor, int RowValid_ = Rows_,
          int ColValid_ = Cols_, SLayout SFractal_ = SLayout::NoneBox,
          int SFractalSize_ = 512, auto PadVal_ = PadValue::Null,
          CompactMode Compact_ = CompactMode::Null>
struct Tile {
  AICORE Element_ GetValue(int);
#ifdef __DAV_CUBE__
  AICORE void SetMadTF32Mode();
#endif
#ifdef __PTO_AUTO__
  using TileDType = Element_ tile_size(Rows_ * Cols_);
#endif
};

#if __NPU_ARCH__ == 2201
constexpr BLayout LeftLayout = BLayout::RowMajor;
#else
constexpr BLayout LeftLayout = BLayout::ColMajor;
#endif
template <class E, int R, int C>
using TileLeft = Tile<TileType::Left, E, R, C, LeftLayout, R, C, SLayout::RowMajor>;
template <class E, int R, int C>
using TileRight = Tile<TileType::Right, E, R, C, BLayout::RowMajor, R, C, SLayout::ColMajor>;
template <class E, int R, int C>
using TileAcc = Tile<TileType::Acc, E, R, C, BLayout::ColMajor, R, C, SLayout::RowMajor, 1024>;

#ifdef __CPU_SIM
#define BODY {}
#else
#define BODY { an_intrinsic_that_only_the_device_compiler_has(); }
#endif
template <class D, class S> AICORE inline void TEXP(D &, S &) BODY
template <class D, class A, class B> AICORE inline void TADD(D &, A &, B &) BODY
template <class D, class A, class B> AICORE inline void TMATMUL(D &, A &, B &) BODY
#undef BODY

template <class E, int R = 16, int C = 32> using Vec = Tile<TileType::Vec, E, R, C>;
} // namespace pto
