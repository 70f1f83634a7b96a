// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// FMHA: Q times K, and the weights P times V.

#include "cktile/rules/Geometry.h"
#include "cktile/rules/Judge.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tilelint::cktile {

static void requireMultiple(Checker &C, Field Whole, Field Part, Field Suspect,
                            Effect Happens) {
  C.restart();
  C.require(divides(C[Part], C[Whole]), Suspect,
            C[Whole] < C[Part] ? DoesNotCompile : Happens,
            "{0} is no multiple of {1}", Named{Whole}, Named{Part});
}

static void requireEqual(Checker &C, Field Own, Field Other, Effect Happens) {
  C.restart();
  C.require(C[Own] == C[Other], Own, Happens, "{0} differs from {1}",
            Named{Own}, Named{Other});
}

static void checkAttentionTile(Checker &C) {
  if (C.Set.family() == Family::AttentionBackward) {
    requireEqual(C, TileK1, TileM0, DoesNotCompile);
    requireEqual(C, TileK3, TileM0, DoesNotCompile);
    for (auto [Step, Whole] : {std::pair(TileK0, HeadQ), {TileK2, HeadV}}) {
      C.restart();
      C.require(C[Step] <= C[Whole], Step, DoesNotCompile, "{0} exceeds {1}",
                Named{Step}, Named{Whole});
    }
    return;
  }
  requireMultiple(C, Head, TileK0, TileK0, DoesNotCompile);
  if (!C.has(Trait::QxKsVs))
    return;
  C.require(is_contained({48, 80, 96, 160, 192}, C[Head]) ||
                (ck::isPowerOfTwo(C[Head]) && C[Head] <= 256),
            Head, DoesNotCompile,
            "{0}, but it must be 48, 80, 96, 160, 192 or a power of two up to "
            "256",
            Named{Head});
  C.require(!C.has(Trait::TwoHeadSteps) || C[Head] >= 2 * C[TileK0], TileK0,
            DoesNotCompile, "{0}, but {1} needs two steps to cover {2}",
            Named{TileK0}, C.Set.pipeline().Name, Named{Head});
  requireMultiple(C, TileN0, TileK1, TileK1, DoesNotCompile);
  requireMultiple(C, TileK0, WarpTileK0, TileK0, WrongResults);
  requireMultiple(C, TileK1, WarpTileK1, TileK1, WrongResults);
  requireMultiple(C, TileN0, WarpTileN0, TileN0, WrongResults);
  requireMultiple(C, TileN1, WarpTileN1, TileN1, WrongResults);
}

static void checkAttentionWarps(Checker &C) {
  Int First = volumeOf(C, WarpsM0), Second = volumeOf(C, WarpsM1);
  if (C.Set.family() == Family::AttentionBackward) {
    for (Field Other : {WarpsM1, WarpsM2})
      C.require(volumeOf(C, Other) == First, Other, DoesNotCompile,
                "one GEMM has {0} warps, but another has {1}", Shape{WarpsM0},
                Shape{Other});
    return;
  }
  C.require(divides(First, Second), WarpsM1, DoesNotCompile,
            "the second GEMM's {0} warps are no multiple of the first's {1}",
            Second, First);
  if (!C.has(Trait::QxKsVs))
    return;
  for (Field Other : {WarpsN0, WarpsK0, WarpsN1, WarpsK1}) {
    C.restart();
    C.require(C[Other] == 1, Other,
              Other == WarpsN0 ? DoesNotCompile : WrongResults,
              "{0}, but {1} shares only the queries among warps", Named{Other},
              C.Set.pipeline().Name);
  }
  C.restart();
  Int Step = C[WarpsM0] * C[WarpTileM0];
  C.require(divides(Step, C[TileM0]), TileM0, DoesNotCompile,
            "{0} is no multiple of rm0 * wm0 = {1}", Named{TileM0}, Step);
  requireEqual(C, WarpsM1, WarpsM0, DoesNotCompile);
  requireEqual(C, WarpTileM1, WarpTileM0, WrongResults);
  C.restart();
  C.require(bytesOf(C, QType) != 2 || C[WarpTileK1] == 16, WarpTileK1,
            WrongResults,
            "{0}, but the first GEMM leaves its results in registers as a "
            "step of 16 needs them",
            Named{WarpTileK1});
}

/// For the largest head, the schedule takes instructions in groups of eight.
static void checkAttentionSchedule(Checker &C) {
  if (!C.has(Trait::CountsLoads) || C.GPU.WaveSize != 64 || C[Head] != 256)
    return;
  Int Bytes = bytesOf(C, QType),
      Depth = Bytes == 2 && C.GPU.has(ck::Capability::DirectLoad)
                  ? C[WarpTileK0]
                  : over(512, C[WarpTileM0] * Bytes * (Bytes == 4 ? 2 : 1)),
      Count = over(C[TileM0], C[WarpsM0] * C[WarpTileM0]) *
              over(C[TileN0], C[WarpTileN0]) * over(C[TileK0], Depth);
  C.require(
      Count % 8 == 0, TileN0, DoesNotCompile,
      "a warp has {0} matrix instructions in a step of Q times K, but for "
      "{1} that must be a multiple of 8",
      Count, Named{Head});
}

