// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The way of A and B from global memory to LDS.

#include "cktile/rules/Geometry.h"
#include "cktile/rules/Judge.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tilelint::cktile {

/// With shuffled weights, A is always loaded in the widest vectors.
static void checkWideCopy(Checker &C) {
  if (C[ALayout] != RowMajor)
    return C.giveUp(ALayout);
  Int Vector = over(C[LoadBytes], bytesOf(C, AType)),
      Lanes = over(C[TileK], Vector), Wave = C.GPU.WaveSize;
  // Flatmm lets several warps share a row.
  Int Most = C.has(Trait::Flatmm) && Lanes > Wave && Lanes % Wave == 0
                 ? threadsOf(C)
                 : Wave;
  // The preshuffle pipeline asserts only that whole rows cover the tile.
  bool Compiles = !C.has(Trait::Flatmm) &&
                  divides(over(Wave, Lanes) * warpsOf(C), C.Set[TileM]);
  C.require(divides(Vector, C[TileK]) && divides(Lanes, Most), TileK,
            Compiles ? WrongResults : DoesNotCompile,
            "a row of A's tile has {0} elements in vectors of {1}, but the "
            "number of vectors must divide {2} lanes",
            C[TileK], Vector, Most);
  Int Rows = over(threadsOf(C), Lanes);
  C.require(divides(Rows, C[TileM]), TileM, DoesNotCompile,
            "{0} threads move {1} rows of A's tile at once, which does not "
            "divide {2}",
            threadsOf(C), Rows, Named{TileM});
}

static void checkCopy(Checker &C) {
  if (C.has(Trait::Preshuffled))
    return checkWideCopy(C);
  if (!C.has(Trait::Universal))
    return;
  for (const Operand &X : {OperandA, OperandB}) {
    C.restart();
    Field Row = contiguousSide(C, X), Other = Row == TileK ? X.Tile : TileK;
    Int Vector = vectorOf(C, X), Bytes = bytesOf(C, X.Type);
    requireCoverage(C,
                    {X.Tile == TileM ? "A's tile" : "B's tile", C[Row],
                     C[Other], Vector, warpsOf(C), C[WaveGroups], Row, Other});
    Int PerThread = over(C[Row] * C[Other], threadsOf(C));
    C.require(!C.has(Trait::CountsLoads) || PerThread >= Vector,
              C.Set.has(X.Vector) ? X.Vector : TileK, DoesNotCompile,
              "a thread loads {0} elements of {1}, but {2} needs a whole "
              "vector of {3}",
              PerThread, X.Name, C.Set.pipeline().Name, Vector);
    Int Widest = Bytes == 2 ? 32 : 16;
    C.require(std::min(Vector, PerThread) <= Widest, X.Vector, DoesNotCompile,
              "{0}, but a load takes at most {1} such elements",
              Named{X.Vector}, Widest);
    if (!C.has(Trait::Async))
      continue;
    Bytes *= std::min(Vector, PerThread);
    C.require(Bytes == 4 ||
                  (Bytes == 16 && C.GPU.has(ck::Capability::DirectLoad)),
              Pipeline, DoesNotCompile,
              "{0} loads {1} bytes of {2} at once straight into LDS, which {3} "
              "cannot do",
              C.Set.pipeline().Name, Bytes, X.Name, C.GPU.Name);
  }
}

/// Threads transpose the tile in registers, and the rows in LDS are folded to
/// fill its banks.
static void checkFoldedLayout(Checker &C, const Operand &X) {
  Int Bytes = bytesOf(C, X.Type), Banks = bankRowOf(C),
      Vector =
          std::min(vectorOf(C, X), over(C[X.Tile] * C[TileK], threadsOf(C))),
      Lanes = over(C[X.Tile], Vector), Writers = over(threadsOf(C), Lanes),
      Depth = over(C[TileK], Writers),
      Readers = over(C.GPU.WaveSize, C[X.WarpTile]);
  Field Blamed = C.Set.has(X.Vector) ? X.Vector : TileK;
  C.require(Writers >= Readers, Blamed, DoesNotCompile,
            "{0} threads write {1} along K, but {2} must read it", Writers,
            X.Name, Readers);
  Int Fold = std::max<Int>(1, over(Banks, Depth * Lanes * Bytes)),
      Reads = std::max<Int>(1, over(Fold, over(Writers, Readers))),
      Permuted = over(Readers, Reads);
  C.require(divides(Fold * Permuted, Writers), Blamed, DoesNotCompile,
            "the {0} threads that write {1} along K cannot be folded {2} times "
            "to fill LDS's banks",
            Writers, X.Name, Fold * std::max<Int>(1, Permuted));
  Int Pairs = std::clamp<Int>(over(Banks, Depth * C[X.WarpTile] * Bytes), 1,
                              std::max<Int>(1, Lanes));
  C.require(divides(Pairs, Lanes) && ck::isPowerOfTwo(Fold * Lanes / Pairs),
            TileK, WrongResults,
            "with {0}, the addresses of {1} in LDS collide", Named{TileK},
            X.Name);
}

static void checkLdsLayout(Checker &C) {
  for (const Operand &X : {OperandA, OperandB}) {
    C.restart();
    if (!C.has(Trait::Universal) || C.has(Trait::Async) ||
        loadsTransposed(C, X))
      continue;
    if (C.GPU.WaveSize == 64 && C[X.Layout] != X.AlongK) {
      checkFoldedLayout(C, X);
      continue;
    }
    C.require(ck::isPowerOfTwo(C[TileK]), TileK, WrongResults,
              "{0} is no power of two, so the addresses of {1} in LDS collide",
              Named{TileK}, X.Name);
  }
}

ArrayRef<TileRule> copyRules() {
  static const TileRule Rules[] = {
      {{.Name = "tilelint-cktile-copy",
        .Summary = "the block's threads cover the tiles of A and B exactly",
        .Consequence = "Otherwise the tile's distribution fails an assertion, "
                       "or divides by zero.",
        .Details = "A tile's contiguous side, in vectors, must divide a warp, "
                   "so it is mostly a power of two. The rows that all threads "
                   "load at once must divide the other side. V3 and V6 need a "
                   "whole vector for each thread.",
        .Upstream = "`tile_distribution_encoding_pattern_2d`",
        .Options = "target=gfx942",
        .Illegal = "K_Tile=96",
        .Legal = "K_Tile=64"},
       Gemms,
       checkCopy},
      {{.Name = "tilelint-cktile-lds-layout",
        .Summary = "the tiles of A and B fit the pattern that spreads them "
                   "over LDS's banks",
        .Consequence = "The pattern permutes addresses with an exclusive or. "
                       "If its width is no power of two, elements overwrite "
                       "each other and the results are wrong.",
        .Upstream = "`UniversalGemmBasePolicy::MakeALdsBlockDescriptor`",
        .Options = "target=gfx1201",
        .Given = "ALayout=ColumnMajor BLayout=RowMajor K_Warp_Tile=16",
        .Illegal = "K_Tile=48",
        .Legal = "K_Tile=32"},
       Gemms,
       checkLdsLayout}};
  return Rules;
}

} // namespace tilelint::cktile
