// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Clang's graph of the control flow, and the ways through it.

#ifndef TILELINT_CORE_FLOW_GRAPH_H
#define TILELINT_CORE_FLOW_GRAPH_H

#include "clang/Analysis/CFG.h"

namespace tilelint::flow {

enum class GraphFor : std::uint8_t {
  /// Calls may throw.
  Reach,
  /// They do not, as in device code. It has all that runs: destructors, and the
  /// initializers that members have in their class.
  Running
};

/// With every subexpression as an element. Null if \p Code is too broken.
std::unique_ptr<clang::CFG> graphOf(const clang::Decl &Owner,
                                    const clang::Stmt &Code, GraphFor Use);

using Evaluator = llvm::function_ref<std::optional<bool>(const clang::Expr &)>;

/// Those that can follow \p Block, if its condition is as \p Decide says.
llvm::SmallVector<const clang::CFGBlock *, 2>
successorsOf(const clang::CFGBlock &Block, Evaluator Decide,
             const clang::ASTContext &Context);

/// What decides between the two ways out of \p Block, or null.
const clang::Expr *testOf(const clang::CFGBlock &Block);

/// A block with one way that stays in a loop, and one that leaves it.
struct LoopExit {
  const clang::CFGBlock *Test, *Head;
  bool StaysIfTrue;
};
/// Each with the innermost loop that it leaves.
std::vector<LoopExit> loopExitsOf(const clang::CFG &Flow);

/// What the branch at the end of \p Block tests, or null.
const clang::Expr *conditionOf(const clang::CFGBlock &Block);

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_GRAPH_H
