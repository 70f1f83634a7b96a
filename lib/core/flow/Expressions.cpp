// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Arithmetic.h"
#include "core/flow/Interpreter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;
using llvm::APSInt;

namespace tilelint::flow {

static bool isInteger(QualType Type) {
  return Type->isIntegralOrEnumerationType();
}

static bool isAggregate(QualType Type) {
  return Type->isRecordType() || Type->isArrayType();
}

static Value valueFrom(const APSInt &Number) {
  return Number.getBitWidth() > 64
             ? Value()
             : Value::of(Number.extend(65).trunc(64).getSExtValue());
}

Value Interpreter::convert(Value Number, QualType Type) const {
  // Addresses are far too small to wrap in 32 bits.
  if (Number.Is == Value::Offset && isInteger(Type) &&
      Context.getIntWidth(Type) >= 32)
    return Number;
  if (!Number.integer() || !isInteger(Type))
    return {};
  return valueFrom(flow::convert(APSInt::get(Number.Number), Type, Context));
}

Value Interpreter::part(Value Whole, const void *Key, std::int64_t Index) {
  if (Whole.Is == Value::At)
    return Value::at(All.part(Whole.target(), Key, Index));
  return Whole.Is == Value::Within ? Whole : Value();
}

Value Interpreter::temporary(const Expr &E) {
  Value Place = part(Value::at(Top->Locals), &E);
  Now->Held.destroy(Place.target());
  return Place;
}

void Interpreter::initialize(Value Place, QualType Type, Value From) {
  if (isAggregate(Type))
    Now->Held.copy(Place, From);
  else
    Now->Held.store(Place, From);
}

void Interpreter::execute(const Stmt &S) {
  if (const auto *E = dyn_cast<Expr>(&S)) {
    Value Outcome = E->isInstantiationDependent() || E->getType().isNull()
                        ? unfollowed(*E)
                        : evaluate(*E);
    Top->Evaluated[E] = Outcome;
  } else if (const auto *Statement = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *D : Statement->decls()) {
      const auto *Variable = dyn_cast<VarDecl>(D);
      if (!Variable)
        continue;
      Value Init = valueOf(Variable->getInit());
      if (!Variable->hasLocalStorage() || isa<DecompositionDecl>(Variable))
        All.expose(Init);
      else
        initialize(part(Value::at(Top->Locals), Variable), Variable->getType(),
                   Init);
    }
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
    initialize(Top->Result, Top->Function->getReturnType(),
               valueOf(Return->getRetValue()));
  } else {
    unfollowed(S);
  }
}

void Interpreter::execute(const CXXCtorInitializer &Init) {
  Value From = valueOf(Init.getInit());
  if (const FieldDecl *Field = Init.getMember();
      Field && !Field->isBitField() && !Field->getParent()->isUnion())
    initialize(part(Top->This, Field), Field->getType(), From);
  else if (!Init.isAnyMemberInitializer() && From.Is == Value::At &&
           Top->This.Is == Value::At)
    Now->Held.copyParts(Top->This.target(), From.target());
  else
    All.expose(From);
}

/// The graph has no elements for wrappers, nor for a `&&` that only branches.
Value Interpreter::valueOf(const Expr *E) {
  if (!E)
    return {};
  E = E->IgnoreParens();
  if (const auto *Full = dyn_cast<ExprWithCleanups>(E))
    return valueOf(Full->getSubExpr());
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(E))
    return valueOf(Bound->getSubExpr());
  if (const auto *Logic = dyn_cast<BinaryOperator>(E);
      Logic && Logic->isLogicalOp()) {
    Value Decisive = Value::of(Logic->getOpcode() == BO_LOr),
          Left = valueOf(Logic->getLHS());
    if (Left == Decisive)
      return Left;
    Value Right = valueOf(Logic->getRHS());
    return Left.integer() || Right == Decisive ? Right : Value();
  }
  auto It = Top->Evaluated.find(E);
  return It != Top->Evaluated.end() ? It->second : constant(*E);
}

Value Interpreter::read(Value Place) {
  Value Held = Now->Held.load(Place);
  if (Held.Is == Value::Unknown && Place.Is == Value::At) {
    Held = {Value::Offset, 0, nullptr, ++Bases};
    Now->Held.store(Place, Held);
  }
  return Held;
}

