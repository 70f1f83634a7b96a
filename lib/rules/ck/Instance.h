// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One set of template arguments, as plain values.

#ifndef TILELINT_RULES_CK_INSTANCE_H
#define TILELINT_RULES_CK_INSTANCE_H

#include "../Text.h"
#include "Template.h"

namespace tilelint::ck {

/// A number, a tag, or a list of either: a ck::Sequence or a ck::Tuple.
class Value {
public:
  /// Longer lists keep their length but only this many items.
  static constexpr Int Capacity = 8;

  /// An argument that was not written, and so takes CK's default.
  constexpr Value() = default;
  /// An argument that is dependent, erroneous or unrecognised.
  static constexpr Value unknown() { return Value(State::Unknown); }
  /// A number, a bool or a tag. Numbers saturate at the range of ck::index_t.
  template <typename T> static constexpr Value of(T Item) {
    Value V(State::Single);
    V.push(static_cast<Int>(Item));
    return V;
  }
  static constexpr Value list(std::initializer_list<Int> Items = {}) {
    Value V(State::List);
    for (Int Item : Items)
      V.push(Item);
    return V;
  }

  constexpr void push(Int Item) { set(Size++, Item); }
  constexpr void set(Int Index, Int Item) {
    if (Index < Capacity)
      Items[Index] = static_cast<std::int32_t>(
          smaller(larger(Item, INT32_MIN), INT32_MAX));
  }

  constexpr bool isOmitted() const { return Is == State::Omitted; }
  constexpr bool isKnown() const { return Is >= State::Single; }
  constexpr bool isList() const { return Is == State::List; }
  constexpr Int size() const { return Size; }
  /// 0 past the end.
  constexpr Int operator[](Int Index) const {
    return Index >= 0 && Index < Capacity ? Items[Index] : 0;
  }
  constexpr const std::int32_t *begin() const { return Items; }
  constexpr const std::int32_t *end() const {
    return Items + smaller(Size, Capacity);
  }

  /// For items of at most MaxSize each. It stops growing far beyond any limit.
  constexpr Int product() const {
    Int Product = 1;
    for (Int Item : *this)
      Product = smaller(Product, Int{1} << 30) * Item;
    return Product;
  }

  friend constexpr bool operator==(const Value &L, const Value &R) {
    for (Int I = 0; I < Capacity; ++I)
      if (L.Items[I] != R.Items[I])
        return false;
    return L.Is == R.Is && L.Size == R.Size;
  }
  friend constexpr bool operator!=(const Value &L, const Value &R) {
    return !(L == R);
  }

private:
  enum class State : std::uint8_t { Omitted, Unknown, Single, List };
  explicit constexpr Value(State Is) : Is(Is) {}

  std::int32_t Items[Capacity] = {};
  std::int32_t Size = 0;
  State Is = State::Omitted;
};

/// The largest size that rules compute with. A tile this long is far beyond
/// any LDS, and a product of four such sizes still fits an Int.
inline constexpr Int MaxSize = 32768;

class Instance {
public:
  explicit constexpr Instance(const TemplateInfo &Info) : Info(&Info) {}

  constexpr const TemplateInfo &info() const { return *Info; }
  constexpr ParamSet params() const { return Info->Parameters.members(); }
  constexpr const Value &operator[](Param P) const {
    return Values[static_cast<int>(P)];
  }
  constexpr Value &operator[](Param P) { return Values[static_cast<int>(P)]; }

  friend constexpr bool operator==(const Instance &L, const Instance &R) {
    for (int I = 0; I < ParamCount; ++I)
      if (L.Values[I] != R.Values[I])
        return false;
    return L.Info == R.Info;
  }

private:
  const TemplateInfo *Info;
  Value Values[ParamCount] = {};
};

/// Whether no argument is unknown.
constexpr bool isComplete(const Instance &Set) {
  for (Param P : Set.params())
    if (!isOpen(kindOf(P)) && !Set[P].isKnown() && !Set[P].isOmitted())
      return false;
  return true;
}

/// The argument from which CK takes \p P: itself, unless it is omitted or
/// ignored and then follows another.
constexpr Param sourceOf(const Instance &Set, Param P) {
  if (!Set[P].isOmitted() && !Set.info().Ignored.contains(P))
    return P;
  Param Leader = Set.info().Parameters.leaderOf(P);
  return Leader == P ? P : sourceOf(Set, Leader);
}

/// What CK takes for \p P if \p Set omits it. Unknown if it has no default.
constexpr Value defaultOf(const Instance &Set, Param P) {
  const Signature &Parameters = Set.info().Parameters;
  if (Param Leader = Parameters.leaderOf(P); Leader != P) {
    const Value &Source = Set[sourceOf(Set, Leader)];
    return Source.isKnown() ? Value::of(Source[0]) : Value::unknown();
  }
  Int Default = Parameters.defaultOf(P);
  return Default == NoDefault ? Value::unknown() : Value::of(Default);
}

/// \p P as written, or else its default.
constexpr Value valueOf(const Instance &Set, Param P) {
  return Set[P].isOmitted() ? defaultOf(Set, P) : Set[P];
}

/// A value as a message shows it: `8`, `<4, 64, 1>`, `half_t`.
struct Shown {
  Kind As;
  Value V;
};

constexpr void append(Text &Out, const Shown &S) {
  if (!S.V.isKnown())
    return tilelint::append(Out, "unknown");
  if (S.V.isList())
    tilelint::append(Out, isSequence(S.As) ? "<" : "Tuple<");
  std::string_view Separator;
  for (Int Item : S.V) {
    tilelint::append(Out, Separator);
    Separator = ", ";
    if (S.As == Kind::Flag)
      tilelint::append(Out, Item != 0 ? "true" : "false");
    else if (isNumeric(S.As) || isSequence(S.As))
      tilelint::append(Out, Item);
    else
      tilelint::append(Out, Item == 0 ? "something else" : tagName(S.As, Item));
  }
  if (S.V.size() > Value::Capacity)
    tilelint::append(Out, ", ...");
  if (S.V.isList())
    Out.push('>');
}

constexpr void append(Text &Out, const Value &Lengths) {
  append(Out, Shown{Kind::Lengths, Lengths});
}
constexpr void append(Text &Out, DataType Type) {
  append(Out, Shown{Kind::DataType, Value::of(Type)});
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_INSTANCE_H
