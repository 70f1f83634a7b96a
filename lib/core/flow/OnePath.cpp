// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Interpreter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::flow {

void Interpreter::followPath(const Body &Code) {
  SmallVector<LoopTest, 4> Tests(Code.Exits.size());
  const CFGBlock *Block = &Code.Flow->getEntry();
  while (Block != &Code.Flow->getExit()) {
    execute(*Block);
    // An empty loop has no other steps.
    if (Now && !Chosen->step())
      stop(Ending::TooLong);
    if (!Now)
      return;
    LoopTest *Loop = nullptr;
    for (auto [Exit, Test] : llvm::zip(Code.Exits, Tests))
      if (Exit.Test == Block)
        Loop = &Test;
    const CFGBlock *Next = successor(*Block, Loop);
    if (!Next)
      return Now.reset();
    if (Next->getBlockID() < Block->getBlockID())
      for (auto [Exit, Test] : llvm::zip(Code.Exits, Tests))
        if (Exit.Head == Next)
          Test = {Exit.StaysIfTrue, 0, Chosen->decisions()};
    Block = Next;
  }
}

const CFGBlock *Interpreter::successor(const CFGBlock &Block, LoopTest *Loop) {
  if (isa_and_nonnull<SwitchStmt>(Block.getTerminatorStmt()))
    return caseOf(Block);
  if (Block.succ_size() != 2)
    return Block.succ_empty() ? nullptr : *Block.succ_begin();
  const CFGBlock *Yes = *Block.succ_begin(), *No = *Block.succ_rbegin();
  const Expr *Test = testOf(Block);
  Value Tested = valueOf(Test);
  // Clang has left out the way that a constant does not take.
  if (!Yes || !No)
    Tested = Value::of(Yes != nullptr);
  std::optional<bool> Holds = Chosen->decide(&Block, Tested, Loop);
  if (!Holds) {
    stop(Ending::Withdrawn);
    return nullptr;
  }
  if (Test && !Tested.integer())
    Top->Evaluated[Test->IgnoreParens()] = Value::of(*Holds);
  return *Holds ? Yes : No;
}

/// Clang lists the block for no case last. It takes that for unreachable if
/// every enumerator has a case.
const CFGBlock *Interpreter::caseOf(const CFGBlock &Switch) {
  Value Selector = valueOf(conditionOf(Switch));
  for (const CFGBlock *Next : llvm::drop_end(Switch.succs())) {
    const auto *Label =
        Next ? dyn_cast_or_null<CaseStmt>(Next->getLabel()) : nullptr;
    if (!Label)
      continue;
    Value First = constant(*Label->getLHS()),
          Last = Label->getRHS() ? constant(*Label->getRHS()) : First;
    Value Matches = apply(BO_LE, apply(BO_Sub, Selector, First),
                          apply(BO_Sub, Last, First));
    if (Chosen->decide(Label, Matches, nullptr).value_or(false))
      return Next;
  }
  return *Switch.succ_rbegin();
}

} // namespace tilelint::flow
