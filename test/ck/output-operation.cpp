// What the headers define decides, and that includes the user's own additions.
// RUN: %verify -Xclang -verify-ignore-unexpected=note %s
// RUN: %lint -DEXTENDED -Werror %s

#include "ck-rows.hpp"

using ck::tensor_operation::element_wise::AddRelu;
#ifdef EXTENDED
template <> void AddRelu::operator()(float &, const F16 &, const F16 &) const {}
#endif
struct Own { template <class E, class C, class D> void operator()(E &, const C &, const D &) const; };

#define Conv(E, Operation)                                                                                      \
  Xdl<2, NHWGC, GKYXC, ck::Tuple<NHWGK>, NHWGK, F16, F16, float, F16, ck::Tuple<F16>, E, Pass, Pass, Operation, \
      Spec::Default, GemmSpecialization::MNKPadding, 1, 256, AFTER_BLOCK>
using Defined = Conv(F16, AddRelu);
// expected-warning@+1 {{CDEElementwiseOperation is AddRelu, but CK does not define it for CShuffleDataType half_t, DsDataType Tuple<half_t> and EDataType float}}
using Undefined = Conv(float, AddRelu);
// Another file of the user's may define this.
using Elsewhere = Conv(float, Own);
// The operator of a class template has its body before anything calls it.
namespace ck::tensor_operation::element_wise {
template <class Inner> struct Chained { template <class E, class C, class D> void operator()(E &, const C &, const D &) const {} };
}
using Templated = Conv(float, ck::tensor_operation::element_wise::Chained<AddRelu>);
static_assert(sizeof(ck::tensor_operation::element_wise::Chained<AddRelu>) > 0);
