// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Graph.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/SetVector.h"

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

const Expr *testOf(const CFGBlock &Block) {
  return isa_and_nonnull<IfStmt, ForStmt, CXXForRangeStmt, WhileStmt, DoStmt,
                         ConditionalOperator, BinaryOperator>(
             Block.getTerminatorStmt()) &&
                 conditionOf(Block)
             ? Block.getLastCondition()
             : nullptr;
}

/// The blocks that lead to \p Last without passing \p Head.
static llvm::SmallSetVector<const CFGBlock *, 16>
loopBetween(const CFGBlock &Head, const CFGBlock &Last) {
  llvm::SmallSetVector<const CFGBlock *, 16> Inside;
  Inside.insert(&Head);
  Inside.insert(&Last);
  for (size_t I = 1; I < Inside.size(); ++I)
    for (const CFGBlock *Before : Inside[I]->preds())
      if (Before)
        Inside.insert(Before);
  return Inside;
}

/// Clang numbers blocks from the end of the source, so every loop has an edge
/// to a number that is no lower, and an inner loop has the lower head.
std::vector<LoopExit> loopExitsOf(const CFG &Flow) {
  std::vector<LoopExit> Exits;
  llvm::DenseSet<const CFGBlock *> Found;
  for (const CFGBlock *Head : Flow) {
    for (const CFGBlock *Last : Head->preds()) {
      if (!Last || Last->getBlockID() > Head->getBlockID())
        continue;
      auto Inside = loopBetween(*Head, *Last);
      for (const CFGBlock *Block : Inside) {
        if (Block->succ_size() != 2)
          continue;
        const CFGBlock *Yes = *Block->succ_begin(), *No = *Block->succ_rbegin();
        if (Yes && No && Inside.contains(Yes) != Inside.contains(No) &&
            Found.insert(Block).second)
          Exits.push_back({Block, Head, Inside.contains(Yes)});
      }
    }
  }
  return Exits;
}

SmallVector<const CFGBlock *, 2> successorsOf(const CFGBlock &Block,
                                              Evaluator Decide,
                                              const ASTContext &Context) {
  const Stmt *Branch = Block.getTerminatorStmt();
  const Expr *Test = testOf(Block);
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
                             GraphFor Use) {
  if (hasUnevaluableLabel(Code))
    return nullptr;
  CFG::BuildOptions Options;
  Options.setAllAlwaysAdd();
  Options.AddInitializers = true;
  Options.AddEHEdges = Use == GraphFor::Reach;
  Options.AddImplicitDtors = Options.AddCXXDefaultInitExprInCtors =
      Options.AddCXXDefaultInitExprInAggregates = Use == GraphFor::Running;
  return CFG::buildCFG(&Owner, const_cast<Stmt *>(&Code),
                       &Owner.getASTContext(), Options);
}

} // namespace tilelint::flow
