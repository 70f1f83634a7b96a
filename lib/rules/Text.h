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

/// Moves \p Pattern up to its next `{}` into \p Out, and drops that.
constexpr void consumeToPlaceholder(Text &Out, std::string_view &Pattern) {
  const char *At = Pattern.data(), *End = At + Pattern.size();
  for (; At != End; ++At) {
    if (*At == '{' && At + 1 != End && At[1] == '}') {
      At += 2;
      break;
    }
    Out.push(*At);
  }
  Pattern = {At, static_cast<std::size_t>(End - At)};
}

/// Appends \p Pattern with each `{}` replaced by the next value. Any type with
/// an `append` overload in its own namespace can be a value.
///
/// Every file that includes validation.hpp instantiates this and its like for
/// each message, so they are kept short.
template <typename... Ts>
constexpr void appendFormat(Text &Out, std::string_view Pattern,
                            const Ts &...Values) {
  ((consumeToPlaceholder(Out, Pattern), append(Out, Values)), ...);
  consumeToPlaceholder(Out, Pattern);
}

template <typename... Ts>
constexpr Text formatText(std::string_view Pattern, const Ts &...Values) {
  Text Out;
  appendFormat(Out, Pattern, Values...);
  return Out;
}

} // namespace tilelint

#endif // TILELINT_RULES_TEXT_H
