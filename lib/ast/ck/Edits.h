// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a new value into fix-its.

#ifndef TILELINT_AST_CK_EDITS_H
#define TILELINT_AST_CK_EDITS_H

#include "ast/ck/Origin.h"

namespace tilelint::ck {

/// Appends the edits that write \p New at \p O, which is not locked, keeping as
/// much of the author's spelling as they can.
void appendEdits(const Origin &O, Family F, Param P, const Value &Old,
                 const Value &New, const clang::ASTContext &Context,
                 EditList &Out);

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_EDITS_H