Value Interpreter::numberOf(const Expr &Argument) {
  Value Given = valueOf(&Argument);
  if (Argument.isGLValue())
    Given = Argument.getType().isVolatileQualified() ? Value()
                                                     : Now->Held.load(Given);
  return Given.isNumber() ? Given : Value();
}

Value Interpreter::constant(const Expr &E) {
  if (E.isInstantiationDependent() || E.getType().isNull() || !E.isPRValue() ||
      !isInteger(E.getType()))
    return {};
  auto [It, IsNew] = Constants.try_emplace(&E);
  if (Expr::EvalResult Folded; IsNew && E.EvaluateAsInt(Folded, Context))
    It->second = valueFrom(Folded.Val.getInt());
  return It->second;
}

Value Interpreter::evaluate(const Expr &E) {
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return cast(*Cast);
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return name(*Name);
  if (const auto *Operator = dyn_cast<BinaryOperator>(&E))
    return binary(*Operator);
  if (const auto *Operator = dyn_cast<UnaryOperator>(&E))
    return unary(*Operator);
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return call(*Call);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&E))
    return construct(*Construct);
  if (const auto *Member = dyn_cast<MemberExpr>(&E))
    return E.isPRValue() && isInteger(E.getType())
               ? constant(E)
               : member(valueOf(Member->getBase()), *Member->getMemberDecl());
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E)) {
    Value Base = valueOf(Element->getBase());
    return Base.Is == Value::At
               ? All.advance(Base.target(),
                             valueOf(Element->getIdx()).integer())
               : part(Base, nullptr);
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E)) {
    if (Known Test = valueOf(Choice->getCond()).integer())
      return valueOf(*Test != 0 ? Choice->getTrueExpr()
                                : Choice->getFalseExpr());
    Value Yes = valueOf(Choice->getTrueExpr()),
          No = valueOf(Choice->getFalseExpr());
    if (Yes == No)
      return Yes;
    All.expose(Yes);
    All.expose(No);
    return {};
  }
  if (const auto *Held = dyn_cast<MaterializeTemporaryExpr>(&E)) {
    Value Inner = valueOf(Held->getSubExpr());
    if (isAggregate(E.getType()))
      return Inner;
    Value Place = temporary(E);
    Now->Held.store(Place, Inner);
    return Place;
  }
  if (const auto *List = dyn_cast<InitListExpr>(&E))
    return list(*List);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&E))
    return lambda(*Lambda);
  if (isa<CXXThisExpr>(E))
    return self();
  if (isa<ParenExpr, ExprWithCleanups, CXXBindTemporaryExpr>(E))
    return valueOf(&E);
  // The graph leaves out a member's own initializer, which may name anything.
  if (isa<CXXDefaultInitExpr>(E) && !E.isEvaluatable(Context) &&
      (E.isGLValue() || E.getType()->isPointerType()))
    All.expose(Top->This);
  Value Folded = constant(E);
  return Folded.integer() ? Folded : unfollowed(E);
}

Value Interpreter::unfollowed(const Stmt &S) {
  if (isa<UnaryExprOrTypeTraitExpr>(S))
    return {};
  for (const Stmt *Child : S.children()) {
    if (Value Part = valueOf(dyn_cast_or_null<Expr>(Child)); Part.target()) {
      All.expose(Part);
      Now->Held.forget(Part);
    }
  }
  if (isa<AsmStmt, RecoveryExpr>(S))
    tell({Unseen::Opaque, S});
  return {};
}

/// The member of the running lambda that holds \p Variable, or `this` for null.
static const FieldDecl *captureOf(const FunctionDecl &Function,
                                  const ValueDecl *Variable) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!Method || !Method->getParent()->isLambda())
    return nullptr;
  const CXXRecordDecl &Closure = *Method->getParent();
  for (auto [Capture, Field] : llvm::zip(Closure.captures(), Closure.fields()))
    if (Variable
            ? Capture.capturesVariable() && Capture.getCapturedVar() == Variable
            : Capture.capturesThis())
      return Field;
  return nullptr;
}

