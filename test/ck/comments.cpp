// A comment that names another parameter shows that the list has shifted.
// RUN: not %lint %s 2>&1 | FileCheck %s --implicit-check-not=argument-comment

#include "ck-rows.hpp"

using Labelled = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<
    2, NHWGC, GKYXC, None, NHWGK, F16, F16, float, F16, None, F16, Pass, Pass, Pass, Spec::Default,
    GemmSpecialization::MNKPadding, // GemmSpecialization
    1,        // was BlockSize
    256,      // BlockSize
    128, 128, // MPerBlock
    32,       // MPerWmma
    8,        // BK1
// CHECK: :[[@LINE-1]]:5: warning: this argument is AK1, but its comment says BK1 [tilelint-ck-argument-comment]
// CHECK: :[[@LINE-2]]:18: note: if the argument is in the right place, correct the comment
    8,        // BK1
    32,       // MPerXdl
    32, 2, 2, S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1, S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1,
    1, 1, S<1, 32, 1, 8>, 8>;

// The prefetch depth is missing, and Clang rejects the list.
using Shifted = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<
    2, NHWGC, GKYXC, None, NHWGK, F16, F16, float, F16, None, F16, Pass, Pass, Pass, Spec::Default,
    GemmSpecialization::MNKPadding,
    256, // BlockSize
// CHECK: :[[@LINE-1]]:5: warning: this argument is NumGemmKPrefetchStage, but its comment says BlockSize [tilelint-ck-argument-comment]
// CHECK: note: the list has shifted: it has 1 argument too few before this one
    128, // MPerBlock
    128, // NPerBlock
    32, 8, 8, 32, 32, 2, 2, S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1, S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1,
    1, 1, S<1, 32, 1, 8>, 8>;
