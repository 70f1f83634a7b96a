// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the tiles that Linx builds itself, whatever layout they declare.

#ifndef TILELINT_PTO_OPERANDS_COMPUTED_H
#define TILELINT_PTO_OPERANDS_COMPUTED_H

#include "pto/operands/Arguments.h"

namespace tilelint::pto {

/// Sets \c Operand::IsComputed for the ColMajor tiles that may have it.
void markComputedTiles(llvm::MutableArrayRef<FoldedCall> Calls,
                       const Survey &Code, const Headers &Lib);

} // namespace tilelint::pto

#endif // TILELINT_PTO_OPERANDS_COMPUTED_H
