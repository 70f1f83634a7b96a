// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the thread clusters and vectors that copy A, B and the output.

#ifndef TILELINT_RULES_CK_TRANSFERRULES_H
#define TILELINT_RULES_CK_TRANSFERRULES_H

#include "Checker.h"
#include "ResourceRules.h"

namespace tilelint::ck {

constexpr bool isOutput(const Checker &C) { return C.scope() == Scope::Output; }
constexpr Param clusterParam(const Checker &C) {
  return isOutput(C) ? Param::ECluster : C.own(Param::ACluster);
}

constexpr void checkClusterSize(Checker &C) {
  Param Cluster = clusterParam(C);
  if (!C.uses(Cluster) || (!isOutput(C) && !usesCluster(C, C.side())))
    return;
  Int Threads = C.sequence(Cluster).product();
  bool Exact =
      isOutput(C) ? C.has(Trait::ReducesOutput) : C.has(Param::LoadThreads);
  Param Pool = isOutput(C) ? Param::BlockSize : loadersParam(C);
  if (Threads > C[Pool] || (Exact && Threads != C[Pool]))
    C.fail(Cluster,
           Pool == Param::LoadThreads ? Effect::Error : Effect::KernelError,
           "{} has {} threads, {} {}", Cluster, Threads,
           Exact ? "and must have exactly" : "more than", Pool);
}

inline constexpr ArgumentRule ClusterSizeRule = {
    {.Name = "tilelint-ck-cluster-size",
     .Summary = "A thread cluster has no more threads than the block.",
     .Consequence =
         "CK does not compile a kernel whose cluster has too many threads.",
     .Details = "Fewer are legal, and the rest of the block then idles during "
                "that copy. MultipleR's output cluster must have exactly "
                "`BlockSize` threads, and WaveletModel's clusters of A and B "
                "exactly `TileLoadThreadGroupSize`.",
     .Upstream = "ThreadGroupTensorSliceTransfer_v4r1, _v6r1 and _v7, "
                 "BlockwiseTensorSliceTransfer_v5r1",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,128,1>",
     .Legal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,64,1>"},
    {.Run = checkClusterSize, .Scopes = PerTransfer | OnOutput}};

/// The tile that a run's cluster copies.
constexpr Value copiedTile(Checker &C) {
  return isOutput(C) ? outputTile(C) : transferTile(C, C.side());
}

/// The axis along which its dimension \p Dim runs.
constexpr std::string_view axisName(const Checker &C, Int Dim) {
  if (isOutput(C))
    return 2 * Dim < C.info().OutputRank ? "M" : "N";
  if (Dim == k1Dim(C) - 1)
    return C.side() == SideA ? "M" : "N";
  return Dim == k1Dim(C) ? "K1" : Dim == k1Dim(C) - 2 ? "K" : "the parts of K";
}

/// Where the length of that dimension comes from, in the row's own numbers.
constexpr Text extentText(const Checker &C, Int Dim, Int Length) {
  Reader R = C.aside();
  auto Named = [&](Param P) {
    return C.isSubject(P) ? formatText("{}", R.name(P))
                          : formatText("{} ({})", R.name(P), R[P]);
  };
  if (isOutput(C))
    return formatText("the {} {}{} of one shuffle", Length,
                      axisName(C, Dim) == "M" ? "row" : "column",
                      Length == 1 ? "" : "s");
  Param K1 = R.k1Param(C.side());
  if (Dim == k1Dim(R) - 1)
    return Named(C.own(Param::MPerBlock));
  if (Dim == k1Dim(R) && Length == R[K1])
    return Named(K1);
  if (Dim != k1Dim(R) - 2)
    return formatText("{}", Length);
  return R.has(Param::K0PerBlock)
             ? Named(Param::K0PerBlock)
             : formatText("{} / {} = {}", R.name(Param::KPerBlock), R.name(K1),
                          Length);
}

constexpr void checkClusterTile(Checker &C) {
  Param Cluster = clusterParam(C);
  if (!C.uses(Cluster) || (!isOutput(C) && !usesThreadTransfer(C, C.side())))
    return;
  Value Tile = copiedTile(C), Threads = C.sequence(Cluster);
  for (Int Dim = 0; Dim < Tile.size(); ++Dim) {
    if (Tile[Dim] != 0 && divides(Threads[Dim], Tile[Dim]))
      continue;
    if (isOutput(C))
      C.because("a shuffle takes {} x {} instructions from each wave",
                C.aside()[Param::MShuffle], C.aside()[Param::NShuffle]);
    return C.fail(Cluster, Effect::KernelError,
                  "{} has {} thread{} along {}, which must divide {}", Cluster,
                  Threads[Dim], Threads[Dim] == 1 ? "" : "s", axisName(C, Dim),
                  extentText(C, Dim, Tile[Dim]));
  }
}

inline constexpr ArgumentRule ClusterTileRule = {
    {.Name = "tilelint-ck-cluster-tile",
     .Summary = "A thread cluster divides the tile that it copies.",
     .Consequence =
         "CK does not compile a kernel whose cluster leaves a remainder.",
     .Details =
         "A's tile is <`KPerBlock`/`AK1`, `MPerBlock`, `AK1`>, or "
         "<`K0PerBlock`, `MPerBlock`, `K1`>, and B's likewise. The output's is "
         "<1, M, 1, N>, where each extent is the shuffle count times the waves "
         "times the instruction's size. The cluster of an operand that "
         "bypasses LDS, such as a preshuffled B, is not used.",
     .Upstream = "ThreadGroupTensorSliceTransfer_v4r1, _v6r1 and _v7",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<8,32,1>",
     .Legal = "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,64,1>"},
    {.Run = checkClusterTile,
     .Templates = {.With = Trait::Matrix},
     .Scopes = PerTransfer | OnOutput}};

/// Whether CK splits a load or store of this width into several.
constexpr bool isSplitWidth(Checker &C, Int Width) {
  return C.has(Feature::SplitWidths) &&
         (Width == 3 || (Width >= 5 && Width <= 7) || Width == 13) &&
         !C.isTuple(Param::ADataType) && !C.isTuple(Param::BDataType) &&
         !isFloat8(ldsType(C, C.side()));
}

constexpr void failBufferWidth(Checker &C, Param Width) {
  C.fail(Width, Effect::KernelError, "{} must be 1, 2, 4{}", WidthOf{Width},
         C.width(Width) == 16 ? " or 8 for double" : ", 8 or 16");
}

constexpr void checkOutputWidth(Checker &C) {
  if (!C.uses(outputWidthParam(C)))
    return;
  Int Width = C.width(outputWidthParam(C));
  bool Exists = isBufferWidth(C, Width, Param::EDataType);
  for (Int I = 0; Exists && Width == 16 &&
                  I < smaller(C.count(Param::DsDataType), Value::Capacity);
       ++I)
    Exists = isBufferWidth(C, Width, Param::DsDataType, I);
  if (!Exists)
    return failBufferWidth(C, outputWidthParam(C));
  if (!C.has(Param::RWidth))
    return;
  Param Reduced =
      C.has(Param::RsDataType) ? Param::RsDataType : Param::ReduceAccDataType;
  if (!isBufferWidth(C, C[Param::RWidth], Reduced))
    return failBufferWidth(C, Param::RWidth);
  if (C[Param::RWidth] > 4 && bytesOf(C.type(Reduced)) == 4)
    C.fail(Param::RWidth, Effect::KernelError,
           "an atomic addition of {} takes at most 4 elements",
           C.type(Reduced));
}

constexpr void checkVectorWidth(Checker &C) {
  if (isOutput(C))
    return checkOutputWidth(C);
  if (C.has(Trait::Dl))
    return;
  Param Source = C.own(Param::ASrcWidth), Lds = C.own(Param::ADstWidth);
  if (C.type(C.own(Param::ADataType)) == DataType::I4) {
    if (!usesDirectLoad(C) && !divides(2, C[Source]))
      return C.fail(Source, Effect::KernelError,
                    "{} must be even, as {} holds pairs", Source, DataType::I4);
    for (Param Width : {Source, Lds})
      if (usesThreadTransfer(C, C.side()) && C[Width] != C.k1(C.side()))
        return C.fail(Width, Effect::Unusable, "with {}, {} must equal {}",
                      DataType::I4, Width, C.k1Param(C.side()));
    if (usesThreadTransfer(C, C.side()) && !divides(8, C.k1(C.side())))
      return C.fail(C.k1Param(C.side()), Effect::KernelError,
                    "{} must be a multiple of 8, as {} is unpacked by eights",
                    C.k1Param(C.side()), DataType::I4);
  }
  if (!usesThreadTransfer(C, C.side()))
    return;
  if (!isBufferWidth(C, C[Source], C.own(Param::ADataType)) &&
      !isSplitWidth(C, C[Source]))
    return failBufferWidth(C, Source);
  if (!isRegisterWidth(C[Lds]) && !isSplitWidth(C, C[Lds]))
    return C.fail(Lds, Effect::KernelError,
                  "{} must be a power of two, at most 256", Lds);
  if (C[Lds] <= 16)
    return;
  DataType Type = ldsType(C, C.side());
  if (Type == DataType::I8)
    return C.fail(Lds, Effect::KernelError, "{} must be at most 16 for {}", Lds,
                  Type);
  if (C[Lds] == 32 && bytesOf(Type) > 1 && C.has(Feature::ZeroedVectors) &&
      !C.has(Feature::KeptVectors))
    C.fail(Lds, Effect::WrongResults,
           "this release stores zeros for a vector of 32 {}", Type);
}

inline constexpr ArgumentRule VectorWidthRule = {
    {.Name = "tilelint-ck-vector-width",
     .Summary = "A vector has a width that the hardware moves.",
     .Consequence = "CK has no load or store of any other width, and does not "
                    "compile the kernel.",
     .Details =
         "Global memory moves 1, 2, 4, 8 or 16 elements, and at most 8 of "
         "`double`. LDS moves a power of two, and at most 16 of `int8_t`. "
         "In January 2026, an LDS vector of 32 wider elements compiles, and "
         "stores zeros. Since 2025, a single A or B tensor may also use 3, 5, "
         "6, 7 or 13, except with 8-bit floats.",
     .Upstream = "amd_buffer_load_impl, vector_type",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Xdl",
     .Illegal = "ABlockTransferSrcScalarPerVector=3",
     .Legal = "ABlockTransferSrcScalarPerVector=4"},
    {.Run = checkVectorWidth, .Scopes = PerTransfer | OnOutput}};

constexpr Value threadSlice(Checker &C) {
  return sliceOf(copiedTile(C), C.sequence(clusterParam(C)));
}

constexpr void requireWholeVectors(Checker &C, Param Width, Int Dim,
                                   Effect Happens) {
  // 1 divides anything, and spares reading what may be unknown.
  if (C.width(Width) == 1)
    return;
  Int Share = threadSlice(C)[Dim];
  if (divides(C.width(Width), Share))
    return;
  Int Threads = C.sequence(clusterParam(C))[Dim];
  Text Extent = extentText(C, Dim, copiedTile(C)[Dim]);
  if (Threads == 1)
    return C.fail(Width, Happens, "{} must divide {}", WidthOf{Width}, Extent);
  C.because("{} threads of {} share {}", Threads, roleOf(clusterParam(C)),
            Extent);
  C.fail(Width, Happens, "{} must divide a thread's {} element{} along {}",
         WidthOf{Width}, Share, Share == 1 ? "" : "s", axisName(C, Dim));
}

constexpr void checkSourceVector(Checker &C) {
  Param Width = C.own(Param::ASrcWidth), K1 = C.k1Param(C.side());
  if (bypassesLds(C, C.side())) {
    if (divides(C[Width], C[K1]))
      return;
    C.because("{} does not pass through LDS, so each thread loads its own K1",
              C.sideName());
    return C.fail(Width, Effect::KernelError, "{} must divide {}", Width, K1);
  }
  Int Dim = sourceDim(C, C.side());
  if (usesThreadTransfer(C, C.side()) && Dim >= 0 && Dim <= k1Dim(C))
    requireWholeVectors(C, Width, Dim, Effect::KernelError);
}

inline constexpr ArgumentRule SourceVectorRule = {
    {.Name = "tilelint-ck-source-vector",
     .Summary = "A thread loads a whole number of vectors.",
     .Consequence = "CK does not compile a kernel in which a thread would load "
                    "part of a vector.",
     .Details = "The source width divides the thread's slice of the tile along "
                "the source vector dimension.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v3r1::RunRead",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "ABlockTransferSrcScalarPerVector=16",
     .Legal = "ABlockTransferSrcScalarPerVector=8"},
    {.Run = checkSourceVector,
     .Templates = {.With = Trait::Matrix},
     .Scopes = PerTransfer}};

constexpr void checkLdsVector(Checker &C) {
  if (!usesThreadTransfer(C, C.side()))
    return;
  // The transfer of several tensors asserts what the usual one does not.
  bool Asserted =
      C.peek(Param::ADataType).isList() || C.peek(Param::BDataType).isList();
  requireWholeVectors(C, C.own(Param::ADstWidth), k1Dim(C),
                      Asserted ? Effect::KernelError : Effect::WrongResults);
}

inline constexpr ArgumentRule LdsVectorRule = {
    {.Name = "tilelint-ck-lds-vector",
     .Summary = "A thread stores a whole number of vectors to LDS.",
     .Consequence = "The set compiles, but its store loop runs zero times, so "
                    "the tile never reaches LDS and the results are wrong.",
     .Details = "The destination width divides the thread's slice along K1. CK "
                "tests this only where A or B is a tuple.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v3r1::RunWrite",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "ABlockTransferDstScalarPerVector_AK1=16",
     .Legal = "ABlockTransferDstScalarPerVector_AK1=8"},
    {.Run = checkLdsVector,
     .Templates = {.With = Trait::Matrix},
     .Scopes = PerTransfer}};

constexpr void checkOutputVector(Checker &C) {
  if (!C.uses(Param::ECluster))
    return;
  // The second kernel of such a template takes the whole tile at once.
  if (C.has(Trait::NarrowsStores) && C[Param::EWidth] > 4 &&
      divides(4, threadSlice(C)[3]) &&
      divides(C[Param::EWidth] * C.sequence(Param::ECluster)[3],
              C[Param::NPerBlock]))
    return;
  requireWholeVectors(C, outputWidthParam(C), C.info().OutputRank - 1,
                      Effect::KernelError);
}

inline constexpr ArgumentRule OutputVectorRule = {
    {.Name = "tilelint-ck-output-vector",
     .Summary = "A thread writes a whole number of output vectors.",
     .Consequence = "CK does not compile a kernel in which a thread would "
                    "write part of a vector.",
     .Details = "The output width divides the thread's slice of the output "
                "tile along N.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v6r1 and _v7",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl",
     .Illegal = "CDEBlockTransferScalarPerVector_NPerBlock=16",
     .Legal = "CDEBlockTransferScalarPerVector_NPerBlock=8"},
    {.Run = checkOutputVector,
     .Templates = {.Taking = Param::ECluster},
     .Scopes = OnOutput}};

constexpr void checkReductionVector(Checker &C) {
  requireWholeVectors(C, Param::RWidth, 0, Effect::KernelError);
}

inline constexpr ArgumentRule ReductionVectorRule = {
    {.Name = "tilelint-ck-reduction-vector",
     .Summary = "A thread writes a whole number of reduction vectors.",
     .Consequence = "CK does not compile a kernel in which a thread would "
                    "write part of a vector.",
     .Details = "The reduction's width divides the thread's slice of the "
                "output tile along M.",
     .Upstream =
         "GridwiseGemmMultipleDMultipleR_k0mk1_k0nk1_mn_xdl_cshuffle_v1::Run",
     .Options = "ck=2026 target=gfx942",
     .Given = "XdlReduce",
     .Illegal = "RThreadTransferDstScalarPerVector_MPerBlock=2",
     .Legal = "RThreadTransferDstScalarPerVector_MPerBlock=1"},
    {.Run = checkReductionVector,
     .Templates = {.With = Trait::ReducesOutput, .Taking = Param::RWidth},
     .Scopes = OnOutput}};

constexpr void checkTranspose(Checker &C) {
  Int Threads = C.sequence(Param::ECluster)[3], Width = C[Param::EWidth];
  if (Threads * Threads > macroBound(C) && needsTranspose(C)) {
    C.because("NGCHW tensors are transposed by a block of {} x {} threads",
              Threads, Threads);
    return C.fail(Param::ECluster, Effect::LaunchError,
                  "the square of its last entry must be at most {}",
                  macroBound(C));
  }
  bool Fits = divides(Threads * Width, C[Param::NPerBlock]);
  if ((Fits && isBufferWidth(C, Width, Param::ADataType)) || !needsTranspose(C))
    return;
  C.because("NGCHW tensors are transposed with the output's cluster and width");
  if (Fits)
    return failBufferWidth(C, Param::EWidth);
  C.fail(Param::EWidth, Effect::Error,
         "{} times the last entry of {} must divide {}", Param::EWidth,
         Param::ECluster, Param::NPerBlock);
}

inline constexpr ArgumentRule TransposeRule = {
    {.Name = "tilelint-ck-transpose",
     .Summary = "With NGCHW, the output's cluster and width also suit the "
                "transposition.",
     .Consequence = "CK does not compile the kernels that transpose the "
                    "tensors, or cannot launch them.",
     .Details = "CK transposes channels-first tensors in tiles of `NPerBlock` "
                "by `NPerBlock`, with the last entry of the output cluster and "
                "the output width, for the input as well. Their block has the "
                "square of that entry as threads.",
     .Upstream = "GridwiseElementwiseInputTranspose",
     .Options = "ck=2026 target=gfx942",
     .Given = "Xdl ALayout=NGCHW ELayout=NGKHW ADataType=double "
              "AComputeDataType=float CShuffleNXdlPerWavePerShuffle=2",
     .Illegal = "CDEBlockTransferScalarPerVector_NPerBlock=16",
     .Legal = "CDEBlockTransferScalarPerVector_NPerBlock=8"},
    {.Run = checkTranspose,
     .Templates = {.With = Trait::ChannelsFirst},
     .Scopes = OnOutput}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TRANSFERRULES_H