static void checkKeyCopy(Checker &C) {
  bool IsAsync = C.has(Trait::Async);
  // The asynchronous loader takes its width from the second GEMM.
  Field Row = IsAsync ? TileK1 : TileK0;
  if (IsAsync)
    C.require(C[TileK0] <= C[TileK1], TileK0, WrongResults,
              "{0} exceeds {1}, which is all of K's head that {2} loads in a "
              "step",
              Named{TileK0}, Named{TileK1}, C.Set.pipeline().Name);
  Int Vector = keyVectorOf(C), Lanes = over(C[Row], Vector);
  C.require(divides(Vector, C[Row]) && divides(Lanes, C.GPU.WaveSize), Row,
            IsAsync || Vector == 0 ? DoesNotCompile : WrongResults,
            "K is loaded in vectors of {0}, but the number of them in {1} must "
            "divide a warp's {2} lanes",
            Vector, Named{Row}, C.GPU.WaveSize);
  Int Keys = over(threadsOf(C), Lanes);
  C.require(divides(Keys, C[TileN0]), TileN0,
            Keys > C[TileN0] ? DoesNotCompile : WrongResults,
            "{0} threads load {1} keys at once, which does not divide {2}",
            threadsOf(C), Keys, Named{TileN0});
}

static void checkValueCopy(Checker &C) {
  auto [PerThread, Pack, RowLength] = valueLayoutOf(C);
  C.require(divides(Pack, RowLength) && divides(Pack, C[TileK1]) &&
                divides(RowLength / Pack, C[TileN1]),
            TileN1, DoesNotCompile,
            "each of {0} threads has {1} elements of V's tile of {2}x{3}, "
            "which do not fill rows of {4} in LDS",
            threadsOf(C), PerThread, C[TileN1], C[TileK1], RowLength);
  Int Wave = C.GPU.WaveSize, Warps = warpsOf(C);
  auto Require = [&](bool Holds, Effect Happens) {
    C.require(Holds, TileN1, Happens,
              "{0} threads cannot share out V's tile of {1} by {2}",
              threadsOf(C), Named{TileN1}, Named{TileK1});
  };
  if (!C[RowMajorV]) {
    Int Lanes = over(C[TileK1], Pack);
    return Require(divides(Lanes, Wave) &&
                       divides(over(Wave, Lanes) * Warps, C[TileN1]),
                   WrongResults);
  }
  Int Least = 4 / bytesOf(C, QType),
      Vector = over(PerThread, Pack) >= Least ? Pack : over(PerThread, Least),
      Depth = over(PerThread, Vector);
  Require(Vector > 0, DoesNotCompile);
  if (!divides(Vector, PerThread) || !divides(Depth, Pack)) {
    // Each lane then loads pairs.
    Require(divides(16, C[TileN1]), DoesNotCompile);
    Int Rows = Wave / (C[TileN1] % 32 == 0 ? 16 : 8) * Warps;
    return Require(divides(Rows, C[TileK1]), DoesNotCompile);
  }
  Int Across = Pack / Depth * (C[TileN1] / Vector);
  if (divides(Across, Wave))
    return Require(C[TileK1] == Warps * (Wave / Across) * Pack, DoesNotCompile);
  Int Sharing = Across / Wave;
  Require(C[TileK1] == over(Warps, Sharing) * Sharing *
                           over(Pack / Depth, Sharing) * Depth,
          DoesNotCompile);
  Require(divides(Wave, Across), WrongResults);
}

static void checkAttentionCopy(Checker &C) {
  if (!C.has(Trait::QxKsVs))
    return;
  checkKeyCopy(C);
  C.restart();
  checkValueCopy(C);
}

/// Which of three buffers in LDS holds the last step of K, and the first of V.
static std::pair<Int, Int> buffersAtHandover(Int KeySteps, Int ValueSteps) {
  // LdsBufferSequence has these by hand.
  static constexpr Int Special[][4] = {{4, 4, 1, 0}, {4, 2, 1, 2},
                                       {2, 4, 2, 0}, {3, 3, 0, 1},
                                       {3, 4, 0, 0}, {2, 2, 2, 1}};
  for (auto [Keys, Values, Last, First] : Special)
    if (Keys == KeySteps && Values == ValueSteps)
      return {Last, First};
  return {(KeySteps - 1) % 3, 2 - (ValueSteps - 1) % 3};
}

static void checkAttentionBuffers(Checker &C) {
  if (!C.has(Trait::Async))
    return;
  Int ValueSteps = over(C[TileN0], C[TileK1]);
  C.require(
      ValueSteps > 1, TileN0, WrongResults,
      "{0} is one step of {1}, and then {2} never moves on to the next values",
      Named{TileN0}, Named{TileK1}, C.Set.pipeline().Name);
  if (!C.CK.LacksKeyBarrier || warpsOf(C) == 1)
    return;
  Int KeySteps = over(C[Head], C[TileK0]);
  auto [Last, First] = buffersAtHandover(KeySteps, ValueSteps);
  C.require(Last != First, TileN0, Races,
            "with {0} steps of K and {1} of V, a warp stores V into the buffer "
            "from which others still read K",
            KeySteps, ValueSteps);
}

