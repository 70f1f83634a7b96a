// RUN: %run-on gfx942 integers:8 packed:4 buffered:4 relay:1:3 waits:64:2 | FileCheck %s --match-full-lines

// CHECK: integers: 4 -3 2 8 1
KERNEL(integers) {
  put(Out, 0, 0, 0, 0, 0);
  __hip_atomic_fetch_max(Out, thread() - 3, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  __hip_atomic_fetch_min(Out + 1, thread() - 3, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  AMD(atomic_inc32)((unsigned *)Out + 2, 2, __ATOMIC_RELAXED, "agent");
  for (int Old = 0; !__atomic_compare_exchange_n(Out + 3, &Old, Old + 1, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);) {
  }
  add(Out + 4, __sync_bool_compare_and_swap(Out + 3, 8, 8) && !thread());
}

// 4 and 8, as halves and as bf16.
// CHECK: packed: 0x48004400 0x41004080
KERNEL(packed) {
  put(Out, 0, 0);
  AMD(global_atomic_fadd_v2f16)((Vector<Half, 2> *)Out, Vector<Half, 2>{1, 2});
  AMD(global_atomic_fadd_v2bf16)((Vector<short, 2> *)Out + 1, Vector<short, 2>{0x3F80, 0x4000});
}

DEVICE double maximum(double, Vector<int, 4>, int, int, int) __asm("llvm.amdgcn.raw.buffer.atomic.fmax.f64");

// The last lane is out of range.
// CHECK: buffered: 0 0x40000000
KERNEL(buffered) {
  put(Out, 0, 0);
  maximum(thread(), Vector<int, 4>{int(long(Out)), int(long(Out) >> 32), 8, 0}, thread() / 3 * 8, 0, 0);
}

DEVICE void waitFor(int *Flag, int Value) {
  if (thread() == 0)
    while (__atomic_load_n(Flag, __ATOMIC_RELAXED) != Value) {
    }
  AMD(s_barrier)();
}

// CHECK: relay: 2
KERNEL(relay) {
  waitFor(Out, group() - 1);
  *Out = group();
}

// CHECK: waits: unsupported: workgroup 0,0,0 waits for a later workgroup {{.*}} (kernel waits)
KERNEL(waits) {
  if (group() == 0)
    waitFor(Out, 1);
  *Out = 1;
}
