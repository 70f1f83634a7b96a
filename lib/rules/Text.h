// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Message formatting that works in constant expressions.

#ifndef TILELINT_RULES_TEXT_H
#define TILELINT_RULES_TEXT_H

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tilelint {

/// A string_view for tables that are built at compile time, where the standard
/// library measures a string by interpreting a loop over its characters.
struct Literal : std::string_view {
  constexpr Literal() = default;
  constexpr Literal(const char *Chars)
      : std::string_view(Chars, __builtin_strlen(Chars)) {}
  constexpr Literal(std::string_view Chars) : std::string_view(Chars) {}
};

/// A string of bounded length. What does not fit is dropped.
class Text {
public:
  constexpr void push(char C) {
    if (Size < Capacity)
      Chars[Size++] = C;
  }
  constexpr bool empty() const { return Size == 0; }
  constexpr std::string_view view() const { return {Chars, Size}; }
  constexpr const char *cString() const { return Chars; }

private:
  static constexpr std::size_t Capacity = 383;
  char Chars[Capacity + 1] = {};
  std::size_t Size = 0;
};

constexpr void append(Text &Out, std::string_view Piece) {
  for (char C : Piece)
    Out.push(C);
}

constexpr void append(Text &Out, const Text &Piece) {
  append(Out, Piece.view());
}

constexpr void append(Text &Out, std::int64_t Number) {
  auto Magnitude = static_cast<std::uint64_t>(Number);
  if (Number < 0) {
    Out.push('-');
    Magnitude = 0 - Magnitude;
  }
  std::uint64_t Scale = 1;
  while (Magnitude / Scale >= 10)
    Scale *= 10;
  for (; Scale != 0; Scale /= 10)
    Out.push(static_cast<char>('0' + Magnitude / Scale % 10));
}

constexpr std::size_t countPlaceholders(std::string_view Pattern) {
  std::size_t Count = 0;
  for (std::size_t I = 1; I < Pattern.size(); ++I)
    Count += Pattern[I - 1] == '{' && Pattern[I] == '}';
  return Count;
}

/// Makes it an error to call a function with a constant pattern and another
/// number of values than it has `{}`s. Only tilelint's own build pays for this.
#if defined(TILELINT_CHECK_FORMATS) && defined(__clang__)
#define TILELINT_FORMAT(Pattern, ValueCount)                                   \
  __attribute__((                                                              \
      diagnose_if(::tilelint::countPlaceholders(Pattern) > (ValueCount),       \
                  "the format has more {} than values", "error"),              \
      diagnose_if(::tilelint::countPlaceholders(Pattern) < (ValueCount),       \
                  "the format has more values than {}", "error")))
#else
#define TILELINT_FORMAT(Pattern, ValueCount)
#endif

/// Moves \p Pattern up to its next `{}` into \p Out, and drops that. If there
/// is none, the text says so, for tests to find.
constexpr void consumeToPlaceholder(Text &Out, std::string_view &Pattern) {
  const char *At = Pattern.data(), *End = At + Pattern.size();
  for (; At != End; ++At) {
    if (*At == '{' && At + 1 != End && At[1] == '}') {
      Pattern = {At + 2, static_cast<std::size_t>(End - At - 2)};
      return;
    }
    Out.push(*At);
  }
  Pattern = {};
  append(Out, "{} is missing for ");
}

/// Appends \p Pattern with each `{}` replaced by the next value. Any type with
/// an `append` overload in its own namespace can be a value. A `{}` without a
/// value stays as it is.
///
/// Every file that includes validation.hpp instantiates this and its like for
/// each message, so they are kept short.
template <typename... Ts>
constexpr void appendFormat(Text &Out, std::string_view Pattern,
                            const Ts &...Values)
    TILELINT_FORMAT(Pattern, sizeof...(Ts)) {
  ((consumeToPlaceholder(Out, Pattern), append(Out, Values)), ...);
  append(Out, Pattern);
}

template <typename... Ts>
constexpr Text formatText(std::string_view Pattern, const Ts &...Values)
    TILELINT_FORMAT(Pattern, sizeof...(Ts)) {
  Text Out;
  appendFormat(Out, Pattern, Values...);
  return Out;
}

} // namespace tilelint

#endif // TILELINT_RULES_TEXT_H