Value Interpreter::self() {
  const FieldDecl *Field = captureOf(*Top->Function, nullptr);
  if (!Field)
    return Top->This;
  Value Place = part(Top->This, Field);
  return Field->getType()->isPointerType() ? Now->Held.load(Place) : Place;
}

Value Interpreter::name(const DeclRefExpr &Name) {
  const auto *Variable = dyn_cast<VarDecl>(Name.getDecl());
  if (!Variable)
    return constant(Name);
  if (Name.refersToEnclosingVariableOrCapture()) {
    const FieldDecl *Field = captureOf(*Top->Function, Variable);
    return Field ? member(Top->This, *Field) : Value();
  }
  Value Place = part(Value::at(Top->Locals), Variable);
  if (!Variable->hasLocalStorage()) {
    Place = Value::at(All.part(0, Variable->getCanonicalDecl()));
    All.expose(Place);
    // It may be read through a reference, as in std::min.
    if (Expr::EvalResult Folded; Variable->getType().isConstQualified() &&
                                 isInteger(Variable->getType()) &&
                                 Name.EvaluateAsInt(Folded, Context))
      Now->Held.store(Place, valueFrom(Folded.Val.getInt()));
  }
  return Variable->getType()->isReferenceType() ? Now->Held.load(Place) : Place;
}

Value Interpreter::member(Value Whole, const ValueDecl &Member) {
  const auto *Field = dyn_cast<FieldDecl>(&Member);
  if (!Field)
    return {};
  if (Whole.target() && (Field->isBitField() || Field->getParent()->isUnion()))
    return Value::within(Whole.target());
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Field->getParent());
      Class && Library.isModelled(*Class))
    return Library.member(Whole, *Field);
  Value Place = part(Whole, Field);
  return Field->getType()->isReferenceType() ? Now->Held.load(Place) : Place;
}

Value Interpreter::cast(const CastExpr &Cast) {
  const Expr &Inner = *Cast.getSubExpr();
  Value From = valueOf(&Inner);
  switch (Cast.getCastKind()) {
  case CK_LValueToRValue: {
    if (Inner.getType().isVolatileQualified())
      return {};
    Value Held = Now->Held.load(From);
    if (!Held.integer() && Inner.getType().isConstQualified() &&
        constant(Cast).integer())
      return constant(Cast);
    return isInteger(Cast.getType()) ? read(From) : Held;
  }
  case CK_NoOp:
  case CK_ConstructorConversion:
  case CK_UserDefinedConversion:
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived:
    return From;
  case CK_ArrayToPointerDecay:
    return part(From, nullptr);
  case CK_IntegralCast:
  case CK_IntegralToBoolean:
    return convert(From, Cast.getType());
  case CK_ToVoid:
    return {};
  default:
    break;
  }
  All.expose(From);
  if (Cast.getCastKind() == CK_PointerToIntegral)
    return convert(From, Cast.getType());
  return From.isNumber() && Cast.getType()->isPointerType() ? From : Value();
}

Value Interpreter::compute(BinaryOperatorKind Operator, Value Left,
                           QualType LeftType, Value Right, QualType RightType,
                           QualType Type) {
  if (Type->isPointerType() && LeftType->isPointerType()) {
    Known Count = Right.integer();
    if (Count && !llvm::isInt<32>(*Count))
      Count.reset();
    if (Count && Operator == BO_Sub)
      Count = -*Count;
    if (Left.Is == Value::At)
      return All.advance(Left.target(), Count);
    QualType Element = LeftType->getPointeeType();
    if (!Left.isNumber() || !Count || !Element->isArithmeticType() ||
        Element->isIncompleteType())
      return part(Left, nullptr);
    return Left.plus(*Count *
                     Context.getTypeSizeInChars(Element).getQuantity());
  }
  if (Type->isPointerType())
    return compute(Operator, Right, RightType, Left, LeftType, Type);
  if (Operator == BO_Add && Right.Is == Value::Offset)
    std::swap(Left, Right);
  if (Left.Is == Value::Offset && Right.plus(0).integer() &&
      (Operator == BO_Add || Operator == BO_Sub))
    return convert(Left.plus(Operator == BO_Add ? Right.Number : -Right.Number),
                   Type);
  if (!Left.integer() || !Right.integer() || !isInteger(LeftType) ||
      !isInteger(RightType) || !isInteger(Type))
    return {};
  std::optional<APSInt> Outcome = apply(
      Operator, flow::convert(APSInt::get(Left.Number), LeftType, Context),
      flow::convert(APSInt::get(Right.Number), RightType, Context));
  return Outcome ? valueFrom(flow::convert(*Outcome, Type, Context)) : Value();
}

