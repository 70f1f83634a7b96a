// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What CK Tile derives from a config.

#ifndef TILELINT_CKTILE_RULES_GEOMETRY_H
#define TILELINT_CKTILE_RULES_GEOMETRY_H

#include "cktile/rules/Checker.h"

namespace tilelint::cktile {

Int warpsOf(Checker &C);
inline Int threadsOf(Checker &C) { return warpsOf(C) * C.GPU.WaveSize; }
/// The product of three fields.
Int volumeOf(Checker &C, Field First);
/// Gives up on a type that packs several values.
Int bytesOf(Checker &C, Field Type);
/// The bytes of one row of LDS's banks.
Int bankRowOf(const Checker &C);

/// A or B.
struct Operand {
  llvm::StringRef Name;
  Field Type, Layout, Vector;
  /// M or N.
  Field Tile, WarpTile;
  /// The layout in which K is contiguous.
  LayoutTag AlongK;
};
inline constexpr Operand
    OperandA = {"A",          Field::AType,     Field::ALayout, Field::VectorA,
                Field::TileM, Field::WarpTileM, RowMajor},
    OperandB = {"B",          Field::BType,     Field::BLayout, Field::VectorB,
                Field::TileN, Field::WarpTileN, ColumnMajor};

/// The side of the operand's tile that is contiguous in memory.
Field contiguousSide(Checker &C, const Operand &X);
/// The elements of one load from global memory.
Int vectorOf(Checker &C, const Operand &X);
/// Whether the operand is transposed as it is read from LDS.
bool loadsTransposed(Checker &C, const Operand &X);
/// The types that are multiplied, and the tile that starts at \p Tile.
WarpGemm warpGemmOf(Checker &C, Field Tile);

/// What the CShuffle epilogue puts into LDS at once.
struct Shuffle {
  Int Vector;
  /// The warp tiles of each warp.
  Int RepeatsM, RepeatsN;
  Int Rows, Columns;
  /// The repeats do not divide the tile, so the buffer holds one of each.
  bool IsShrunk;
};
Shuffle shuffleOf(Checker &C);

/// How V's tile lies in LDS.
struct ValueLayout {
  Int PerThread, Pack, RowLength;
};
ValueLayout valueLayoutOf(Checker &C);
/// The elements of one load of K's tile.
Int keyVectorOf(Checker &C);

/// M, N and K of the GEMM that computes \p P.
std::array<Int, 3> gemmOf(const ck::Problem &P, Family Kin);

/// What a block takes. 0 if the pipeline is not known.
Int ldsBytesOf(Checker &C);

/// Requires that \p Warps warps can move a tile whose contiguous side is \p X,
/// as tile_distribution_encoding_pattern_2d shares it out.
struct TileCopy {
  llvm::StringRef What;
  Int X, Y, Vector, Warps, Groups;
  Field BlameX, BlameY;
};
void requireCoverage(Checker &C, const TileCopy &Copy);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_RULES_GEOMETRY_H
