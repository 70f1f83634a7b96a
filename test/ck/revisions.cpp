// The revision is detected from the headers, and the option overrides that.
// DEFINE: %{check} = %verify %opt-target=gfx90a -Xclang -verify-ignore-unexpected=note %s -Xclang -verify
// RUN: %{check}=old,both
// RUN: %{check}=new,both -DCK_2026
// RUN: %{check}=new,both %opt-ck=2026
// RUN: %{check}=old,both -DCK_2026 %opt-ck=2024
// A release in between gets what both refuse.
// RUN: %{check}=both -DBETWEEN

#include "ck-rows.hpp"

#ifdef BETWEEN
namespace ck { struct f8_ocp_t {}; }
#endif

using WithD = XdlV3<2, NHWGC, GKYXC, ck::Tuple<NHWGK>, NHWGK, F16, F16, float, F16,
                    ck::Tuple<F16>, // old-warning {{takes no D tensors}}
                    F16, Pass, Pass, ck::tensor_operation::element_wise::Bilinear, Spec::Default,
                    GemmSpecialization::MNKPadding, 256, AFTER_BLOCK>;

using Shallow = XdlV3<V3_FRONT, 256, 128, 128,
                      16, // new-warning {{must be a multiple of 4 x KPack = 32}}
                      8, 8, 32, 32, 2, 2, S<2, 128, 1>, COPY, S<2, 128, 1>, COPY, OUTPUT>;

using Zero = Xdl<FRONT, 0, AFTER_BLOCK>; // both-warning {{BlockSize is 0, but it must be between 1 and 32768}}
