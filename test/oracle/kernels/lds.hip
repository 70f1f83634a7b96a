// RUN: %run-on gfx942 synced:128 racy:128 overrun:4 counter:128 dynamic:4:1:16 dynamic:4:1:12 \
// RUN:   dynamic:4:1:70000 apart:192 late:128 | FileCheck %s --match-full-lines

template <bool Waits> DEVICE void reverse(int *Out) {
  SHARED int Tile[128];
  Tile[thread()] = thread();
  if (Waits)
    AMD(s_barrier)();
  total(Out, Tile[127 - thread()] == 127 - thread());
}

// CHECK: synced: 128
KERNEL(synced) { reverse<true>(Out); }
// CHECK: racy: 128 LdsRaces=128
KERNEL(racy) { reverse<false>(Out); }

// CHECK: overrun: -1 0 1 2 LdsOutOfBounds=1 LdsUnwritten=1
KERNEL(overrun) {
  SHARED int Tile[4];
  Tile[thread() + 1] = thread();
  Out[thread()] = Tile[thread()];
}

// Atomics do not race with each other.
// CHECK: counter: 128
KERNEL(counter) {
  SHARED int Count;
  Count = 0;
  AMD(s_barrier)();
  add(&Count, 1);
  asm volatile("s_waitcnt lgkmcnt(0)\n s_barrier");
  *Out = Count;
}

// CHECK: dynamic: 13 12 11 10
// CHECK: dynamic: 0 12 11 10 LdsOutOfBounds=2
// CHECK: dynamic: launch: too much LDS: 70000 bytes, and gfx942 has 65536 (kernel dynamic)
KERNEL(dynamic) {
  extern SHARED int First[], Second[];
  First[thread()] = 10 + thread();
  Out[thread()] = Second[3 - thread()];
}

// One wave produces, one consumes, and one ends at once.
// CHECK: apart: 0 63 126
KERNEL(apart) {
  SHARED int Tile[2][64];
  for (int Step = 0; Step < 3 && thread() < 64; ++Step) {
    Tile[Step % 2][thread()] = Step * thread();
    AMD(s_barrier)();
  }
  for (int Step = 0; Step < 3 && thread() / 64 == 1; ++Step) {
    AMD(s_barrier)();
    Out[Step] = Tile[Step % 2][thread() % 64];
  }
}

// CHECK: late: 1 unsupported: waves reach different barriers after a write to global memory (kernel late)
KERNEL(late) {
  *Out = 1;
  if (thread() < 64)
    AMD(s_barrier)();
}
