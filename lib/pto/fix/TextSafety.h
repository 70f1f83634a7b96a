// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What other files and other builds may make of the text of a tile type. Each
/// answer says what to check before editing it, and is empty if nothing.

#ifndef TILELINT_PTO_FIX_TEXTSAFETY_H
#define TILELINT_PTO_FIX_TEXTSAFETY_H

#include "core/ast/Visibility.h"
#include "pto/operands/TileOrigin.h"

namespace tilelint::pto {

llvm::StringRef caveatAboutPlace(clang::TemplateSpecializationTypeLoc Written,
                                 Visibility &Text,
                                 const clang::ASTContext &Context);

/// For an edit that puts a number in the place of \p Extent.
llvm::StringRef caveatAboutExtent(clang::TemplateSpecializationTypeLoc Written,
                                  TileParameter Extent, Visibility &Text,
                                  clang::ASTContext &Context);

} // namespace tilelint::pto

#endif // TILELINT_PTO_FIX_TEXTSAFETY_H
