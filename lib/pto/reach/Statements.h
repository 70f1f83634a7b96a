// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a function or an initializer evaluates, and what that may make run.

#ifndef TILELINT_PTO_REACH_STATEMENTS_H
#define TILELINT_PTO_REACH_STATEMENTS_H

#include "pto/library/LibraryCode.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace tilelint::pto {

/// The body, initializer or default argument of \p D, or null.
const clang::Stmt *codeOf(const clang::DeclaratorDecl &D);

/// The calls, names, lambdas and declarations in the code of \p D, in the order
/// of the source. The name in a direct call is left to that call.
std::vector<const clang::Stmt *> statementsOf(const clang::DeclaratorDecl &D);

/// Calls \p Use with each declaration whose code \p S itself may make run.
void forEachUse(const clang::Stmt &S, LibraryCode &Library,
                llvm::function_ref<void(const clang::DeclaratorDecl &)> Use);

/// Whether \p S may call an operation or declare a tile.
bool concernsTiles(const clang::Stmt &S, LibraryCode &Library);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REACH_STATEMENTS_H
