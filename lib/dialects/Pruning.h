// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Clang gives up instantiating a block at a declaration that has an error.
/// This takes such statements out of a template, so that the rest is
/// instantiated.

#ifndef TILELINT_DIALECTS_PRUNING_H
#define TILELINT_DIALECTS_PRUNING_H

namespace clang {
class Decl;
} // namespace clang

namespace tilelint {

/// Prunes the templates in \p D, which has just been parsed.
void pruneInvalidStatements(clang::Decl &D);

} // namespace tilelint

#endif // TILELINT_DIALECTS_PRUNING_H
