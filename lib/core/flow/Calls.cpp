// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/Names.h"
#include "core/flow/Interpreter.h"
#include "clang/AST/ASTContext.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace tilelint::flow {

/// Of the library's functions only the constexpr ones count, since `check`
/// does not parse the others, and every host must give the same findings.
const FunctionDecl *Interpreter::definitionOf(const FunctionDecl *Callee) {
  const FunctionDecl *Definition = Callee ? Callee->getDefinition() : nullptr;
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Definition);
  if (!Definition || Definition->isVariadic() ||
      (Method && (Method->isVirtual() || Method->isLambdaStaticInvoker())) ||
      (!Definition->isConstexpr() && Library.isForeign(*Definition)))
    return nullptr;
  return bodyOf(*Definition) ? Definition : nullptr;
}

Value Interpreter::invoke(const Invocation &Call) {
  constexpr int MaxDepth = 32;
  const FunctionDecl *Definition = definitionOf(Call.Callee);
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
  Value Returned = Now->load(Inner.Result);
  if (Callee.getReturnType()->isRecordType()) {
    Returned = temporary(Call.Whole);
    Now->copy(Returned, Inner.Result);
  }
  Now->destroy(Inner.Locals);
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
    if (Type->isPointerType() && !valueOf(Argument).target() &&
        (valueOf(Argument).integer() ||
         Type->getPointeeType()->isArithmeticType()))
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
    Now->forgetExposed();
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
    Now->copy(Call.This, valueOf(Call.Given.front()));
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
    Value From = valueOf(Call.Given.front());
    if (Chosen && From.integer())
      receive(New, Construct.getType(), Chosen->nameOfAddress(From.Number, 1));
    else
      Now->copy(New, From);
  } else if (Library.isModelled(Class)) {
    Library.construct(Call);
    if (Construct.getType()->isArrayType())
      Library.madeArray(New, Construct.getType());
  } else if (!Constructor.isTrivial()) {
    if (Construct.getType()->isArrayType())
      Call.This = Value::within(New.target());
    if (Constructor.isInheritingConstructor())
      passToUnseen(Call);
    else
      invoke(Call);
  }
  return New;
}

/// Those of the library are taken to free memory, and no more.
bool Interpreter::hasEffect(const CXXDestructorDecl *Destructor) {
  if (!Destructor || Destructor->isTrivial() || Library.isForeign(*Destructor))
    return false;
  const FunctionDecl *Definition = Destructor->getDefinition();
  const Body *Code = Definition ? bodyOf(*Definition) : nullptr;
  return !Code || llvm::any_of(*Code->Flow, [](const CFGBlock *Block) {
    return !Block->empty();
  });
}

void Interpreter::destroy(Value Whole, QualType Type, const Expr &Cause) {
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type)) {
    if (!Array->getSize().isIntN(8))
      return destroy(Whole.target() ? Value::within(Whole.target()) : Value(),
                     Array->getElementType(), Cause);
    for (std::int64_t I = Array->getSize().getSExtValue(); I > 0 && Now; --I)
      destroy(part(Whole, nullptr, I - 1), Array->getElementType(), Cause);
    return;
  }
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || !Class->getDestructor())
    return;
  if (hasEffect(Class->getDestructor()))
    invoke({Cause, Class->getDestructor(), Whole, {}});
}

void Interpreter::execute(const CFGImplicitDtor &End) {
  if (auto Local = End.getAs<CFGAutomaticObjDtor>()) {
    const VarDecl &Variable = *Local->getVarDecl();
    // The caller takes over an object that is built in its place, and the
    // temporary behind a reference has been dealt with.
    if (Variable.getInit() && !Variable.isNRVOVariable() &&
        !Variable.getType()->isReferenceType())
      destroy(part(Value::at(Top->Locals), &Variable), Variable.getType(),
              *Variable.getInit());
  } else if (!Top->Call) {
    return;
  } else if (auto Member = End.getAs<CFGMemberDtor>()) {
    const FieldDecl *Field = Member->getFieldDecl();
    destroy(part(Top->This, Field), Field->getType(), *Top->Call);
  } else if (auto Base = End.getAs<CFGBaseDtor>()) {
    QualType Type = Base->getBaseSpecifier()->getType();
    destroy(base(Top->This, Type), Type, *Top->Call);
  }
}

} // namespace tilelint::flow
