// The GEMMs and the backward convolutions, in the compiler, clang-tidy and the command.
// RUN: %verify -DCK_2026 -Xclang -verify-ignore-unexpected=note %s
// RUN: not %tidy --config="{WarningsAsErrors: tilelint-*}" --checks='-*,tilelint-*' %s -- -std=c++20 -DCK_2026 -I%inputs | FileCheck %s --check-prefix=TIDY
// TIDY: BlockSize is 384, {{.*}} [tilelint-ck-launch-bound
// RUN: cp %s %t.cpp && tilelint check --fix %t.cpp -- -DCK_2026 -I%inputs || true
// RUN: FileCheck %s --check-prefix=FIXED < %t.cpp
// RUN: tilelint check %t.cpp -- -DCK_2026 -I%inputs 2>&1 | FileCheck %s --check-prefix=CLEAN
// CLEAN: 1 file: 13 checked, 0 found, 0 skipped

#include "ck-gemm.hpp"
#include "ck-rows.hpp"

using Row = ck::tensor_layout::gemm::RowMajor;
using Col = ck::tensor_layout::gemm::ColumnMajor;
using F8 = ck::f8_t;
#define NO_OPERATIONS Pass, Pass, Pass, GemmSpecialization::Default
#define HALVES(B) Row, B, Row, F16, F16, F16, float, F16, NO_OPERATIONS

using Legal = DeviceGemm_Xdl_CShuffleV3<HALVES(Col), 256, AFTER_BLOCK>;

// It compiles, and cannot be launched.
// expected-warning@+1 {{BlockSize is 384, but CK's kernels are compiled for at most 256 threads}}
using Large = DeviceGemm_Xdl_CShuffle<HALVES(Col), 1, 384, 384, 128, 32, 8, 8, 32, 32, 4, 2, S<4, 96, 1>, COPY, S<4, 64, 1>, COPY, 1, 1, S<1, 48, 1, 8>, 8>;

// Unlike the forward convolutions, a GEMM derives the repeats along N.
// expected-warning@+1 {{NXdlPerWave is 4, but it is overruled: CK derives 2}}
using Derived = DeviceGemm_Xdl_CShuffleV3<HALVES(Col), 256, 128, 128, 32, 8, 8, 32, 32, 2, 4, BACK>;
// FIXED: {{^}}using Derived = {{.*}} 32, 32, 2, 2, BACK>;

// expected-warning@+1 {{BBlockTransferSrcVectorDim is 2, but with BLayout (RowMajor), B is contiguous along dimension 1}}
using Across = DeviceGemm_Xdl_CShuffleV3<HALVES(Row), 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 64, 1>, COPY, S<4, 64, 1>, S<0, 2, 1>, S<0, 2, 1>, 2, 2, 8, 1, OUTPUT>;
// FIXED: {{^}}using Across = {{.*}} S<0, 2, 1>, 1, 2, 8, 1, OUTPUT>;

// The compute type follows that of the output, and the LDS vectors of pk_i4_t count values.
using Packed = DeviceGemm_Xdl_CShuffleV3<Row, Col, Row, F16, ck::pk_i4_t, F16, float, F16, NO_OPERATIONS, 256, 128, 128, 64, 8, 32, 32, 32, 2, 2,
    S<8, 32, 1>, COPY, S<2, 128, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 32, 32, 0, OUTPUT>;

#define TWO_SCALES Row, Col, ck::Tuple<Row, Col>, Row, F16, F16, ck::Tuple<float, float>, F16, float, float, Pass, Pass, \
    ck::tensor_operation::element_wise::MultiplyMultiply, GemmSpecialization::Default, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2
// expected-warning@+1 {{CDEShuffleBlockTransferScalarPerVectors is <16, 16, 1>, but its first entry must divide a thread's 8 elements along N}}
using Wide = DeviceGemmMultiD_Xdl_CShuffle_V3<TWO_SCALES, S<4, 64, 1>, COPY, S<4, 64, 1>, COPY, 1, 1, S<1, 32, 1, 8>, S<16, 16, 1>>;
// FIXED: {{^}}using Wide = {{.*}} S<8, 8, 1>>;
// expected-warning@+1 {{must have 3 entries}}
using Short = DeviceGemmMultiD_Xdl_CShuffle_V3<TWO_SCALES, S<4, 64, 1>, COPY, S<4, 64, 1>, COPY, 1, 1, S<1, 32, 1, 8>, S<8>>;
// FIXED: {{^}}using Short = {{.*}} S<8, 8, 8>>;

// A preshuffled B has no cluster, whatever is written.
using Preshuffled = DeviceGemmMultiD_Xdl_CShuffle_V3_BPreshuffle<TWO_SCALES, S<4, 64, 1>, COPY, S<3, 700>, COPY, 1, 1, S<1, 32, 1, 8>, S<8, 8, 1>>;

template <class Type, int K, int K1, class Cluster = S<16, 16, 1>>
using MX = DeviceGemmMX_Xdl_CShuffleV3<Row, Col, Row, Type, ck::e8m0_bexp_t, Type, ck::e8m0_bexp_t, F16, float, F16, NO_OPERATIONS, 32,
    256, 128, 128, K, K1, K1, 16, 16, 4, 4, Cluster, S<1, 0, 2>, S<1, 0, 2>, 2, K1, K1, 1, Cluster, S<1, 0, 2>, S<1, 0, 2>, 2, K1, K1, 1, 2, 2, S<1, 32, 1, 8>, 8>;
using Fours = MX<ck::f4x2_pk_t, 128, 16, S<8, 32, 1>>;
using Sixes = MX<ck::f6_pk_t<_BitInt(6), 16>, 16, 1>;
// expected-warning@+1 {{KPerBlock is 128, but it must be a multiple of 256, as an MX GEMM takes its instructions in pairs}}
using Eights = MX<F8, 128, 16>;

// Backward weight copies with a dimension for the batch of K.
#define WEIGHTS 2, NHWGC, GKYXC, NHWGK, F16, F16, F16, float, Pass, Pass, Pass, ConvolutionBackwardWeightSpecialization::Default, \
    256, 128, 128, 4, 8, 32, 32, 2, 2
#define ACROSS S<0, 3, 1, 2>, S<0, 2, 1, 3>, 2, 8, 2, true
using Weight = DeviceGroupedConvBwdWeight_Xdl_CShuffle<WEIGHTS, S<1, 4, 16, 4>, ACROSS, S<1, 4, 16, 4>, ACROSS, OUTPUT>;
// expected-warning@+1 {{is <4, 16, 4>, but it must have 4 entries}}
using Flat = DeviceGroupedConvBwdWeight_Xdl_CShuffle<WEIGHTS, S<4, 16, 4>, ACROSS, S<1, 4, 16, 4>, ACROSS, OUTPUT>;
// FIXED: {{^}}using Flat = {{.*}}<WEIGHTS, S<1, 4, 16, 4>, ACROSS,
