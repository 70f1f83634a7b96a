// A template is known by its parameters, whose names may change between releases.
// RUN: %verify -DCK_SCALED_V3 -Xclang -verify-ignore-unexpected=note %s

#include "ck-gemm.hpp"
#include "ck-rows.hpp"

using Row = ck::tensor_layout::gemm::RowMajor;
using Col = ck::tensor_layout::gemm::ColumnMajor;

// The template of this name that has no scales does have such a pipeline.
using Scaled = DeviceGemm_Xdl_CShuffleV3<Row, Col, Row, F16, ck::pk_i4_t, F16, F16, float, F16, Pass, Pass, Pass, GemmSpecialization::Default,
    // expected-warning@+2 {{only v3 and v4 give each block of B its scale}}
    // expected-warning@+1 {{BlkGemmPipeSched is Interwave, but BlkGemmPipelineVer (v1) exists only for Intrawave}}
    256, 1, 128, AFTER_BLOCK, ck::BlockGemmPipelineScheduler::Interwave, ck::BlockGemmPipelineVersion::v1>;

// October 2024 calls this parameter MPerXdl.
#define ACROSS S<1, 4, 16, 4>, S<0, 3, 1, 2>, S<0, 2, 1, 3>, 2, 8, 2, true
using Weight = DeviceGroupedConvBwdWeight_Xdl_CShuffle<2, NHWGC, GKYXC, NHWGK, F16, F16, F16, float, Pass, Pass, Pass,
    // expected-warning@+1 {{it makes no XDL instruction with NPerXDL (32)}}
    ConvolutionBackwardWeightSpecialization::Default, 256, 128, 128, 4, 8, 24, 32, 2, 2, ACROSS, ACROSS, OUTPUT>;
