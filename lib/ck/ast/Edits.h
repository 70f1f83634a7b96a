// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a new value into fix-its.

#ifndef TILELINT_CK_AST_EDITS_H
#define TILELINT_CK_AST_EDITS_H

#include "ck/ast/ArgumentOrigin.h"

namespace tilelint::ck {

/// Appends the edits that write \p New at \p O, which is not locked, keeping as
/// much of the author's spelling as they can.
void appendEdits(const ArgumentOrigin &O, const TemplateInfo &Info, Param P,
                 const Value &Old, const Value &New,
                 const clang::ASTContext &Context, EditList &Out);

} // namespace tilelint::ck

#endif // TILELINT_CK_AST_EDITS_H
