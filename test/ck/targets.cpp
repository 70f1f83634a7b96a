// Where the target comes from, and what is reported for which.
// DEFINE: %{check} = %verify -DCK_2026 -Xclang -verify-ignore-unexpected=note -Xclang -verify
// DEFINE: %{hip} = -x hip -nogpulib -nogpuinc
// RUN: %{check}=all %s
// RUN: %{check}=all %opt-target=gfx1250 %s
// RUN: %{check}=all,lds,table,no-wmma,no-direct %opt-target=gfx90a %s
// RUN: %{check}=all,no-wmma %opt-target=gfx950 %s
// RUN: %{check}=all,lds %opt-target=gfx950,gfx1100 %s
// RUN: %{check}=all,lds,k1 %opt-target=gfx950,gfx1201 %s
// One device pass does not show that no target fits.
// RUN: %{check}=all,lds,table %{hip} --cuda-device-only --offload-arch=gfx90a %s
// RUN: %if !llvm-19 %{ %{check}=all,pass950 %{hip} --cuda-device-only --offload-arch=gfx950:xnack- %s %}
// RUN: %{check}=all,lds,k1 %{hip} --cuda-device-only --offload-arch=gfx1201 %s
// RUN: %{check}=all %{hip} --cuda-host-only --offload-arch=gfx90a %s

#include "ck-rows.hpp"

using Everywhere = Xdl<FRONT, 256, 128, 128, 36, 8, 8, 32, 32, 2, 2, BACK>; // all-warning {{KPerBlock is 36}}

using NeedsRdna = Wmma<FRONT, 128, 64, 64, 32, 8, 16, 16, 2, 2, WMMA_BACK>; // no-wmma-warning {{, as it runs only on gfx11, gfx12}}
using NotOnGfx12 = Wmma<FRONT, 128, 64, 64, 128, 32, 16, 16, 2, 2, WMMA_BACK>; // no-wmma-warning {{tilelint-ck-target}} k1-warning {{tilelint-ck-wmma-k1}}

using NeedsLds = Xdl<FRONT, 256, 128, 128, 128, 8, 8, 32, 32, 2, 2, BACK>; // lds-warning {{tilelint-ck-lds-size}}

using Direct = XdlV3<V3_FRONT, 256, AFTER_BLOCK, ck::BlockGemmPipelineScheduler::Intrawave,
                     ck::BlockGemmPipelineVersion::v1, F16, F16, true>; // no-direct-warning {{directly into LDS only on gfx950 [}}

// Only a device pass knows this argument.
#if defined(__gfx950__)
constexpr int Depth = 24;
#else
constexpr int Depth = 32;
#endif
using Conditional = Xdl<FRONT, 256, 128, 128, Depth, 8, 8, 32, 32, 2, 2, BACK>; // pass950-warning {{KPerBlock is 24}}

constexpr int waveSize() {
#if defined(__gfx1100__) || defined(__gfx1201__)
  return 32;
#else
  return 64;
#endif
}
#if !defined(__HIP_DEVICE_COMPILE__)
using PerWave = Xdl<FRONT, 8 * waveSize(), AFTER_BLOCK>;
#endif

// A row does not compile for the GPU of the pass, whatever its layouts.
template <class A>
using ForGfx950 = Xdl<FRONT_WITH(A), 256, 128, 128, 128, 8, 8, 32, 32, 2, 2, BACK>; // table-warning {{tilelint-ck-lds-size}}
