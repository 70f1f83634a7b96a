// The plugin and the header see the lengths of the MultipleR template's tuples.
// RUN: %verify -I%root/lib -Xclang -verify-ignore-unexpected=note %s
// RUN: %lint -I%root/lib -DASK_HEADER -Werror %s

#include "ck-rows.hpp"
#include <tilelint/validation.hpp>

struct Max {};
using Two = ck::Tuple<Pass, Pass>;
#define Reduce(Reducers, ...)                                                                                   \
  DeviceGroupedConvFwdMultipleDMultipleR_Xdl_CShuffle<                                                          \
      2, NHWGC, GKYXC, NHWGK, NHWG, TYPES, float, __VA_ARGS__, Pass, Pass, Pass, Two, Two, Reducers, Max,       \
      Spec::Default, GemmSpecialization::Default, 1, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 64, 1>, COPY, \
      S<4, 64, 1>, COPY, 1, 1, S<64, 4>, 8, 1>

using Legal = Reduce(ck::Tuple<Max>, ck::Tuple<float>);
// expected-warning@+1 {{each of its tensors needs an entry in ThreadReduceOperations, which has 1}}
using Short = Reduce(ck::Tuple<Max>, ck::Tuple<float, float>);
using NoTuple = Reduce(Max, ck::Tuple<float, float>);

#ifdef ASK_HEADER
template <class Op> constexpr bool Valid = ck::validation::TemplateParameterValidator<Op>::IsValid();
static_assert(Valid<Legal> && !Valid<Short> && Valid<NoTuple>);
#endif
