// Releases after January 2026 insert and append parameters, and renumber
// enumerators.
// RUN: clang++ -std=c++17 -fsyntax-only -I%root/lib %s
// RUN: %if gxx %{ g++ -std=c++17 -fsyntax-only -I%root/lib %s %}

#include <tilelint/validation.hpp>

namespace ck {
template <int...> struct Sequence;
template <class...> struct Tuple;
enum struct BlockGemmPipelineScheduler : char { Interwave, Intrawave };
enum struct BlockGemmPipelineVersion : char { v0, v3, v1, v4 };
namespace tensor_layout::convolution { struct NHWGC; struct GKYXC; struct NHWGK; }
namespace tensor_operation::element_wise { struct PassThrough; }
namespace tensor_operation::device {
enum struct ConvolutionForwardSpecialization { Filter5x5, Default };
enum struct GemmSpecialization { MNKPadding };

#define COPY class, class, class, int, int, int, int
#define V3_PARAMETERS                                                                        \
  int, class, class, class, class, class, class, class, class, class, class, class, class,  \
  class, ConvolutionForwardSpecialization, GemmSpecialization, int, int, int, int, int, int, \
  int, int, int, int, COPY, COPY, int, int, class, int, BlockGemmPipelineScheduler,          \
  BlockGemmPipelineVersion
template <V3_PARAMETERS, class = _Float16, class = _Float16, bool DirectLoad = false,
          int NumGroupsToMerge = 1, bool LargeTensors = false, long NotYetKnown = 7>
struct DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3;
template <V3_PARAMETERS, bool UseThreadTileTransfer = true, class = _Float16, class = _Float16,
          int NumGroupsToMerge = 1>
struct DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3;
} // namespace tensor_operation::device
} // namespace ck

using namespace ck;
using namespace ck::tensor_layout::convolution;
using namespace ck::tensor_operation::device;
using namespace ck::validation;
using Pass = tensor_operation::element_wise::PassThrough;
using F16 = _Float16;
using Version = BlockGemmPipelineVersion;

#define FRONT 2, NHWGC, GKYXC, Tuple<>, NHWGK, F16, F16, float, F16, Tuple<>, F16, Pass, Pass, Pass, \
  ConvolutionForwardSpecialization::Default, GemmSpecialization::MNKPadding
#define LOAD(Rows) Sequence<4, Rows, 1>, Sequence<1, 0, 2>, Sequence<1, 0, 2>, 2, 8, 8, 1

template <int Groups, bool Large = false>
using Xdl = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3<
    FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, LOAD(64), LOAD(64), 1, 1, Sequence<1, 32, 1, 8>, 8,
    BlockGemmPipelineScheduler::Intrawave, Version::v1, F16, F16, false, Groups, Large>;
template <Version V, class Compute = F16, int Groups = 1>
using Wmma = DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3<
    FRONT, 128, 64, 64, 32, 8, 8, 16, 16, 2, 2, LOAD(32), LOAD(32), 1, 1, Sequence<1, 32, 1, 4>, 8,
    BlockGemmPipelineScheduler::Intrawave, V, true, Compute, Compute, Groups>;

template <class Op> constexpr bool Valid = TemplateParameterValidator<Op>::IsValid();
static_assert(Valid<Xdl<4>> && !Valid<Xdl<3>>);
static_assert(Valid<Wmma<Version::v3>> && !Valid<Wmma<Version::v4>>);
static_assert(Valid<Wmma<Version::v0>>, "an unknown enumerator is no finding");
static_assert(!Valid<Wmma<Version::v1, double>>);
static_assert(Valid<Wmma<Version::v1, F16, 4>> && !Valid<Wmma<Version::v1, F16, 3>>);

static_assert(RuntimeParameterValidator<Xdl<4>>::Validate(8, 1, 8, 8, {8, 8}, {8, 8}));
static_assert(!RuntimeParameterValidator<Xdl<4>>::Validate(6, 1, 8, 8, {8, 8}, {8, 8}));
static_assert(!RuntimeParameterValidator<Xdl<1>>::Validate(1, 1, 64, 8, {8192, 8192}, {8192, 8192}));
static_assert(RuntimeParameterValidator<Xdl<1, true>>::Validate(1, 1, 64, 8, {8192, 8192}, {8192, 8192}));
