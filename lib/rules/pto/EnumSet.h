// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A set of enumerators that works in constant expressions.

#ifndef TILELINT_RULES_PTO_ENUMSET_H
#define TILELINT_RULES_PTO_ENUMSET_H

#include "../Text.h"
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace tilelint::pto {

/// \p Enum counts from 0 to its enumerator \c Last.
template <typename Enum> class EnumSet {
  static constexpr int Count = static_cast<int>(Enum::Last) + 1;
  static_assert(Count < 64);
  // The operation tables hold thousands of sets.
  using Storage = std::conditional_t<
      Count <= 16, std::uint16_t,
      std::conditional_t<Count <= 32, std::uint32_t, std::uint64_t>>;

public:
  class Iterator {
  public:
    constexpr explicit Iterator(std::uint64_t Rest) : Rest(Rest) {}
    constexpr Enum operator*() const {
      int Index = 0;
      while (Index < Count - 1 && !(Rest >> Index & 1))
        ++Index;
      return static_cast<Enum>(Index);
    }
    constexpr void operator++() { Rest &= Rest - 1; }
    constexpr bool operator!=(Iterator Other) const {
      return Rest != Other.Rest;
    }

  private:
    std::uint64_t Rest;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(Enum Member) : Bits(bit(Member)) {}
  constexpr EnumSet(std::initializer_list<Enum> Members) {
    for (Enum Member : Members)
      Bits |= bit(Member);
  }

  static constexpr EnumSet all() {
    return fromBits((std::uint64_t{1} << Count) - 1);
  }

  template <typename Predicate>
  static constexpr EnumSet where(Predicate Holds) {
    EnumSet Result;
    for (Enum Member : all())
      if (Holds(Member))
        Result.Bits |= bit(Member);
    return Result;
  }

  constexpr bool contains(Enum Member) const { return Bits & bit(Member); }
  constexpr bool overlaps(EnumSet Other) const { return Bits & Other.Bits; }
  constexpr bool within(EnumSet Other) const { return !(Bits & ~Other.Bits); }
  constexpr bool empty() const { return Bits == 0; }
  constexpr int size() const {
    int Size = 0;
    for (std::uint64_t Rest = Bits; Rest != 0; Rest &= Rest - 1)
      ++Size;
    return Size;
  }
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
    return static_cast<Storage>(std::uint64_t{1} << static_cast<int>(Member));
  }
  static constexpr EnumSet fromBits(std::uint64_t Bits) {
    EnumSet Result;
    Result.Bits = static_cast<Storage>(Bits);
    return Result;
  }

  Storage Bits = 0;
};

/// "A", "A or B", "A, B or C".
template <typename Enum>
constexpr Text join(EnumSet<Enum> Set, std::string_view Conjunction) {
  Text Out;
  int Left = Set.size();
  for (Enum Member : Set) {
    append(Out, Member);
    if (--Left == 1)
      appendFormat(Out, " {} ", Conjunction);
    else if (Left > 1)
      tilelint::append(Out, ", ");
  }
  return Out;
}

template <typename Enum> constexpr void append(Text &Out, EnumSet<Enum> Set) {
  tilelint::append(Out, join(Set, "or"));
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_ENUMSET_H
