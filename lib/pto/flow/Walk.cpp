// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/Tracer.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

/// A loop that constants decide is followed pass by pass, within these limits.
static constexpr unsigned MaxPasses = 16;
static constexpr size_t StepsForPasses = 100'000;
static constexpr size_t MaxSteps = 5'000'000;

Facts followConstants(const Survey &Code, Headers &Lib) {
  if (Lib.dialect() != Dialect::Ascend || !Code.isComplete())
    return Facts();
  return Tracer(Code, Lib).run();
}

Facts Tracer::run() {
  for (const Site &Where : Code.Sites)
    if (Where.Obstacle.empty())
      Operations.insert(Where.Whole);
  // What its callers do not reach is traced with unknown arguments.
  for (bool HasCaller : {false, true})
    for (const FunctionDecl *Function : Code.TileFunctions)
      if (Code.Requests.contains(Function->getCanonicalDecl()) == HasCaller &&
          !Entered.contains(Function) && graph(*Function))
        traceFrom(*Function);
  // A kernel without tiles may still wait.
  for (const FunctionDecl *Function : Code.Functions)
    if (isKernel(*Function) && !Entered.contains(Function) && graph(*Function))
      traceFrom(*Function);
  return std::move(Result);
}

void Tracer::giveUp(SourceLocation Loc, StringRef Reason) {
  Result.Gaps.push_back({Entry, Loc, Reason});
}

void Tracer::traceFrom(const FunctionDecl &Root) {
  All = Objects();
  Now = State{Memory(All)};
  Seen.clear();
  Waits.clear();
  Steps = 0;
  GuessesAtLimit.reset();
  Entry = &Root;
  Frame First{&Root, nullptr, nullptr, All.part(0, &Root)};
  // What the caller passes by reference is its own.
  Value Outside = Value::at(All.part(0, this));
  All.expose(Outside);
  First.This = part(Outside, &Root);
  for (const ParmVarDecl *Parameter : Root.parameters())
    if (QualType Type = Parameter->getType();
        Type->isReferenceType() || Lib.tileTypeWithin(Type))
      initialize(part(Value::at(First.Locals), Parameter), Type,
                 part(part(Outside, Parameter), nullptr));
  Top = &First;
  runTop();
  Top = nullptr;
  if (Steps > MaxSteps)
    giveUp(Root.getLocation(),
           "the function is too large to follow addresses through");
  else
    keepVisits();
}

/// Device code has no exceptions.
const CFG *Tracer::graph(const FunctionDecl &Function) {
  auto [It, IsNew] = Graphs.try_emplace(&Function);
  if (IsNew && Function.doesThisDeclarationHaveABody() && Function.getBody() &&
      !Function.isInvalidDecl() && !Function.isTemplated())
    It->second =
        graphOf(Function, *Function.getBody(), /*CallsMayThrow=*/false);
  return It->second.get();
}

void Tracer::execute(const CFGBlock &Block) {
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
void Tracer::walk(const CFG &Flow) {
  struct Loop {
    unsigned Passes = 0, Guesses = 0;
    /// What holds at the start of all later passes.
    std::optional<State> Invariant = {};
  };
  std::map<unsigned, Loop> Loops;
  std::map<unsigned, std::pair<const CFGBlock *, State>> Pending;

  auto Repeats = [&](Loop &Again, State &Next) {
    if (Again.Invariant) {
      if (!Again.Invariant->join(Next, /*Widens=*/true))
        return false;
      Next = *Again.Invariant;
    } else if (Again.Guesses != Guesses || ++Again.Passes >= MaxPasses ||
               Steps > StepsForPasses) {
      if (Again.Guesses == Guesses)
        GuessesAtLimit = Guesses;
      Again.Invariant = Next;
    }
    Guesses += Again.Invariant.has_value();
    return true;
  };
  auto Pass = [&](const CFGBlock &From, const CFGBlock &To, State Next) {
    unsigned Number = To.getBlockID();
    if (Number < From.getBlockID())
      Loops[Number] = {0, Guesses};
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
    Guesses += Exits.size() > 1;
    for (const CFGBlock *Next : llvm::drop_end(Exits)) {
      Steps += Now->Held.size() / 8;
      Pass(Block, *Next, *Now);
    }
    Pass(Block, *Exits.back(), std::move(*Now));
  }
  Now.reset();
}

/// An unknown address matters only beside the others of its call, and another
/// pass of a loop gives it a new name.
static void renumberBases(Visit &Seen) {
  SmallVector<unsigned> Names;
  for (SeenArgument &Argument : Seen.Arguments) {
    for (auto [Index, Held] : llvm::enumerate(Argument.Slots)) {
      if (Held.Is != Value::Offset)
        continue;
      if (Index != AddressSlot || Argument.Slots.size() != TileSlots) {
        Held = {};
        continue;
      }
      Names.push_back(Held.Base);
      Held.Base = llvm::find(Names, Held.Base) - Names.begin() + 1;
    }
  }
}

static bool knowsLess(const Visit &Later, const Visit &Earlier) {
  for (auto [Now, Before] : llvm::zip(Later.Arguments, Earlier.Arguments))
    for (auto [New, Old] : llvm::zip(Now.Slots, Before.Slots))
      if (Old.integer() && !New.integer())
        return true;
  return false;
}

static size_t hashOf(const Visit &Seen) {
  llvm::hash_code Hash = llvm::hash_value(Seen.Entry);
  for (const SeenArgument &Argument : Seen.Arguments)
    for (const Value &Held : Argument.Slots)
      Hash = llvm::hash_combine(Hash, Argument.Variable, Held.Is, Held.Number,
                                Held.Base);
  return Hash;
}

void Tracer::record(const CallExpr &Operation) {
  Visit New{{}, Entry, Top->Call};
  SmallVector<Value> Places;
  for (const Expr *Argument : Operation.arguments()) {
    SeenArgument &Each = New.Arguments.emplace_back(see(*Argument));
    Places.push_back(valueOf(Argument));
    if (Places.back().Is == Value::At)
      Each.Variable = static_cast<int>(llvm::find(Places, Places.back()) -
                                       Places.begin() + 1);
  }
  renumberBases(New);
  Sightings &Past = Seen.insert({{&Operation, Top->Locals}, {New, {}, Guesses}})
                        .first->second;
  for (auto [Common, Latest] :
       llvm::zip(Past.Common.Arguments, New.Arguments)) {
    if (Common.Variable != Latest.Variable)
      Common.Variable = 0;
    for (auto [Old, Fresh] : llvm::zip(Common.Slots, Latest.Slots))
      if (Old != Fresh)
        Old = {};
  }
  if (Past.GuessesAtFirst == Guesses)
    Past.Certain.push_back(std::move(New));
  else if (Past.GuessesAtFirst == GuessesAtLimit && !Past.Certain.empty())
    Past.WasCutShort |= knowsLess(New, Past.Certain.back());
}

void Tracer::keepVisits() {
  for (auto &[Key, Past] : Seen) {
    // A first pass alone may have come through a branch that it never takes.
    if (Past.Certain.size() < 2)
      Past.Certain = {std::move(Past.Common)};
    if (Past.WasCutShort)
      giveUp(Key.first->getEndLoc(),
             "only the first passes of a loop are followed");
    for (Visit &New : Past.Certain)
      if (Kept.insert({Key.first, hashOf(New)}).second)
        Result.Visits[Key.first].push_back(std::move(New));
  }
}

} // namespace tilelint::pto
