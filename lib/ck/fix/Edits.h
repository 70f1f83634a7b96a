// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a new value into fix-its.

#ifndef TILELINT_CK_FIX_EDITS_H
#define TILELINT_CK_FIX_EDITS_H

#include "core/origin/Origin.h"
#include "rules/ck/Instance.h"

namespace tilelint::ck {

/// Whether all that differs between the values has text of its own at \p O.
bool canWrite(const Origin &O, const Value &Old, const Value &New);

/// Appends the edits that write \p New at \p O, which can be written, keeping
/// as much of the author's spelling as they can.
void appendEdits(const Origin &O, const TemplateInfo &Info, Param P,
                 const Value &Old, const Value &New,
                 const clang::ASTContext &Context, EditList &Out);

} // namespace tilelint::ck

#endif // TILELINT_CK_FIX_EDITS_H