Value Interpreter::unary(const UnaryOperator &Operator) {
  Value Inner = valueOf(Operator.getSubExpr());
  QualType Type = Operator.getSubExpr()->getType();
  auto With = [&](std::int64_t Left, BinaryOperatorKind Kind) {
    return compute(Kind, Value::of(Left), Type, Inner, Type,
                   Operator.getType());
  };
  switch (Operator.getOpcode()) {
  case UO_AddrOf:
  case UO_Deref:
    return Inner.target() ? Inner : Value();
  case UO_Plus:
  case UO_Extension:
    return Inner;
  case UO_Minus:
    return With(0, BO_Sub);
  case UO_Not:
    return With(-1, BO_Xor);
  case UO_LNot:
    return With(0, BO_EQ);
  default:
    break;
  }
  if (!Operator.isIncrementDecrementOp())
    return unfollowed(Operator);
  Value Old = Now->Held.load(Inner);
  Now->Held.store(Inner, compute(Operator.isIncrementOp() ? BO_Add : BO_Sub,
                                 Old, Type, Value::of(1), Type, Type));
  return Operator.isPrefix() ? Inner : Old;
}

Value Interpreter::binary(const BinaryOperator &Operator) {
  if (Operator.isLogicalOp())
    return valueOf(&Operator);
  if (Operator.isPtrMemOp())
    return unfollowed(Operator);
  Value Left = valueOf(Operator.getLHS()), Right = valueOf(Operator.getRHS());
  QualType LeftType = Operator.getLHS()->getType(),
           RightType = Operator.getRHS()->getType();
  if (Operator.isCommaOp())
    return Right;
  if (!Operator.isAssignmentOp())
    return compute(Operator.getOpcode(), Left, LeftType, Right, RightType,
                   Operator.getType());
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(&Operator)) {
    Right = compute(
        BinaryOperator::getOpForCompoundAssignment(Operator.getOpcode()),
        Now->Held.load(Left), Compound->getComputationLHSType(), Right,
        RightType, Compound->getComputationResultType());
    if (!LeftType->isPointerType())
      Right = convert(Right, LeftType);
  }
  // A float in global memory is no part of anything that is followed.
  if (Left.target() || !LeftType->isFloatingType())
    Now->Held.store(Left, Right);
  return Left;
}

Value Interpreter::list(const InitListExpr &List) {
  if (List.isGLValue() || !isAggregate(List.getType()) ||
      (List.isSemanticForm() && List.isTransparent()))
    return List.getNumInits() == 1 ? valueOf(List.getInit(0)) : constant(List);
  Value Whole = temporary(List);
  if (const ArrayType *Array = Context.getAsArrayType(List.getType())) {
    for (auto [Position, Init] : llvm::enumerate(List.inits()))
      initialize(part(Whole, nullptr, static_cast<std::int64_t>(Position)),
                 Array->getElementType(), valueOf(Init));
    Library.madeArray(Whole, List.getType());
    return Whole;
  }
  const CXXRecordDecl *Class = List.getType()->getAsCXXRecordDecl();
  if (!Class || Class->isUnion() || Class->getNumBases() > 0 ||
      llvm::any_of(Class->fields(),
                   [](const FieldDecl *Field) { return Field->isBitField(); }))
    return unfollowed(List);
  for (auto [Field, Init] : llvm::zip(Class->fields(), List.inits()))
    initialize(part(Whole, Field), Field->getType(), valueOf(Init));
  return Whole;
}

Value Interpreter::lambda(const LambdaExpr &Lambda) {
  Value Closure = temporary(Lambda);
  for (auto [Field, Init] :
       llvm::zip(Lambda.getLambdaClass()->fields(), Lambda.capture_inits()))
    initialize(part(Closure, Field), Field->getType(), valueOf(Init));
  return Closure;
}

} // namespace tilelint::flow
