// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the rest of tilelint knows about a library that it checks.

#ifndef TILELINT_REPORT_LIBRARY_H
#define TILELINT_REPORT_LIBRARY_H

#include "rules/Rule.h"
#include <string>
#include <string_view>
#include <vector>

namespace tilelint {

/// The parts of a rule's page that are computed from its declaration.
struct RulePage {
  /// The templates or operations that the rule covers, as a sentence fragment.
  std::string AppliesTo;
  /// The options that the example assumes, such as "target=gfx90a".
  std::string Setting;
  /// C++ that breaks the rule, and its nearest legal neighbour.
  std::string Illegal, Legal;
};

struct Library {
  /// The option that selects the library's revision: "ck" or "pto".
  std::string_view Key;
  std::string_view Title;
  std::vector<const Rule *> Rules;
  /// The values of the option \c Key.
  std::vector<std::string_view> Revisions;
  /// The targets to list in an error message.
  std::vector<std::string_view> Targets;
  /// Whether a lower-case value of `target` names one of this library's.
  bool (*IsTarget)(std::string_view Name);
  RulePage (*Describe)(const Rule &);
};

const Library &ckLibrary();
const Library &ptoLibrary();

} // namespace tilelint

#endif // TILELINT_REPORT_LIBRARY_H
