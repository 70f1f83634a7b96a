// The release is read from the headers, and the option overrides that.
// DEFINE: %{check} = %verify %opt-target=gfx90a -Xclang -verify-ignore-unexpected=note %s -Xclang -verify
// RUN: %{check}=old,fixed,all
// RUN: %{check}=new,m,all -DCK_2026
// RUN: %{check}=new,m,all %opt-ck=2026
// RUN: %{check}=old,fixed,all -DCK_2026 %opt-ck=2024
// RUN: %{check}=fixed,all %opt-ck=2025
// RUN: %{check}=n,all %opt-ck=2025-late
// RUN: %{check}=m,all %opt-ck=latest
// RUN: %{check}=m,all -DCK_LATEST
// RUN: %{check}=fixed,all -DROCM_7_0
// Headers that may be of several releases get what each of them refuses.
// RUN: %{check}=fixed,all -DUNCLEAR
// RUN: %lint %opt-target=gfx90a -DUNCLEAR %s 2>&1 | FileCheck %s --check-prefix=UNCLEAR
// UNCLEAR: warning: {{.*}}, but a 128x128 tile takes 4 waves
// UNCLEAR: note: {{.*}}; each release that this CK may be finds fault with the set, and in one of them CK does not compile this for gfx90a

// `fit` has the same policy as `check`.
// DEFINE: %{fit} = tilelint fit %s --target=gfx90a --problem "C=64 K=64 input=8x8 filter=1"
// RUN: %{fit} -- -I%inputs -DUNCLEAR | FileCheck %s --check-prefix=FIT
// FIT: fits: Xdl_CShuffle_V3 128x128x16

// RUN: tilelint show %s:%(line+24) -- -I%inputs -DUNCLEAR | FileCheck %s --check-prefix=SHOW
// SHOW:      In CK 2024 to 2025, as its headers show:
// SHOW-NEXT:   derived repeat count{{ +}}not known: none, or NXdlPerWave
// SHOW-NEXT:   32x32 on waves of 32{{ +}}no kernel
// SHOW-NEXT:   launch bound{{ +}}256 threads
// SHOW-NEXT:   a kernel that exceeds LDS{{ +}}fails the build

#include "ck-rows.hpp"

#if defined(UNCLEAR) || defined(ROCM_7_0)
namespace ck { struct f8_ocp_t {}; }
#endif
#ifdef ROCM_7_0
namespace ck::tensor_operation::device { struct BaseInvoker; bool is_NGCHW_GKCYX_NGKHW(); }
#endif

using WithD = XdlV3<2, NHWGC, GKYXC, ck::Tuple<NHWGK>, NHWGK, F16, F16, float, F16,
                    ck::Tuple<F16>, // old-warning {{takes no D tensors}}
                    F16, Pass, Pass, ck::tensor_operation::element_wise::Bilinear, Spec::Default,
                    GemmSpecialization::MNKPadding, 256, AFTER_BLOCK>;

using Shallow = XdlV3<V3_FRONT, 256, 128, 128, 16, // new-warning {{must be a multiple of}}
                      8, 8, 32, 32, 2, 2, S<2, 128, 1>, COPY, S<2, 128, 1>, COPY, OUTPUT>;

using Zero = Xdl<FRONT, 0, AFTER_BLOCK>; // all-warning {{BlockSize is 0, but it must be between 1 and 32768}}

// m-warning@+3 {{MXdlPerWave is 2, but it is overruled: CK derives 4}}
// n-warning@+2 {{NXdlPerWave is 2, but it is overruled: CK derives 4}}
// fixed-warning@+1 {{but a 128x128 tile takes 4 waves}}
using Half = Xdl<FRONT, 128, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 32, 1>, COPY, S<4, 32, 1>, COPY, 1, 1, S<1, 16, 1, 8>, 4>;
