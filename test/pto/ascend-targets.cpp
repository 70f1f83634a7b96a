// The option chooses the targets, else the build's macros. With neither, only
// what both refuse is reported.
// DEFINE: %{check} = %lint -Xclang -verify-ignore-unexpected=note %s -Xclang
// RUN: %{check} -verify=both
// RUN: %{check} -verify=both,a2a3 %opt-target=a2a3
// RUN: %{check} -verify=both,a5 %opt-target=a5
// RUN: %{check} -verify=both,a2a3,a5 %opt-target=a2a3,a5
// RUN: %{check} -verify=both %opt-target=gfx942
// RUN: %{check} -verify=both,a2a3 -D__NPU_ARCH__=2201
// RUN: %{check} -verify=both,a5 -D__NPU_ARCH__=3510
// RUN: %{check} -verify=both,a5 -DPTO_NPU_ARCH_A5
// RUN: %{check} -verify=both,a2a3 -DPTO_NPU_ARCH_A5 %opt-target=a2a3
// RUN: %lint -Werror -D__NPU_ARCH__=3113 %s
// RUN: %lint %s 2>&1 | FileCheck %s

#include "pto-ascend.h"
using namespace pto;

void kernel(Vec<signed char, 16, 32> &Bytes, Vec<double, 16, 32> &Doubles, Vec<float, 16, 24> &F) {
  TADD(Bytes, Bytes, Bytes); // a2a3-warning {{TADD operand 'dst' has element type S8 (signed char), but A2/A3 allows FP32, FP16, S32 or S16 [tilelint-pto-dtype]}}
  TADD(Doubles, Doubles, Doubles); // both-warning {{TADD operand 'dst' has element type FP64}}
  // CHECK: warning: TADD operand 'dst' has element type FP64 (double), but A2/A3 allows
  // CHECK: note: also, TADD operand 'dst' has element type FP64 (double), but A5 allows

  // The specification would refuse 24 columns.
  TADD(F, F, F);

  Mat<float, 16, 16> Staged;
  GlobalTensor<float, Shape<1, 2, 1, 16, 8>, Stride<>, Layout::NZ> Memory;
  TSTORE(Memory, Staged); // a5-warning {{TSTORE operand 'src' is a Mat tile, but A5 allows Vec or Acc [tilelint-pto-location]}}

  Vec<unsigned, 16, 256> Bins;
  THISTOGRAM(Bins, Bins, Vec<unsigned char, 3, 256>()); // a2a3-warning {{THISTOGRAM does not exist on A2/A3 [tilelint-pto-unavailable]}}
}
