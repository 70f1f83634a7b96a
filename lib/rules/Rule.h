// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What every rule declares about itself, whichever library it is for.

#ifndef TILELINT_RULES_RULE_H
#define TILELINT_RULES_RULE_H

#include "Text.h"
#include <string_view>

namespace tilelint {

struct Rule {
  /// The name in every host. Users store it, so it never changes.
  std::string_view Name;
  /// What must hold, in one line.
  Literal Summary;
  /// Why, and what happens otherwise. One paragraph of Markdown.
  Literal Details;
  /// The upstream symbol that imposes the rule.
  Literal Upstream;
  bool OnByDefault = true;
};

} // namespace tilelint

#endif // TILELINT_RULES_RULE_H
