// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds arguments whose value may be another in another pass or build. Each
/// looks at the value, and at the constants, aliases, macros and constexpr
/// functions that it uses.

#ifndef TILELINT_AST_CK_VARIATION_H
#define TILELINT_AST_CK_VARIATION_H

#include "ast/Visibility.h"
#include "ast/ck/Origin.h"

namespace tilelint::ck {

/// Whether the value at \p O lies under an `#if` that tests for a GPU.
bool dependsOnGPU(const Origin &O, const clang::SourceManager &SM,
                  Visibility &Text);

/// Whether another build may give the value at \p O through a flag, another
/// branch of a conditional or, for a header, a definition of its includer's.
bool dependsOnBuild(const Origin &O, const clang::SourceManager &SM,
                    Visibility &Text);

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_VARIATION_H
