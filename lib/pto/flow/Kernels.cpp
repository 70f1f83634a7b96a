// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/Kernels.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace tilelint::pto {

/// For all the paths through a function that is no kernel.
static constexpr size_t HelperSteps = 300'000;
static constexpr int MaxLaunchesOfKernel = 4;

/// The fallback for Ascend's compiler spells `__global__` so. PyPTO's runtime
/// calls each of its tasks by one name.
bool isKernel(const FunctionDecl &Function) {
  if (Function.getIdentifier() && Function.getName() == "kernel_entry" &&
      Function.isExternC())
    return true;
  return llvm::any_of(Function.specific_attrs<AnnotateAttr>(),
                      [](const AnnotateAttr *Mark) {
                        return Mark->getAnnotation() == "ascend_kernel";
                      });
}

Kernels::Kernels(const Survey &Code, Headers &Lib)
    : Code(Code), Lib(Lib), Run(Code.Root->getASTContext(), *this) {
  for (const Site &Where : Code.Sites)
    if (Where.Obstacle.empty())
      Operations[Where.Whole] = &Where;
}

void Kernels::add(KernelAnalysis &Watcher) {
  Analyses.push_back(&Watcher);
  Run.add(Watcher);
}

void Kernels::remove(KernelAnalysis &Watcher) {
  llvm::erase(Analyses, &Watcher);
  Run.remove(Watcher);
}

void Kernels::runAll() {
  auto Cover = [&](const FunctionDecl *Function) {
    HasLaunched = false;
    // A function that launches kernels is the host's.
    if (Run.cover(*Function) && (!HasLaunched || isKernel(*Function)))
      Launches.push_back({Function});
  };
  for (bool HasCaller : {false, true})
    for (const FunctionDecl *Function : Code.TileFunctions)
      if (Code.Requests.contains(Function->getCanonicalDecl()) == HasCaller)
        Cover(Function);
  // A kernel without tiles may still wait.
  for (const FunctionDecl *Function : Code.Functions)
    if (isKernel(*Function))
      Cover(Function);
  for (const auto &[Function, Fixed] : Launches)
    for (flow::Search Inputs(isKernel(*Function) ? KernelSteps : HelperSteps);
         Inputs.next();)
      Run.follow(*Function, Inputs, Fixed);
}

void Kernels::launch(const flow::Invocation &Call) {
  HasLaunched = true;
  Launch New{Call.Callee->getDefinition()};
  for (const Expr *Argument : Call.Given)
    New.Fixed.push_back(Run.valueOf(Argument).integer());
  if (New.Function && !llvm::is_contained(Launches, New) &&
      llvm::count_if(Launches, [&](const Launch &Old) {
        return Old.Function == New.Function;
      }) < MaxLaunchesOfKernel)
    Launches.push_back(std::move(New));
}

const FunctionDecl *Kernels::entry() const {
  const flow::Frame *Active = &Run.frame();
  while (Active->Caller && !isKernel(*Active->Function))
    Active = Active->Caller;
  return Active->Function;
}

bool Kernels::isForeign(const Decl &D) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  if (!Function)
    return Lib.code().isForeign(D);
  auto [It, IsNew] = Foreign.try_emplace(Function);
  if (IsNew)
    It->second = Function->getBuiltinID() != 0 || Lib.code().isForeign(D) ||
                 (!Function->hasBody() && Lib.code().ownsFileOf(D));
  return It->second;
}

/// What the function or variable \p Name says of the core that runs the code.
std::optional<Value> Kernels::position(StringRef Name) {
  using flow::Input;
  flow::Search *Inputs = Run.search();
  if (!Inputs || !Name.contains_insensitive("block"))
    return std::nullopt;
  Value Halves = Value::of(Lib.core() == Headers::Cube ? 1 : 2);
  auto Count = [&] {
    return Inputs->input({"block_num", Input::Position, 8, 1, 4096});
  };
  auto Index = [&] {
    return Inputs->input(
        {"block_idx", Input::Position, 0, 0, 4095, Count().Formula});
  };
  auto Half = [&] {
    return SubBlock || Lib.core() == Headers::Cube
               ? Value::of(SubBlock.value_or(0))
               : Inputs->input({"subblockid", Input::Position, 0, 0, 1});
  };
  if (Name == "GetBlockIdx")
    return Run.apply(BO_Add, Run.apply(BO_Mul, Index(), Halves), Half());
  Name.consume_front("get_");
  if (Name == "block_idx")
    return Index();
  if (Name == "block_num" || Name == "GetBlockNum")
    return Count();
  if (Name == "subblockid" || Name == "GetSubBlockIdx")
    return Half();
  if (Name == "subblockdim" || Name == "GetSubBlockNum")
    return Halves;
  return std::nullopt;
}

Value Kernels::variable(const VarDecl &Variable) {
  return Variable.getIdentifier() && isForeign(Variable)
             ? position(Variable.getName()).value_or(Value())
             : Value();
}

std::optional<Value> Kernels::call(const flow::Invocation &Call) {
  const FunctionDecl *Callee = Call.Callee;
  if (const Site *Where = Operations.lookup(&Call.Whole)) {
    operate(*Where);
    return Value();
  }
  if (!Callee)
    return std::nullopt;
  if (!Run.search() && isKernel(*Callee))
    launch(Call);
  if (Callee->hasBody() && !isForeign(*Callee))
    return std::nullopt;
  if (std::optional<Value> Result =
          Callee->getIdentifier() ? position(Callee->getName()) : std::nullopt)
    return Result;
  for (KernelAnalysis *Watcher : Analyses)
    if (std::optional<Value> Result = Watcher->intrinsic(Call))
      return Result;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
      Method && isModelled(*Method->getParent()))
    return callMember(Call);
  return std::nullopt;
}

void Kernels::touch(const Expr &Place, Value Address, bool Writes) {
  for (KernelAnalysis *Watcher : Analyses)
    Watcher->touched(Place, Address, Writes);
}

} // namespace tilelint::pto
