// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on DirectLoad, which copies from memory straight into LDS.

#ifndef TILELINT_RULES_CK_DIRECTLOADRULES_H
#define TILELINT_RULES_CK_DIRECTLOADRULES_H

#include "Checker.h"
#include "Geometry.h"

namespace tilelint::ck {

constexpr void checkDirectLoadOperation(Checker &C) {
  if (Param P = C.own(Param::AOperation);
      usesDirectLoad(C) && !C.isPassThrough(P))
    C.fail(P, Effect::Error, "{} takes only PassThrough", Param::DirectLoad);
}

inline constexpr ArgumentRule DirectLoadOperationRule = {
    {.Name = "tilelint-ck-direct-load-operation",
     .Summary = "DirectLoad applies no operation to A or B.",
     .Consequence = "CK does not compile a set that combines `DirectLoad` with "
                    "an operation.",
     .Details = "The data never passes through registers, where the operation "
                "would be applied.",
     .Upstream = "GridwiseGemmMultiD_xdl_cshuffle_v3",
     .GuideRules = "10",
     .Options = "ck=2026 target=gfx950",
     .Given = "XdlV3 DirectLoad=true",
     .Illegal = "AElementwiseOperation=Scale",
     .Legal = "AElementwiseOperation=PassThrough"},
    {.Run = checkDirectLoadOperation,
     .Templates = {.Taking = Param::DirectLoad},
     .Scopes = PerAxis}};

constexpr void checkDirectLoadOption(Checker &C) {
  for (Param Option : {Param::TensorDma, Param::NamedBarrier})
    if (C[Option] != 0 && !usesDirectLoad(C))
      return C.fail(Option, Effect::Error, "{} belongs to the pipeline of {}",
                    Option, Param::DirectLoad);
}

inline constexpr ArgumentRule DirectLoadOptionRule = {
    {.Name = "tilelint-ck-direct-load-option",
     .Summary = "UseTdm and UseNamedBarrier go with DirectLoad.",
     .Consequence =
         "CK does not compile a set that has either without `DirectLoad`.",
     .Upstream = "DeviceGroupedConvFwdMultipleABD_WaveletModel_Xdl_CShuffle_V3",
     .Options = "ck=latest target=gfx1250",
     .Given = "Wavelet MPerXDL=16 NPerXDL=16 MXdlPerWave=2 NXdlPerWave=4 "
              "CDEBlockTransferScalarPerVector_NPerBlock=4",
     .Illegal = "UseNamedBarrier=true DirectLoad=false",
     .Legal = "UseNamedBarrier=true DirectLoad=true"},
    {.Run = checkDirectLoadOption, .Templates = {.Taking = Param::TensorDma}}};

constexpr void checkDirectLoadVector(Checker &C) {
  if (!usesDirectLoad(C) || C[Param::TensorDma] != 0 ||
      bypassesLds(C, C.side()))
    return;
  Param Width = C.own(Param::ASrcWidth), Type = C.own(Param::ADataType);
  Int Bytes = loadWidth(C, C.side()) * bytesOf(C.type(Type));
  // A vector that is wider than the tile leaves no load to be refused.
  if (Bytes != 4 && Bytes != 12 && Bytes != 16)
    C.fail(Width,
           C[Width] > C.aside().k1(C.side()) ? Effect::Unusable
                                             : Effect::KernelError,
           "{} makes {} bytes of {}, and DirectLoad moves 4, {}12 or 16", Width,
           C[Width] * bytesOf(C.type(Type)), C.type(Type),
           C.has(Param::DirectLoad) ? "8, " : "");
}

inline constexpr ArgumentRule DirectLoadVectorRule = {
    {.Name = "tilelint-ck-direct-load-vector",
     .Summary = "A DirectLoad moves 4, 12 or 16 bytes.",
     .Consequence =
         "The GPU has no such load, and CK does not compile the kernel.",
     .Details = "CK narrows a width of 8 bytes to 4 by itself.",
     .Upstream = "amd_direct_load_global_to_lds",
     .Options = "ck=2026 target=gfx950",
     .Given = "XdlV3 DirectLoad=true "
              "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,16,4>",
     .Illegal = "ABlockTransferSrcScalarPerVector=1",
     .Legal = "ABlockTransferSrcScalarPerVector=2"},
    {.Run = checkDirectLoadVector,
     .Templates = {.Taking = Param::DirectLoad},
     .Scopes = PerTransfer}};

/// What one DirectLoad by every thread of the cluster covers.
constexpr Value directLoadStep(Reader &R, Side S) {
  Value Step = R.sequence(onSide(Param::ACluster, S));
  Step.set(2, Step[2] * loadWidth(R, S));
  return Step;
}

constexpr void checkDirectLoadCover(Checker &C) {
  if (!usesDirectLoad(C) || C[Param::TensorDma] != 0 ||
      bypassesLds(C, C.side()))
    return;
  Param Cluster = C.own(Param::ACluster);
  if (Int Threads = C.sequence(Cluster).product();
      C.has(Param::DirectLoad) && Threads != C[loadersParam(C)])
    return C.fail(Cluster,
                  C[Param::BlockSize] > waveSize(C) ? Effect::WrongResults
                                                    : Effect::Unusable,
                  "{} has {} threads, and DirectLoad needs all of {}", Cluster,
                  Threads, loadersParam(C));
  Value Step = directLoadStep(C, C.side()), Tile = transferTile(C, C.side());
  if (dividesEach(Step, Tile))
    return;
  C.because("the rest of the tile is never loaded");
  C.fail(Cluster, Effect::WrongResults,
         "{} with {} loads {} at a time, which must divide the {} tile {}",
         Cluster, C.own(Param::ASrcWidth), Step, C.sideName(), Tile);
}

inline constexpr ArgumentRule DirectLoadCoverRule = {
    {.Name = "tilelint-ck-direct-load-cover",
     .Summary = "A DirectLoad cluster uses every thread and covers the tile.",
     .Consequence = "The set compiles to a kernel that has lost some of its "
                    "loads, and gives wrong results.",
     .Details = "CK's own test for this is switched off.",
     .Upstream = "ThreadGroupTensorSliceTransfer_DirectLoad",
     .Options = "ck=2026 target=gfx950",
     .Given = "XdlV3 DirectLoad=true",
     .Illegal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<8,32,1>",
     .Legal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,64,1>"},
    {.Run = checkDirectLoadCover,
     .Templates = {.Taking = Param::DirectLoad},
     .Scopes = PerTransfer}};

/// Whether each lane's load lands where the cluster would have put it. The GPU
/// stores those of a wave one after another, from a start that CK gives.
constexpr bool lanesLandInPlace(Reader &R, Side S) {
  Value Cluster = R.sequence(onSide(Param::ACluster, S)),
        Order = R.sequence(onSide(Param::AArrangeOrder, S));
  Int Width = loadWidth(R, S), Threads = smaller(Cluster.product(), 1024),
      Wave = waveSize(R);
  Value Strides = Value::list({R.k1(S), R[Param::KPerBlock], Width});
  // CK shares one dimension among the waves: the place of 0 in the order.
  Int Shared = Order[0] == 0 ? 0 : Order[1] == 0 ? 1 : 2;
  Int WaveStep = quotient(Cluster[Shared], Threads / Wave) * Strides[Shared];
  for (Int Thread = 0; Thread < Threads; ++Thread) {
    Int Offset = 0;
    for (Int I = 3, Rest = Thread; I-- != 0;
         Rest /= larger(Cluster[Order[I]], 1))
      Offset += Rest % larger(Cluster[Order[I]], 1) * Strides[Order[I]];
    if (Offset != Thread / Wave * WaveStep + Thread % Wave * Width)
      return false;
  }
  return true;
}

constexpr void checkDirectLoadLanes(Checker &C) {
  if (!usesDirectLoad(C) || waveSize(C) != 64)
    return;
  Side S = C.side();
  Param Extent = C.own(Param::MPerBlock), Cluster = C.own(Param::ACluster);
  Int Steps = C[Param::KPerBlock] / C.k1(S);
  if (!isPowerOfTwo(Steps) || !divides(Steps, C[Extent])) {
    C.because("DirectLoad always permutes the tile by an exclusive or");
    return C.fail(Param::KPerBlock, Effect::WrongResults,
                  "{} must be {} times a power of two that divides {}",
                  Param::KPerBlock, C.k1Param(S), Extent);
  }
  if (lanesLandInPlace(C, S))
    return;
  C.because("the loads of a wave land one after another in LDS");
  if (Value Threads = C.sequence(Cluster);
      Threads[0] != Steps || Threads[2] * loadWidth(C, S) != C.k1(S))
    return C.fail(Cluster, Effect::WrongResults,
                  "with {}, {} must load whole rows of {} x {}",
                  C.own(Param::ASrcWidth), Cluster, Steps, C.k1(S));
  C.fail(C.own(Param::AArrangeOrder), Effect::WrongResults,
         "{} must put the threads of a row side by side, as <1, 0, 2> does",
         C.own(Param::AArrangeOrder));
}

inline constexpr ArgumentRule DirectLoadLanesRule = {
    {.Name = "tilelint-ck-direct-load-lanes",
     .Summary =
         "The lanes of a wave load neighbouring parts of the tile in LDS.",
     .Consequence = "The set compiles, but the tile is scrambled in LDS, and "
                    "the results are wrong.",
     .Details = "So the cluster covers all of K in one load, and its order is "
                "<1, 0, 2>. `KPerBlock` over K1 is a power of two that divides "
                "the tile, whatever the padding.",
     .Upstream = "ThreadGroupTensorSliceTransfer_DirectLoad",
     .Options = "ck=2026 target=gfx950",
     .Given = "XdlV3 DirectLoad=true",
     .Illegal = "ABlockTransferThreadClusterArrangeOrder=<0,1,2>",
     .Legal = "ABlockTransferThreadClusterArrangeOrder=<1,0,2>"},
    {.Run = checkDirectLoadLanes,
     .Templates = {.Taking = {Param::DirectLoad, Param::BlockPipeline}},
     .Scopes = PerTransfer}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_DIRECTLOADRULES_H
