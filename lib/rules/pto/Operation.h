// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A row of an operation table.

#ifndef TILELINT_RULES_PTO_OPERATION_H
#define TILELINT_RULES_PTO_OPERATION_H

#include "Requirement.h"

namespace tilelint::pto {

/// \p Names are separated by spaces.
constexpr bool isAmong(std::string_view Name, std::string_view Names) {
  for (std::string_view Rest = Names; !Rest.empty();) {
    std::size_t End = std::min(Rest.find(' '), Rest.size());
    if (Rest.substr(0, End) == Name)
      return true;
    Rest.remove_prefix(std::min(End + 1, Rest.size()));
  }
  return false;
}

/// A row of a table: operations with the same operands and requirements.
struct Operation {
  /// Separated by spaces.
  std::string_view Names;
  Roles Operands;
  /// In the order in which they are checked: types, layouts, shapes, scalars.
  Requirements Needs;
  /// The targets that have the operation. Its requirements apply to them,
  /// unless they name their own.
  TargetSet Targets = Specification;
  /// The operands that may be a `SharedTile`.
  RoleSet MayBeShared = {};

  /// Headers declared such an operation before they showed its release, so
  /// elsewhere it is not judged at all.
  constexpr bool isAddition() const {
    return !Targets.empty() && Targets.within(Since0587);
  }

  constexpr bool applies(const Requirement &Need, Target For) const {
    return (Need.Targets.empty() ? Targets : Need.Targets).contains(For);
  }

  constexpr bool isNamed(std::string_view Name) const {
    return isAmong(Name, Names);
  }
};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_OPERATION_H
