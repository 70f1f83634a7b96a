// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A constexpr span, and arithmetic that never traps. The standard headers that
/// have their like would double the cost of <tilelint/validation.hpp>.

#ifndef TILELINT_RULES_CK_SUPPORT_H
#define TILELINT_RULES_CK_SUPPORT_H

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace tilelint::ck {

using Int = std::int64_t;

template <typename T> class Span {
public:
  constexpr Span() = default;
  constexpr Span(const T *First, std::size_t Size) : First(First), Size(Size) {}
  template <std::size_t N>
  constexpr Span(const T (&Array)[N]) : First(Array), Size(N) {}

  constexpr const T *begin() const { return First; }
  constexpr const T *end() const { return First + Size; }
  constexpr std::size_t size() const { return Size; }
  constexpr const T &operator[](std::size_t I) const { return First[I]; }

private:
  const T *First = nullptr;
  std::size_t Size = 0;
};

constexpr bool divides(Int Divisor, Int N) {
  return Divisor > 0 && N % Divisor == 0;
}
/// Truncates as CK does, and is 0 where CK would divide by zero.
constexpr Int quotient(Int N, Int Divisor) {
  return Divisor > 0 ? N / Divisor : 0;
}
constexpr Int roundUp(Int N, Int Step) {
  return quotient(N + Step - 1, Step) * Step;
}
constexpr bool isPowerOfTwo(Int N) { return N > 0 && (N & (N - 1)) == 0; }
constexpr Int larger(Int L, Int R) { return L < R ? R : L; }
constexpr Int smaller(Int L, Int R) { return L < R ? L : R; }

constexpr Int leastCommonMultiple(Int L, Int R) {
  Int Common = L;
  for (Int Rest = R; Rest != 0;) {
    Int Next = Common % Rest;
    Common = Rest;
    Rest = Next;
  }
  return quotient(L, Common) * R;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_SUPPORT_H
