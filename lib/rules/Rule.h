// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What every rule declares about itself, whichever library it is for.

#ifndef TILELINT_RULES_RULE_H
#define TILELINT_RULES_RULE_H

#include "Text.h"
#include <string_view>

namespace tilelint {

/// All of its text is Markdown.
struct Rule {
  /// The name in every host. Users store it, so it never changes.
  Literal Name;
  /// What must hold, in one line.
  Literal Summary;
  /// What happens otherwise. The rule's page opens with it.
  Literal Consequence;
  /// The rest, in one paragraph.
  Literal Details = {};
  /// The upstream symbol that imposes the rule.
  Literal Upstream;
  /// Its numbers in CK's validation guide, if it is there.
  Literal GuideRules = {};
  /// The code that it covers, where that cannot be worked out.
  Literal AppliesTo = {};

  /// The options that the example assumes, as in "ck=2026 target=gfx942".
  Literal Options = {};
  /// The example: what both halves have in common, what breaks the rule, and
  /// the nearest that does not. Each library has its own notation for these.
  Literal Given = {};
  Literal Illegal, Legal;

  bool OnByDefault = true;
  /// It answers a question of `fit` or `validate`, and finds no fault in code.
  /// So clang-tidy has no check for it, and no glob switches it off.
  bool IsQuery = false;
};

} // namespace tilelint

#endif // TILELINT_RULES_RULE_H
