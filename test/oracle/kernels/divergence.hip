// RUN: %run-on gfx942 loops:7 cases:5 indices:4 wide:2 grid:2:3 pointers:3 | FileCheck %s --match-full-lines

DEVICE int collatz(int X) {
  if (X == 1)
    return 0;
  return 1 + collatz(X % 2 ? 3 * X + 1 : X / 2);
}

// CHECK: loops: 0 1 107 302 605 1008 1516
KERNEL(loops) {
  int Sum = 0;
  for (int K = 0; K < thread(); ++K)
    Sum += K;
  Out[thread()] = 100 * Sum + collatz(thread() + 1);
}

// CHECK: cases: 7 3 2 -1 4
KERNEL(cases) {
  int X = 0;
  switch (thread()) {
  case 1: X = 1; [[fallthrough]];
  case 2: X += 2; break;
  case 3: return;
  default: X = thread() ? 4 : 7;
  }
  Out[thread()] = X;
}

// CHECK: indices: 405 326 217 198
KERNEL(indices) {
  Vector<short, 4> V = {1, 2, 3, 4};
  V[thread()] = 9;
  char Private[4] = {0, 1, 2, 0};
  Private[thread()] = thread() + 5;
  Out[thread()] = 100 * V[3 - thread()] + 10 * (thread() == 3 ? V[3] : Private[thread() ? 3 - thread() : 3]) + Private[thread()];
}

// CHECK: wide: 3 6
KERNEL(wide) { Out[thread()] = (unsigned __int128)(thread() + 1) * (3ul << 62) * 4 >> 64; }

// CHECK: grid: 0 1 10 11 20 21
KERNEL(grid) { Out[2 * group() + thread()] = 10 * group() + thread(); }

DEVICE int apply(int (*Step)(int), int blockIdx) { return Step(blockIdx); }
// CHECK: pointers: 0 1 7
KERNEL(pointers) { Out[thread()] = apply(collatz, thread() + 1); }
