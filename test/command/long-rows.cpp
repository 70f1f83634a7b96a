// A long row is shown once, as a window around the argument.
// RUN: %status 1 tilelint check %s -- -I%inputs > %t.out
// RUN: FileCheck %s < %t.out
// RUN: not grep -E '^ +[0-9]* \| .{115}' %t.out
#include "ck-rows.hpp"
using Op = Xdl<2,            NHWGC,            GKYXC,            None,            NHWGK,            TYPES,            OPERATIONS,            1,            192,            128,            128,            32,            8,            8,            32,            32,            2,            2,            BACK>;
// CHECK:      :[[#@LINE-1]]:{{[0-9]+}}: warning: BlockSize is 192, {{.*}} [tilelint-ck-block-size]
// CHECK-NEXT: | {{ *}}...{{.*}}192,{{.*}}...
// CHECK-NEXT: ^~~
// CHECK-NEXT: 256
// CHECK-NEXT: {{^}}  note: each wave covers
// CHECK-NOT:  |
// CHECK:      1 file: 1 checked, 1 found
