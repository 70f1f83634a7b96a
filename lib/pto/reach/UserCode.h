// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the user's functions and initializers, and which parts of them can
/// run.

#ifndef TILELINT_PTO_REACH_USERCODE_H
#define TILELINT_PTO_REACH_USERCODE_H

#include "pto/library/LibraryCode.h"
#include "pto/reach/ControlFlow.h"
#include "llvm/ADT/DenseSet.h"

namespace tilelint::pto {

/// A function, or a variable, member or parameter with its initializer.
struct Body {
  const clang::DeclaratorDecl *Owner;
  /// Its calls, names and declarations, in the order of the source. Lambdas
  /// are bodies of their own.
  std::vector<const clang::Stmt *> Statements = {};
  Reach Entered = Reach::Never;
  ControlFlow Flow = {};
  /// A template that stands in for an instantiation that errors have emptied.
  bool FailsToInstantiate = false;
  /// It names a tile or an operation, or uses something that does.
  bool LeadsToTiles = false;

  Reach reachOf(const clang::Stmt &S) const {
    return std::min(Entered, Flow.reachOf(S));
  }
};

/// Canonical declarations that code which can run was seen to use.
using UsedDeclarations = llvm::DenseSet<const clang::Decl *>;

/// All of the translation unit, and what it uses of a precompiled header.
std::vector<Body> findUserCode(clang::ASTContext &Context,
                               LibraryCode &Library);

/// What is known to run once \p Parsed is added to the declarations of earlier
/// calls, which share \p Used.
std::vector<Body> findNewUserCode(const clang::Decl &Parsed,
                                  LibraryCode &Library, UsedDeclarations &Used);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REACH_USERCODE_H
