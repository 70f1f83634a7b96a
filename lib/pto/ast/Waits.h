// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Words the finding for a wait_flag that nothing answers.

#ifndef TILELINT_PTO_AST_WAITS_H
#define TILELINT_PTO_AST_WAITS_H

#include "pto/flow/Facts.h"

namespace tilelint::pto {

/// Adds the message and the notes to \p F.
void describeWait(const UnmatchedWait &Unmatched, const Survey &Code,
                  Finding &F);

} // namespace tilelint::pto

#endif // TILELINT_PTO_AST_WAITS_H
