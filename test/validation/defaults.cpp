// Where the revision and the target come from.
// DEFINE: %{check} = clang++ -std=c++17 -fsyntax-only -I%inputs -I%root/lib
// DEFINE: %{hip} = -x hip -nogpulib -nogpuinc -DCK_2026
// RUN: %{check} -DCK_2026 -DCASE=1 -DTILELINT_CK=2024 '-DTILELINT_TARGET="gfx950"' %s
// RUN: %{check} %{hip} -DCASE=2 --offload-arch=gfx90a %if !llvm-19 %{ --offload-arch=gfx950 %} %s
// RUN: %{check} -DCASE=3 %s
// RUN: %{check} -DCK_2026 -DCASE=4 -DTILELINT_CK=2025-late '-DNAME="2025-late"' %s
// RUN: %{check} -DCK_2026 -DCASE=4 -DTILELINT_CK=latest '-DNAME="latest"' %s
// RUN: %{check} -DCK_2026 -DCASE=4 '-DTILELINT_CK="2025"' '-DNAME="2025"' %s
// The files on the include path tell ROCm 7.2, January 2026 and later releases apart.
// RUN: rm -rf %t && mkdir -p %t/ck/utility %t/ck/tensor_operation/gpu/device/impl && touch %t/ck/utility/common_header.hpp
// RUN: %{check} -DCK_2026 -DCASE=5 -I%t -DRESHAPES=false -DWIDE=false %s
// RUN: touch %t/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_wmma_cshuffle_v3.hpp
// RUN: %{check} -DCK_2026 -DCASE=5 -I%t -DRESHAPES=true -DWIDE=false %s
// RUN: touch %t/ck/utility/amd_arch.hpp
// RUN: %{check} -DCK_LATEST -DCASE=5 -I%t -DRESHAPES=true -DWIDE=true %s

#include "ck-rows.hpp"
#include <tilelint/validation.hpp>

using namespace ck::validation;
template <class Op> constexpr bool Valid = TemplateParameterValidator<Op>::IsValid();

#if CASE == 1
using Plain = Xdl<FRONT, 256, AFTER_BLOCK>;
static_assert(!Valid<Plain>, "CK 2024 has no gfx950");
static_assert(TemplateParameterValidator<Plain, 2026>::IsValid());
static_assert(TemplateParameterValidator<Plain, 2024, AnyTarget>::IsValid());

#elif CASE == 2
// Each device pass judges for its own GPU: only gfx950 has this much LDS.
using Big = Xdl<FRONT, 256, 128, 128, 256, 8, 8, 32, 32, 2, 2, BACK>;
#ifdef __gfx90a__
static_assert(!Valid<Big>);
#else
static_assert(Valid<Big>);
#endif
// One pass does not show that no GPU of the build can run an instance.
static_assert(Valid<Wmma<FRONT, 128, 64, 64, 32, 8, 16, 16, 2, 2, WMMA_BACK>>);

__attribute__((global)) void kernel(bool *Out, int C) {
  *Out = Valid<Big> && RuntimeParameterValidator<Big>::Validate(1, 1, C, 64, {8, 8}, {8, 8});
}

#elif CASE == 4
static_assert(DefaultRevision == Revision(NAME));
// ROCm 7.2 works out NXdlPerWave, later releases MXdlPerWave, and earlier ones neither.
template <int Revision> constexpr std::string_view Message = TemplateParameterValidator<
    Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 4, 2, BACK>, Revision, Target("gfx942")>::GetErrorMessage();
static_assert(Message<2025>.find("[tilelint-ck-block-size]") != std::string_view::npos);
static_assert(Message<Revision("2025-late")>.find("NXdlPerWave is 2, but it is overruled: CK derives 1") != std::string_view::npos);
static_assert(Message<Revision("latest")>.find("MXdlPerWave is 4, but it is overruled: CK derives 2") != std::string_view::npos);

#elif CASE == 5
using Plain = XdlV3<V3_FRONT, 256, AFTER_BLOCK>;
static_assert(TemplateParameterValidator<Plain, DetectedRevision, Target("gfx1201")>::IsValid() == RESHAPES);
static_assert(Valid<XdlV3<V3_FRONT, 512, 256, 128, 32, 8, 8, 32, 32, 2, 2, BACK>> == WIDE);
#ifdef CK_LATEST
template <int Loaders>
using Wavelet = DeviceGroupedConvFwdMultipleABD_WaveletModel_Xdl_CShuffle_V3<
    LAYOUTS, TYPES, Pass, Pass, Pass, Spec::Default, Loaders, 256, 128, 128, 32, 8, 32, 32, 2, 2, BACK>;
static_assert(Valid<Wavelet<256>> && !Valid<Wavelet<128>> && is_xdl_based_v<Wavelet<1>>);
#endif

#else
// The layouts and a function of CK's show its release.
namespace ck::tensor_layout {
struct BaseTensorLayout {};
struct BaseConvolutionLayout : BaseTensorLayout {};
namespace convolution {
struct NHWC : BaseTensorLayout {};
struct NCHW : BaseConvolutionLayout {};
} // namespace convolution
} // namespace ck::tensor_layout

using tilelint::ck::Feature;
template <class Op>
constexpr tilelint::ck::ReleaseRange Range = tilelint::reflect::Judged<Op, 0, AnyTarget>::Build.CK;
static_assert(!Range<Xdl<FRONT_WITH(NHWC), 256, AFTER_BLOCK>>.Newest.contains(Feature::OcpFloats));
static_assert(Range<Xdl<FRONT_WITH(NCHW), 256, AFTER_BLOCK>>.Oldest.contains(Feature::DerivedRepeat));
static_assert(!Range<XdlV3<V3_FRONT, 256, AFTER_BLOCK>>.Newest.contains(Feature::OcpFloats));

namespace ck {
template <class T> bool fp8_is_nan(T);
}
// Where the release is uncertain, only what each refuses is reported.
template <int N>
using Between = XdlV3<V3_FRONT, N, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<2, 128, 1>, COPY, S<2, 128, 1>, COPY, OUTPUT>;
static_assert(Range<Between<256>>.Oldest.contains(Feature::OcpFloats));
static_assert(!Range<Between<256>>.Newest.contains(Feature::DirectLoad));
static_assert(TemplateParameterValidator<Between<256>, DetectedRevision, Target("gfx950")>::IsValid());
static_assert(!Valid<Between<192>>);
#endif
