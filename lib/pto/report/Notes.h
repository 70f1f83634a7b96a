// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The notes that lead from a finding to where its tile and its template's
/// arguments were chosen.

#ifndef TILELINT_PTO_REPORT_NOTES_H
#define TILELINT_PTO_REPORT_NOTES_H

#include "pto/flow/Facts.h"

namespace tilelint::pto {

/// "a 32x24 RowMajor tile of FP32".
Text describe(const Tile &T);

/// In quotes, without template arguments if those are long.
std::string nameOf(const clang::FunctionDecl &Function);

/// \p Named may be null.
void noteDeclaration(const clang::ValueDecl *Named, const Tile &Shape,
                     Finding &F);

/// Says where the address and the valid shape of \p Seen were given.
void noteSources(const clang::ValueDecl *Named, const SeenArgument &Seen,
                 Finding &F);

/// Leads from \p Function, which may be null, to the code that instantiated it.
void noteInstantiations(const clang::FunctionDecl *Function, const Survey &Code,
                        Finding &F);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_NOTES_H
