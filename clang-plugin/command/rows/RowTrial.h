// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Judges the instances that a row makes of a header's template.

#ifndef TILELINT_COMMAND_ROWS_ROWTRIAL_H
#define TILELINT_COMMAND_ROWS_ROWTRIAL_H

#include "driver/check/HeaderServer.h"

namespace tilelint::rows {

/// The key of a request that asks for `edits`: the arguments that the first fix
/// would change, by their positions.
inline constexpr llvm::StringLiteral EditsKey = "edits";

/// Takes a row, and gives the keys of its answer for one pass, as JSON.
std::unique_ptr<TextTrial> createRowTrial();

} // namespace tilelint::rows

#endif // TILELINT_COMMAND_ROWS_ROWTRIAL_H
