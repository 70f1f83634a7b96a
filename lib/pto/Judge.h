// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs the rules on a call for the targets of a build.

#ifndef TILELINT_PTO_JUDGE_H
#define TILELINT_PTO_JUDGE_H

#include "rules/pto/Dialect.h"
#include <vector>

namespace tilelint::pto {

struct Operation;

/// An order of arguments, and the table row that judges them.
struct Overload {
  const Operation *Op;
  Roles Order;
  /// Elsewhere a call in this form is not judged.
  TargetSet Targets = TargetSet::all();
  /// The operands that may be a `SharedTile`.
  RoleSet MayBeShared = {};
};

/// The ways in which \p API spells a call of \p Name. Empty for an unknown
/// name. Headers without \p HasCubeLayouts predate the specification's matrix
/// rules.
std::vector<Overload> overloadsOf(Dialect API, bool HasCubeLayouts,
                                  std::string_view Name);

/// Whether the Ascend operation \p Name gives its first operand an address.
bool placesTile(std::string_view Name);

/// Where the code is to run.
struct Machine {
  TargetSet Targets;
  /// It runs on one of the targets, and it is not known on which. Otherwise it
  /// must run on each.
  bool IsUndecided = false;
};

struct Fault : Violation {
  /// What another target says of the same call, if that differs.
  std::optional<Violation> Elsewhere = {};
};

std::vector<Fault> judge(const Operation &Op, const Call &C,
                         const Machine &Devices);

/// Two operands of the faulty call \p C with which it is legal the other way
/// round.
std::optional<std::pair<Role, Role>>
swapThatMends(const Operation &Op, const Call &C, const Machine &Devices);

/// What is wrong with \p T, whatever it is used for.
std::optional<Fault> judge(const Tile &T, const Machine &Devices);

} // namespace tilelint::pto

#endif // TILELINT_PTO_JUDGE_H
