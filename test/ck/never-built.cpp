// An instance that the program names and never builds is not reported. Each
// case has a twin that is built.
// RUN: %verify -I%root/lib -Xclang -verify-ignore-unexpected=note %s

#include "ck-rows.hpp"
#include <tilelint/validation.hpp>
#include <type_traits>
using namespace ck::validation;

using Filtered = ValidInstances<List<Xdl<FRONT, 1, AFTER_BLOCK>, Xdl<FRONT, 256, AFTER_BLOCK>>>;
template <int... Threads> using Sweep = List<Xdl<FRONT, Threads, AFTER_BLOCK>...>;
using Swept = ValidInstances<Sweep<2, 256>>;
using Unfiltered = List<Xdl<FRONT, 3, AFTER_BLOCK>>; // expected-warning {{BlockSize is 3,}}

static_assert(!TemplateParameterValidator<Xdl<FRONT, 4, AFTER_BLOCK>>::IsValid());
using AskedAndBuilt = Xdl<FRONT, 5, AFTER_BLOCK>; // expected-warning {{BlockSize is 5,}}
static_assert(!TemplateParameterValidator<AskedAndBuilt>::IsValid());
AskedAndBuilt Op;

template <int Threads> std::enable_if_t<(Threads > 6), Xdl<FRONT, Threads, AFTER_BLOCK>> make() { return {}; }
template <int Threads> std::enable_if_t<(Threads <= 6), int> make();
auto Removed = make<6>();
auto Chosen = make<7>(); // expected-warning {{BlockSize is 7,}}

constexpr bool IsWide = false;
void branches() {
  if constexpr (IsWide) {
    Xdl<FRONT, 8, AFTER_BLOCK> Discarded;
  } else {
    Xdl<FRONT, 9, AFTER_BLOCK> Taken; // expected-warning {{BlockSize is 9,}}
  }
}
