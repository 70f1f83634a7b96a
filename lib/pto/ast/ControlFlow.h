// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the statements of one body that constants keep from running.

#ifndef TILELINT_PTO_AST_CONTROLFLOW_H
#define TILELINT_PTO_AST_CONTROLFLOW_H

#include "clang/AST/Stmt.h"
#include "clang/Analysis/CFG.h"
#include "llvm/ADT/DenseMap.h"

namespace tilelint::pto {

/// With every subexpression as an element. Null if \p Code is too broken.
std::unique_ptr<clang::CFG>
graphOf(const clang::Decl &Owner, const clang::Stmt &Code, bool CallsMayThrow);

using Evaluator = llvm::function_ref<std::optional<bool>(const clang::Expr &)>;

/// Those that can follow \p Block, if its condition is as \p Decide says.
llvm::SmallVector<const clang::CFGBlock *, 2>
successorsOf(const clang::CFGBlock &Block, Evaluator Decide,
             const clang::ASTContext &Context);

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

#endif // TILELINT_PTO_AST_CONTROLFLOW_H
