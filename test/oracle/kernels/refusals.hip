// RUN: %run-on gfx942 intrinsic assembly undefined traps endless bounded:128 absent \
// RUN:   | FileCheck %s --match-full-lines
// RUN: tilelint-oracle-run %t.bc gfx1100 traps | FileCheck %s --check-prefix=GPU
// RUN: tilelint-oracle-run %s gfx942 traps | FileCheck %s --check-prefix=FILE
// GPU: launch: the code is for gfx942, not gfx1100 (kernel traps)
// FILE: launch: cannot read {{.*}}refusals.hip: {{.*}} (kernel traps)

// What is unsupported matters only when it runs.
// CHECK: intrinsic: 1 unsupported: llvm.amdgcn.s.getpc (kernel intrinsic)
KERNEL(intrinsic) {
  *Out = 1;
  *Out = AMD(s_getpc)();
}

// CHECK: assembly: unsupported: asm v_add_f32 $0, $1, $1 clamp (kernel assembly)
KERNEL(assembly) { asm("v_add_f32 %0, %1, %1 clamp" : "=v"(*Out) : "v"(1)); }

DEVICE int elsewhere(float);
// CHECK: undefined: undefined: elsewhere(float) (kernel undefined)
KERNEL(undefined) { *Out = elsewhere(1); }

// CHECK: traps: fault: trap (kernel traps)
KERNEL(traps) { __builtin_trap(); }

DEVICE int descend(int X) { return X ? descend(X) + 1 : 0; }
// CHECK: endless: fault: the stack overflows (kernel endless)
KERNEL(endless) { *Out = descend(1); }

// CHECK: bounded: launch: invalid configuration: a block of 128 threads exceeds the bound of 64 (kernel bounded)
KERNEL(bounded) __attribute__((amdgpu_flat_work_group_size(1, 64)));
KERNEL(bounded) {}

// CHECK: absent: launch: the device pass has no such kernel (kernel absent)
