// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the statements of one body that constants keep from running.

#ifndef TILELINT_PTO_REACH_CONTROLFLOW_H
#define TILELINT_PTO_REACH_CONTROLFLOW_H

#include "clang/AST/Stmt.h"
#include "llvm/ADT/DenseMap.h"

namespace tilelint::pto {

/// Ordered, so that a path is as reachable as its least reachable step.
enum class Reach {
  Never,
  /// It depends on template arguments that are not given, or on broken code.
  Undecided,
  Possible
};

class ControlFlow {
public:
  /// Takes every statement to be possible.
  ControlFlow() = default;
  /// \p Code is the body or the initializer of \p Owner.
  ControlFlow(const clang::Decl &Owner, const clang::Stmt &Code);

  Reach reachOf(const clang::Stmt &S) const {
    auto It = Statements.find(&S);
    return It == Statements.end() ? Otherwise : It->second;
  }

private:
  llvm::DenseMap<const clang::Stmt *, Reach> Statements;
  Reach Otherwise = Reach::Possible;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_REACH_CONTROLFLOW_H