static void checkAttentionPadding(Checker &C) {
  if (!C.has(Trait::Async))
    return;
  for (Field Pad : {PadQueries, PadHeadQ, PadHeadV}) {
    C.restart();
    C.require(C[Pad], Pad, DoesNotCompile, "{0}, but {1} always pads",
              Named{Pad}, C.Set.pipeline().Name);
  }
}

ArrayRef<TileRule> attentionRules() {
  static const TileRule Rules[] = {
      {{.Name = "tilelint-cktile-attention-tile",
        .Summary = "each step of attention divides what it steps through",
        .Consequence = "Most such faults fail an assertion. Where a warp tile "
                       "does not divide its step, the rest is left out.",
        .Details = "`bk0` divides the head size, and `bk1` divides `bn0`. In "
                   "the backward pass, `bk1` and `bk3` equal `bm0`.",
        .Upstream = "`TileFmhaShape` and `TileFmhaBwdShape`",
        .Options = "target=gfx942",
        .Given = "Kernel=FmhaFwdKernel",
        .Illegal = "bk0=48",
        .Legal = "bk0=32"},
       Attentions,
       checkAttentionTile},
      {{.Name = "tilelint-cktile-attention-warps",
        .Summary = "both GEMMs of attention give each warp the same queries",
        .Consequence = "The first GEMM's registers are copied into the second "
                       "without a check. If their layouts differ, the kernel "
                       "compiles and its results are wrong.",
        .Upstream = "`BlockGemmARegBSmemCRegV2`",
        .Options = "target=gfx942",
        .Given = "Kernel=FmhaFwdKernel",
        .Illegal = "wk1=8",
        .Legal = "wk1=16"},
       Attentions,
       checkAttentionWarps},
      {{.Name = "tilelint-cktile-attention-schedule",
        .Summary = "with a head of 256, a warp's step of Q times K has a "
                   "multiple of 8 matrix instructions",
        .Consequence =
            "The schedule for that head fails an assertion otherwise.",
        .Upstream = "`BlockFmhaPipelineQRKSVS`",
        .Options = "target=gfx942",
        .Given = "Kernel=FmhaFwdKernel bk0max=256 bn1=256",
        .Illegal = "bn0=32",
        .Legal = "bn0=64"},
       Family::Attention,
       checkAttentionSchedule},
      {{.Name = "tilelint-cktile-attention-copy",
        .Summary = "the block's threads cover the tiles of K and V exactly",
        .Consequence = "For K nothing asserts this: with `bn0` = 96, a third "
                       "of the keys is never loaded.",
        .Upstream = "`BlockFmhaPipelineQXKSVSCustomPolicy`",
        .Options = "target=gfx942",
        .Given = "Kernel=FmhaFwdKernel",
        .Illegal = "bn0=96",
        .Legal = "bn0=64"},
       Family::Attention,
       checkAttentionCopy},
      {{.Name = "tilelint-cktile-attention-buffers",
        .Summary = "the asynchronous pipeline takes several steps through V, "
                   "and stores the first in a free buffer",
        .Consequence = "With one step, each tile of keys meets the first "
                       "values again. With a buffer in use, a fast warp "
                       "overwrites keys, and results are wrong now and then.",
        .Details = "K takes `bk0max / bk0` steps, and V `bn0 / bk1`. CK's own "
                   "rows for heads of 96 and 192 race in January 2026. AMD "
                   "added the barrier in February, and with those headers the "
                   "race is not reported.",
        .Upstream = "`BlockFmhaPipelineQXKSVSCustomPolicy::LdsBufferSequence`",
        .Options = "target=gfx942",
        .Given = "Kernel=FmhaFwdKernel Pipeline=qr_async kPadSeqLenQ=true "
                 "kPadHeadDimQ=true kPadHeadDimV=true bk0max=96",
        .Illegal = "bn0=128",
        .Legal = "bn0=64"},
       Family::Attention,
       checkAttentionBuffers},
      {{.Name = "tilelint-cktile-attention-padding",
        .Summary = "the asynchronous pipelines pad the queries and both heads",
        .Consequence = "They do not compile otherwise.",
        .Upstream = "`BlockFmhaPipelineQRKSVSAsync`",
        .Options = "target=gfx942",
        .Given = "Kernel=FmhaFwdKernel Pipeline=qr_async kPadHeadDimQ=true "
                 "kPadHeadDimV=true",
        .Illegal = "kPadSeqLenQ=false",
        .Legal = "kPadSeqLenQ=true"},
       Family::Attention,
       checkAttentionPadding}};
  return Rules;
}

} // namespace tilelint::cktile
