// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules of the DL templates, which multiply without matrix instructions.

#ifndef TILELINT_RULES_CK_DLRULES_H
#define TILELINT_RULES_CK_DLRULES_H

#include "Checker.h"
#include "Geometry.h"

namespace tilelint::ck {

constexpr void checkDlOperation(Checker &C) {
  for (Param P : {Param::AOperation, Param::BOperation, Param::CDEOperation})
    if (!C.isPassThrough(P))
      return C.fail(P, Effect::Error, "this template takes only PassThrough");
}

inline constexpr ArgumentRule DlOperationRule = {
    {.Name = "tilelint-ck-dl-operation",
     .Summary = "A template that applies no operation is given PassThrough.",
     .Consequence = "The compiler refuses the argument list.",
     .Details =
         "These are WaveletModel, the DL convolution without D tensors and "
         "some backward-weight templates. Where the last parameter is a "
         "constraint, the compiler refuses the list before tilelint sees it. "
         "Use another template for any other operation.",
     .Upstream = "DeviceGroupedConvFwdDl_NHWC_KYXC_NHWK",
     .Options = "ck=2026 target=gfx11",
     .Given = "DlPlain",
     .Illegal = "CElementwiseOperation=Relu",
     .Legal = "CElementwiseOperation=PassThrough"},
    {.Run = checkDlOperation, .Templates = {.With = Trait::PassThroughOnly}}};

/// What the threads of a block cover along this run's axis, in one pass.
constexpr Int dlPassExtent(Checker &C) {
  return C.sequence(C.own(Param::M1Cluster)).product() *
         C[C.own(Param::M1PerThread)];
}

constexpr void checkDlBlockTile(Checker &C) {
  Param Tile = C.own(Param::MPerBlock);
  if (!divides(dlPassExtent(C), C[Tile]))
    C.fail(Tile, Effect::KernelError,
           "{} must be a multiple of the threads of {} times {}", Tile,
           C.own(Param::M1Cluster), C.own(Param::M1PerThread));
}

inline constexpr ArgumentRule DlBlockTileRule = {
    {.Name = "tilelint-ck-dl-block-tile",
     .Summary = "The block's tile is a multiple of what its threads cover.",
     .Consequence =
         "CK does not compile a kernel whose threads leave a remainder.",
     .Details = "Along M they cover the product of `M1N1ThreadClusterM1Xs` "
                "times `M1PerThread`, and likewise along N. CK's validation "
                "guide leaves out the cluster.",
     .Upstream = "BlockwiseGemmDl_A_BK0_BM_BK1_B_BK0_BN_BK1_C_BM0_BM1_BN0_BN1_"
                 "pipeline_BM0_2_BN0_2",
     .GuideRules = "17",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "M1PerThread=3",
     .Legal = "M1PerThread=4"},
    {.Run = checkDlBlockTile,
     .Templates = {.With = Trait::Dl},
     .Scopes = PerAxis}};

constexpr void checkDlTwoPasses(Checker &C) {
  Param Tile = C.own(Param::MPerBlock);
  if (C[Tile] != 2 * dlPassExtent(C))
    C.fail(Tile, Effect::KernelError,
           "{} must be twice the threads of {} times {}, which is {}", Tile,
           C.own(Param::M1Cluster), C.own(Param::M1PerThread),
           2 * dlPassExtent(C));
}

inline constexpr ArgumentRule DlTwoPassesRule = {
    {.Name = "tilelint-ck-dl-two-passes",
     .Summary =
         "The threads cover the block's tile in exactly two passes each way.",
     .Consequence =
         "CK does not compile a kernel with any other number of passes.",
     .Details = "The DL pipeline is written for a 2x2 grid of passes.",
     .Upstream = "BlockwiseGemmDl_A_BK0_BM_BK1_B_BK0_BN_BK1_C_BM0_BM1_BN0_BN1_"
                 "pipeline_BM0_2_BN0_2",
     .GuideRules = "18",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "M1PerThread=2",
     .Legal = "M1PerThread=4"},
    {.Run = checkDlTwoPasses,
     .Templates = {.With = Trait::Dl},
     .Scopes = PerAxis}};

constexpr void checkDlBlockSize(Checker &C) {
  Int Threads = C.sequence(Param::M1Cluster).product() *
                C.sequence(Param::N1Cluster).product();
  if (Threads != C[Param::BlockSize])
    C.fail(Param::BlockSize, Effect::KernelError, "{} and {} make {} threads",
           Param::M1Cluster, Param::N1Cluster, Threads);
}

inline constexpr ArgumentRule DlBlockSizeRule = {
    {.Name = "tilelint-ck-dl-block-size",
     .Summary = "BlockSize is the threads of the M1 and N1 clusters.",
     .Consequence =
         "CK does not compile a kernel with any other number of threads.",
     .Upstream = "BlockwiseGemmDl_A_BK0_BM_BK1_B_BK0_BN_BK1_C_BM0_BM1_BN0_BN1_"
                 "pipeline_BM0_2_BN0_2",
     .GuideRules = "19",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "BlockSize=128",
     .Legal = "BlockSize=256"},
    {.Run = checkDlBlockSize, .Templates = {.With = Trait::Dl}}};

constexpr void checkDlKPerThread(Checker &C) {
  if (!divides(C[Param::KPerThread], C[Param::K0PerBlock]))
    C.fail(Param::KPerThread, Effect::KernelError, "{} must divide {}",
           Param::KPerThread, Param::K0PerBlock);
}

inline constexpr ArgumentRule DlKPerThreadRule = {
    {.Name = "tilelint-ck-dl-k-per-thread",
     .Summary = "KPerThread divides K0PerBlock.",
     .Consequence = "CK does not compile a K loop that leaves a remainder.",
     .Details = "The K loop steps by `KPerThread`.",
     .Upstream = "BlockwiseGemmDl_A_BK0_BM_BK1_B_BK0_BN_BK1_C_BM0_BM1_BN0_BN1_"
                 "pipeline_BM0_2_BN0_2::Run",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "KPerThread=3",
     .Legal = "KPerThread=4"},
    {.Run = checkDlKPerThread, .Templates = {.With = Trait::Dl}}};

constexpr void checkDlThreadTile(Checker &C) {
  Param PerThread = C.own(Param::M1PerThread);
  if (!isRegisterWidth(C[PerThread] * C[Param::AK1]))
    C.fail(PerThread, Effect::KernelError,
           "{} x {} must be a power of two, at most 256", PerThread,
           Param::AK1);
}

inline constexpr ArgumentRule DlThreadTileRule = {
    {.Name = "tilelint-ck-dl-thread-tile",
     .Summary = "A thread's piece of A or B is one vector.",
     .Consequence = "CK has no vector type of that length, and does not "
                    "compile the kernel.",
     .Details =
         "`M1PerThread` times `K1` is a power of two, and likewise for N.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v4r1",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "MPerBlock=384 M1PerThread=12 "
                "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<8,1,3,2>",
     .Legal = "MPerBlock=256 M1PerThread=8 "
              "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<8,1,2,2>"},
    {.Run = checkDlThreadTile,
     .Templates = {.With = Trait::Dl},
     .Scopes = PerAxis}};

constexpr void checkDlSlice(Checker &C) {
  Param Slice = C.own(Param::ASlice), Cluster = C.own(Param::ACluster);
  Value Tile = transferTile(C, C.side()), Threads = C.sequence(Cluster),
        Each = C.sequence(Slice);
  if (dividesEach(Threads, Tile) && sliceOf(Tile, Threads) == Each)
    return;
  C.because("the {} tile is <{}K0PerBlock, 1, {}, K1>", C.sideName(),
            C.has(Trait::CopiesKBatch) ? "1, " : "",
            C.name(C.own(Param::MPerBlock)));
  C.fail(Slice, Effect::KernelError, "{} times {} must be the {} tile {}",
         Slice, Cluster, C.sideName(), Tile);
}

inline constexpr ArgumentRule DlSliceRule = {
    {.Name = "tilelint-ck-dl-slice",
     .Summary = "A thread's slice times the cluster is the tile.",
     .Consequence =
         "CK does not compile a copy that covers more or less than the tile.",
     .Details =
         "A's tile is <`K0PerBlock`, 1, `MPerBlock`, `K1`>, and B's likewise.",
     .Upstream = "BlockwiseTensorSliceTransfer_v5r1",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<4,1,1,2>",
     .Legal = "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<8,1,1,2>"},
    {.Run = checkDlSlice,
     .Templates = {.With = Trait::Dl},
     .Scopes = PerTransfer}};

constexpr void checkDlVector(Checker &C) {
  Param Slice = C.own(Param::ASlice), Source = C.own(Param::ASrcLengths),
        Lds = C.own(Param::ADstLengths);
  for (Param Lengths : {Source, Lds})
    if (!dividesEach(C.sequence(Lengths), C.sequence(Slice)))
      return C.fail(Lengths, Effect::KernelError, "{} must divide {}", Lengths,
                    Slice);
  if (!isBufferWidth(C, C.sequence(Source).product(), C.own(Param::ADataType)))
    return C.fail(Source, Effect::KernelError,
                  "{} must make a vector of 1, 2, 4, 8 or 16 elements", Source);
  if (!isRegisterWidth(C.sequence(Lds).product()))
    C.fail(Lds, Effect::KernelError, "{} must make a power of two, at most 256",
           Lds);
}

inline constexpr ArgumentRule DlVectorRule = {
    {.Name = "tilelint-ck-dl-vector",
     .Summary =
         "The vector lengths divide a thread's slice and make a real vector.",
     .Consequence = "CK does not compile a copy with any other vector.",
     .Details = "The source lengths multiply to a width that global memory "
                "moves, and the destination lengths to a power of two.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v5r1",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,1,4>",
     .Legal = "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,1,2>"},
    {.Run = checkDlVector,
     .Templates = {.With = Trait::Dl},
     .Scopes = PerTransfer}};

constexpr void checkDlSourceDims(Checker &C) {
  Param Source = C.own(Param::ASrcLengths);
  if (Value Lengths = C.sequence(Source); Lengths[1] != 1 || Lengths[2] != 1)
    C.fail(Source, Effect::NeverSelected,
           "vectors run along K, so the two middle entries must be 1");
}

inline constexpr ArgumentRule DlSourceDimsRule = {
    {.Name = "tilelint-ck-dl-source-dims",
     .Summary = "Source vectors run along K only.",
     .Consequence = "The set compiles, and then refuses every problem.",
     .Upstream = "IsSupportedArgument",
     .GuideRules = "20",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<4,1,2,2> "
              "ABlockTransferThreadClusterLengths_K0_M0_M1_K1=<4,1,64,1>",
     .Illegal = "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,2,2>",
     .Legal = "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,1,2>"},
    {.Run = checkDlSourceDims,
     .Templates = {.With = Trait::Dl},
     .Scopes = PerTransfer}};

constexpr void checkDlOutputDim(Checker &C) {
  Int Dim = C[Param::EVectorDim];
  if (Dim != 5)
    C.fail(Param::EVectorDim,
           C.peek(Param::EWidth)[0] == 1 && Dim >= 0 && Dim < 5
               ? Effect::NeverSelected
               : Effect::Unusable,
           "{} must be 5", Param::EVectorDim);
}

inline constexpr ArgumentRule DlOutputDimRule = {
    {.Name = "tilelint-ck-dl-output-dim",
     .Summary = "Output vectors run along dimension 5.",
     .Consequence = "With another dimension, the set refuses every problem or "
                    "does not compile.",
     .Upstream = "IsSupportedArgument",
     .GuideRules = "21",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "CThreadTransferSrcDstVectorDim=4",
     .Legal = "CThreadTransferSrcDstVectorDim=5"},
    {.Run = checkDlOutputDim,
     .Templates = {.With = Trait::Dl},
     .Scopes = OnOutput}};

constexpr void checkDlOutputVector(Checker &C) {
  Int Dim = C[Param::EVectorDim];
  if (Dim < 0 || Dim > 5)
    return C.fail(Param::EVectorDim, Effect::KernelError,
                  "{} must be between 0 and 5", Param::EVectorDim);
  Param Held = Dim == 2 ? Param::M1PerThread : Param::N1PerThread;
  if ((Dim == 2 || Dim == 5) && !divides(C[Param::EWidth], C[Held]))
    C.fail(Param::EWidth, Effect::KernelError, "{} must divide {}",
           Param::EWidth, Held);
  else if (C.count(Param::DsDataType) > 0 &&
           C[Param::EWidth] < C[Param::N1PerThread]) {
    C.because("after a row of several loads, the D tensors are read from the "
              "wrong place");
    C.fail(Param::EWidth, Effect::WrongResults,
           "with D tensors, {} must equal {}", Param::EWidth,
           Param::N1PerThread);
  }
}

inline constexpr ArgumentRule DlOutputVectorRule = {
    {.Name = "tilelint-ck-dl-output-vector",
     .Summary = "A thread writes a whole number of output vectors.",
     .Consequence = "CK does not compile a kernel in which a thread would "
                    "write part of a vector. With D tensors and a narrower "
                    "one, the results are wrong.",
     .Details = "The output width divides `N1PerThread`, or along dimension 2 "
                "`M1PerThread`. With D tensors, it equals `N1PerThread`.",
     .Upstream = "ThreadwiseTensorSliceTransfer_v1r3",
     .Options = "ck=2026 target=gfx11",
     .Given = "Dl",
     .Illegal = "CThreadTransferDstScalarPerVector=8",
     .Legal = "CThreadTransferDstScalarPerVector=4"},
    {.Run = checkDlOutputVector,
     .Templates = {.With = Trait::Dl},
     .Scopes = OnOutput}};

struct InnerProduct {
  DataType Operand, Accumulator;
  Int MaxK1;
};
inline constexpr InnerProduct InnerProducts[] = {
    {DataType::F32, DataType::F32, 4},
    {DataType::F16, DataType::F32, 8},
    {DataType::BF16, DataType::F32, 1},
    {DataType::I8, DataType::I32, 16}};

constexpr void checkDlInnerProduct(Checker &C) {
  DataType Operand = C.type(Param::ADataType);
  for (const InnerProduct &Row : InnerProducts) {
    if (Row.Operand != Operand)
      continue;
    if (C.type(Param::AccDataType) != Row.Accumulator)
      return C.fail(Param::AccDataType, Effect::LinkError,
                    "{} accumulates in {}", Param::ADataType, Row.Accumulator);
    if (C[Param::AK1] > Row.MaxK1)
      C.fail(Param::AK1, Effect::LinkError, "{} must be at most {} for {}",
             Param::AK1, Row.MaxK1, Operand);
    return;
  }
  C.fail(Param::ADataType, Effect::LinkError,
         "the DL templates multiply only float, half_t, bhalf_t and int8_t");
}

inline constexpr ArgumentRule DlInnerProductRule = {
    {.Name = "tilelint-ck-dl-inner-product",
     .Summary = "CK has an inner product for the type, the accumulator and K1.",
     .Consequence = "The set compiles and then fails to link, since CK "
                    "declares every inner product but defines only some.",
     .Details = "`float` goes up to a K1 of 4, `half_t` to 8 and `bhalf_t` to "
                "1, all into `float`. `int8_t` goes up to 16, into `int32_t`.",
     .Upstream = "inner_product",
     .Options = "ck=2024 target=gfx90a",
     .Given = "Dl",
     .Illegal = "AccDataType=half_t",
     .Legal = "AccDataType=float"},
    {.Run = checkDlInnerProduct, .Templates = {.With = Trait::Dl}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_DLRULES_H
