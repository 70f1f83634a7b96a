// RUN: tilelint show %s:16 --target=gfx90a -- -I%inputs | FileCheck %s --check-prefix=ONE --implicit-check-not=Wmma
// RUN: tilelint show %s -- -I%inputs | FileCheck %s --check-prefix=ALL
// RUN: not tilelint show %s:2 -- -I%inputs 2>&1 | FileCheck %s --check-prefix=NONE

// NONE: line 2 of '{{.*}}' is in no CK instance that tilelint has rules for; try line 15, 28
// ALL: show.cpp:15: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle
// ALL: show.cpp:28: DeviceGroupedConvFwdMultipleD_Wmma_CShuffle
// ALL: ALayout depends on a template parameter
// ALL: K1 8
// ALL: On gfx11, with CK 2024:
// ALL: KPack 16

#include "ck-rows.hpp"

using Op = Xdl<FRONT,
               256, AFTER_BLOCK>;
// ONE: show.cpp:15: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle
// ONE-NEXT: NDimSpatial 2
// ONE: BlockSize 256
// ONE: ABlockTransferThreadClusterLengths_AK0_M_AK1 <4, 64, 1>
// ONE: AComputeDataType half_t (default)
// ONE: On gfx90a, with CK 2024:
// ONE-NEXT: waves 2 x 2 of 64 threads, each 2 x 2 instructions of 32x32
// ONE-NEXT: KPack 8
// ONE-NEXT: LDS bytes 16480 of 65536

template <class A>
using Row = Wmma<FRONT_WITH(A), 128, 64, 64, 32, 8, 16, 16, 2, 2, WMMA_BACK>;
