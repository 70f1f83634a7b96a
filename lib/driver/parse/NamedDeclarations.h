// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The declarations that a piece of code names.

#ifndef TILELINT_DRIVER_PARSE_NAMEDDECLARATIONS_H
#define TILELINT_DRIVER_PARSE_NAMEDDECLARATIONS_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Decl;
} // namespace clang

namespace tilelint {

/// Whether the text of \p Code names a type, template, function or value for
/// which \p Test holds. Of a set of overloads, it must hold for all.
bool namesAny(const clang::Decl &Code,
              llvm::function_ref<bool(const clang::Decl &)> Test);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_NAMEDDECLARATIONS_H
