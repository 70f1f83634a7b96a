// The plugin and the header see into the MultipleR template's tuples.
// RUN: %verify -I%root/lib -Xclang -verify-ignore-unexpected=note %s
// RUN: tilelint fit %s --all --problem 'C=32 K=120 input=16x16 filter=1' -- -I%inputs -I%root/lib | grep 'Max counts the padding'
// RUN: %lint -I%root/lib -DASK_HEADER -Werror %s

#include "ck-rows.hpp"
#include <tilelint/validation.hpp>

using ck::reduce::Max;
using Two = ck::Tuple<Pass, Pass>;
#define Reduce(Reducers, ...)                                                                                   \
  DeviceGroupedConvFwdMultipleDMultipleR_Xdl_CShuffle<                                                          \
      2, NHWGC, GKYXC, NHWGK, GNHW, TYPES, float, __VA_ARGS__, Pass, Pass, Pass, Two, Two, Reducers, Max,       \
      Spec::Default, GemmSpecialization::NPadding, 1, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 64, 1>, COPY, \
      S<4, 64, 1>, COPY, 1, 1, S<64, 4>, 8, 1>

using Legal = Reduce(ck::Tuple<Max>, ck::Tuple<float>);
// expected-warning@+1 {{each of its tensors needs an entry in ThreadReduceOperations, which has 1}}
using Short = Reduce(ck::Tuple<Max>, ck::Tuple<float, float>);
using NoTuple = Reduce(Max, ck::Tuple<float, float>);
using Sum = Reduce(ck::Tuple<ck::reduce::Add>, ck::Tuple<float>);

#ifdef ASK_HEADER
template <class Op> constexpr bool Valid = ck::validation::TemplateParameterValidator<Op>::IsValid();
static_assert(Valid<Legal> && !Valid<Short> && Valid<NoTuple>);
template <class Op> constexpr bool Takes(int K) { return ck::validation::RuntimeParameterValidator<Op>::Validate(1, 1, 32, K, {16, 16}, {16, 16}); }
static_assert(Takes<Legal>(128) && !Takes<Legal>(120) && Takes<Sum>(120));
#endif
