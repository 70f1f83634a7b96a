// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The notes that lead from a finding to where its tile and its template's
/// arguments were chosen.

#ifndef TILELINT_PTO_AST_NOTES_H
#define TILELINT_PTO_AST_NOTES_H

#include "pto/ast/Survey.h"

namespace tilelint::pto {

/// \p Named may be null.
void noteDeclaration(const clang::ValueDecl *Named, const Tile &Shape,
                     Finding &F);

/// Leads from \p Function, which may be null, to the code that instantiated it.
void noteInstantiations(const clang::FunctionDecl *Function, const Survey &Code,
                        Finding &F);

} // namespace tilelint::pto

#endif // TILELINT_PTO_AST_NOTES_H
