// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/Statements.h"
#include "pto/flow/Tracer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace tilelint::pto {

/// The fallback for Ascend's compiler spells `__global__` so.
bool Tracer::isKernel(const FunctionDecl &Function) {
  return llvm::any_of(Function.specific_attrs<AnnotateAttr>(),
                      [](const AnnotateAttr *Mark) {
                        return Mark->getAnnotation() == "ascend_kernel";
                      });
}

/// Of the library's functions only the constexpr ones count, since `check`
/// does not parse the others, and every host must give the same findings.
const FunctionDecl *Tracer::bodyToEnter(const FunctionDecl *Callee,
                                        const Expr &Call) {
  constexpr int MaxDepth = 32;
  const FunctionDecl *Definition = Callee ? Callee->getDefinition() : nullptr;
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Definition);
  if (!Definition || Definition->isVariadic() ||
      (Method && (Method->isVirtual() || Method->isLambdaStaticInvoker())) ||
      (!Definition->isConstexpr() && isForeign(*Definition)))
    return nullptr;
  int Depth = 0;
  for (const Frame *Active = Top; Active; Active = Active->Caller)
    if (Active->Function == Definition || ++Depth > MaxDepth) {
      if (Code.TileFunctions.contains(Definition))
        giveUp(Call.getExprLoc(),
               "calls that are recursive or nest too deeply are not followed");
      return nullptr;
    }
  return graph(*Definition) ? Definition : nullptr;
}

bool Tracer::isForeign(const FunctionDecl &Function) {
  auto [It, IsNew] = Foreign.try_emplace(&Function);
  if (IsNew)
    It->second = Function.getBuiltinID() != 0 ||
                 Lib.code().isForeign(Function) ||
                 (!Function.hasBody() && Lib.code().ownsFileOf(Function));
  return It->second;
}

void Tracer::runTop() {
  const FunctionDecl &Function = *Top->Function;
  Entered.insert(&Function);
  Top->Result = part(Value::at(Top->Locals), &Function);
  if (!isKernel(Function))
    return walk(*graph(Function));

  llvm::SaveAndRestore InKernel(Entry, &Function);
  llvm::SaveAndRestore Counting(IsInKernel, true);
  size_t WaitsBefore = Waits.size();
  MissedFlags.reset();
  if (Lib.mayLackStatements())
    MissedFlags = {Entry, Function.getLocation(),
                   "flags are not counted after a compile error"};
  Now->Flags = {};
  walk(*graph(Function));
  if (MissedFlags && Waits.size() > WaitsBefore)
    Result.Gaps.push_back(*MissedFlags);
  if (!Now || MissedFlags)
    return;
  for (auto [Wait, IsOfPipes] : Now->Flags.deficits()) {
    Result.Waits.push_back(Waits[Wait]);
    if (IsOfPipes)
      Result.Waits.back().Arguments.resize(2);
  }
}

Value Tracer::enter(const FunctionDecl &Callee, const Expr &Call, Value This,
                    Arguments Given) {
  Frame Inner{&Callee, &Call, Top, All.part(Top->Locals, &Call, 1), This};
  for (auto [Parameter, Argument] : llvm::zip(Callee.parameters(), Given))
    initialize(part(Value::at(Inner.Locals), Parameter), Parameter->getType(),
               valueOf(Argument));
  {
    llvm::SaveAndRestore Running(Top, &Inner);
    runTop();
  }
  if (!Now)
    return {};
  Value Returned = Now->Held.load(Inner.Result);
  if (Callee.getReturnType()->isRecordType()) {
    Returned = temporary(Call);
    Now->Held.copy(Returned, Inner.Result);
  }
  Now->Held.destroy(Inner.Locals);
  return Returned;
}

void Tracer::missFlags(const Stmt &Cause, StringRef Reason) {
  if (!MissedFlags)
    MissedFlags = {Entry, Cause.getBeginLoc(), Reason};
}

void Tracer::passToUnseen(const FunctionDecl *Callee, const Expr &Call,
                          Value This, Arguments Given) {
  bool IsUsers = !Callee || !isForeign(*Callee), MayWrite = IsUsers,
       MaySetFlags = IsUsers;
  auto Pass = [&](Value Reference, bool IsConst) {
    if (IsConst && !IsUsers)
      return;
    All.expose(Reference);
    MayWrite = true;
  };
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
      Method && Method->isInstance()) {
    Pass(This, Method->isConst());
    // An event of pto-isa sets and awaits flags in separate calls.
    MaySetFlags |= Method->getParent()->getName().contains("Event") &&
                   !Method->isTrivial();
  }
  for (const Expr *Argument : Given) {
    QualType Type = Argument->getType();
    const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
    // The library may call back.
    bool IsCallable = (Class && !Lib.code().isForeign(*Class) &&
                       !callOperators(*Class).empty()) ||
                      Type->isFunctionPointerType() || Type->isFunctionType();
    MaySetFlags |= IsCallable;
    if (Type->isPointerType() && Type->getPointeeType()->isArithmeticType() &&
        !valueOf(Argument).target())
      continue;
    if (Type->isPointerType() || Argument->isGLValue() || Class)
      Pass(valueOf(Argument),
           !IsCallable &&
               (Type->isPointerType() ? Type->getPointeeType() : Type)
                   .isConstQualified());
  }
  if (MaySetFlags)
    missFlags(Call, "flags are not counted, since a call that is not followed "
                    "may set them");
  if (MayWrite)
    Now->Held.forgetExposed();
}

