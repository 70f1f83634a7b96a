// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Interpreter.h"
#include "clang/AST/ASTContext.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace tilelint::flow {

/// For covering all paths.
static constexpr size_t MaxSteps = 5'000'000;

void Interpreter::tell(const Unseen &Code) {
  for (Analysis *Watcher : Analyses)
    Watcher->unseen(Code);
}

bool Interpreter::cover(const FunctionDecl &Root) {
  if (Entered.contains(&Root) || !bodyOf(Root))
    return false;
  run(Root, {});
  return true;
}

Ending Interpreter::follow(const FunctionDecl &Root, Search &Inputs,
                           ArrayRef<Known> Fixed) {
  llvm::SaveAndRestore Following(Chosen, &Inputs);
  return bodyOf(Root) ? run(Root, Fixed) : Ending::Trapped;
}

Ending Interpreter::run(const FunctionDecl &Root, ArrayRef<Known> Fixed) {
  All = Objects();
  Now.emplace(All);
  Written.clear();
  Polls.clear();
  Outcome = Ending::Returned;
  Steps = 0;
  Frame First{&Root, nullptr, nullptr, All.part(0, &Root)};
  llvm::SaveAndRestore Running(Top, &First);
  // What the caller passes by reference is its own.
  Value Outside = Value::at(All.part(0, this));
  All.expose(Outside);
  First.This = part(Outside, &Root);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Root);
      Method && Method->isImplicitObjectMemberFunction() &&
      !isa<CXXConstructorDecl>(Root))
    receive(First.This, Method->getFunctionObjectParameterType(), "this");
  for (auto [Position, Parameter] : llvm::enumerate(Root.parameters())) {
    QualType Type = Parameter->getType();
    Value Place = part(Value::at(First.Locals), Parameter);
    std::string Name = Parameter->getIdentifier()
                           ? Parameter->getName().str()
                           : "argument " + std::to_string(Position + 1);
    if (Type->isReferenceType() ||
        (Type->isPointerType() && Library.leadsToModelled(Type))) {
      Value Target = part(part(Outside, Parameter), nullptr);
      Now->store(Place, Target);
      receive(Target, Type->getPointeeType(), Name);
    } else if (Position < Fixed.size() && Fixed[Position]) {
      Now->store(Place, Value::of(*Fixed[Position]));
    } else {
      receive(Place, Type, Name);
    }
  }
  for (Analysis *Watcher : Analyses)
    Watcher->start();
  runTop();
  if (!Now && Outcome == Ending::Returned)
    Outcome = Ending::Trapped;
  for (Analysis *Watcher : Analyses)
    Watcher->finish(Outcome);
  return Outcome;
}

void Interpreter::runTop() {
  const FunctionDecl &Function = *Top->Function;
  Top->Result = part(Value::at(Top->Locals), &Function);
  if (Chosen)
    return followPath(*bodyOf(Function));
  Entered.insert(&Function);
  coverPaths(*bodyOf(Function)->Flow);
}

const Interpreter::Body *Interpreter::bodyOf(const FunctionDecl &Function) {
  auto [It, IsNew] = Bodies.try_emplace(&Function);
  if (IsNew && Function.doesThisDeclarationHaveABody() && Function.getBody() &&
      !Function.isInvalidDecl() && !Function.isTemplated()) {
    if (auto Flow = graphOf(Function, *Function.getBody(), GraphFor::Running)) {
      std::vector<LoopExit> Exits = loopExitsOf(*Flow);
      It->second =
          std::make_unique<Body>(Body{std::move(Flow), std::move(Exits)});
    }
  }
  return It->second.get();
}

void Interpreter::stop(Ending How) {
  Outcome = How;
  Now.reset();
}

void Interpreter::execute(const CFGBlock &Block) {
  for (const CFGElement &Element : Block) {
    if (!Now)
      return;
    if (Chosen ? !Chosen->step() : ++Steps > MaxSteps)
      return stop(Ending::TooLong);
    if (std::optional<CFGStmt> Statement = Element.getAs<CFGStmt>())
      execute(*Statement->getStmt());
    else if (auto Init = Element.getAs<CFGInitializer>())
      execute(*Init->getInitializer());
    else if (auto End = Element.getAs<CFGImplicitDtor>())
      execute(*End);
  }
  if (Block.hasNoReturnElement())
    Now.reset();
}

} // namespace tilelint::flow
