// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Small constexpr containers and arithmetic that never traps.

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

/// A set of enumerators whose values are below 128.
template <typename Enum> class EnumSet {
public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> Members) {
    for (Enum Member : Members)
      insert(Member);
  }

  constexpr void insert(Enum E) { Words[word(E)] |= bit(E); }
  constexpr bool contains(Enum E) const {
    return (Words[word(E)] & bit(E)) != 0;
  }
  constexpr bool empty() const { return (Words[0] | Words[1]) == 0; }

  friend constexpr EnumSet operator|(EnumSet L, EnumSet R) {
    return fromWords(L.Words[0] | R.Words[0], L.Words[1] | R.Words[1]);
  }
  friend constexpr EnumSet operator&(EnumSet L, EnumSet R) {
    return fromWords(L.Words[0] & R.Words[0], L.Words[1] & R.Words[1]);
  }
  friend constexpr EnumSet operator-(EnumSet L, EnumSet R) {
    return fromWords(L.Words[0] & ~R.Words[0], L.Words[1] & ~R.Words[1]);
  }
  friend constexpr bool operator==(EnumSet L, EnumSet R) {
    return L.Words[0] == R.Words[0] && L.Words[1] == R.Words[1];
  }

  /// Visits the members in ascending order.
  class Iterator {
  public:
    constexpr Iterator(std::uint64_t Low, std::uint64_t High)
        : Low(Low), High(High) {}
    constexpr Enum operator*() const {
      return static_cast<Enum>(Low != 0 ? __builtin_ctzll(Low)
                                        : 64 + __builtin_ctzll(High));
    }
    constexpr void operator++() {
      std::uint64_t &Word = Low != 0 ? Low : High;
      Word &= Word - 1;
    }
    constexpr bool operator!=(const Iterator &Other) const {
      return Low != Other.Low || High != Other.High;
    }

  private:
    std::uint64_t Low, High;
  };
  constexpr Iterator begin() const { return {Words[0], Words[1]}; }
  constexpr Iterator end() const { return {0, 0}; }

private:
  static constexpr EnumSet fromWords(std::uint64_t Low, std::uint64_t High) {
    EnumSet Set;
    Set.Words[0] = Low;
    Set.Words[1] = High;
    return Set;
  }
  static constexpr unsigned word(Enum E) {
    return static_cast<unsigned>(E) / 64;
  }
  static constexpr std::uint64_t bit(Enum E) {
    return std::uint64_t{1} << static_cast<unsigned>(E) % 64;
  }

  std::uint64_t Words[2] = {};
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
