// A stand-in for CK Tile: the names of its templates and of their parameters, and nothing that
// computes. With CK_TILE_EARLIER or CK_TILE_LATER it shows the features of other releases.
#pragma once
#pragma clang system_header

namespace ck_tile {

using index_t = int;
using int32_t = int;
using int8_t = signed char;
struct half_t {};
struct bf16_t {};
struct fp8_t { char Bits; };
struct bf8_t { char Bits; };
struct pk_int4_t {};

template <int...> struct sequence {};
template <class...> struct tuple {};
template <int V> struct number {
  static constexpr int value = V;
  constexpr operator int() const { return V; }
};

namespace tensor_layout {
namespace gemm { struct RowMajor; struct ColumnMajor; }
namespace convolution { struct NHWGC; struct GKYXC; struct NHWGK; }
}
namespace element_wise { struct PassThrough; }

enum class GemmPipelineScheduler { Default, Intrawave, Interwave };
enum class TailNumber { Odd, Even };
enum class QuantType { BQuantGrouped };
enum class ConvolutionSpecialization { Default };
enum class BlockAttentionBiasEnum { NO_BIAS };
enum class BlockAttentionQuantScaleEnum { NO_SCALE };

#ifndef CK_TILE_EARLIER
namespace impl::warp_gemm_dispatcher {
template <class AType, class BType, class AccType, int MPerWave, int NPerWave, int KPerWave, bool TransposeC,
          bool SwizzleA = false, bool UseStructuredSparsity = false, int AttrNumAccess = 1>
struct Dispatcher;
#define TILE(T, M, K) \
  template <bool Turned, bool Swizzled> struct Dispatcher<T, T, float, M, M, K, Turned, Swizzled> {};
#define TILES(T, K) TILE(T, 16, 16) TILE(T, 16, 32) TILE(T, 32, K) TILE(T, 32, 16)
TILES(half_t, 8) TILES(bf16_t, 8) TILES(fp8_t, 32) TILE(fp8_t, 16, 64) TILE(fp8_t, 16, 128)
template <> struct Dispatcher<half_t, half_t, float, 16, 16, 32, false, false, false, 2> {};
#ifdef CK_TILE_LATER
TILE(half_t, 16, 64)
#endif
#undef TILES
#undef TILE
}
#endif

template <class BlockTile_, class BlockWarps_, class WarpTile_> struct TileGemmShape {};
template <class Shape> struct GemmTile1DPartitioner {};
template <bool kPadM_, bool kPadN_, bool kPadK_, bool DoubleSmemBuffer_, class AsLayout_, class BsLayout_,
          class CLayout_, bool TransposeC_ = false, bool UseStructuredSparsity_ = false, bool Persistent = false,
          int NumWaveGroups_ = 1, bool Preshuffle_ = false>
struct TileGemmUniversalTraits {};
template <class AsDataType_, class BsDataType_, class EDataType_, class Shape, class Traits,
          GemmPipelineScheduler Scheduler_ = GemmPipelineScheduler::Intrawave, class AOperation = void,
          class BOperation = void, class ComputeDataType_ = AsDataType_, bool FixedVectorSize_ = false,
          int VectorSizeA_ = 1, int VectorSizeB_ = 1>
struct UniversalGemmPipelineProblem {};
template <class AsDataType_, class BsDataType_, class EDataType_, class Shape, class Traits>
struct GemmPipelineProblemBase { static constexpr auto Scheduler = GemmPipelineScheduler::Default; };
template <class ADataType_, class BDataType_, class CDataType_, class Shape, class Traits,
          GemmPipelineScheduler Scheduler_, bool HasHotLoop, TailNumber Tail>
struct FlatmmPipelineProblem {};

template <bool kPadM_, bool kPadN_, bool kPadK_, bool ShufflesScales, bool ShufflesB, class ALayout_, class BLayout_,
          class CLayout_, QuantType Mode, class ScalesOfA, class ScalesOfB>
struct TileGemmQuantTraits {};
template <class GroupSizes> struct QuantGroupShape {};
template <class ADataType_, class BDataType_, class Scale, class CDataType_, class Shape, class Traits, class Group,
          class ComputeDataType_, GemmPipelineScheduler Scheduler_, bool HasHotLoop, TailNumber Tail>
struct GemmQuantPipelineProblemBase {};
template <class A, class B, class Scale, class C, class Shape, class Traits, class Group, class Compute,
          GemmPipelineScheduler S, bool HasHotLoop, TailNumber Tail>
using GemmBQuantPipelineProblem =
    GemmQuantPipelineProblemBase<A, B, Scale, C, Shape, Traits, Group, Compute, S, HasHotLoop, Tail>;

#define PIPELINE(Name, Default) \
  struct Default; \
  template <class Problem, class Policy = Default> struct Name {};
PIPELINE(GemmPipelineAgBgCrCompV3, UniversalGemmPipelineAgBgCrPolicy)
PIPELINE(GemmPipelineAgBgCrCompV4, GemmPipelineAgBgCrCompV4DefaultPolicy)
PIPELINE(GemmPipelineAgBgCrCompV6, GemmPipelineAgBgCrCompV6DefaultPolicy)
PIPELINE(GemmPipelineAgBgCrMem, UniversalGemmPipelineAgBgCrPolicy)
PIPELINE(GemmPipelineOfNextMonth, PolicyOfNextMonth)
PIPELINE(WeightPreshufflePipelineAGmemBGmemCRegV2, UniversalWeightPreshufflePipelineAgBgCrPolicy)
PIPELINE(FlatmmPipelineAGmemBGmemCRegV1, UniversalFlatmmPipelineAgBgCrPolicy)
PIPELINE(BQuantGemmPipelineAgBgCrCompV3, GemmBQuantPipelineAgBgCrDefaultPolicy)
PIPELINE(BlockFmhaPipelineQRKSVS, BlockFmhaPipelineQXKSVSCustomPolicy)
PIPELINE(GemmPipelineAgBgCrCompAsync, GemmPipelineAgBgCrCompAsyncDefaultPolicy)
#undef PIPELINE
template <class Problem, class Policy = BlockFmhaPipelineQXKSVSCustomPolicy> struct BlockFmhaPipelineQRKSVSAsync {
  template <class T> auto operator()(T) {
    constexpr auto LdsSeq = T::Buffers;
    if constexpr (LdsSeq.first() == LdsSeq.last()) {}
#ifdef CK_TILE_LATER
    if constexpr (LdsSeq.keys() == LdsSeq.values()) {}
#endif
  }
};
template <class Problem, class Policy = UniversalGemmPipelineAgBgCrPolicy> struct GemmPipelineAGmemBGmemCRegV1 {
#ifdef CK_TILE_LATER
  template <GemmPipelineScheduler> struct PipelineImpl;
#endif
};

template <class AsDataType_, class BsDataType_, class Ds, class AccDataType_, class ODataType_, class DsLayout,
          class ELayout_, class Operation, int kM_, int kN_, int MWave_, int NWave_, int MPerXdl_, int NPerXdl_,
          int KPerXdl_, bool isCTransposed_, int kNumWaveGroups_ = 1, bool FixedVectorSize_ = false,
          int VectorSizeC_ = 1, bool TiledMMAPermuteN_ = false, int BlockedXDLN_PerWarp_ = 1,
          bool DoubleSmemBuffer_ = false>
struct CShuffleEpilogueProblem {};
template <class Problem> struct CShuffleEpilogue { static constexpr int MNPerIterationShuffle = 0; };

template <class Partitioner, class GemmPipeline_, class EpiloguePipeline_> struct GemmKernel {};
template <class Partitioner, class FlatmmPipeline_, class EpiloguePipeline_> struct FlatmmKernel {};
template <class Partitioner, class GemmPipeline_, class EpiloguePipeline_, QuantType Mode> struct QuantGemmKernel {};
template <int NDimSpatial_, ConvolutionSpecialization, class In, class Weights, class Ds, class Out, int A, int B, int C>
struct GroupedConvTraits {};
template <class Traits, class Partitioner, class GemmPipeline_, class EpiloguePipeline_>
struct GroupedConvolutionForwardKernel {};

template <class BlockTile_, class Gemm0BlockWarps_, class Gemm0WarpTile_, class Gemm1BlockWarps_, class Gemm1WarpTile_,
          bool IsVLayoutRowMajor_>
struct TileFmhaShape {};
template <bool kPadSeqLenQ_, bool kPadSeqLenK_, bool kPadHeadDimQ_, bool kPadHeadDimV_, auto... Features>
struct TileFmhaTraits {};
template <int, bool> struct ComposedAttention;
template <bool> struct SimplifiedGenericAttentionMask;
template <class QDataType_, class K, class V, class Scores, class Softmax, class Bias, class Random, class Sums,
          class Weights, class Acc, class ODataType_, class Shape, bool IsGrouped, class Variant, class Mask,
          bool Transposes, class Traits>
struct BlockFmhaPipelineProblem {};
template <class Acc, class Out, bool PadsRows, bool PadsColumns> struct Default2DEpilogueProblem {};
template <class Problem> struct Default2DEpilogue {};
template <class FmhaPipeline_, class EpiloguePipeline_> struct FmhaFwdKernel {};

template <class Pipeline> struct Layernorm2dFwd { static constexpr int BlockSize() { return 256; } };

} // namespace ck_tile
