#include "ck-gemm.hpp"
#include "ck-rows.hpp"
using Row = ck::tensor_layout::gemm::RowMajor;
using Col = ck::tensor_layout::gemm::ColumnMajor;
#define HALVES Row, Col, Row, F16, F16, F16, float, F16, Pass, Pass, Pass, GemmSpecialization::Default
#define ACROSS S<1, 4, 16, 4>, S<0, 3, 1, 2>, S<0, 2, 1, 3>, 2, 8, 2, true
using Plain = DeviceGemm_Xdl_CShuffle<HALVES, 1, 256, AFTER_BLOCK>;
using Universal = DeviceGemm_Xdl_CShuffleV3<HALVES, 256, AFTER_BLOCK>;
using Weight = DeviceGroupedConvBwdWeight_Xdl_CShuffle<2, NHWGC, GKYXC, NHWGK, F16, F16, F16, float, Pass, Pass, Pass,
    ConvolutionBackwardWeightSpecialization::Default, 256, 128, 128, 4, 8, 32, 32, 2, 2, ACROSS, ACROSS, OUTPUT>;
using Forward = Xdl<FRONT, 256, AFTER_BLOCK>;

// DEFINE: %{fit} = tilelint fit %s --extra-arg=-I%inputs --extra-arg=-DCK_2026

// RUN: not %{fit} --problem 'M=256 N=128 K=72' | FileCheck %s --check-prefix=RAGGED
// RAGGED:      problem: M=256 N=128 K=72
// RAGGED-NEXT: :7:{{.*}}: does not fit: Gemm_Xdl_CShuffle 128x128x32 half_t RowMajor ColumnMajor Default
// RAGGED-NEXT:   K is 72, but with GemmSpec (Default), KPerBlock (32) must divide it; CK does not check this
// RAGGED:      :8:{{.*}}: does not fit: Gemm_Xdl_CShuffleV3
// RAGGED:        it would fit with GemmSpec=KPadding
// RAGGED:        the problem is a GEMM, and this is a backward-weight convolution
// RAGGED:        the problem is a GEMM, and this is a forward convolution
// RAGGED:      0 of 4 instances can run this problem

// RUN: %{fit} --problem 'M=7 N=128 K=128 KBatch=2' --target=gfx942 | FileCheck %s --check-prefix=SPLIT
// SPLIT:      problem: M=7 N=128 K=128 split_k=2
// SPLIT-NEXT: :8:{{.*}}: fits:
// SPLIT:        split_k is 2, but this template does not split K

// RUN: %{fit} --problem 'MIOpenDriver convfp16 -n 8 -c 64 -H 7 -W 7 -k 64 -y 1 -x 1 -F 4' | FileCheck %s --check-prefix=WEIGHT
// WEIGHT:      direction=bwd_weight
// WEIGHT-NEXT: :9:{{.*}}: fits: GroupedConvBwdWeight_Xdl_CShuffle
// WEIGHT:      1 of 4 instances
// RUN: %{fit} --problem 'MIOpenDriver convfp16 -n 8 -c 64 -H 7 -W 7 -k 64 -y 1 -x 1' | FileCheck %s --check-prefix=ANY
// ANY: 2 of 4 instances
