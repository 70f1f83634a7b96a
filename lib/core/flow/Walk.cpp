// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Interpreter.h"
#include "clang/AST/ASTContext.h"
#include "llvm/Support/SaveAndRestore.h"
#include <map>

using namespace clang;

namespace tilelint::flow {

/// A loop that constants decide is followed pass by pass, within these limits.
static constexpr unsigned MaxPasses = 16;
static constexpr size_t StepsForPasses = 100'000;
static constexpr size_t MaxSteps = 5'000'000;

Interpreter::State::State(const State &Other) : Held(Other.Held) {
  for (const std::unique_ptr<PathState> &Each : Other.OfAnalyses)
    OfAnalyses.push_back(Each ? Each->clone() : nullptr);
}

bool Interpreter::State::join(const State &Other, bool Widens) {
  bool HasChanged = Held.join(Other.Held);
  for (auto [Mine, Theirs] : llvm::zip(OfAnalyses, Other.OfAnalyses))
    HasChanged |= Mine && Mine->join(*Theirs, Widens);
  return HasChanged;
}

PathState &Interpreter::stateOf(const Analysis &Watcher) {
  return *Now->OfAnalyses[llvm::find(Analyses, &Watcher) - Analyses.begin()];
}

void Interpreter::tell(const Unseen &Code) {
  for (Analysis *Watcher : Analyses)
    Watcher->unseen(Code);
}

void Interpreter::runOnce(const FunctionDecl &Root) {
  if (Entered.contains(&Root) || !graph(Root))
    return;
  All = Objects();
  Now.emplace(All);
  Steps = 0;
  ForksAtLimit.reset();
  Frame First{&Root, nullptr, nullptr, All.part(0, &Root)};
  // What the caller passes by reference is its own.
  Value Outside = Value::at(All.part(0, this));
  All.expose(Outside);
  First.This = part(Outside, &Root);
  for (const ParmVarDecl *Parameter : Root.parameters())
    if (QualType Type = Parameter->getType();
        Type->isReferenceType() || Library.leadsToModelled(Type))
      initialize(part(Value::at(First.Locals), Parameter), Type,
                 part(part(Outside, Parameter), nullptr));
  llvm::SaveAndRestore Running(Top, &First);
  for (Analysis *Watcher : Analyses)
    Now->OfAnalyses.push_back(Watcher->start());
  runTop();
  for (Analysis *Watcher : Analyses)
    Watcher->finish(/*IsComplete=*/Steps <= MaxSteps);
}

void Interpreter::runTop() {
  const FunctionDecl &Function = *Top->Function;
  Entered.insert(&Function);
  Top->Result = part(Value::at(Top->Locals), &Function);
  for (Analysis *Watcher : Analyses)
    Watcher->entered();
  walk(*graph(Function));
  for (Analysis *Watcher : Analyses)
    Watcher->leaving();
}

/// Device code has no exceptions.
const CFG *Interpreter::graph(const FunctionDecl &Function) {
  auto [It, IsNew] = Graphs.try_emplace(&Function);
  if (IsNew && Function.doesThisDeclarationHaveABody() && Function.getBody() &&
      !Function.isInvalidDecl() && !Function.isTemplated())
    It->second =
        graphOf(Function, *Function.getBody(), /*CallsMayThrow=*/false);
  return It->second.get();
}

void Interpreter::execute(const CFGBlock &Block) {
  for (const CFGElement &Element : Block) {
    if (!Now || ++Steps > MaxSteps)
      return Now.reset();
    if (std::optional<CFGStmt> Statement = Element.getAs<CFGStmt>())
      execute(*Statement->getStmt());
    else if (auto Init = Element.getAs<CFGInitializer>())
      execute(*Init->getInitializer());
  }
  if (Block.hasNoReturnElement())
    Now.reset();
}

/// Clang numbers blocks from the end of the source. So taking the highest
/// number first finishes a branch or a pass before what follows it, and every
/// loop has an edge to a number that is no lower.
void Interpreter::walk(const CFG &Flow) {
  struct Loop {
    unsigned Passes = 0, Forks = 0;
    /// What holds at the start of all later passes.
    std::optional<State> Invariant = {};
  };
  std::map<unsigned, Loop> Loops;
  std::map<unsigned, std::pair<const CFGBlock *, State>> Pending;

  auto Repeats = [&](Loop &Again, State &Next) {
    if (Again.Invariant) {
      if (!Again.Invariant->join(Next, /*Widens=*/true))
        return false;
      Next = State(*Again.Invariant);
    } else if (Again.Forks != Forks || ++Again.Passes >= MaxPasses ||
               Steps > StepsForPasses) {
      if (Again.Forks == Forks)
        ForksAtLimit = Forks;
      Again.Invariant.emplace(Next);
    }
    Forks += Again.Invariant.has_value();
    return true;
  };
  auto Pass = [&](const CFGBlock &From, const CFGBlock &To, State Next) {
    unsigned Number = To.getBlockID();
    if (Number < From.getBlockID())
      Loops[Number] = {0, Forks};
    else if (!Repeats(Loops[Number], Next))
      return;
    if (auto [It, IsNew] = Pending.try_emplace(Number, &To, std::move(Next));
        !IsNew)
      // NOLINTNEXTLINE(bugprone-use-after-move): try_emplace did not move it.
      It->second.second.join(Next, /*Widens=*/false);
  };
  auto Decide = [&](const Expr &Test) -> std::optional<bool> {
    Known Outcome = valueOf(&Test).integer();
    return Outcome ? std::optional(*Outcome != 0) : std::nullopt;
  };

  Pending.try_emplace(Flow.getEntry().getBlockID(), &Flow.getEntry(),
                      std::move(*Now));
  while (!Pending.empty()) {
    auto Node = Pending.extract(std::prev(Pending.end()));
    const CFGBlock &Block = *Node.mapped().first;
    Now = std::move(Node.mapped().second);
    if (&Block == &Flow.getExit())
      return;
    execute(Block);
    if (!Now)
      continue;
    SmallVector<const CFGBlock *, 2> Exits =
        successorsOf(Block, Decide, Context);
    if (Exits.empty())
      continue;
    Forks += Exits.size() > 1;
    for (const CFGBlock *Next : llvm::drop_end(Exits)) {
      Steps += Now->Held.size() / 8;
      Pass(Block, *Next, *Now);
    }
    Pass(Block, *Exits.back(), std::move(*Now));
  }
  Now.reset();
}

} // namespace tilelint::flow
