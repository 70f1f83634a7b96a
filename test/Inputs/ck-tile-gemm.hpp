// An invoker as CK Tile's examples write it, which copies a config into the library's templates.
#pragma once
#include "ck-tile.hpp"

using Row = ck_tile::tensor_layout::gemm::RowMajor;
using Col = ck_tile::tensor_layout::gemm::ColumnMajor;

template <class C, class T = ck_tile::half_t, template <class...> class Loop = ck_tile::GemmPipelineAgBgCrCompV3>
void launch() {
  using Shape = ck_tile::TileGemmShape<ck_tile::sequence<C::M_Tile, C::N_Tile, C::K_Tile>,
                                       ck_tile::sequence<C::M_Warp, C::N_Warp, 1>,
                                       ck_tile::sequence<C::M_Warp_Tile, C::N_Warp_Tile, C::K_Warp_Tile>>;
  using Traits = ck_tile::TileGemmUniversalTraits<false, false, false, false, Row, Col, Row>;
  using Problem = ck_tile::UniversalGemmPipelineProblem<T, T, float, Shape, Traits>;
  using Epilogue = ck_tile::CShuffleEpilogue<ck_tile::CShuffleEpilogueProblem<
      T, T, ck_tile::tuple<>, float, ck_tile::half_t, ck_tile::tuple<>, Row, void, C::M_Tile, C::N_Tile, C::M_Warp,
      C::N_Warp, C::M_Warp_Tile, C::N_Warp_Tile, C::K_Warp_Tile, false>>;
  using Kernel = ck_tile::GemmKernel<ck_tile::GemmTile1DPartitioner<Shape>, Loop<Problem>, Epilogue>;
  Kernel{};
}

struct FourWarps {
  static constexpr int M_Warp = 2, N_Warp = 2;
  static constexpr int M_Warp_Tile = 16, N_Warp_Tile = 16, K_Warp_Tile = 32;
};
