// DEFINE: %{fit} = tilelint fit %s
// DEFINE: %{flags} = -- -std=c++17 -I%inputs

// RUN: %{fit} --problem 'N=32 C=3 K=64 input=224x224 filter=7x7 stride=2 pad=3' %{flags} \
// RUN:   | FileCheck %s --match-full-lines
// RUN: not %{fit} %{flags} 2>&1 | FileCheck %s --check-prefix=USAGE
// USAGE: give a problem, as in --problem

// RUN: not %{fit} --format=json --problem 'MIOpenDriver convfp16 -n 8 -c 64 -H 7 -W 7 -k 64 -y 1 -x 1 -F 1' \
// RUN:   --problem 'C=8 K=8 W=9 X=1 type=f32' %{flags} | FileCheck %s --check-prefix=JSON
// JSON: {"problem":"G=1 N=8 C=64 K=64 input=7x7 filter=1x1 output=7x7 type=half_t","file":"{{.*}}fit.cpp","line":{{[0-9]+}},"column":14,"template":"{{.*}}Xdl_CShuffle",{{.*}}"fits":true,"rank":{{[1-9]}},"findings":[]}
// JSON-DAG: "fits":false,"findings":[{"rule":"tilelint-ck-problem-pipeline-depth",{{.*}}"assumed":{"NDimSpatial":"2",{{.*}}"repair":{"BlkGemmPipelineVer":"ck::BlockGemmPipelineVersion::v1"}}
// JSON-DAG: "fits":null
// JSON: "fits":false,"findings":[{"rule":"tilelint-ck-problem-rank",{{.*}}"repair":null}

// RUN: not %{fit} --problem 'C=8 K=8 H=9 W=9' %{flags} 2>&1 | FileCheck %s --check-prefix=SIZES
// SIZES: --problem: the filter's size is missing
// RUN: not tilelint fit %inputs/ck.hpp --problem 'C=8 K=8 W=9 X=1' -- -std=c++17 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: ck.hpp has no CK instance that tilelint has rules for

#include "ck-rows.hpp"

#define SCALAR(Width) S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, Width, 8, 1

// CHECK: problem: G=1 N=32 C=3 K=64 input=224x224 filter=7x7 stride=2x2 pad=3x3 output=112x112
using Thin = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, SCALAR(1), SCALAR(1), OUTPUT>;
// CHECK-NEXT: {{.*}}fit.cpp:[[#@LINE-1]]:14: fits: Xdl_CShuffle 128x128x32 half_t NHWGC Default
// CHECK-NEXT:   54% padding, vectors 1/1/8, pipeline Default, in Thin

template <int Width>
using Open = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, SCALAR(Width), SCALAR(1), OUTPUT>;
// CHECK-NEXT: {{.*}}fit.cpp:[[#@LINE-1]]:{{[0-9]+}}: may fit: Xdl_CShuffle 128x128x32 half_t NHWGC Default
// CHECK-NEXT:   pipeline Default, in Open

using Odd = Xdl<FRONT, 192, 128, 128, 32, 8, 8, 32, 32, 2, 2, SCALAR(1), SCALAR(1), OUTPUT>;
// CHECK-NEXT: {{.*}}fit.cpp:[[#@LINE-1]]:{{[0-9]+}}: does not fit: {{.*}}
// CHECK-NEXT:   BlockSize is 192, but {{.*}} [tilelint-ck-block-size]
// CHECK:        it would fit with BlockSize=256

// A list as CK writes them, which nothing in this file uses.
template <int Rank, class A, class B, class E, Spec Kind>
using Instances = List<
    XdlV3<Rank, A, B, None, E, TYPES, Pass, Pass, Pass, Kind, GemmSpecialization::MNKPadding, 256, AFTER_BLOCK,
          ck::BlockGemmPipelineScheduler::Intrawave, ck::BlockGemmPipelineVersion::v3>>;
// CHECK-NEXT: {{.*}}fit.cpp:[[#@LINE-2]]:{{[0-9]+}}: does not fit: Xdl_CShuffle_V3 128x128x32 half_t
// CHECK-NEXT:   C is 3, but ABlockTransferSrcScalarPerVector (8) must divide it [tilelint-ck-problem-source-vector]
// CHECK-NEXT:     set ABlockTransferSrcScalarPerVector to 1, or pad C to 8
// CHECK:        it would fit with ABlockTransferSrcScalarPerVector=1 BBlockTransferSrcScalarPerVector=1
// CHECK-NEXT: note: where a list leaves them open, this assumes NDimSpatial=2 ALayout=NHWGC BLayout=GKYXC ELayout=NHWGK ConvForwardSpecialization=Default
// CHECK-NEXT: 1 of 4 instances can run this problem; 1 more may, depending on unknown arguments
