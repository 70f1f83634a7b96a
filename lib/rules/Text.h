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

/// Appends \p Pattern with each `{}` replaced by the next value. Any type with
/// an `append` overload in its own namespace can be a value.
template <typename... Ts>
constexpr void appendFormat(Text &Out, std::string_view Pattern,
                            const Ts &...Values) {
  std::size_t At = 0;
  auto CopyToPlaceholder = [&] {
    for (; At < Pattern.size(); ++At) {
      if (Pattern[At] == '{' && At + 1 < Pattern.size() &&
          Pattern[At + 1] == '}') {
        At += 2;
        return;
      }
      Out.push(Pattern[At]);
    }
  };
  ((CopyToPlaceholder(), append(Out, Values)), ...);
  CopyToPlaceholder();
}

template <typename... Ts>
constexpr Text formatText(std::string_view Pattern, const Ts &...Values) {
  Text Out;
  appendFormat(Out, Pattern, Values...);
  return Out;
}

} // namespace tilelint

#endif // TILELINT_RULES_TEXT_H
