// Padding is safe only where every use of the edited text is known. Each case
// has a width of its own, since a doubt about one tile holds for its type.
// RUN: rm -rf %t && split-file --leading-lines %s %t && cd %t
// RUN: %verify -std=c++20 -DNDEBUG -DFLAG_WIDTH=39 -Xclang -verify-ignore-unexpected=warning,note unsafe.cpp
// RUN: %verify -Xclang -verify-ignore-unexpected=warning,note ascend.cpp
// RUN: %verify -Xclang -verify-ignore-unexpected=warning,note -xc++ tiles.hpp
// RUN: %verify -Xclang -verify-ignore-unexpected=warning,note -std=c++20 module.cppm
// RUN: mkdir before && cp *.?pp before
// RUN: %lint -Xclang -fixit -std=c++20 -DNDEBUG -DFLAG_WIDTH=39 unsafe.cpp
// RUN: %lint -Xclang -fixit ascend.cpp
// RUN: %lint -Xclang -fixit -xc++ tiles.hpp
// RUN: cmp unsafe.cpp before/unsafe.cpp && cmp ascend.cpp before/ascend.cpp && cmp tiles.hpp before/tiles.hpp

//--- tiles.hpp
#include "pto-linx.h"
using Shared = Vec<float, 8, 17>; // expected-note {{check the other files that include this header}}
inline void inHeader(Shared &A) { TEXP(A, A); }

//--- module.cppm
module;
#include "pto-linx.h"
export module tiles;
export using Exported = Vec<float, 8, 17>; // expected-note {{check the files that import this module}}
inline void inModule(Exported &A) { TEXP(A, A); }

//--- ascend.cpp
#include "pto-ascend.h"
void placed() {
  Vec<float, 16, 20> A, B; // expected-note {{check the addresses that TASSIGN gives}}
  TASSIGN(A, 0);
  TASSIGN(B, 16 * 20 * 4);
  TEXP(A, B);
}
template <class T> void place(T &X) { TASSIGN(X, 0); }
void placedByHelper() {
  Vec<float, 16, 21> A; // expected-note {{check the addresses that TASSIGN gives}}
  place(A);
}
void measured() {
  Vec<float, 16, 22> A; // expected-note {{check its other uses}}
  char Copy[sizeof A];
}

//--- unsafe.cpp
#include "tiles.hpp"
#include <cassert>
#define USE(A) TEXP(A, A)

auto returned() { Vec<float, 8, 18> A; USE(A); return A; } // expected-note {{check the code to which it is returned}}

void declared(Vec<float, 8, 19> &);
void declared(Vec<float, 8, 19> &A) { USE(A); } // expected-note {{check the other declarations and callers}}
void overloaded(int);
void overloaded(Vec<float, 8, 20> &A) { USE(A); } // expected-note {{check the other declarations and callers}}
void pointedTo(Vec<float, 8, 21> &A) { USE(A); } // expected-note {{check the other declarations and callers}}
void *Callback = (void *)&pointedTo;
extern "C" void forPython(Vec<float, 8, 22> &A) { USE(A); } // expected-note {{check the other declarations and callers}}
template <class T> void instantiated(Vec<T, 8, 23> &A) { USE(A); } // expected-note {{check the other declarations and callers}}
template void instantiated(Vec<float, 8, 23> &);
template <class T> requires(T::Cols < 32) void narrowOnly(T &) {}
void constrained() { Vec<float, 8, 24> A; USE(A); narrowOnly(A); } // expected-note {{check the other declarations and callers}}

template <class T> void unseen(T &);
void passed() { Vec<float, 8, 25> A; USE(A); unseen(A); } // expected-note {{check its other uses}}
void bytes(void *);
void addressed() { Vec<float, 8, 26> A; USE(A); bytes(&A); } // expected-note {{check its other uses}}

using Linked = Vec<float, 8, 19>; // expected-note {{check the other declarations and callers}}
void linked(Linked &A) { USE(A); }
using Measured = Vec<float, 8, 27>; // expected-note {{check its other uses}}
static_assert(Measured::Cols == 27);
inline void measured(Measured &A) { USE(A); }
using Sized = Vec<float, 8, 28>; // expected-note {{check its other uses}}
char Buffer[sizeof(Sized)];
inline void sized(Sized &A) { USE(A); }
template <class T> int widthOf(T &) { return T::Cols; }
void read() { Vec<float, 8, 29> A; USE(A); widthOf(A); } // expected-note {{check its other uses}}
void readAsMember() { Vec<float, 8, 30> A; USE(A); int Cols = A.Cols; } // expected-note {{check its other uses}}
void readInLambda() { Vec<float, 8, 31> A; USE(A); [](auto &X) { return X.Cols; }(A); } // expected-note {{check its other uses}}
using Base = Vec<float, 8, 33>; // expected-note {{check its other uses}}
struct Derived : Base {};
inline void inherited(Base &A) { USE(A); }

template <class T> concept Narrow = T::Cols < 48;
void conceptual() { Vec<float, 8, 45> A; USE(A); Narrow auto &Same = A; } // expected-note {{check its other uses}}
void copiedIntoClosure() { Vec<float, 8, 46> A; USE(A); auto Task = [A] {}; } // expected-note {{check its other uses}}

struct Holder { Vec<float, 8, 34> Member; }; // expected-note {{check the code that relies on its class's layout}}
void member(Holder &H) { USE(H.Member); }
Vec<float, 8, 35> Global; // expected-note {{check the other files that may declare it}}
void global() { USE(Global); }

void skipped() {
  Vec<float, 8, 36> A; // expected-note {{check its uses in the code that this build leaves out}}
  USE(A);
#ifdef DEBUG
  bytes(&A);
#endif
}
void asserted() { Vec<float, 8, 37> A; USE(A); assert(A.Cols == 37); } // expected-note {{this build leaves out}}
void conditionalList() {
  Vec<float, // expected-note {{check the builds that take other branches of this list}}
#ifdef TALL
      1024,
#else
      8,
#endif
      38> A;
  USE(A);
}
void fromFlag() { Vec<float, 8, FLAG_WIDTH> A; USE(A); } // expected-note {{check the builds in which this extent has another value}}
#ifndef DEFAULT_WIDTH
#define DEFAULT_WIDTH 20
#endif
constexpr int Derivative = 2 * DEFAULT_WIDTH;
void fromDefault() { Vec<float, 8, Derivative> A; USE(A); } // expected-note {{this extent has another value}}

template <class T> void discarded() {
  Vec<T, 8, 41> A; // expected-note {{check its other uses}}
  USE(A);
  if constexpr (sizeof(T) == 2)
    unseen(A);
}
template void discarded<float>();
void dead() {
  Vec<float, 8, 42> A; // expected-note {{check its other uses}}
  Vec<float, 8, 42> B;
  USE(A);
  if (false)
    TEXP(A, B);
}

// One of a chain of tiles cannot be padded, so none can.
void chain() {
  Vec<float, 8, 43> A; // expected-note {{check its other uses}}
  Vec<float, 8, 43> B; // expected-note {{check its other uses}}
  Vec<float, 8, FLAG_WIDTH + 4> C; // expected-note {{this extent has another value}}
  TEXP(A, B);
  TEXP(B, C);
}
void silencedPartner() {
  Vec<float, 8, 44> A; // expected-note {{check its other uses}}
  Vec<float, 8, 44> B;
  USE(A);
  TEXP(A, B); // NOLINT
}
