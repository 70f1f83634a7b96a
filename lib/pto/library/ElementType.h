// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How the libraries spell element types.

#ifndef TILELINT_PTO_LIBRARY_ELEMENTTYPE_H
#define TILELINT_PTO_LIBRARY_ELEMENTTYPE_H

#include "rules/pto/Dialect.h"
#include "clang/AST/Type.h"

namespace tilelint::pto {

/// Every type that the canonical type \p Element may stand for.
TypeSet elementTypes(clang::QualType Element, Dialect API,
                     clang::ASTContext &Context);

/// FP16 or BF16 where \p Written says which, by a name that Ascend's simulator
/// gives to its one 16-bit floating type. Otherwise, or if it is null, both.
TypeSet halfTypesSpelledAs(clang::QualType Written);

/// How to write \p Type in \p API, or nothing.
llvm::StringRef spelling(DataType Type, Dialect API);

} // namespace tilelint::pto

#endif // TILELINT_PTO_LIBRARY_ELEMENTTYPE_H
