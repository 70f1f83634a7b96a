// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The way of a GEMM's result to global memory.

#include "cktile/rules/Geometry.h"
#include "cktile/rules/Judge.h"

using namespace llvm;

namespace tilelint::cktile {

static void checkEpilogueShape(Checker &C) {
  // This kernel gives its epilogue the tile of half its columns.
  if (C.Set.kernel().Name == "MoeFlatmmKernel" || C[Epilogue] == 0)
    return;
  for (Field Own : {OutTileM, OutTileN, OutWarpsM, OutWarpsN, OutWarpTileM,
                    OutWarpTileN, OutTransposeC}) {
    C.restart();
    Field Shared = infoOf(Own).Follows.value_or(Own);
    C.require(C[Own] == C[Shared], Own, WrongResults,
              "the epilogue has {0} for {1}, but the pipeline has {2}",
              display(Own, C[Own]), Shared, display(Shared, C[Shared]));
  }
}

static bool shufflesInLds(Checker &C) {
  return C[Epilogue] == CShuffle && !C[PermuteN] &&
         C.Set.kernel().Name != "MoeFlatmmKernel";
}

static void checkEpilogueCopy(Checker &C) {
  if (!shufflesInLds(C))
    return;
  C.require(C[CLayout] == RowMajor, CLayout, DoesNotCompile,
            "{0}, but the CShuffle epilogue stores only rows", Named{CLayout});
  Int Warps = C[OutWarpsM] * C[OutWarpsN];
  C.require(divides(C[OutWaveGroups], Warps), OutWaveGroups, DoesNotCompile,
            "{0} does not divide the epilogue's {1} * {2} = {3} warps",
            Named{OutWaveGroups}, OutWarpsM, OutWarpsN, Warps);
  C.require(C[OutWaveGroups] == 1, OutWaveGroups, WrongResults,
            "with {0}, the epilogue stores only a part of each tile",
            Named{OutWaveGroups});
  C.restart();
  Shuffle S = shuffleOf(C);
  Field Blamed = C.Set.has(VectorC) ? VectorC : OutWarpsN;
  Int PerLane = C[OutWarpTileM] * C[OutWarpTileN] / C.GPU.WaveSize;
  C.require(PerLane <= S.Vector || divides(S.Vector, PerLane), Blamed,
            DoesNotCompile,
            "a lane holds {0} results, which is no multiple of C's vector of "
            "{1}",
            PerLane, S.Vector);
  requireCoverage(C, {"the epilogue's tile", S.Columns, S.Rows, S.Vector, Warps,
                      1, Blamed, OutWarpsM});
  Int Stored =
          std::min(S.Vector, over(S.Rows * S.Columns, Warps * C.GPU.WaveSize)),
      Widest = C[CType] == Int(DataType::I32) ? 4 : 16;
  C.require(
      Stored <= Widest, Blamed, DoesNotCompile,
      "a thread stores {0} results at once, but with {1} at most {2} compile",
      Stored, Named{CType}, Widest);
}

static void checkEpilogueRepeat(Checker &C) {
  if (!C.CK.ShrinksShuffle || !shufflesInLds(C))
    return;
  Shuffle S = shuffleOf(C);
  Int Rows = S.RepeatsM * C[OutWarpsM] * C[OutWarpTileM],
      Columns = S.RepeatsN * C[OutWarpsN] * C[OutWarpTileN];
  C.require(divides(Rows, C[OutTileM]), OutTileM, WrongResults,
            "the epilogue stores {0} rows at once, which does not divide {1}",
            Rows, Named{OutTileM});
  C.require(divides(Columns, C[OutTileN]), OutTileN, WrongResults,
            "the epilogue stores {0} columns at once, which does not divide "
            "{1}",
            Columns, Named{OutTileN});
}

ArrayRef<TileRule> epilogueRules() {
  static const TileRule Rules[] = {
      {{.Name = "tilelint-cktile-epilogue-shape",
        .Summary = "the epilogue has the pipeline's tile, warps and warp tile",
        .Consequence = "The two are given their sizes separately, and nothing "
                       "compares them. If they differ, results are stored in "
                       "the wrong places.",
        .Upstream = "`CShuffleEpilogueProblem`",
        .Illegal = "Epilogue_N_Tile=64",
        .Legal = "Epilogue_N_Tile=128"},
       Gemms,
       checkEpilogueShape},
      {{.Name = "tilelint-cktile-epilogue-copy",
        .Summary = "the threads cover what the CShuffle epilogue stores at "
                   "once, and C is row-major",
        .Consequence = "Otherwise the epilogue fails an assertion.",
        .Details = "Its rows are `N_Warp * N_Warp_Tile` long. In vectors of C, "
                   "that must divide a warp.",
        .Upstream = "`CShuffleEpilogue`",
        .Options = "target=gfx942",
        .Given = "Kernel=GroupedConvolutionForwardKernel",
        .Illegal = "VectorSizeC=3",
        .Legal = "VectorSizeC=4"},
       Gemms,
       checkEpilogueCopy},
      {{.Name = "tilelint-cktile-epilogue-repeat",
        .Summary = "the rows that the epilogue stores at once divide `M_Tile`",
        .Consequence = "Otherwise the epilogue shrinks its buffer but not its "
                       "slices. It compiles, and stores wrong results.",
        .Details = "It takes several warp tiles at once if a lane holds more "
                   "results than fit one vector of C. So `M_Tile` = 192 is "
                   "wrong with two warps of 32x32, and right with 16x16.",
        .Upstream = "`CShuffleEpilogue::MNPerIterationShuffle`",
        .Options = "target=gfx942",
        .Given = "M_Warp_Tile=32 N_Warp_Tile=32 K_Warp_Tile=16",
        .Illegal = "M_Tile=192",
        .Legal = "M_Tile=128"},
       Gemms,
       checkEpilogueRepeat}};
  return Rules;
}

} // namespace tilelint::cktile
