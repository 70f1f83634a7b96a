// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks the `// Name` comments beside arguments.

#ifndef TILELINT_AST_CK_LABELS_H
#define TILELINT_AST_CK_LABELS_H

#include "ast/Finder.h"
#include "ast/ck/Templates.h"

namespace tilelint::ck {

/// Reports the first comment, in the list after the template name at \p Name,
/// that names another parameter than the one beside it.
void checkLabels(const Unit &TU, clang::SourceLocation Name,
                 const BoundTemplate &Bound, size_t ArgumentCount);

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_LABELS_H
