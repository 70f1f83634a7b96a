// Adds some of the GEMMs and backward convolutions to the stand-in for CK.
// With -DCK_SCALED_V3, DeviceGemm_Xdl_CShuffleV3 is the template with scales.
#pragma once
#include "ck.hpp"

namespace ck {
struct pk_i4_t { char Bits; };
struct f4x2_pk_t { char Bits; };
template <class Bits, index_t Count> struct f6_pk_t {};
struct e8m0_bexp_t { char Bits; };

namespace tensor_layout::gemm {
struct RowMajor {}; struct ColumnMajor {}; struct MFMA {};
} // namespace tensor_layout::gemm

namespace tensor_operation::element_wise {
struct MultiplyMultiply {}; struct Add {};
} // namespace tensor_operation::element_wise

namespace tensor_operation::device {
enum struct ConvolutionBackwardDataSpecialization { Default, Filter1x1Stride1Pad0 };
enum struct ConvolutionBackwardWeightSpecialization { Default, Filter1x1Stride1Pad0 };

#define P_OPERATIONS(C) class AElementwiseOperation, class BElementwiseOperation, class C##ElementwiseOperation
#define P_GEMM                                                                                           \
  class ALayout, class BLayout, class CLayout, class ADataType, class BDataType, class CDataType,        \
  class GemmAccDataType, class CShuffleDataType, P_OPERATIONS(C), GemmSpecialization GemmSpec
#define P_TYPES_FIRST                                                                                    \
  class ADataType, class BDataType, class CDataType, class AccDataType, class ALayout, class BLayout,    \
  class CLayout, P_OPERATIONS(C), GemmSpecialization GemmSpec
#define P_MULTI_D                                                                                        \
  class ALayout, class BLayout, class DsLayout, class CLayout, class ADataType, class BDataType,         \
  class DsDataType, class CDataType, class GemmAccDataType, class CShuffleDataType, P_OPERATIONS(C),     \
  GemmSpecialization GemmSpec
#define P_MULTIPLE_D                                                                                     \
  class ALayout, class BLayout, class DsLayout, class ELayout, class ADataType, class BDataType,         \
  class AccDataType, class CShuffleDataType, class DsDataType, class EDataType
#define P_SCALED class ADataType, class AScaleDataType, class BDataType, class BScaleDataType
#define P_WEIGHT                                                                                         \
  index_t NDimSpatial, class InLayout, class WeiLayout, class OutLayout, class InDataType,               \
  class WeiDataType, class OutDataType, class AccDataType, class InElementwiseOperation,                 \
  class WeiElementwiseOperation, class OutElementwiseOperation,                                          \
  ConvolutionBackwardWeightSpecialization ConvBackwardWeightSpecialization

#define P_MN index_t MPerBlock, index_t NPerBlock
#define P_TILE P_MN, index_t KPerBlock, index_t AK1, index_t BK1
#define P_K0_TILE index_t BlockSize, P_MN, index_t K0PerBlock, index_t K1
#define P_WAVES(XDL) index_t MPer##XDL, index_t NPer##XDL, index_t MXdlPerWave, index_t NXdlPerWave
#define P_COPY(X, Cluster, K1, Pad)                                                                      \
  class X##BlockTransferThreadClusterLengths_##Cluster, class X##BlockTransferThreadClusterArrangeOrder, \
  class X##BlockTransferSrcAccessOrder, index_t X##BlockTransferSrcVectorDim,                            \
  index_t X##BlockTransferSrcScalarPerVector, index_t X##BlockTransferDstScalarPerVector_##K1,           \
  bool X##BlockLds##Pad
#define P_COPIES P_COPY(A, AK0_M_AK1, AK1, ExtraM), P_COPY(B, BK0_N_BK1, BK1, ExtraN)
#define P_K0_COPIES P_COPY(A, K0_M_K1, K1, AddExtraM), P_COPY(B, K0_N_K1, K1, AddExtraN)
#define P_SHUFFLE(Unit, C)                                                                               \
  index_t CShuffleM##Unit##PerShuffle, index_t CShuffleN##Unit##PerShuffle,                              \
  class C##BlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
#define P_XDL P_TILE, P_WAVES(XDL), P_COPIES
#define P_OUTPUT(C) P_SHUFFLE(XdlPerWave, C), index_t C##BlockTransferScalarPerVector_NPerBlock
#define P_WIDTHS P_SHUFFLE(XdlPerWave, CShuffle), class CDEShuffleBlockTransferScalarPerVectors
#define P_REGISTERS index_t CThreadTransferSrcDstVectorDim, index_t CThreadTransferDstScalarPerVector
#define P_WEIGHT_OUTPUT P_SHUFFLE(XdlPerWave, C), index_t CBlockTransferScalarPerVector_NWaveNPerXdl
#define P_PIPELINE                                                                                       \
  BlockGemmPipelineScheduler BlkGemmPipeSched = BlockGemmPipelineScheduler::Intrawave,                   \
  BlockGemmPipelineVersion BlkGemmPipelineVer = BlockGemmPipelineVersion::v1
#define P_COMPUTE(Default) class ComputeTypeA = Default, class ComputeTypeB = ComputeTypeA
#define P_DL_COPY(X, MN)                                                                                 \
  class X##BlockTransferThreadSliceLengths_K0_##MN##_K1, class X##BlockTransferThreadClusterLengths_K0_##MN##_K1, \
  class X##BlockTransferThreadClusterArrangeOrder, class X##BlockTransferSrcAccessOrder,                 \
  class X##BlockTransferSrcVectorTensorLengths_K0_##MN##_K1,                                             \
  class X##BlockTransferSrcVectorTensorContiguousDimOrder, class X##BlockTransferDstVectorTensorLengths_K0_##MN##_K1

template <P_GEMM, index_t NumGemmKPrefetchStage, index_t BlockSize, P_XDL, P_OUTPUT(CShuffle),
    LoopScheduler LoopSched = LoopScheduler::Default, PipelineVersion PipelineVer = PipelineVersion::v1>
struct DeviceGemm_Xdl_CShuffle {};

template <P_MULTIPLE_D, P_OPERATIONS(CDE), GemmSpecialization GemmSpec, index_t NumGemmKPrefetchStage,
    index_t BlockSize, P_XDL, P_OUTPUT(CDE)>
struct DeviceGemmMultipleD_Xdl_CShuffle {};

#ifdef CK_SCALED_V3
template <class ALayout, class BLayout, class CLayout, class ADataType, class BDataType, class BScaleDataType,
    class CDataType, class GemmAccDataType, class CShuffleDataType, P_OPERATIONS(C), GemmSpecialization GemmSpec,
    index_t BlockSize, index_t ScaleBlockN, index_t ScaleBlockK, P_XDL, P_OUTPUT(CShuffle), P_PIPELINE,
    P_COMPUTE(CDataType)>
#else
template <P_GEMM, index_t BlockSize, P_XDL, P_OUTPUT(CShuffle), P_PIPELINE, P_COMPUTE(CDataType)>
#endif
struct DeviceGemm_Xdl_CShuffleV3 {};

template <P_MULTI_D, index_t BlockSize, P_XDL, P_WIDTHS, P_PIPELINE, P_COMPUTE(CDataType)>
struct DeviceGemmMultiD_Xdl_CShuffle_V3 {};

template <P_MULTI_D, index_t BlockSize, P_XDL, P_OUTPUT(CShuffle)> struct DeviceGemm_Xdl_CShuffleV3R1 {};
template <P_GEMM, index_t BlockSize, P_XDL, P_OUTPUT(CShuffle)> struct DeviceGemm_Xdl_CShuffle_Streamk_V3 {};

template <P_GEMM, index_t NumGemmKPrefetchStage, index_t BlockSize, P_XDL, P_OUTPUT(CShuffle)>
struct DeviceCGemm_4Gemm_Xdl_CShuffle {};

template <class AsLayout, class BsLayout, class DsLayout, class CLayout, class AsDataType, class BsDataType,
    class GemmAccDataType, class CShuffleDataType, class DsDataType, class CDataType, P_OPERATIONS(C),
    GemmSpecialization GemmSpec, index_t NumGemmKPrefetchStage, index_t BlockSize, P_XDL, P_OUTPUT(CShuffle)>
struct DeviceGemmMultipleABD_Xdl_CShuffle {};

template <class ALayout, class BLayout, class DsLayout, class HLayout, class ADataType, class BDataType,
    class AccDataType, class CShuffleDataType, class DsDataType, class EMeanVarDataType, class GammaDataType,
    class BetaDataType, class HDataType, P_OPERATIONS(CDE), class HElementwiseOperation, GemmSpecialization GemmSpec,
    index_t NumGemmKPrefetchStage, index_t BlockSize, P_XDL, index_t CShuffleMXdlPerWavePerShuffle,
    index_t CShuffleNXdlPerWavePerShuffle, class PostShuffleThreadClusterSize_M_N, index_t PostShuffleScalarPerVector,
    class LayernormThreadClusterSize_M_N, index_t LayernormThreadSliceSize_M>
struct DeviceGemmMultipleDLayernorm_Xdl_CShuffle {};

template <P_TYPES_FIRST, P_K0_TILE, P_WAVES(XDL), P_K0_COPIES, P_REGISTERS> struct DeviceGemmXdl {};

template <P_TYPES_FIRST, index_t BlockSize, P_TILE, index_t MPerDpp, index_t NPerDpp, index_t MDppPerWave,
    index_t NDppPerWave, P_K0_COPIES, P_REGISTERS>
struct DeviceGemmDpp {};

template <P_TYPES_FIRST, P_K0_TILE, index_t M1PerThread, index_t N1PerThread, index_t KPerThread,
    class M1N1ThreadClusterM1Xs, class M1N1ThreadClusterN1Xs, P_DL_COPY(A, M0_M1), P_DL_COPY(B, N0_N1),
    class CThreadTransferSrcDstAccessOrder, P_REGISTERS, bool = false>
struct DeviceGemmDl {};

template <class ALayout, class BLayout, class CLayout, class ADataType, class BDataType, class CDataType,
    class GemmAccDataType, class CShuffleDataType, class ReduceAccDataType, class ReducePtrsGlobal, P_OPERATIONS(C),
    class ReduceOperations, class ReduceInElementwiseOperations, class ReduceAccElementwiseOperations,
    class ReduceGlobalMemoryDataOperation, GemmSpecialization GemmSpec, index_t NumGemmKPrefetchStage,
    index_t BlockSize, P_XDL, P_OUTPUT(CShuffle), class CReduceThreadClusterLengths_MPerBlock_NPerBlock,
    index_t CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock,
    index_t CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock>
struct DeviceGemmReduce_Xdl_CShuffle {};

template <index_t NDimSpatial, P_MULTIPLE_D, class AElementwiseOp, class BElementwiseOp, class CDEElementwiseOp,
    ConvolutionBackwardDataSpecialization ConvBackwardDataSpecialization, bool DoPadGemmM, bool DoPadGemmN,
    index_t NumGemmKPrefetchStage, index_t BlockSize, P_XDL, P_OUTPUT(CDE)>
struct DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1 {};

#ifdef CK_2026
template <P_WEIGHT, P_K0_TILE, P_WAVES(XDL), P_K0_COPIES, P_WEIGHT_OUTPUT, P_COMPUTE(InDataType),
    index_t MaxTransposeTransferSrcScalarPerVector = 1, index_t MaxTransposeTransferDstScalarPerVector = 1>
#else
template <P_WEIGHT, P_K0_TILE, P_WAVES(Xdl), P_K0_COPIES, P_WEIGHT_OUTPUT, P_COMPUTE(InDataType)>
#endif
struct DeviceGroupedConvBwdWeight_Xdl_CShuffle {};

#ifdef CK_2026
template <P_WEIGHT, index_t BlockSize, P_MN, index_t KPerBlock, index_t K1, P_WAVES(XDL), P_K0_COPIES,
    P_WEIGHT_OUTPUT, P_PIPELINE, index_t NumGroupsToMerge = 1, P_COMPUTE(InDataType),
    index_t TransposeTransferSrcScalarPerVector = 1, index_t TransposeTransferDstScalarPerVector = 1>
struct DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle {};

template <P_MULTI_D, index_t BlockSize, P_XDL, P_WIDTHS, P_PIPELINE, P_COMPUTE(CDataType)>
struct DeviceGemmMultiD_Xdl_CShuffle_V3_BPreshuffle {};

template <class ALayout, class BLayout, class DsLayout, class CLayout, P_SCALED, class DsDataType, class CDataType,
    class GemmAccDataType, class CShuffleDataType, P_OPERATIONS(C), GemmSpecialization GemmSpec, index_t BlockSize,
    index_t ScaleBlockM, index_t ScaleBlockN, index_t ScaleBlockK, P_XDL, P_WIDTHS, P_PIPELINE, P_COMPUTE(CDataType)>
struct DeviceGemmMultiD_ABScale_Xdl_CShuffle_V3 {};

template <class ALayout, class BLayout, class CLayout, P_SCALED, class CDataType, class GemmAccDataType,
    class CShuffleDataType, P_OPERATIONS(C), GemmSpecialization GemmSpec, index_t ScaleBlockSize, index_t BlockSize,
    P_XDL, P_OUTPUT(CShuffle), P_PIPELINE, class ComputeTypeA = ADataType, class ComputeTypeB = BDataType>
struct DeviceGemmMX_Xdl_CShuffleV3 {};

template <class ALayout, class BLayout, class DsLayout, class CLayout, P_SCALED, class DsDataType, class CDataType,
    class GemmAccDataType, class CShuffleDataType, P_OPERATIONS(C), GemmSpecialization GemmSpec, index_t ScaleBlockSize,
    index_t BlockSize, P_XDL, P_WIDTHS, P_PIPELINE, index_t ActivationOP = 0, bool NSwizzle = false,
    bool IsInputGemm = true, bool MulRoutedWeight = true, class IndexType = index_t, class ComputeTypeA = ADataType,
    class ComputeTypeB = BDataType>
struct DeviceMoeGemmMX {};

template <P_MULTI_D, index_t BlockSize, P_XDL, P_WIDTHS, P_PIPELINE, index_t ActivationOP = 0, bool NSwizzle = false,
    bool IsInputGemm = true, bool MulRoutedWeight = true>
struct DeviceMoeGemm {};

template <class ALayout, class BLayout, class CLayout, class ADataType, class BDataType, class CDataType,
    class AccDataType, class CShuffleDataType, P_OPERATIONS(C), GemmSpecialization GemmSpec, index_t BlockSize, P_TILE,
    index_t MPerWmma, index_t NPerWmma, index_t MRepeat, index_t NRepeat, P_COPIES, P_SHUFFLE(Repeat, CShuffle),
    index_t CShuffleBlockTransferScalarPerVector_NPerBlock>
struct DeviceGemm_Wmma_CShuffleV3 {};

template <class ALayout, class BLayout, class DsLayout, class ELayout, class ADataType, class BDataType,
    class DsDataType, class EDataType, class AccDataType, class CShuffleDataType, P_OPERATIONS(CDE),
    GemmSpecialization GemmSpec, index_t BlockSize, P_TILE, index_t MPerWmma, index_t NPerWmma, index_t MRepeat,
    index_t NRepeat, P_COPIES, P_SHUFFLE(Repeat, CDEShuffle), class CDEShuffleBlockTransferScalarPerVectors>
struct DeviceGemmMultiD_Wmma_CShuffle_V3_BPreshuffle {};
#endif
} // namespace tensor_operation::device
} // namespace ck
