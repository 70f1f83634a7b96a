// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/ControlFlow.h"
#include "pto/ast/LocalConstants.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/BitVector.h"

using namespace clang;

namespace tilelint::pto {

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

static const Expr *conditionOf(const CFGBlock &Block) {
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

namespace {

class Graph {
public:
  Graph(const CFG &Flow, const Decl &Owner)
      : Flow(Flow), Successors(Flow.getNumBlockIDs()),
        Blocks(Flow.getNumBlockIDs()) {
    LocalConstants Locals(Owner);
    SmallVector<const CFGBlock *> Pending = {&Flow.getEntry()};
    while (!Pending.empty()) {
      const CFGBlock &Block = *Pending.pop_back_val();
      Blocks[Block.getBlockID()] = &Block;
      Locals.scan(Block, Pending);
      auto &Exits = Successors[Block.getBlockID()];
      auto Decide = [&](const Expr &Test) -> std::optional<bool> {
        std::optional<llvm::APSInt> Value = Locals.valueOf(Test, Block);
        return Value ? std::optional(!Value->isZero()) : std::nullopt;
      };
      for (const CFGBlock *Next :
           successorsOf(Block, Decide, Owner.getASTContext())) {
        if (!llvm::is_contained(Exits, Next))
          Exits.push_back(Next);
        if (!Blocks[Next->getBlockID()])
          Pending.push_back(Next);
      }
    }
  }

  /// The blocks to which some path from \p Start leads without \p Avoided.
  llvm::BitVector reachable(const CFGBlock &Start,
                            const CFGBlock *Avoided = nullptr) const {
    return closure(Start, [&](const CFGBlock &Block, auto Visit) {
      for (const CFGBlock *Next : Successors[Block.getBlockID()])
        if (Next != Avoided)
          Visit(*Next);
    });
  }

  /// The blocks that are reachable however the dependent conditions turn out.
  llvm::BitVector reachableRegardless() const {
    return closure(Flow.getEntry(), [&](const CFGBlock &Block, auto Visit) {
      ArrayRef<const CFGBlock *> Exits = Successors[Block.getBlockID()];
      const Expr *Condition = conditionOf(Block);
      if (!Condition || !Condition->isInstantiationDependent()) {
        for (const CFGBlock *Next : Exits)
          Visit(*Next);
        return;
      }
      llvm::BitVector Common(Blocks.size(), !Exits.empty());
      for (const CFGBlock *Next : Exits)
        Common &= reachable(*Next, &Block);
      // Blocks are numbered from the end, so this is where the branches meet.
      if (Common.any())
        Visit(*Blocks[Common.find_last()]);
    });
  }

private:
  template <typename Step>
  llvm::BitVector closure(const CFGBlock &Start, Step Follow) const {
    llvm::BitVector Seen(Blocks.size());
    SmallVector<const CFGBlock *> Stack;
    auto Visit = [&](const CFGBlock &Block) {
      if (!Seen.test(Block.getBlockID())) {
        Seen.set(Block.getBlockID());
        Stack.push_back(&Block);
      }
    };
    Visit(Start);
    while (!Stack.empty())
      Follow(*Stack.pop_back_val(), Visit);
    return Seen;
  }

  const CFG &Flow;
  std::vector<SmallVector<const CFGBlock *, 2>> Successors;
  /// Those that were reached, by number.
  std::vector<const CFGBlock *> Blocks;
};

} // namespace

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

ControlFlow::ControlFlow(const Decl &Owner, const Stmt &Code) {
  std::unique_ptr<CFG> Flow = graphOf(Owner, Code, /*CallsMayThrow=*/true);
  if (!Flow) {
    Otherwise = Reach::Undecided;
    return;
  }

  Graph Paths(*Flow, Owner);
  llvm::BitVector Ever = Paths.reachable(Flow->getEntry()),
                  Regardless = Paths.reachableRegardless();
  for (const CFGBlock *Block : *Flow) {
    Reach Level = Ever[Block->getBlockID()] ? Reach::Undecided : Reach::Never;
    if (Regardless[Block->getBlockID()])
      Level = Reach::Possible;
    for (const CFGElement &Element : *Block)
      if (std::optional<CFGStmt> Statement = Element.getAs<CFGStmt>()) {
        Reach &Best = Statements[Statement->getStmt()];
        Best = std::max(Best, Level);
      }
  }
  for (auto [Part, Whole] : Flow->synthetic_stmts()) {
    Reach Level = reachOf(*Part);
    Statements[Whole] = Level;
  }
}

} // namespace tilelint::pto
