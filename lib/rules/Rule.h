// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What every rule declares about itself, whichever library it is for.

#ifndef TILELINT_RULES_RULE_H
#define TILELINT_RULES_RULE_H

#include <string_view>

namespace tilelint {

struct Rule {
  /// The name in every host. Users store it, so it never changes.
  std::string_view Name;
  /// What must hold, in one line.
  std::string_view Summary;
  /// Why, and what happens otherwise. One paragraph of Markdown.
  std::string_view Details;
  /// The upstream symbol that imposes the rule.
  std::string_view Upstream;
  bool OnByDefault = true;
};

} // namespace tilelint

#endif // TILELINT_RULES_RULE_H
