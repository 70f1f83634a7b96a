// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/Names.h"
#include "core/flow/Interpreter.h"
#include "clang/AST/ASTContext.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace tilelint::flow {

/// Of the library's functions only the constexpr ones count, since `check`
/// does not parse the others, and every host must give the same findings.
const FunctionDecl *Interpreter::bodyOf(const FunctionDecl *Callee) {
  const FunctionDecl *Definition = Callee ? Callee->getDefinition() : nullptr;
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Definition);
  if (!Definition || Definition->isVariadic() ||
      (Method && (Method->isVirtual() || Method->isLambdaStaticInvoker())) ||
      (!Definition->isConstexpr() && Library.isForeign(*Definition)))
    return nullptr;
  return graph(*Definition) ? Definition : nullptr;
}

Value Interpreter::invoke(const Invocation &Call) {
  constexpr int MaxDepth = 32;
  const FunctionDecl *Definition = bodyOf(Call.Callee);
  bool IsTooDeep = false;
  int Depth = 0;
  for (const Frame *Active = Top; Active && Definition; Active = Active->Caller)
    IsTooDeep |= Active->Function == Definition || ++Depth > MaxDepth;
  if (Definition && !IsTooDeep)
    return enter(*Definition, Call);
  passToUnseen(Call, IsTooDeep);
  return {};
}

Value Interpreter::enter(const FunctionDecl &Callee, const Invocation &Call) {
  Frame Inner{&Callee, &Call.Whole, Top, All.part(Top->Locals, &Call.Whole, 1),
              Call.This};
  for (auto [Parameter, Argument] : llvm::zip(Callee.parameters(), Call.Given))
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
    Returned = temporary(Call.Whole);
    Now->Held.copy(Returned, Inner.Result);
  }
  Now->Held.destroy(Inner.Locals);
  return Returned;
}

void Interpreter::passToUnseen(const Invocation &Call, bool IsTooDeep) {
  bool IsUsers = !Call.Callee || !Library.isForeign(*Call.Callee),
       MayWrite = IsUsers, MayCallBack = false;
  auto Pass = [&](Value Reference, bool IsConst) {
    if (IsConst && !IsUsers)
      return;
    All.expose(Reference);
    MayWrite = true;
  };
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
      Method && Method->isInstance())
    Pass(Call.This, Method->isConst());
  for (const Expr *Argument : Call.Given) {
    QualType Type = Argument->getType();
    const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
    bool IsCallable = (Class && !Library.isForeign(*Class) &&
                       !callOperators(*Class).empty()) ||
                      Type->isFunctionPointerType() || Type->isFunctionType();
    MayCallBack |= IsCallable;
    if (Type->isPointerType() && Type->getPointeeType()->isArithmeticType() &&
        !valueOf(Argument).target())
      continue;
    if (Type->isPointerType() || Argument->isGLValue() || Class)
      Pass(valueOf(Argument),
           !IsCallable &&
               (Type->isPointerType() ? Type->getPointeeType() : Type)
                   .isConstQualified());
  }
  tell({IsUsers && IsTooDeep     ? Unseen::TooDeep
        : IsUsers || MayCallBack ? Unseen::UserCode
                                 : Unseen::LibraryCode,
        Call.Whole, Call.Callee});
  if (MayWrite)
    Now->Held.forgetExposed();
}

Value Interpreter::call(const CallExpr &Whole) {
  Invocation Call{Whole,
                  Whole.getDirectCallee(),
                  {},
                  Arguments(Whole.getArgs(), Whole.getNumArgs())};
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  if (const auto *OnObject = dyn_cast<CXXMemberCallExpr>(&Whole)) {
    Call.This = valueOf(OnObject->getImplicitObjectArgument());
  } else if (Method && isa<CXXOperatorCallExpr>(Whole) &&
             !Method->isExplicitObjectMemberFunction()) {
    Call.This = valueOf(Call.Given.front());
    Call.Given = Call.Given.drop_front();
  }

  if (Call.Callee && Call.Callee->isConstexpr() && constant(Whole).integer())
    return constant(Whole);
  if (Method && Call.Given.size() == 1 &&
      (Method->isCopyAssignmentOperator() ||
       Method->isMoveAssignmentOperator()) &&
      (Method->isTrivial() || Library.isModelled(*Method->getParent()))) {
    Now->Held.copy(Call.This, valueOf(Call.Given.front()));
    return Call.This;
  }
  if (std::optional<Value> Result = Library.call(Call))
    return *Result;
  // Clang treats std::move and std::forward as built in.
  if (Call.Callee && Call.Callee->isInStdNamespace() &&
      Call.Callee->getBuiltinID() != 0 && Call.Given.size() == 1)
    return valueOf(Call.Given.front());
  return invoke(Call);
}

Value Interpreter::construct(const CXXConstructExpr &Construct) {
  const CXXConstructorDecl &Constructor = *Construct.getConstructor();
  const CXXRecordDecl &Class = *Constructor.getParent();
  const Value New = temporary(Construct);
  Invocation Call{Construct, &Constructor, New,
                  Arguments(Construct.getArgs(), Construct.getNumArgs())};
  if (Constructor.isCopyOrMoveConstructor() &&
      (Constructor.isTrivial() || Library.isModelled(Class))) {
    Now->Held.copy(New, valueOf(Call.Given.front()));
  } else if (Library.isModelled(Class)) {
    Library.construct(Call);
    if (Construct.getType()->isArrayType())
      Library.madeArray(New, Construct.getType());
  } else if (!Constructor.isTrivial()) {
    if (Construct.getType()->isArrayType())
      Call.This = Value::within(New.target());
    // The graph does not show where a destructor runs.
    const CXXDestructorDecl *Destructor = Class.getDestructor();
    if ((Destructor && Destructor->isUserProvided()) ||
        Constructor.isInheritingConstructor())
      passToUnseen(Call);
    else
      invoke(Call);
  }
  return New;
}

} // namespace tilelint::flow
