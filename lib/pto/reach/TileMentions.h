// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the functions that are named only where nothing runs and the AST keeps
/// no call: in a branch that `if constexpr` discards, or in `decltype`.

#ifndef TILELINT_PTO_REACH_TILEMENTIONS_H
#define TILELINT_PTO_REACH_TILEMENTIONS_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseSet.h"

namespace tilelint::pto {

class TileMentions {
public:
  /// \p Pattern has been instantiated, and still has the discarded branches.
  void addTemplate(const clang::DeclaratorDecl &Pattern) {
    Patterns.push_back(&Pattern);
  }
  /// Notes the lambdas that \p D holds and names, or takes as parameters.
  void addClosuresOf(const clang::Decl &D);

  bool isOnlyMentioned(const clang::DeclaratorDecl &D);

private:
  /// Read only when asked, which is rare.
  std::vector<const clang::DeclaratorDecl *> Patterns;
  /// Canonical functions, and the classes of lambdas.
  llvm::DenseSet<const clang::Decl *> Named;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_REACH_TILEMENTIONS_H
