// A forward convolution with one wrong argument. It includes a stand-in for
// Composable Kernel, so that it needs neither ROCm nor CK.
#include "../test/Inputs/ck.hpp"

using namespace ck::tensor_layout::convolution;
using namespace ck::tensor_operation::device;
using ck::tensor_operation::element_wise::PassThrough;
using F16 = ck::half_t;
template <ck::index_t... Is> using S = ck::Sequence<Is...>;

// clang-format off
using Conv = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<
    2, NHWGC, GKYXC, ck::Tuple<>, NHWGK,
    F16, F16, float, F16, ck::Tuple<>, F16,
    PassThrough, PassThrough, PassThrough,
    ConvolutionForwardSpecialization::Default,
    GemmSpecialization::MNKPadding,
    1,           // NumGemmKPrefetchStage
    128,         // BlockSize
    128,         // MPerBlock
    128,         // NPerBlock
    32,          // KPerBlock
    8, 8,        // AK1, BK1
    32, 32,      // MPerXDL, NPerXDL
    2, 2,        // MXdlPerWave, NXdlPerWave
    S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1,
    S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1,
    1, 1, S<1, 32, 1, 8>, 8>;
// clang-format on
