// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules of the DL templates, which multiply without matrix instructions.

#ifndef TILELINT_RULES_CK_DLRULES_H
#define TILELINT_RULES_CK_DLRULES_H

#include "Check.h"
#include "Geometry.h"

namespace tilelint::ck {

constexpr void checkDlOperation(Checker &C) {
  for (Param P : {Param::AOperation, Param::BOperation, Param::CDEOperation})
    if (!C.isPassThrough(P))
      return C.fail(P, Effect::Error, "this template takes only PassThrough");
}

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

constexpr void checkDlTwoPasses(Checker &C) {
  Param Tile = C.own(Param::MPerBlock);
  if (C[Tile] != 2 * dlPassExtent(C))
    C.fail(Tile, Effect::KernelError,
           "{} must be twice the threads of {} times {}, which is {}", Tile,
           C.own(Param::M1Cluster), C.own(Param::M1PerThread),
           2 * dlPassExtent(C));
}

constexpr void checkDlBlockSize(Checker &C) {
  Int Threads = C.sequence(Param::M1Cluster).product() *
                C.sequence(Param::N1Cluster).product();
  if (Threads != C[Param::BlockSize])
    C.fail(Param::BlockSize, Effect::KernelError, "{} and {} make {} threads",
           Param::M1Cluster, Param::N1Cluster, Threads);
}

constexpr void checkDlKPerThread(Checker &C) {
  if (!divides(C[Param::KPerThread], C[Param::K0PerBlock]))
    C.fail(Param::KPerThread, Effect::KernelError, "{} must divide {}",
           Param::KPerThread, Param::K0PerBlock);
}

constexpr void checkDlThreadTile(Checker &C) {
  Param PerThread = C.own(Param::M1PerThread);
  if (!isRegisterWidth(C[PerThread] * C[Param::AK1]))
    C.fail(PerThread, Effect::KernelError,
           "{} x {} must be a power of two, at most 256", PerThread,
           Param::AK1);
}

constexpr void checkDlSlice(Checker &C) {
  Param Slice = C.own(Param::ASlice), Cluster = C.own(Param::ACluster);
  Value Tile = transferTile(C, C.side()), Threads = C.sequence(Cluster),
        Each = C.sequence(Slice);
  if (dividesEach(Threads, Tile) && sliceOf(Tile, Threads) == Each)
    return;
  C.because("the {} tile is <K0PerBlock, 1, {}, K1>", C.sideName(),
            C.name(C.own(Param::MPerBlock)));
  C.fail(Slice, Effect::KernelError, "{} times {} must be the {} tile {}",
         Slice, Cluster, C.sideName(), Tile);
}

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

constexpr void checkDlSourceDims(Checker &C) {
  Param Source = C.own(Param::ASrcLengths);
  if (Value Lengths = C.sequence(Source); Lengths[1] != 1 || Lengths[2] != 1)
    C.fail(Source, Effect::NeverSelected,
           "vectors run along K, so the two middle entries must be 1");
}

constexpr void checkDlOutputDim(Checker &C) {
  Int Dim = C[Param::EVectorDim];
  if (Dim != 5)
    C.fail(Param::EVectorDim,
           C.peek(Param::EWidth)[0] == 1 && Dim >= 0 && Dim < 5
               ? Effect::NeverSelected
               : Effect::Unusable,
           "{} must be 5", Param::EVectorDim);
}

constexpr void checkDlOutputVector(Checker &C) {
  if (C[Param::EVectorDim] == 5 &&
      !divides(C[Param::EWidth], C[Param::N1PerThread]))
    C.fail(Param::EWidth, Effect::KernelError, "{} must divide {}",
           Param::EWidth, Param::N1PerThread);
}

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

inline constexpr Check DlRules[] = {
    {{"tilelint-ck-dl-operation",
      "The DL template without D tensors applies no operation.",
      "Its last parameter is a constraint, so in C++ the compiler refuses the "
      "list before tilelint sees it. Use the template with D tensors for any "
      "other operation.",
      "DeviceGroupedConvFwdDl_NHWC_KYXC_NHWK"},
     {Family::DlPlain},
     Once,
     checkDlOperation,
     {Family::DlPlain, Gfx11In2026, "CElementwiseOperation=Relu",
      "CElementwiseOperation=PassThrough"}},
    {{"tilelint-ck-dl-block-tile",
      "The block's tile is a multiple of what its threads cover.",
      "Along M they cover the product of `M1N1ThreadClusterM1Xs` times "
      "`M1PerThread`, and likewise along N. This "
      "corrects the validation guide's rule 17, which leaves out the cluster.",
      "BlockwiseGemmDl_A_BK0_BM_BK1_B_BK0_BN_BK1_C_BM0_BM1_BN0_BN1_pipeline_"
      "BM0_2_BN0_2"},
     DlFamilies,
     PerAxis,
     checkDlBlockTile,
     {Family::Dl, Gfx11In2026, "M1PerThread=3", "M1PerThread=4"}},
    {{"tilelint-ck-dl-two-passes",
      "The threads cover the block's tile in exactly two passes each way.",
      "The DL pipeline is written for a 2x2 grid of passes. This is the "
      "validation guide's rule 18.",
      "BlockwiseGemmDl_A_BK0_BM_BK1_B_BK0_BN_BK1_C_BM0_BM1_BN0_BN1_pipeline_"
      "BM0_2_BN0_2"},
     DlFamilies,
     PerAxis,
     checkDlTwoPasses,
     {Family::Dl, Gfx11In2026, "M1PerThread=2", "M1PerThread=4"}},
    {{"tilelint-ck-dl-block-size",
      "BlockSize is the threads of the M1 and N1 clusters.",
      "This is the validation guide's rule 19.",
      "BlockwiseGemmDl_A_BK0_BM_BK1_B_BK0_BN_BK1_C_BM0_BM1_BN0_BN1_pipeline_"
      "BM0_2_BN0_2"},
     DlFamilies,
     Once,
     checkDlBlockSize,
     {Family::Dl, Gfx11In2026, "BlockSize=128", "BlockSize=256"}},
    {{"tilelint-ck-dl-k-per-thread", "KPerThread divides K0PerBlock.",
      "The K loop steps by `KPerThread`.",
      "BlockwiseGemmDl_A_BK0_BM_BK1_B_BK0_BN_BK1_C_BM0_BM1_BN0_BN1_pipeline_"
      "BM0_2_BN0_2::Run"},
     DlFamilies,
     Once,
     checkDlKPerThread,
     {Family::Dl, Gfx11In2026, "KPerThread=3", "KPerThread=4"}},
    {{"tilelint-ck-dl-thread-tile", "A thread's piece of A or B is one vector.",
      "`M1PerThread` times `K1` is a power of two, and likewise for N.",
      "ThreadwiseTensorSliceTransfer_v4r1"},
     DlFamilies,
     PerAxis,
     checkDlThreadTile,
     {Family::Dl, Gfx11In2026,
      "MPerBlock=384 M1PerThread=12 "
      "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<8,1,3,2>",
      "MPerBlock=256 M1PerThread=8 "
      "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<8,1,2,2>"}},
    {{"tilelint-ck-dl-slice", "A thread's slice times the cluster is the tile.",
      "A's tile is <`K0PerBlock`, 1, `MPerBlock`, `K1`>, and B's likewise.",
      "BlockwiseTensorSliceTransfer_v5r1"},
     DlFamilies,
     PerTransfer,
     checkDlSlice,
     {Family::Dl, Gfx11In2026,
      "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<4,1,1,2>",
      "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<8,1,1,2>"}},
    {{"tilelint-ck-dl-vector",
      "The vector lengths divide a thread's slice and make a real vector.",
      "The source lengths multiply to a width that global memory moves, and "
      "the destination lengths to a power of two.",
      "ThreadwiseTensorSliceTransfer_v5r1"},
     DlFamilies,
     PerTransfer,
     checkDlVector,
     {Family::Dl, Gfx11In2026,
      "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,1,4>",
      "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,1,2>"}},
    {{"tilelint-ck-dl-source-dims", "Source vectors run along K only.",
      "This is the validation guide's rule 20. Otherwise the instance compiles "
      "and refuses every problem.",
      "IsSupportedArgument"},
     DlFamilies,
     PerTransfer,
     checkDlSourceDims,
     {Family::Dl, Gfx11In2026,
      "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<4,1,2,2> "
      "ABlockTransferThreadClusterLengths_K0_M0_M1_K1=<4,1,64,1> "
      "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,2,2>",
      "ABlockTransferThreadSliceLengths_K0_M0_M1_K1=<4,1,2,2> "
      "ABlockTransferThreadClusterLengths_K0_M0_M1_K1=<4,1,64,1> "
      "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<4,1,1,2>"}},
    {{"tilelint-ck-dl-output-dim", "Output vectors run along dimension 5.",
      "This is the validation guide's rule 21. Another dimension may compile, "
      "but the instance refuses every problem.",
      "IsSupportedArgument"},
     DlFamilies,
     OnOutput,
     checkDlOutputDim,
     {Family::Dl, Gfx11In2026, "CThreadTransferSrcDstVectorDim=4",
      "CThreadTransferSrcDstVectorDim=5"}},
    {{"tilelint-ck-dl-output-vector",
      "A thread writes a whole number of output vectors.",
      "The output width divides `N1PerThread`.",
      "ThreadwiseTensorSliceTransfer_v1r3"},
     DlFamilies,
     OnOutput,
     checkDlOutputVector,
     {Family::Dl, Gfx11In2026, "CThreadTransferDstScalarPerVector=8",
      "CThreadTransferDstScalarPerVector=4"}},
    {{"tilelint-ck-dl-inner-product",
      "CK has an inner product for the type, the accumulator and K1.",
      "`float` goes up to a K1 of 4, `half_t` to 8 and `bhalf_t` to 1, all "
      "into `float`; `int8_t` goes up to 16, into "
      "`int32_t`. Any other combination is declared but never defined, so it "
      "passes the front end and fails to link.",
      "inner_product"},
     DlFamilies,
     Once,
     checkDlInnerProduct,
     {Family::Dl, Gfx90aIn2024, "AccDataType=half_t", "AccDataType=float"}}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_DLRULES_H
