// What is unknown, unused or not CK's gets no finding.
// RUN: %verify %s
// RUN: %verify %s -DCK_2026 %opt-target=gfx942
// expected-no-diagnostics

#include "ck-rows.hpp"
#include <type_traits>

using Interface = DeviceGroupedConvFwd<0, void>;

namespace ck::tensor_operation::device {
template <int BlockSize, int MPerBlock> struct DeviceGroupedConvFwdFuture {};
}
using Future = DeviceGroupedConvFwdFuture<0, -1>;

namespace mine {
template <int NDimSpatial, int BlockSize> struct DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle {};
using LookAlike = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<7, 0>;
}

template <int Threads> using NeverUsed = Xdl<FRONT, Threads, AFTER_BLOCK>;

struct MyLayout {};
struct MyOperation {};
struct MyType {};
using Own = Xdl<2, MyLayout, GKYXC, None, NHWGK, MyType, MyType, float, F16, None, F16, Pass, Pass, MyOperation,
                Spec::Default, GemmSpecialization::MNKPadding, 1, 256, AFTER_BLOCK>;

// Both branches are named, and only one is meant.
template <int Threads>
using Chosen = std::conditional_t<Threads == 256, Xdl<FRONT, Threads, AFTER_BLOCK>,
                                  List<Xdl<FRONT, 2 * Threads, AFTER_BLOCK>>>;
Chosen<256> Wide;
Chosen<128> Narrow;

template <int Threads> void discarded() {
  if constexpr (Threads == 256)
    (void)Xdl<FRONT, Threads, AFTER_BLOCK>{};
}
template void discarded<128>();

// The user's own definition is not bound by CK's.
template <> struct ck::tensor_operation::device::Xdl<FRONT, 7, AFTER_BLOCK> {};
Xdl<FRONT, 7, AFTER_BLOCK> Special;

// A comment on a list's first line covers it, even where a macro names the template.
using Excused = Xdl< // NOLINT(tilelint-ck-*-size)
    FRONT,
    128, AFTER_BLOCK>;
// NOLINTNEXTLINE
using ExcusedAbove =
    DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<FRONT,
                                                 128, AFTER_BLOCK>;

// A list of parameters is no instance, even of a template that the target cannot run.
template <class Op> struct Trait;
template <int Threads, int M, int N> struct Trait<Wmma<FRONT, Threads, 64, 64, 32, 8, M, N, 2, 2, WMMA_BACK>> {};
