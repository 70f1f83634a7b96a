// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a row of a table may become. A rule is silent on what it cannot read,
/// so a row whose layouts are parameters is judged once for each choice of
/// them.

#ifndef TILELINT_CK_REPAIR_POSSIBLEUSES_H
#define TILELINT_CK_REPAIR_POSSIBLEUSES_H

#include "rules/ck/Judge.h"
#include <vector>

namespace tilelint::ck {

/// \p Row if it is at fault as it stands, or if some use of it would be legal.
/// Otherwise the use that has the fewest faults.
Instance representativeOf(const Instance &Row, const Setting &Build);

/// The uses that \p Row seems meant for: those with the fewest faults, none of
/// which is of the use's own making. Empty if \p Row leaves nothing to choose.
std::vector<Instance> likelyUses(const Instance &Row, const Setting &Build);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_POSSIBLEUSES_H
