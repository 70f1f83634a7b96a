// Calls are found outside the plain bodies of functions.
// RUN: %verify -Xclang -verify-ignore-unexpected=note -std=c++20 -fopenmp -fblocks -Wno-null-dereference %s

#include "pto-linx.h"

Vec<int, 16, 16> I;
#define WRONG (TEXP(I, I), 0)

int Global = WRONG; // expected-warning {{S32}}
int Guarded = false ? WRONG : 0;
template <class T> int Variable = WRONG; // expected-warning {{S32}}
template <class T> int Variable<T *> = WRONG; // expected-warning {{S32}}
template <class T> auto Closure = [](T &X) { TEXP(X, X); }; // expected-warning {{S32}}

void withDefault(int = WRONG); // expected-warning {{S32}}
template <class T> void withGenericDefault(int = (TEXP(*(T *)0, *(T *)0), 0)); // expected-warning {{S32}}

struct Plain {
  int Member = WRONG; // expected-warning {{S32}}
  static inline int Static = WRONG; // expected-warning {{S32}}
  int Other;
  Plain() : Other(WRONG) {} // expected-warning {{S32}}
  template <class T> friend void befriended(Plain, T &X) { TEXP(X, X); } // expected-warning {{S32}}
};

template <class T> struct Generic {
  Vec<T, 16, 16> X;
  int Member = (TEXP(X, X), 0); // expected-warning {{S32}}
  static int Static;
  ~Generic() { TEXP(X, X); } // expected-warning {{S32}}
  void outOfLine();
};
template <class T> int Generic<T>::Static = (TEXP(*(Vec<T, 16, 16> *)0, *(Vec<T, 16, 16> *)0), 0); // expected-warning {{S32}}
template <class T> void Generic<T>::outOfLine() { TEXP(X, X); } // expected-warning {{S32}}

using Stateless = decltype([](auto &X) { TEXP(X, X); }); // expected-warning {{S32}}

template <class T> void parallel(T &X) {
#pragma omp parallel for
  for (int Step = 0; Step < 4; ++Step)
    TEXP(X, X); // expected-warning {{S32}}
#pragma omp parallel for
  for (int Step = 0; Step < 0; ++Step)
    TEXP(X, X);
#pragma omp target teams
  {
    TEXP(X, X); // expected-warning {{S32}}
    if (false)
      TEXP(X, X);
  }
}

int user() {
  withGenericDefault<decltype(I)>();
  befriended(Plain(), I);
  Generic<int>().outOfLine();
  Closure<decltype(I)>(I);
  Stateless()(I);
  parallel(I);
  static int Once = WRONG; // expected-warning {{S32}}
  [Captured = WRONG] {}(); // expected-warning {{S32}}
  ^{ TEXP(I, I); }(); // expected-warning {{S32}}
  struct Local { void run() { TEXP(I, I); } }; // expected-warning {{S32}}
  return Variable<int> + Variable<int *> + Generic<int>::Static;
}
