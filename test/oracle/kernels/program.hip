// A whole HIP program, built as the README says.
// RUN: hip="clang++ -x hip -std=c++17 --offload-arch=gfx942 -nogpulib -nogpuinc -fdeclspec -O0 -c %s \
// RUN:   -isystem %root/lib/fallback/hip -include %root/lib/fallback/hip-prelude.h -include %S/../HipDevice.h"
// RUN: $hip --cuda-device-only -emit-llvm -o %t.bc
// RUN: $hip --cuda-host-only -fhip-new-launch-api -fuse-cuid=none -o %t.o
// RUN: clang++ %t.o -Wl,--defsym=__hip_fatbin=0 -L%build/lib -Wl,-rpath,%build/lib -ltilelint_oracle -o %t
// RUN: %t %t.bc | FileCheck %s --match-full-lines

#include "../Oracle.h"

struct Arguments {
  float *Sums;
  __half Factor;
};

template <int Width> __global__ void sumRows(Arguments A) {
  extern __shared__ float Parts[];
  unsigned Thread = threadIdx.y * blockDim.x + threadIdx.x;
  float Sum = __hmul(A.Factor, __half(threadIdx.x));
  for (int Bit = 1; Bit < Width; Bit *= 2)
    Sum += __shfl_xor(Sum, Bit);
  Parts[Thread] = Sum;
  if (__syncthreads_and(Sum > 0) && __lane_id() == 0)
    atomicAdd(&A.Sums[blockIdx.y], Parts[127 - Thread] * gridDim.y + expf(0));
  assert(blockIdx.y < 2);
}

int main(int, char **Words) {
  tilelint::oracle::load(Words[1], "gfx942");
  float *Sums;
  hipMalloc(&Sums, 3 * sizeof(float));
  hipMemset(Sums, 0, 3 * sizeof(float));

  // CHECK: hipSuccess: 962 962 0, 0 races
  sumRows<16><<<dim3(1, 2), dim3(16, 8), 512>>>({Sums, 2});
  printf("%s: %g %g %g, %d races\n", hipGetErrorString(hipGetLastError()), Sums[0], Sums[1], Sums[2],
         int(tilelint::oracle::events().LdsRaces));

  // CHECK: fault: assertion failed: blockIdx.y < 2 (kernel sumRows)
  sumRows<16><<<dim3(1, 3), dim3(16, 8), 512>>>({Sums, 2});
  puts(hipGetErrorString(hipGetLastError()));
  hipFree(Sums);
}
