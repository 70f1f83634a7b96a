// Clang 19 does not know gfx950.
// UNSUPPORTED: llvm-19
// RUN: %run-on gfx950 bounds:6 straddle:1 wild:2 direct:4 assembled:2 masked:2 halves:2 transposed \
// RUN:   | FileCheck %s --match-full-lines

DEVICE int Numbers[8] = {10, 11, 12, 13, 14, 15, 16, 17};
DEVICE Vector<int, 4> buffer(void *Start, int Bytes) {
  return {int(long(Start)), int(long(Start) >> 32), Bytes, 0};
}
using LdsPointer = __attribute__((address_space(3))) void *;
DEVICE Vector<int, 2> load(Vector<int, 4>, int, int, int) __asm("llvm.amdgcn.raw.buffer.load.v2i32");
DEVICE void loadToLds(Vector<int, 4>, LdsPointer, int, int, int, int, int) __asm("llvm.amdgcn.raw.buffer.load.lds");

// CHECK: bounds: 10 11 12 0 0
KERNEL(bounds) {
  int X = AMD(raw_buffer_load_b32)(AMD(make_buffer_rsrc)(Numbers, 0, 12, 0), 4 * thread(), 0, 0);
  AMD(raw_buffer_store_b32)(X, AMD(make_buffer_rsrc)(Out, 0, 20, 0), 4 * thread(), 0, 0);
}

// CHECK: straddle: 12 0 Straddles=1
KERNEL(straddle) {
  Vector<int, 2> X = load(buffer(Numbers, 12), 4, 4, 0);
  put(Out, X[0], X[1]);
}

// CHECK: wild: 17 WildReads=1 WildWrites=1
KERNEL(wild) { Out[-thread()] = Numbers[7 + thread()]; }

// Lanes write side by side, wherever they read.
// CHECK: direct: 10 12 14 0
KERNEL(direct) {
  SHARED int Tile[4];
  loadToLds(buffer(Numbers, 24), LdsPointer(Tile), 4, 8 * thread(), 0, 0, 0);
  Out[thread()] = Tile[thread()];
}

// CHECK: assembled: 11 14
KERNEL(assembled) {
  SHARED int Tile[2];
  asm volatile("s_mov_b32 m0, %0 ; the target\n buffer_load_dword %1, %2, 4 offen lds" ::"s"(int(long(Tile))),
               "v"(12 * thread()), "s"(buffer(Numbers, 32)) : "memory");
  Out[thread()] = Tile[thread()];
}

// The second lane is masked, and keeps its value.
// CHECK: masked: 11 7
KERNEL(masked) {
  int Value = 7;
  auto Saved = AMD(read_exec)();
  asm volatile("v_cmpx_le_u32 exec, 1, %3\n buffer_load_dword %0, %1, %2, 0 offen offset:%5\n s_mov_b64 exec %4"
               : "+v"(Value) : "v"(4 * thread()), "s"(buffer(Numbers, 32)), "v"(1 - thread()), "s"(Saved), "n"(4) : "memory");
  Out[thread()] = Value;
}

// CHECK: halves: 0x60005
KERNEL(halves) {
  asm volatile("buffer_store_short %0, %1, %2, 0 offen" ::"v"(0x10005 + thread()), "v"(2 * thread()), "s"(buffer(Out, 4))
               : "memory");
}

// CHECK: transposed: 256
KERNEL(transposed) {
  using Row = Vector<short, 4>;
  SHARED Row Tile[64];
  Tile[thread()] = Row(4 * thread()) + Row{0, 1, 2, 3};
  Row Column = AMD(ds_read_tr16_b64_v4i16)((__attribute__((address_space(3))) Row *)&Tile[thread()]);
  int Exact = 0;
  for (int E = 0; E < 4; ++E)
    Exact += Column[E] == thread() / 16 * 64 + E * 16 + thread() % 16;
  total(Out, Exact);
}
