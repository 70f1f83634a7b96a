// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rewrites the template arguments of one written tile type.

#ifndef TILELINT_PTO_FIX_TILEEDIT_H
#define TILELINT_PTO_FIX_TILEEDIT_H

#include "pto/operands/TileOrigin.h"

namespace tilelint::pto {

/// The edits that make \p Written, which is \p Old, into \p New. Nothing where
/// they would overwrite a template parameter, touch a macro's body or need an
/// argument that an alias does not take.
std::optional<EditList> editTile(clang::TemplateSpecializationTypeLoc Written,
                                 const Tile &Old, const Tile &New, Dialect API,
                                 const clang::ASTContext &Context);

/// \p Range as characters in a file. Invalid inside the body of a macro.
clang::CharSourceRange fileRange(clang::SourceRange Range,
                                 const clang::ASTContext &Context);

} // namespace tilelint::pto

#endif // TILELINT_PTO_FIX_TILEEDIT_H
