// Calls that cannot run are not reported, and their neighbours are.
// RUN: %verify -Xclang -verify-ignore-unexpected=note -std=c++20 -Wno-unused-value -Wno-undefined-internal %s

#include "pto-linx.h"
#include <functional>

using Floats = Vec<float, 16, 16>;
#define WRONG TAND(F, F, F)
Floats F;
bool unknown();
[[noreturn]] void stop();

template <int Op> void bySwitch() {
  switch (Op) {
  case 0:
    WRONG;
  case 1:
    WRONG; // expected-warning {{FP32}}
  case 2:
    WRONG; // expected-warning {{FP32}}
    break;
  default:
    WRONG;
  }
  switch (Op) { case 0: WRONG; default:; }
}
template void bySwitch<1>();

enum Mode { First, Second };
void coveredSwitch(Mode M) {
  switch (M) {
  case First:
  case Second:
    break;
  default:
    WRONG; // expected-warning {{FP32}}
  }
}

template <bool Integers> void byOperators() {
  Integers ? WRONG : void();
  !Integers ? WRONG : void(); // expected-warning {{FP32}}
  Integers && (WRONG, true);
  !Integers || (WRONG, true);
  Integers || (WRONG, true); // expected-warning {{FP32}}
  if (unknown() && Integers)
    WRONG;
  if (unknown() || Integers)
    WRONG; // expected-warning {{FP32}}
  const bool Copy = Integers;
  if (Copy) {
    int A = (WRONG, 0), B = (WRONG, 0);
  }
}
template void byOperators<false>();

template <unsigned Tail> void byLoops() {
  while (Tail > 0)
    WRONG;
  for (int I = 0; I < Tail; ++I)
    WRONG;
  for (long I = Tail; I > 0; --I, WRONG)
    ;
  for (int I = 0; I + 1 <= Tail; ++I)
    WRONG;
  int J;
  for (J = 0; J != Tail; ++J)
    WRONG;
  for (int I = 0; I <= Tail; ++I)
    WRONG; // expected-warning {{FP32}}
  for (int I = -1; I < int(Tail); ++I)
    WRONG; // expected-warning {{FP32}}
  for (int I = 0; I < unknown(); ++I)
    WRONG; // expected-warning {{FP32}}
  do
    WRONG; // expected-warning {{FP32}}
  while (Tail);
  while (unknown()) {
    if (Tail == 0)
      continue;
    WRONG;
  }
  for (;;) {
  }
  WRONG;
}
template void byLoops<0>();

template <class T> void byReturn() {
  if constexpr (!__is_same(T, int))
    return;
  WRONG;
}
template void byReturn<float>();
template <class T> void byReturnInOnlyOne() {
  if (!__is_same(T, int))
    return;
  WRONG; // expected-warning {{FP32}}
}
template void byReturnInOnlyOne<float>();
template void byReturnInOnlyOne<int>();

void byJumps() {
  goto Skip;
  WRONG;
Skip:
  WRONG; // expected-warning {{FP32}}
  if (unknown())
    return;
  try {
    unknown();
  } catch (...) {
    WRONG; // expected-warning {{FP32}}
  }
  stop();
  WRONG;
}

template <class T> void innermost() { WRONG; }
template <class T> void deadTemplate() { innermost<T>(); }
static void deadStatic() { WRONG; }
inline void deadInline() { WRONG; deadInline(); }
inline void alsoCalledElsewhere() { WRONG; } // expected-warning {{FP32}}
inline void neverCalled() { WRONG; } // expected-warning {{FP32}}
void forOtherFiles() { WRONG; } // expected-warning {{FP32}}
inline void ping();
inline void pong() { ping(); }
inline void ping() { pong(); WRONG; } // expected-warning {{FP32}}
template <class T> struct DeadClass {
  int Member = (WRONG, 0);
  DeadClass() { WRONG; }
  ~DeadClass() { WRONG; }
  virtual void run() { WRONG; }
};
struct Interface { virtual void run() = 0; };
struct Virtual : Interface { void run() override { WRONG; } }; // expected-warning {{FP32}}

inline void kernel() {
  auto Dead = [] { WRONG; };
  auto DeadGeneric = [](auto &X) { TAND(X, X, X); };
  auto HalfDead = [](auto &X) { TEXP(X, X); };
  auto Stored = [] { WRONG; }; // expected-warning {{FP32}}
  auto Pointed = [] { WRONG; }; // expected-warning {{FP32}}
  Vec<int, 16, 16> I;
  Virtual Object;
  if (false) {
    deadTemplate<float>();
    deadStatic();
    deadInline();
    alsoCalledElsewhere();
    forOtherFiles();
    DeadClass<float> Unbuilt;
    Dead();
    DeadGeneric(F);
    HalfDead(I);
    Stored();
    Pointed();
    Object.run();
    std::invoke([] { WRONG; });
  }
  alsoCalledElsewhere();
  HalfDead(F);
  std::function<void()> Later = Stored;
  void (*Pointer)() = Pointed;
  static_cast<Interface &>(Object).run();
}

template <int N> void neverInstantiated() {
  if (N > 0)
    WRONG;
  WRONG; // expected-warning {{FP32}}
  if constexpr (N > 1)
    return;
  WRONG;
}

void change(int &);
template <int N> void byVariables() {
  int Count = 0;
  while (Count < N) {
    WRONG;
    ++Count;
  }
  for (int I = 0; I * 16 < N && unknown(); ++I)
    WRONG;
  if (bool Any = N > 0)
    WRONG;
  int Passed = 0, Captured = 0, Assigned = 0, Late = 0;
  int Copy = Late;
  change(Passed);
  [&] { ++Captured; }();
  if (unknown())
    Assigned = 1;
  if (Passed)
    WRONG; // expected-warning {{FP32}}
  if (Captured)
    WRONG; // expected-warning {{FP32}}
  if (Assigned)
    WRONG; // expected-warning {{FP32}}
  for (int I = 0; I < 4; ++I) {
    if (Copy > 0)
      WRONG; // expected-warning {{FP32}}
    Copy = Late;
    if (I == 2)
      Late = 1;
  }
  WRONG; // expected-warning {{FP32}}
}
template void byVariables<0>();

// An instantiation keeps nothing of a discarded branch.
inline void namedDirectly() { WRONG; }
inline void namedByOverload(Floats &) { WRONG; }
inline void inTheTakenBranch(Floats &) { WRONG; } // expected-warning {{FP32}}
template <class T> auto onlyInDecltype(T &) { WRONG; return 0; }
using Result = decltype(onlyInDecltype(F));
template <bool Taken, class Body> void when(Body Run) {
  if constexpr (Taken)
    Run();
}
template <class Body> void unseen(Body);
template <class T> void byDiscarding(T &X) {
  auto Local = [] { WRONG; };
  auto Unmentioned = [] { WRONG; }; // expected-warning {{FP32}}
  if constexpr (sizeof(T) == 0) {
    namedDirectly();
    namedByOverload(X);
    Local();
  } else {
    inTheTakenBranch(X);
  }
  when<false>([] { WRONG; });
  unseen([] { WRONG; }); // expected-warning {{FP32}}
  when<true>([] { WRONG; }); // expected-warning {{FP32}}
}
template void byDiscarding(Floats &);
