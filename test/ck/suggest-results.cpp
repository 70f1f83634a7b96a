// With no target, a suggestion gives wrong results on no GPU. Here gfx950 would pad the tiles by
// itself, and the others would not.
// RUN: tilelint suggest %s --set KPerBlock=48 -- -I%inputs -DCK_2026 | FileCheck %s
// CHECK: ABlockLdsExtraM 0 -> 1
// CHECK: BBlockLdsExtraN 0 -> 1

#include "ck-gemm.hpp"
#include "ck-rows.hpp"
using Row = ck::tensor_layout::gemm::RowMajor;
using Col = ck::tensor_layout::gemm::ColumnMajor;
#define UNPADDED S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 0
using Gemm = DeviceGemm_Xdl_CShuffleV3<Row, Col, Row, F16, F16, F16, float, F16, Pass, Pass, Pass, GemmSpecialization::Default,
    256, 128, 128, 32, 8, 8, 32, 32, 2, 2, UNPADDED, UNPADDED, OUTPUT>;
