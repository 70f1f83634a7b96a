// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the copies of A and B that only some GEMMs have.

#ifndef TILELINT_RULES_CK_GEMM_COPYRULES_H
#define TILELINT_RULES_CK_GEMM_COPYRULES_H

#include "../TransferRules.h"

namespace tilelint::ck {

constexpr void checkLdsRows(Checker &C) {
  Side S = C.side();
  if (ldsPadding(C, S) == 0)
    return;
  Param Pad = C.own(Param::ALdsPad), Extent = C.own(Param::MPerBlock),
        Cluster = C.own(Param::ACluster);
  Int Rows = 128 / bytesOf(C.type(Param::ADataType)) / C.k1(S);
  if (!divides(Rows, C[Extent]))
    return C.fail(Pad, Effect::Unusable,
                  "padding follows every {} rows, which must divide {}", Rows,
                  Extent);
  if (Int Own = threadSlice(C)[2]; !divides(Own, Rows)) {
    C.because("a thread does not step over the padding");
    C.fail(Pad, Effect::WrongResults,
           "padding follows every {} rows, which the {} that {} leaves each "
           "thread must divide",
           Rows, Own, Cluster);
  }
}

inline constexpr ArgumentRule LdsRowsRule = {
    {.Name = "tilelint-ck-lds-rows",
     .Summary =
         "In backward weight, a thread's rows lie between two pads of LDS.",
     .Consequence = "CK does not compile the set, or writes rows to the wrong "
                    "places and gives wrong results.",
     .Details = "With `LdsAddExtra`, padding follows every 128 bytes, which is "
                "128 / K1 / sizeof(`OutDataType`) rows. These divide the tile, "
                "and a thread's share of the tile divides them.",
     .Upstream = "Merge_v4_no_carry in gridwise_gemm_xdlops_bwd_weight.hpp",
     .Options = "ck=2026 target=gfx942",
     .Given = "BwdWeight",
     .Illegal = "ABlockTransferThreadClusterLengths_K0_M_K1=<1,4,8,1>",
     .Legal = "ABlockTransferThreadClusterLengths_K0_M_K1=<1,4,16,1>"},
    {.Run = checkLdsRows,
     .Templates = {.With = Trait::PadsLdsBanks},
     .Scopes = PerTransfer}};

/// The waves that CK puts along an operand's outer axis of \p Steps
/// instructions.
constexpr Int outerWaves(Int Steps, Int Waves) {
  return divides(smaller(Steps, Waves), Steps) ? smaller(Steps, Waves)
         : divides(2, Steps)                   ? 2
                                               : 1;
}

constexpr void checkWaveCopy(Checker &C) {
  Side S = C.side();
  if (!copiesByWaves(C, S))
    return;
  Param Extent = C.own(Param::MPerBlock);
  Int Waves = C[Param::BlockSize] / waveSize(C), Outer = C[Extent] / 16,
      Inner = C[Param::KPerBlock] / 16;
  if (!liesAlongK(C, S)) {
    Outer = Inner;
    Inner = C[Extent] / 16;
  }
  Int Along = outerWaves(Outer, Waves);
  if (divides(Along, Waves) && divides(Waves / Along, Inner))
    return;
  C.because("with {} and a K1 of 8, pipeline v1 lets whole waves copy {} in "
            "pieces of 16x16",
            C.name(Param::GemmSpec), C.sideName());
  C.fail(Param::KPerBlock, Effect::Unusable,
         "the {} waves of {} cannot share {} by {} evenly", Waves,
         Param::BlockSize, Extent, Param::KPerBlock);
}

inline constexpr ArgumentRule WaveCopyRule = {
    {.Name = "tilelint-ck-wave-copy",
     .Summary =
         "On gfx12, the waves that copy an operand share its tile evenly.",
     .Consequence =
         "Part of the tile is never loaded, and the results are wrong. Where a "
         "wave gets nothing, CK does not compile the kernel.",
     .Details =
         "With `GemmSpec` `Default`, pipeline v1 and a K1 of 8, the Wmma V3 "
         "GEMMs ignore the cluster, and deal out pieces of 16x16 to waves. "
         "As many waves as divide the pieces go along the axis that is not "
         "contiguous, and the rest must divide the other.",
     .Upstream = "ABTransferWaveTiles",
     .Options = "ck=2026 target=gfx12",
     .Given = "GemmWmmaV3 GemmSpec=Default MPerBlock=32 NPerBlock=128 "
              "MRepeat=2 NRepeat=2 "
              "CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_"
              "NPerBlock=<1,16,1,8>",
     .Illegal = "KPerBlock=48",
     .Legal = "KPerBlock=64"},
    {.Run = checkWaveCopy,
     .Templates = {.With = Trait::CopiesByWaves},
     .Scopes = PerAxis}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_COPYRULES_H
