// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/reach/ControlFlow.h"
#include "core/flow/Graph.h"
#include "pto/reach/LocalConstants.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/BitVector.h"

using namespace clang;

namespace tilelint::pto {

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
           flow::successorsOf(Block, Decide, Owner.getASTContext())) {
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
      const Expr *Condition = flow::conditionOf(Block);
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

ControlFlow::ControlFlow(const Decl &Owner, const Stmt &Code) {
  std::unique_ptr<CFG> Flow = flow::graphOf(Owner, Code, flow::GraphFor::Reach);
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
