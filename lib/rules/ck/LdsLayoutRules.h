// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on how an unpadded tile is laid out in LDS. CK permutes it so that
/// neither writes nor reads meet in one bank, and assumes powers of two.

#ifndef TILELINT_RULES_CK_LDSLAYOUTRULES_H
#define TILELINT_RULES_CK_LDSLAYOUTRULES_H

#include "Lds.h"
#include "TilingRules.h"

namespace tilelint::ck {

/// Whether CK lays tiles out for gfx1250's banks, which are twice as many.
constexpr bool usesWideBanks(const Reader &R) {
  return R.has(Trait::Xdl) && R.gpu().has(Capability::LayeredLds);
}
/// The bytes that all banks hold side by side.
constexpr Int bankRowBytes(const Reader &R) {
  return usesWideBanks(R) ? 256 : 128;
}

/// Whether `column ^ (row % Columns)` stays below \p Columns in each row.
constexpr bool xorStaysInRow(Int Rows, Int Columns) {
  return isPowerOfTwo(Columns) || Rows <= (Columns & -Columns);
}

constexpr bool isPermutedInLds(Reader &R, Side S) {
  return ldsPadding(R, S) == 0 && usesThreadTransfer(R, S) &&
         !(R.has(Trait::PlainLdsInV4) &&
           R.tag<Pipeline>(Param::BlockPipeline) == Pipeline::V4);
}

/// Whether the gridwise GEMM is told that an operand lies along K. The
/// convolutions do not all tell it the truth.
constexpr bool isDescribedAlongK(Reader &R, Side S) {
  if (R.has(Trait::Gemm))
    return liesAlongK(R, S);
  return R.has(Trait::Xdl) || !(R.has(Trait::BackwardData) ||
                                R.has(Trait::BackwardWeight) || swapsAxes(R));
}

/// The rows of a tile that CK joins to fill the banks.
constexpr Int ldsLayers(Reader &R, Side S) {
  if (R.has(Trait::SwizzlesSingleRows) || 2 * tileDepth(R) > bankRowBytes(R))
    return 1;
  if (usesWideBanks(R) &&
      R.sequence(onSide(Param::ACluster, S)).product() != R[Param::BlockSize])
    return 1;
  DataType Type = ldsType(R, S);
  return larger(
      bankRowBytes(R) / tileDepth(R) / bytesOf(Type) / packingOf(Type), 1);
}

constexpr void checkLdsSwizzle(Checker &C) {
  Side S = C.side();
  if (!isPermutedInLds(C, S) || !isDescribedAlongK(C, S))
    return;
  Param Pad = C.own(Param::ALdsPad), Extent = C.own(Param::MPerBlock);
  Int Layers = ldsLayers(C, S), Steps = tileDepth(C) / C.k1(S);
  if (!divides(Layers, C[Extent]))
    return C.fail(
        Pad, Effect::Unusable,
        "without padding, CK joins {} rows of {} in LDS, which must divide {}",
        Layers, Param::KPerBlock, Extent);
  if (xorStaysInRow(C[Extent] / Layers, Steps * Layers))
    return;
  C.because("CK's swizzle then gives some elements the same place in LDS");
  C.fail(Pad, Effect::WrongResults,
         "without padding, {} over {} must be a power of two", Param::KPerBlock,
         C.k1Param(S));
}

inline constexpr ArgumentRule LdsSwizzleRule = {
    {.Name = "tilelint-ck-lds-swizzle",
     .Summary = "An unpadded tile that lies along K has a power of two of "
                "steps along K.",
     .Consequence = "The set compiles, but elements of the tile overwrite each "
                    "other in LDS, and the results are wrong.",
     .Details = "In the V3 templates, an operand without LDS padding is "
                "permuted by an exclusive or of its row and its step of K1. "
                "That is one to one only for a power of two, so a `KPerBlock` "
                "of 24, 48 or 96 needs padding. "
                "The convolutions on XDL lay out both operands in this way, "
                "backward too. "
                "Most GEMMs of 2026 do not permute for pipeline v4, and some "
                "always pad on gfx950.",
     .Upstream = "make_xor_with_modulo_transform in "
                 "GetABlockDescriptor_AK0PerBlock_MPerBlock_AK1",
     .Options = "ck=2026 target=gfx942",
     .Given = "XdlV3 KPerBlock=96",
     .Illegal = "ABlockLdsExtraM=0",
     .Legal = "ABlockLdsExtraM=1"},
    {.Run = checkLdsSwizzle,
     .Templates = {.With = Trait::SwizzlesLds},
     .Scopes = PerTransfer}};

/// Whether CK fails to give each element of a folded tile an address of its
/// own, and what then \p Happens. \p Readers groups of lanes share K.
constexpr bool foldFails(Reader &R, Side S, Int Readers, Effect &Happens) {
  Value Cluster = R.sequence(onSide(Param::ACluster, S));
  Int Writers = Cluster[0], Across = Cluster[1];
  Int Steps = tileDepth(R) / R.k1(S),
      StepBytes = R.k1(S) * bytesOf(ldsType(R, S));
  Int Fold = larger(bankRowBytes(R) / (StepBytes * Across), 1);
  Int Pair =
      smaller(larger(quotient(bankRowBytes(R) * (usesWideBanks(R) ? 2 : 1),
                              StepBytes * Tiling(R).instruction(S)),
                     1),
              Across);
  Int Read = quotient(Steps, Readers);
  // KThreadReadPerm in CK.
  Int Permuted =
      Read == 0 ? 0 : Readers / larger(Fold * (Steps / Writers) / Read, 1);
  Happens = Permuted == 0 ? Effect::Error
            : Writers < Fold * Permuted || !divides(Pair, Across)
                ? Effect::Unusable
                : Effect::WrongResults;
  return !divides(Fold * Permuted, Writers) || !divides(Pair, Across) ||
         !xorStaysInRow(Permuted * (R[onSide(Param::MPerBlock, S)] / Across),
                        Fold * Across / Pair);
}

/// The groups of lanes that share K in the class for waves of 64.
constexpr Int wave64Readers(Reader &R, Side S) {
  return quotient(R[Param::BlockSize], wavesOfWave64Class(R)) /
         Tiling(R, 64).instruction(S);
}

constexpr void checkLdsFold(Checker &C) {
  Side S = C.side();
  if (!isPermutedInLds(C, S) || isDescribedAlongK(C, S))
    return;
  Tiling T(C);
  Int Readers = (C.has(Trait::Wmma) ? 64 : waveSize(C)) / T.instruction(S);
  Effect Happens = Effect::Error;
  if (Readers == 0 || !T.exists())
    return;
  if (foldFails(C, S, Readers, Happens))
    C.because("{} groups of lanes read K, which has {} steps of {}", Readers,
              tileDepth(C) / C.k1(S), C.name(C.k1Param(S)));
  else if (hasIdleWave64Class(C) &&
           foldFails(C, S, wave64Readers(C, S), Happens) &&
           Happens == Effect::Error)
    C.because("it also describes the tile for waves of 64");
  else
    return;
  C.fail(C.own(Param::ALdsPad), Happens,
         "without padding, CK cannot fold the {} tile into LDS with {} and {}",
         C.sideName(), Param::KPerBlock, C.own(Param::ACluster));
}

inline constexpr ArgumentRule LdsFoldRule = {
    {.Name = "tilelint-ck-lds-fold",
     .Summary =
         "An unpadded tile that does not lie along K can be folded into LDS.",
     .Consequence =
         "CK divides by zero while it describes the tile, or lets its elements "
         "overwrite each other and gives wrong results.",
     .Details =
         "In the V3 templates, a column-major A or a row-major B without "
         "LDS padding is rearranged so that neither writes nor reads "
         "meet in one bank. So are both operands of the backward convolutions "
         "on WMMA. That needs a step of K1 for each group of "
         "lanes that reads K, and a cluster that the folds divide. Where a "
         "size of the tile or of the cluster is no power of two, it seldom "
         "works. "
         "With padding there is no such limit.",
     .Upstream = "GetABlockDescriptor_AK0PerBlock_MPerBlock_AK1",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmV3 BLayout=RowMajor BBlockTransferSrcVectorDim=1 "
              "BBlockTransferThreadClusterLengths_BK0_N_BK1=<1,4,8> "
              "BBlockTransferDstScalarPerVector_BK1=1",
     .Illegal = "BBlockLdsExtraN=0",
     .Legal = "BBlockLdsExtraN=1"},
    {.Run = checkLdsFold,
     .Templates = {.With = Trait::SwizzlesLds},
     .Scopes = PerTransfer}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_LDSLAYOUTRULES_H
