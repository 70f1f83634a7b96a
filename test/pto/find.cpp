// Where calls are found, and where they are not.
// RUN: %verify -Xclang -verify-ignore-unexpected=note -std=c++20 %s

#include "pto-linx.h"
#include <array>

using Ints = Vec<int, 16, 16>;
using Floats = Vec<float, 16, 16>;

struct Holder {
  Ints Member, Array[2];
  Holder() { TEXP(Member, Member); } // expected-warning {{S32}}
  friend void befriended(Holder &H) { TEXP(H.Array[0], H.Array[1]); } // expected-warning {{S32}}
};

void throughNames(Ints *Pointer, const Ints &Constant) {
  using namespace pto;
  Ints Grid[2][2];
  auto &Reference = Grid[1][0];
  TEXP(Reference, Grid[0][0]); // expected-warning {{S32}}
  TEXP(*Pointer, Pointer[1]); // expected-warning {{S32}}
  TEXP(Constant, Constant); // expected-warning {{S32}}
  std::array<Ints, 2> Several;
  for (auto &Each : Several)
    (::TEXP)(Each, Each); // expected-warning {{S32}}
#define EXP_IN_PLACE(T) TEXP(T, T)
  EXP_IN_PLACE(Reference); // expected-warning {{S32}}
}

namespace pto::kernels {
void inTheLibrarysNamespace(Ints &I) { TEXP(I, I); } // expected-warning {{S32}}
}

template <class T> void generic(T &X) { TEXP(X, X); } // expected-warning {{S32}}
template <class T> void onlyOnFloats(T &X) { TEXP(X, X); }
template <class T> struct Kernel {
  void run() { Vec<T, 16, 16> X; TEXP(X, X); } // expected-warning {{S32}}
  void neverUsed() { Vec<T, 16, 16> X; TEXP(X, X); }
};
template <class T> void explicitly() { Vec<T, 16, 16> X; TEXP(X, X); } // expected-warning {{S32}}
template void explicitly<int>();
template <class Body> void apply(Body Run) { Ints I; Run(I); }

template <class T> void neverInstantiated(T &X, Ints &I) {
  TEXP(X, X);
  TEXP(I, I); // expected-warning {{S32}}
  if constexpr (sizeof(T) == 0)
    TEXP(I, I);
}

template <class T> void guarded() {
  Vec<T, 16, 16> X;
  if constexpr (std::is_floating_point_v<T>)
    TEXP(X, X);
  if (std::is_floating_point_v<T>)
    TEXP(X, X);
  else
    TAND(X, X, X);
}

void instantiate(Ints &I, Floats &F) {
  generic(I);
  generic(F);
  onlyOnFloats(F);
  Kernel<int>().run();
  guarded<int>();
  guarded<float>();
  apply([](auto &X) { TEXP(X, X); }); // expected-warning {{S32}}
  [&] { TEXP(I, I); }(); // expected-warning {{S32}}
  if constexpr (false) {
    TEXP(I, I);
    [&] { TEXP(I, I); }();
  }
  (void)noexcept(TEXP(I, I));
}

auto AtNamespaceScope = [](Ints &I) { TEXP(I, I); }; // expected-warning {{S32}}

void outermostOnly(Ints &I) {
  TRSQRT(I, I); // expected-warning {{TRSQRT operand}}
  TLOG(I, I); // expected-warning {{TLOG operand}}
}

namespace mine {
template <class T> void TEXP(T &, T &);
}
struct Methods { template <class T> void TEXP(T &, T &); };
void TNOT(Floats &, Floats &);

void unrelated(Ints &I, Floats &F) {
  mine::TEXP(I, I);
  Methods().TEXP(I, I);
  TNOT(F, F);
}

struct Opaque { int Bits; };
struct Coded { short Bits; };
template <> struct type_traits<Coded> : type_traits_base<18, 16> {};

void unknown(Vec<float, 16, 32, -1, -1> &Dynamic, Vec<float, 16, 32, 8, 8> &Static,
             Vec<Opaque, 16, 24> &Strange, Vec<__int4x2, 16, 24> &Packed,
             pto::SharedTile<Ints> &Wrapped, Vec<float, 16, 24> &Odd, Vec<Coded, 16, 16> &ByTraits) {
  TSUB(Dynamic, Static, Static);
  TEXP(Strange, Strange);
  TCVT(Static, Packed);
  TEXP(Wrapped, Wrapped);
  TSUB(Odd, Odd, Odd, 32);
  TMUL(Odd, Odd, Odd); // expected-warning {{24 columns}}
  TEXP(ByTraits, ByTraits); // expected-warning {{S16}}
}
