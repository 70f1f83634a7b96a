// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What is known of one number or pointer.

#ifndef TILELINT_CORE_FLOW_VALUE_H
#define TILELINT_CORE_FLOW_VALUE_H

#include "llvm/Support/MathExtras.h"
#include <optional>

namespace clang {
class Expr;
} // namespace clang

namespace tilelint::flow {

using Known = std::optional<std::int64_t>;

/// A variable, a temporary or a part of one, by its number. 0 is none.
using Object = unsigned;

/// A formula over the inputs of a run, by its number. 0 is none.
using Term = unsigned;

struct Value {
  enum Kind : std::uint8_t {
    Unknown,
    /// Also a pointer that was made from a number.
    Integer,
    /// The same, but counted from the unknown number \c Base.
    Offset,
    /// A pointer to an object, an lvalue or a class that is passed around.
    At,
    /// The same for an unknown part of an object.
    Within
  };
  Kind Is = Unknown;
  std::int64_t Number = 0;
  /// The call that gave the number to a modelled object. May be null.
  const clang::Expr *Source = nullptr;
  /// Stands for what one read of an unknown variable gave.
  unsigned Base = 0;
  /// How an integer follows from the inputs, unless it is a constant.
  Term Formula = 0;

  static Value of(std::int64_t Number, Term Formula = 0) {
    return {Integer, Number, nullptr, 0, Formula};
  }
  static Value at(Object Target) { return {At, Target}; }
  static Value within(Object Target) { return {Within, Target}; }

  Known integer() const { return Is == Integer ? Known(Number) : std::nullopt; }
  bool isNumber() const { return Is == Integer || Is == Offset; }
  /// Unknown unless it is a number, and the sum is of a size that addresses
  /// have.
  Value plus(Known Count) const {
    auto IsSmall = [](std::int64_t N) { return llvm::isInt<48>(N); };
    return isNumber() && Count && IsSmall(Number) && IsSmall(*Count)
               ? Value{Is, Number + *Count, nullptr, Base, Formula}
               : Value();
  }
  /// The object that may be reached through it, or 0.
  Object target() const { return Is >= At ? static_cast<Object>(Number) : 0; }

  friend bool operator==(const Value &A, const Value &B) {
    return A.Is == B.Is && A.Number == B.Number && A.Base == B.Base;
  }
  friend bool operator!=(const Value &A, const Value &B) { return !(A == B); }
};

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_VALUE_H
