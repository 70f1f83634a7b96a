// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A hook that runs before Clang instantiates a template.

#ifndef TILELINT_AST_INSTANTIATIONS_H
#define TILELINT_AST_INSTANTIATIONS_H

#include "clang/Basic/SourceLocation.h"
#include <functional>

namespace clang {
class Decl;
class Sema;
} // namespace clang

namespace tilelint {

/// Takes what is about to be instantiated, and the point of instantiation.
using InstantiationHook =
    std::function<void(clang::Decl &, clang::SourceLocation)>;

void beforeEachInstantiation(clang::Sema &S, InstantiationHook Hook);

} // namespace tilelint

#endif // TILELINT_AST_INSTANTIATIONS_H
