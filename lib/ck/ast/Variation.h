// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds arguments whose value may be another in another pass or build. Each
/// looks at the value, and at the constants, aliases, macros and constexpr
/// functions that it uses.

#ifndef TILELINT_CK_AST_VARIATION_H
#define TILELINT_CK_AST_VARIATION_H

#include "ck/ast/ArgumentOrigin.h"
#include "core/ast/Visibility.h"

namespace tilelint::ck {

/// Whether the value at \p O lies under an `#if` that tests for a GPU.
bool dependsOnGPU(const ArgumentOrigin &O, const clang::SourceManager &SM,
                  Visibility &Text);

/// Whether the user has just changed a definition behind the value at \p O.
bool restsOnChange(const ArgumentOrigin &O, const clang::SourceManager &SM,
                   Reporter &Out);

/// Whether another build may give the value at \p O through a flag, another
/// branch of a conditional or, for a header, a definition of its includer's.
bool dependsOnBuild(const ArgumentOrigin &O, const clang::SourceManager &SM,
                    Visibility &Text);

} // namespace tilelint::ck

#endif // TILELINT_CK_AST_VARIATION_H
