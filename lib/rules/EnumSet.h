// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A set of enumerators that works in constant expressions.

#ifndef TILELINT_RULES_ENUMSET_H
#define TILELINT_RULES_ENUMSET_H

#include "Text.h"
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace tilelint {

/// \p Enum counts from 0 to its enumerator \c Last.
template <typename Enum> class EnumSet {
  static constexpr int Count = static_cast<int>(Enum::Last) + 1;
  static_assert(Count <= 128, "the enumeration has outgrown EnumSet");
  // PTO's tables hold thousands of sets. One wide integer is also far cheaper
  // than an array for a compiler to evaluate.
  using Storage = std::conditional_t<
      Count <= 16, std::uint16_t,
      std::conditional_t<
          Count <= 32, std::uint32_t,
          std::conditional_t<Count <= 64, std::uint64_t, __uint128_t>>>;

public:
  /// Visits the members in ascending order.
  class Iterator {
  public:
    constexpr explicit Iterator(Storage Rest) : Rest(Rest) {}
    constexpr Enum operator*() const {
      if constexpr (Count > 64)
        if (static_cast<std::uint64_t>(Rest) == 0)
          return static_cast<Enum>(
              64 + __builtin_ctzll(static_cast<std::uint64_t>(Rest >> 64)));
      return static_cast<Enum>(
          __builtin_ctzll(static_cast<std::uint64_t>(Rest)));
    }
    constexpr void operator++() { Rest &= Rest - 1; }
    constexpr bool operator!=(Iterator Other) const {
      return Rest != Other.Rest;
    }

  private:
    Storage Rest;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(Enum Member) : Bits(bit(Member)) {}
  constexpr EnumSet(std::initializer_list<Enum> Members) {
    for (Enum Member : Members)
      Bits |= bit(Member);
  }

  static constexpr EnumSet all() {
    return fromBits(bit(Enum::Last) | (bit(Enum::Last) - 1));
  }

  template <typename Predicate>
  static constexpr EnumSet where(Predicate Holds) {
    EnumSet Result;
    for (Enum Member : all())
      if (Holds(Member))
        Result.insert(Member);
    return Result;
  }

  constexpr void insert(Enum Member) { Bits |= bit(Member); }
  constexpr bool contains(Enum Member) const {
    return (Bits >> static_cast<int>(Member) & 1) != 0;
  }
  constexpr bool overlaps(EnumSet Other) const {
    return (Bits & Other.Bits) != 0;
  }
  constexpr bool within(EnumSet Other) const {
    return (Bits & Other.Bits) == Bits;
  }
  constexpr bool empty() const { return Bits == 0; }
  constexpr int size() const {
    int Size = 0;
    for (Storage Rest = Bits; Rest != 0; Rest &= Rest - 1)
      ++Size;
    return Size;
  }
  /// The set must not be empty.
  constexpr Enum front() const { return *begin(); }

  constexpr Iterator begin() const { return Iterator(Bits); }
  constexpr Iterator end() const { return Iterator(0); }

  friend constexpr EnumSet operator|(EnumSet A, EnumSet B) {
    return fromBits(A.Bits | B.Bits);
  }
  friend constexpr EnumSet operator&(EnumSet A, EnumSet B) {
    return fromBits(A.Bits & B.Bits);
  }
  friend constexpr EnumSet operator-(EnumSet A, EnumSet B) {
    return fromBits(A.Bits & ~B.Bits);
  }
  friend constexpr bool operator==(EnumSet A, EnumSet B) {
    return A.Bits == B.Bits;
  }
  friend constexpr bool operator!=(EnumSet A, EnumSet B) {
    return A.Bits != B.Bits;
  }

private:
  static constexpr Storage bit(Enum Member) {
    return static_cast<Storage>(Storage{1} << static_cast<int>(Member));
  }
  static constexpr EnumSet fromBits(Storage Bits) {
    EnumSet Result;
    Result.Bits = Bits;
    return Result;
  }

  Storage Bits = 0;
};

/// "A", "A or B", "A, B or C".
template <typename Enum>
constexpr Text listMembers(EnumSet<Enum> Set, std::string_view Conjunction) {
  Text Out;
  int Left = Set.size();
  for (Enum Member : Set) {
    append(Out, Member);
    if (--Left == 1)
      appendFormat(Out, " {} ", Conjunction);
    else if (Left > 1)
      append(Out, ", ");
  }
  return Out;
}

} // namespace tilelint

#endif // TILELINT_RULES_ENUMSET_H
