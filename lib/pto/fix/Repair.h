// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds tiles that make a call legal, by asking the rules.

#ifndef TILELINT_PTO_FIX_REPAIR_H
#define TILELINT_PTO_FIX_REPAIR_H

#include "pto/Judge.h"
#include <functional>

namespace tilelint::pto {

/// \p T with its rows or columns raised until it is legal by itself, and the
/// same valid shape. Nothing if it needs no padding, or padding is not enough.
std::optional<Tile> padded(const Tile &T, const Machine &Devices);

/// Whether \p After breaks a rule that \p Before kept.
bool getsWorse(const Operation &Op, const Call &Before, const Call &After,
               const Machine &Devices);

/// The operands that change when the given one does, because one declaration
/// gives them their type.
using TiedOperands = std::function<RoleSet(Role)>;

/// Changes types, layouts or valid extents until \p C keeps \p Broken, without
/// breaking any other rule. \p Accept has the last word on each candidate.
std::optional<Call> repair(const Operation &Op, const Call &C,
                           const Rule &Broken, const Machine &Devices,
                           const TiedOperands &SharedWith,
                           const std::function<bool(const Call &)> &Accept);

} // namespace tilelint::pto

#endif // TILELINT_PTO_FIX_REPAIR_H
