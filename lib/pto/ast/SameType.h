// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Explains a call that fails because the library deduces one tile type from
/// operands that have two.

#ifndef TILELINT_PTO_AST_SAMETYPE_H
#define TILELINT_PTO_AST_SAMETYPE_H

#include "pto/ast/Arguments.h"

namespace tilelint::pto {

/// Nothing unless overload resolution failed for that reason, for the call
/// itself or for the function to which the operation forwards its operands.
Verdict checkSameType(const FoldedCall &Folded, const Headers &Lib,
                      const clang::ASTContext &Context);

} // namespace tilelint::pto

#endif // TILELINT_PTO_AST_SAMETYPE_H
