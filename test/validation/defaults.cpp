// Where the revision and the target come from.
// DEFINE: %{check} = clang++ -std=c++17 -fsyntax-only -I%inputs -I%root/lib
// DEFINE: %{hip} = -x hip -nogpulib -nogpuinc -DCK_2026
// RUN: %{check} -DCK_2026 -DCASE=1 -DTILELINT_CK=2024 '-DTILELINT_TARGET="gfx950"' %s
// RUN: %{check} %{hip} -DCASE=2 --offload-arch=gfx90a %if !llvm-19 %{ --offload-arch=gfx950 %} %s
// RUN: %{check} -DCASE=3 %s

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
static_assert(Range<Xdl<FRONT_WITH(NCHW), 256, AFTER_BLOCK>>.Oldest.contains(Feature::DerivedM));
static_assert(!Range<XdlV3<V3_FRONT, 256, AFTER_BLOCK>>.Newest.contains(Feature::OcpFloats));

namespace ck {
template <class T> bool fp8_is_nan(T);
}
// Between the revisions, only what both refuse is reported.
template <int N>
using Between = XdlV3<V3_FRONT, N, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<2, 128, 1>, COPY, S<2, 128, 1>, COPY, OUTPUT>;
static_assert(Range<Between<256>>.Oldest.contains(Feature::OcpFloats));
static_assert(!Range<Between<256>>.Newest.contains(Feature::DirectLoad));
static_assert(TemplateParameterValidator<Between<256>, DetectedRevision, Target("gfx950")>::IsValid());
static_assert(!Valid<Between<192>>);
#endif
