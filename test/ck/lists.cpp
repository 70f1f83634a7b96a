// A row of a list need not run on the build's GPUs. One that stands alone must.
// RUN: %verify -DCK_2026 %opt-target=gfx90a,gfx942 -fno-diagnostics-fixit-info -Xclang -verify-ignore-unexpected=note %s
// RUN: cp %s %t.cpp && %status 1 tilelint check --fix --target=gfx90a,gfx942 %t.cpp -- -DCK_2026 -I%inputs \
// RUN:   | FileCheck %s
// RUN: diff %s %t.cpp
// RUN: tilelint show --target=gfx90a %s:17 -- -DCK_2026 -I%inputs | FileCheck %s --check-prefix=SHOW
// SHOW: It does not run on gfx90a, only on gfx950. In a list that is normal

#include "ck-rows.hpp"

#define DIRECT ck::BlockGemmPipelineScheduler::Intrawave, ck::BlockGemmPipelineVersion::v1, F16, F16
using Aliased = Wmma<FRONT, 128, 64, 64, 32, 8, 16, 16, 2, 2, WMMA_BACK>;
using Instances = List<
    Aliased,
    Xdl<FRONT, 256, AFTER_BLOCK>,
    Wmma<FRONT, 128, 64, 64, 64, 8, 16, 16, 2, 2, WMMA_BACK>,
    XdlV3<V3_FRONT, 256, AFTER_BLOCK, DIRECT, true>>;

using Alone = XdlV3<V3_FRONT, 256, AFTER_BLOCK, DIRECT, true>; // expected-warning {{DirectLoad is true}}
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: DirectLoad is true
// CHECK: note: to repair it, change DirectLoad true -> false, and check that it is not meant for gfx950

using Misplaced = Wmma<FRONT, 128, 64, 64, 16, 8, 16, 16, 2, 2, WMMA_BACK>; // expected-warning {{has no kernel for}}
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: DeviceGroupedConvFwdMultipleD_Wmma_CShuffle has no kernel for gfx942, gfx90a
// CHECK: note: the nearest templates that run there: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle,
// CHECK: left 1: the fix is not safe; its note says what to check
// CHECK: left 1: there is no edit to apply