/// Returns whether \p Call sets or awaits a flag.
bool Tracer::countFlag(const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  StringRef Name = Callee.getIdentifier() ? Callee.getName() : "";
  if ((Name != "set_flag" && Name != "wait_flag") || Call.getNumArgs() != 3 ||
      (Callee.hasBody() && !isForeign(Callee)))
    return false;
  Known From = valueOf(Call.getArg(0)).integer(),
        To = valueOf(Call.getArg(1)).integer(),
        Event = valueOf(Call.getArg(2)).integer();
  if (!From || !To) {
    missFlags(Call,
              "flags are not counted, since the pipes of one are not known");
    // The gap is counted only in a kernel that waits.
    if (Name == "wait_flag")
      Waits.emplace_back();
  } else if (Name == "set_flag") {
    Now->Flags.set({*From, *To, Event});
  } else {
    if (!IsInKernel)
      giveUp(
          Entry->getLocation(),
          "flags are counted only in a __global__ function of a device build");
    Now->Flags.wait({*From, *To, Event}, Waits.size());
    UnmatchedWait &Wait = Waits.emplace_back(
        UnmatchedWait{&Call, &Call, Top->Function, {*From, *To}, Entry});
    if (Event)
      Wait.Arguments.push_back(*Event);
    for (const Frame *Helper = Top;
         Helper->Caller && !Code.TileFunctions.contains(Helper->Function);
         Helper = Helper->Caller) {
      Wait.Place = Helper->Call;
      Wait.Enclosing = Helper->Caller->Function;
    }
  }
  return true;
}

Value Tracer::call(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  Arguments Given(Call.getArgs(), Call.getNumArgs());
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  Value This;
  if (const auto *OnObject = dyn_cast<CXXMemberCallExpr>(&Call)) {
    This = valueOf(OnObject->getImplicitObjectArgument());
  } else if (Method && isa<CXXOperatorCallExpr>(Call) &&
             !Method->isExplicitObjectMemberFunction()) {
    This = valueOf(Given.front());
    Given = Given.drop_front();
  }

  if (Callee && Callee->isConstexpr() && constant(Call).integer())
    return constant(Call);
  if (Callee && countFlag(Call))
    return {};
  if (Method && Given.size() == 1 &&
      (Method->isCopyAssignmentOperator() ||
       Method->isMoveAssignmentOperator()) &&
      (Method->isTrivial() || isModelled(*Method->getParent()))) {
    Now->Held.copy(This, valueOf(Given.front()));
    return This;
  }
  if (Method && isModelled(*Method->getParent()))
    return callModelled(Call, This, Given);
  if (Operations.contains(&Call)) {
    operate(Call);
    return {};
  }
  // Clang treats std::move and std::forward as built in.
  if (Callee && Callee->isInStdNamespace() && Callee->getBuiltinID() != 0 &&
      Given.size() == 1)
    return valueOf(Given.front());
  if (const FunctionDecl *Definition = bodyToEnter(Callee, Call))
    return enter(*Definition, Call, This, Given);
  passToUnseen(Callee, Call, This, Given);
  return {};
}

Value Tracer::construct(const CXXConstructExpr &Construct) {
  const CXXConstructorDecl &Constructor = *Construct.getConstructor();
  const CXXRecordDecl &Class = *Constructor.getParent();
  Arguments Given(Construct.getArgs(), Construct.getNumArgs());
  Value New = temporary(Construct);
  if (Constructor.isCopyOrMoveConstructor() &&
      (Constructor.isTrivial() || isModelled(Class))) {
    Now->Held.copy(New, valueOf(Given.front()));
  } else if (isModelled(Class)) {
    constructModelled(Construct, New);
    keepLength(New, Construct.getType());
  } else if (!Constructor.isTrivial()) {
    // The graph does not show where a destructor runs.
    const CXXDestructorDecl *Destructor = Class.getDestructor();
    const FunctionDecl *Definition =
        (Destructor && Destructor->isUserProvided()) ||
                Constructor.isInheritingConstructor()
            ? nullptr
            : bodyToEnter(&Constructor, Construct);
    if (Definition)
      enter(*Definition, Construct,
            Construct.getType()->isArrayType() ? Value::within(New.target())
                                               : New,
            Given);
    else
      passToUnseen(&Constructor, Construct, New, Given);
  }
  return New;
}

} // namespace tilelint::pto
