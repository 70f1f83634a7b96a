// Addresses and valid extents are carried to their uses.
// RUN: %lint -Xclang -verify -Xclang -verify-ignore-unexpected=note %opt-target=a2a3 %s

#include "pto-ascend.h"
using namespace pto;
using T = Vec<float, 32, 32>;
using Dyn = Vec<float, 32, 32, -1, -1>;
constexpr int End = 192 * 1024;
int unseen();
void unseen(Dyn &);
void unseen(int *);

void generated() {
  long v1 = 16, v2 = 8;
  unsigned v3 = (unsigned)v1;
  Dyn a(v3, v3), b((unsigned)v1, static_cast<int>(v2)), c(v1, 2 * v2);
  TADD(a, a, b); // expected-warning {{'src1' has 8 valid columns, but A2/A3 requires 16}}
  TADD(a, a, c);
}

void oneDynamicExtent() {
  Vec<float, 32, 32, -1, 32> rows(8);
  Vec<float, 32, 32, 32, -1> cols(8);
  T whole;
  TEXP(whole, rows); // expected-warning {{valid rows}}
  TEXP(whole, cols); // expected-warning {{valid columns}}
}

void beyondTheTile() {
  Dyn a(64, 32), reset(64, 32), empty(64, 0);
  TEXP(a, a); // expected-warning {{has 64 valid rows, but only 32 rows}}
  TEXP(a, a);
  TASSIGN(reset, 0);
  reset.SetValidRow(32);
  TEXP(reset, reset);
  TEXP(empty, empty);
}

void setters(int n) {
  Dyn a(32, 32), b(32, 32);
  b.SetValidShape(32, 8);
  TEXP(a, b); // expected-warning {{valid columns}}
  b.SetValidCol(a.GetValidRow());
  TEXP(a, b);
  b.RowMaskInternal = 4;
  TEXP(a, b); // expected-warning {{valid rows}}
  b.SetValidShape(n, n);
  TEXP(a, b);
}

void paths(bool c) {
  Dyn a(32, 32), agree(8, 8), differ(8, 8);
  if (c) {
    agree.SetValidRow(8);
    differ.SetValidShape(32, 32);
  }
  TEXP(a, agree); // expected-warning {{valid rows}}
  TEXP(a, differ); // expected-warning {{valid rows}}
}

void escapes(bool c) {
  Dyn a(32, 32), passed(8, 8), pointed(8, 8), other(8, 8), popped(8, 8), kept(8, 8);
  unseen(passed);
  TEXP(a, passed);
  (c ? pointed : other).SetValidShape(32, 32);
  TEXP(a, pointed); // expected-warning {{valid rows}}
  TNOVEL(popped);
  TEXP(a, popped);
  TEXP(a, kept); // expected-warning {{valid rows}}

  int address = End;
  unseen(&address);
  address = End;
  unseen();
  T t;
  TASSIGN(t, address);
  volatile int changing = End;
  TASSIGN(t, changing);
}

void arrays(int i) {
  int addresses[] = {0, End};
  T t[2];
  TASSIGN(t[0], addresses[0]);
  TASSIGN(t[1], addresses[1]); // expected-warning {{[tilelint-pto-placement]}}
  TASSIGN(t[1], addresses[i]); // expected-warning {{[tilelint-pto-placement]}}
  TASSIGN(t[1], 1024);
  TEXP(t[0], t[1]); // expected-warning {{[tilelint-pto-overlap]}}
  TASSIGN(t[i], 8192);
  TEXP(t[0], t[1]);
}

void loops(int n) {
  T t[4];
  for (int i = 0; i < 4; ++i)
    TASSIGN(t[i], i * (End / 3)); // expected-warning {{is placed at 0x30000}}
  // A loop is there to be repeated, but it may stop after its second pass.
  for (int i = 0; i < n; ++i)
    TASSIGN(t[0], i * End); // expected-warning {{is placed at 0x30000}}
  for (int i = 0; i < n; ++i)
    TASSIGN(t[0], i * (End / 2));
  for (int i = 0; i < 4; ++i)
    if (i >= n)
      TASSIGN(t[0], (i - 1) * 4096);
  int address = End;
  do
    address = 0;
  while (unseen());
  TASSIGN(t[0], address);
  for (int i = 0; i < 1000000; ++i)
    TASSIGN(t[0], End); // expected-warning {{[tilelint-pto-placement]}}
}

static int twice(int x) { return 2 * x; }
static void place(T &t, int address) {
  TASSIGN(t, address); // expected-warning {{is placed at 0x30000}}
}
static void add(T dst, T src) {
  TADD(dst, dst, src); // expected-warning {{at 0x0 to 0x1000 overlaps 'src1' at 0x400 to 0x1400}}
}
static int recursive(int n) { return n ? recursive(n - 1) : End; }
void calls() {
  T a, b;
  place(a, twice(End / 2));
  place(a, 0);
  place(b, 1024);
  add(a, b);
  TASSIGN(a, recursive(2));
}

struct Allocator {
  int next = 4096;
  int take(int bytes) { return (next += bytes) - bytes; }
};
struct Stage {
  T tile;
  explicit Stage(int address) { TASSIGN(tile, address); }
};
void objects() {
  Allocator memory;
  Stage first(memory.take(1024)), second(memory.take(4096));
  TEXP(first.tile, second.tile); // expected-warning {{at 0x1000 to 0x2000 overlaps 'src' at 0x1400}}
  int address = 0;
  auto advance = [&] { address += End; };
  auto copy = [address] { return address; };
  advance();
  TASSIGN(first.tile, copy());
  TASSIGN(first.tile, address); // expected-warning {{[tilelint-pto-placement]}}
}

struct Guard {
  int &address;
  explicit Guard(int &address) : address(address) {}
  ~Guard() { address = 0; }
};
void destructor() {
  int address = End;
  { Guard reset(address); }
  T t;
  TASSIGN(t, address);
}

void views() {
  T whole, same;
  Vec<float, 16, 32> upper, lower;
  TASSIGN(whole, 0);
  TRESHAPE(upper, lower);
  TSUBVIEW(upper, whole, 0, 0);
  TSUBVIEW(lower, whole, 16, 0);
  TADD(upper, upper, lower);
  TSUBVIEW(lower, whole, 8, 0);
  TADD(upper, upper, lower); // expected-warning {{[tilelint-pto-overlap]}}
  TASSIGN(same, reinterpret_cast<unsigned long>(whole.data() + 8));
  TEXP(whole, same); // expected-warning {{'src' at 0x20 to 0x1020}}
}

void unknownBase(int base, int other) {
  T a, b;
  TASSIGN(a, base + 4096);
  TASSIGN(b, base + 1024);
  TEXP(a, b); // expected-warning {{counted from the same unknown address}}
  TASSIGN(b, base + End);
  TEXP(a, b);
  TASSIGN(b, other + 1024);
  TEXP(a, b);
  while (unseen()) {
    TASSIGN(b, base + 1024);
    base = unseen();
    TASSIGN(a, base + 4096);
    TEXP(a, b);
  }
}

void anyElement(int i) {
  Dyn whole(32, 32), same[2] = {Dyn(8, 8), Dyn(8, 8)}, mixed[2] = {Dyn(8, 8), Dyn(32, 32)};
  TEXP(whole, same[i]); // expected-warning {{valid rows}}
  TEXP(whole, mixed[i]);
}

void wraps() {
  T t;
  unsigned char small = 255;
  ++small;
  TASSIGN(t, small);
  int zero = 0;
  TASSIGN(t, End / zero);
}
