// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/pto/ControlFlow.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Analysis/CFG.h"
#include "llvm/ADT/BitVector.h"

using namespace clang;

namespace tilelint::pto {

/// What the first clause of \p Loop gives to \p Variable, or null.
static const Expr *initialValue(const ValueDecl &Variable,
                                const ForStmt &Loop) {
  if (const auto *Declared = dyn_cast_or_null<DeclStmt>(Loop.getInit()))
    return llvm::is_contained(Declared->decls(), &Variable)
               ? cast<VarDecl>(Variable).getInit()
               : nullptr;
  const auto *Assigned = dyn_cast_or_null<BinaryOperator>(Loop.getInit());
  const auto *Target = Assigned && Assigned->getOpcode() == BO_Assign
                           ? dyn_cast<DeclRefExpr>(Assigned->getLHS())
                           : nullptr;
  return Target && Target->getDecl() == &Variable ? Assigned->getRHS()
                                                  : nullptr;
}

/// The integer \p Operand when \p Loop first tests its condition.
static std::optional<llvm::APSInt> firstValue(const Expr &Operand,
                                              const ForStmt &Loop,
                                              const ASTContext &Context) {
  QualType Type = Operand.getType();
  if (Operand.isInstantiationDependent() || !Type->isIntegerType())
    return std::nullopt;
  if (Expr::EvalResult Result; Operand.EvaluateAsInt(Result, Context))
    return Result.Val.getInt();

  std::optional<llvm::APSInt> Value;
  const Expr *Bare = Operand.IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Bare)) {
    const Expr *Start = isa<VarDecl>(Name->getDecl())
                            ? initialValue(*Name->getDecl(), Loop)
                            : nullptr;
    if (Expr::EvalResult Result; Start && !Start->isInstantiationDependent() &&
                                 Start->EvaluateAsInt(Result, Context))
      Value = Result.Val.getInt();
  } else if (const auto *Sum = dyn_cast<BinaryOperator>(Bare);
             Sum && Sum->isAdditiveOp()) {
    auto Left = firstValue(*Sum->getLHS(), Loop, Context);
    auto Right = firstValue(*Sum->getRHS(), Loop, Context);
    if (Left && Right)
      Value = Sum->getOpcode() == BO_Add ? *Left + *Right : *Left - *Right;
  }
  if (!Value)
    return std::nullopt;
  return llvm::APSInt(Value->extOrTrunc(Context.getIntWidth(Type)),
                      Type->isUnsignedIntegerOrEnumerationType());
}

/// Clang's graph does not know that `for (int I = 0; I < 0; ++I)` never runs.
static bool failsFirstTest(const ForStmt &Loop, const ASTContext &Context) {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(
      Loop.getCond() ? Loop.getCond()->IgnoreParenImpCasts() : nullptr);
  if (!Test || !Test->isComparisonOp())
    return false;
  auto Left = firstValue(*Test->getLHS(), Loop, Context);
  auto Right = firstValue(*Test->getRHS(), Loop, Context);
  if (!Left || !Right)
    return false;
  int Order = llvm::APSInt::compareValues(*Left, *Right);
  switch (Test->getOpcode()) {
  case BO_LT:
    return Order >= 0;
  case BO_LE:
    return Order > 0;
  case BO_GT:
    return Order <= 0;
  case BO_GE:
    return Order < 0;
  case BO_NE:
    return Order == 0;
  default:
    return Order != 0;
  }
}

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

static SmallVector<const CFGBlock *, 2>
successorsOf(const CFGBlock &Block, const ASTContext &Context) {
  const Stmt *Branch = Block.getTerminatorStmt();
  const auto *Loop = dyn_cast_or_null<ForStmt>(Branch);
  bool SkipsBody = Loop && failsFirstTest(*Loop, Context);
  // Clang assumes that an enumeration holds only its enumerators.
  const Expr *Selector =
      isa_and_nonnull<SwitchStmt>(Branch) ? conditionOf(Block) : nullptr;
  bool TakesAny = Selector && !Selector->isInstantiationDependent() &&
                  !Selector->isEvaluatable(Context);
  SmallVector<const CFGBlock *, 2> Result;
  for (const CFGBlock::AdjacentBlock &Edge :
       llvm::drop_begin(Block.succs(), SkipsBody)) {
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
  Graph(const CFG &Flow, const ASTContext &Context)
      : Flow(Flow), Successors(Flow.getNumBlockIDs()),
        Blocks(Flow.getNumBlockIDs()) {
    for (const CFGBlock *Block : Flow) {
      Blocks[Block->getBlockID()] = Block;
      Successors[Block->getBlockID()] = successorsOf(*Block, Context);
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
  std::vector<const CFGBlock *> Blocks;
};

} // namespace

ControlFlow::ControlFlow(const Decl &Owner, const Stmt &Code) {
  ASTContext &Context = Owner.getASTContext();
  CFG::BuildOptions Options;
  Options.setAllAlwaysAdd();
  Options.AddInitializers = true;
  Options.AddEHEdges = true;
  std::unique_ptr<CFG> Flow =
      hasUnevaluableLabel(Code)
          ? nullptr
          : CFG::buildCFG(&Owner, const_cast<Stmt *>(&Code), &Context, Options);
  if (!Flow) {
    Otherwise = Reach::Undecided;
    return;
  }

  Graph Paths(*Flow, Context);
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
