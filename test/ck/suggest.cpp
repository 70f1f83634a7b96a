#include "ck-rows.hpp"
using Op = Xdl<FRONT, 256, AFTER_BLOCK>;

// RUN: tilelint suggest %s:2 --set NPerBlock=64 -- -I%inputs | FileCheck %s --check-prefix=NARROW
// NARROW: suggest.cpp:2: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle
// NARROW-NEXT: NPerBlock 128 -> 64
// NARROW-NEXT: NXdlPerWave 2 -> 1
// NARROW-NEXT: On gfx942, a thread has 32 accumulators, and LDS holds 5 of these blocks (12384 bytes each).
// NARROW-EMPTY:
// NARROW-NEXT: Or, to keep NXdlPerWave 2:

// RUN: tilelint suggest %s:2:12: --set nperblock=64 --keep NXdlPerWave MXdlPerWave,MPerBlock -- -I%inputs 2>&1 | FileCheck %s --check-prefix=KEEP --implicit-check-not='XdlPerWave 2 ->'
// KEEP: NPerBlock 128 -> 64

// RUN: tilelint suggest %s:2 --set LoopSched=Interwave -- -I%inputs | FileCheck %s --check-prefix=FREE
// FREE: LoopSched default -> Interwave
// FREE-NEXT: Nothing else has to change.

// RUN: not tilelint suggest %s:2 --set BlockSize=384 -- -I%inputs | FileCheck %s --check-prefix=CONFLICT
// CONFLICT: No legal DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle has BlockSize 384. These rules are in conflict:
// CONFLICT: tilelint-ck-launch-bound: A block has no more threads than its kernel is compiled for.

// RUN: not tilelint suggest %s:2 --set NPerBlok=64 -- -I%inputs 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: has no parameter 'NPerBlok'; did you mean 'NPerBlock'?

// What is proposed from scratch is C++ that the plugin accepts.
// RUN: tilelint suggest --type bf16 --target gfx942 --tile 128x64x32 > %t.cpp
// RUN: tilelint suggest --type int8 --target gfx1201 --tile 64x64x64 | sed s/Conv\\\([0-9]\\\)/Rdna\\1/ > %t.rdna.cpp
// RUN: FileCheck %s --check-prefix=SCRATCH < %t.cpp
// RUN: %lint -Werror -DCK_2026 -include ck.hpp %opt-target=gfx942 %t.cpp
// RUN: %lint -Werror -DCK_2026 -include ck.hpp %opt-target=gfx1201 %t.rdna.cpp
// SCRATCH: using Conv1 = ck::tensor_operation::device::DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3<
// SCRATCH: ck::bhalf_t, // ADataType
// SCRATCH: 256, // BlockSize
// SCRATCH-NEXT: 128, // MPerBlock
// SCRATCH-NEXT: 64, // NPerBlock
// SCRATCH-NEXT: 32, // KPerBlock

// RUN: tilelint suggest --type f8 --target gfx942 --tile 128x128x64 | FileCheck %s --check-prefix=F8 --implicit-check-not=V3
// F8: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<
// RUN: not tilelint suggest --type f32 --target gfx90a --tile 256x256x128 | FileCheck %s --check-prefix=TOO-LARGE
// TOO-LARGE: tilelint-ck-lds-size
// RUN: not tilelint suggest --type f16 --tile 128x128 2>&1 | FileCheck %s --check-prefix=TILE
// TILE: --tile takes three sizes
