// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Graph.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::flow {

/// Clang evaluates the labels of a constant `switch` without asking.
static bool hasUnevaluableLabel(const Stmt &Code) {
  SmallVector<const Stmt *> Stack = {&Code};
  while (!Stack.empty()) {
    const Stmt *S = Stack.pop_back_val();
    if (const auto *Label = dyn_cast_or_null<CaseStmt>(S))
      for (const Expr *Value : {Label->getLHS(), Label->getRHS()})
        if (Value && Value->isInstantiationDependent())
          return true;
    if (S)
      llvm::append_range(Stack, S->children());
  }
  return false;
}

const Expr *conditionOf(const CFGBlock &Block) {
  return dyn_cast_or_null<Expr>(Block.getTerminatorCondition());
}

SmallVector<const CFGBlock *, 2> successorsOf(const CFGBlock &Block,
                                              Evaluator Decide,
                                              const ASTContext &Context) {
  const Stmt *Branch = Block.getTerminatorStmt();
  const Expr *Test =
      isa_and_nonnull<IfStmt, ForStmt, WhileStmt, DoStmt, ConditionalOperator,
                      BinaryOperator>(Branch) &&
              conditionOf(Block)
          ? Block.getLastCondition()
          : nullptr;
  std::optional<bool> Outcome = Test ? Decide(*Test) : std::nullopt;
  // Clang assumes that an enumeration holds only its enumerators.
  const Expr *Selector =
      isa_and_nonnull<SwitchStmt>(Branch) ? conditionOf(Block) : nullptr;
  bool TakesAny = Selector && !Selector->isInstantiationDependent() &&
                  !Selector->isEvaluatable(Context);
  SmallVector<const CFGBlock *, 2> Result;
  for (auto [Position, Edge] : llvm::enumerate(Block.succs())) {
    // The first edge is for true.
    if (Outcome && *Outcome != (Position == 0))
      continue;
    const CFGBlock *Next = Edge.getReachableBlock();
    if (!Next && TakesAny)
      Next = Edge.getPossiblyUnreachableBlock();
    if (Next)
      Result.push_back(Next);
  }
  return Result;
}

std::unique_ptr<CFG> graphOf(const Decl &Owner, const Stmt &Code,
                             bool CallsMayThrow) {
  if (hasUnevaluableLabel(Code))
    return nullptr;
  CFG::BuildOptions Options;
  Options.setAllAlwaysAdd();
  Options.AddInitializers = true;
  Options.AddEHEdges = CallsMayThrow;
  return CFG::buildCFG(&Owner, const_cast<Stmt *>(&Code),
                       &Owner.getASTContext(), Options);
}

} // namespace tilelint::flow
