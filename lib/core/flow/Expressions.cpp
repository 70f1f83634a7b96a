// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Arithmetic.h"
#include "core/flow/Interpreter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::flow {

Value Interpreter::convert(Value Number, QualType Type) {
  if (Type->isPointerType())
    return Number;
  if (!Number.isNumber() || !isInteger(Type) || Context.getIntWidth(Type) > 64)
    return {};
  Width Size = Width::of(Type, Context);
  // Addresses are far too small to wrap in 32 bits.
  if (Number.Is == Value::Offset)
    return Size.Bits >= 32 ? Number : Value();
  return Value::of(Size.wrap(Number.Number),
                   Number.Formula != 0 ? Chosen->convert(Number.Formula, Size)
                                       : 0);
}

Value Interpreter::apply(BinaryOperatorKind Operator, Value Left, Value Right,
                         Width Type) {
  if (Operator == BO_Add && Right.Is == Value::Offset)
    std::swap(Left, Right);
  if (Left.Is == Value::Offset && Right.plus(0).integer() &&
      Right.Formula == 0 && Type.Bits >= 32 &&
      (Operator == BO_Add || Operator == BO_Sub))
    return Left.plus(Operator == BO_Add ? Right.Number : -Right.Number);
  Known Result = Left.integer() && Right.integer()
                     ? flow::apply(Operator, Left.Number, Right.Number, Type)
                     : std::nullopt;
  if (!Result)
    return {};
  return Value::of(*Result, Left.Formula != 0 || Right.Formula != 0
                                ? Chosen->combine(Operator, Left, Right, Type)
                                : 0);
}

void Interpreter::execute(const Stmt &S) {
  if (const auto *E = dyn_cast<Expr>(&S)) {
    Value Result = E->isInstantiationDependent() || E->getType().isNull()
                       ? unfollowed(*E)
                       : evaluate(*E);
    Top->Evaluated[E] = Result;
  } else if (const auto *Statement = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *D : Statement->decls()) {
      const auto *Variable = dyn_cast<VarDecl>(D);
      if (!Variable)
        continue;
      Value Init = valueOf(Variable->getInit());
      if (Variable->hasLocalStorage())
        initialize(part(Value::at(Top->Locals), Variable), Variable->getType(),
                   Init);
      // A binding that is not followed may write to it.
      if (isa<DecompositionDecl>(Variable))
        All.expose(part(Value::at(Top->Locals), Variable));
      if (!Variable->hasLocalStorage() || isa<DecompositionDecl>(Variable))
        All.expose(Init);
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
    Now->copyParts((Init.isBaseInitializer()
                        ? base(Top->This, QualType(Init.getBaseClass(), 0))
                        : Top->This)
                       .target(),
                   From.target());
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
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(E))
    return valueOf(Default->getExpr());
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

Value Interpreter::numberOf(const Expr &Argument) {
  Value Given = valueOf(&Argument);
  if (Argument.isGLValue())
    Given =
        Argument.getType().isVolatileQualified() ? Value() : Now->load(Given);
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
    if (!Element->getBase()->getType()->isPointerType())
      return Base.target() ? Value::within(Base.target()) : Value();
    Value Index = valueOf(Element->getIdx()),
          Place = advance(Base, E.getType(), Index);
    if (Base.target())
      keepWithinArray(*Element, Index);
    return Place;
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
    Now->store(Place, Inner);
    return Place;
  }
  if (const auto *List = dyn_cast<InitListExpr>(&E))
    return list(*List);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&E))
    return lambda(*Lambda);
  if (const auto *This = dyn_cast<CXXThisExpr>(&E)) {
    // In the initializer of an aggregate's member, it is that aggregate.
    const CXXRecordDecl *Class = This->getType()->getPointeeCXXRecordDecl();
    return Class && Class->Encloses(Top->Function) ? self() : Value();
  }
  // The graph does not show where the destructor of a temporary runs.
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(&E);
      Bound && hasEffect(Bound->getTemporary()->getDestructor()))
    passToUnseen({E, Bound->getTemporary()->getDestructor(), valueOf(&E), {}});
  if (isa<ParenExpr, ExprWithCleanups, CXXBindTemporaryExpr,
          CXXDefaultInitExpr>(E))
    return valueOf(&E);
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&E);
      Default && E.getType()->isPointerType() &&
      Default->getExpr()->isNullPointerConstant(Context,
                                                Expr::NPC_NeverValueDependent))
    return Value::of(0);
  Value Folded = constant(E);
  return Folded.integer() ? Folded : unfollowed(E);
}

Value Interpreter::unfollowed(const Stmt &S) {
  if (isa<UnaryExprOrTypeTraitExpr>(S))
    return {};
  for (const Stmt *Child : S.children()) {
    if (Value Part = valueOf(dyn_cast_or_null<Expr>(Child)); Part.target()) {
      All.expose(Part);
      Now->forget(Part);
    }
  }
  // Empty assembly only keeps the compiler from moving code.
  if (const auto *Assembly = dyn_cast<AsmStmt>(&S);
      Assembly ? !Assembly->generateAsmString(Context).empty()
               : isa<RecoveryExpr>(S))
    tell({Unseen::Opaque, S});
  return {};
}

Value Interpreter::cast(const CastExpr &Cast) {
  const Expr &Inner = *Cast.getSubExpr();
  Value From = valueOf(&Inner);
  switch (Cast.getCastKind()) {
  case CK_LValueToRValue:
    if (Inner.getType().isConstQualified() && constant(Cast).integer())
      return constant(Cast);
    return load(Inner);
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    for (const CXXBaseSpecifier *Base : Cast.path())
      From = Base->isVirtual() ? Value() : base(From, Base->getType());
    return From;
  case CK_BaseToDerived:
    for (const CXXBaseSpecifier *Base : llvm::reverse(Cast.path())) {
      const CXXRecordDecl &Class = *Base->getType()->getAsCXXRecordDecl();
      if (From.Is == Value::At && !Library.isModelled(Class))
        From = Value::at(All.wholeOf(From.target(), Class.getCanonicalDecl()));
    }
    return From.target() ? From : Value();
  case CK_NullToPointer:
    return Value::of(0);
  case CK_PointerToBoolean:
    return From.target() ? Value::of(1) : convert(From, Cast.getType());
  case CK_NoOp:
  case CK_ConstructorConversion:
  case CK_UserDefinedConversion:
    return From;
  case CK_ArrayToPointerDecay:
    return From.isNumber() ? From : part(From, nullptr);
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

/// \p Type is that of the elements.
/// An input that selects an element is meant to select one that exists.
void Interpreter::keepWithinArray(const ArraySubscriptExpr &Element,
                                  Value Index) {
  const ConstantArrayType *Array = Context.getAsConstantArrayType(
      Element.getBase()->IgnoreParenImpCasts()->getType());
  if (!Chosen || !Array || Index.Formula == 0)
    return;
  Value Length = Value::of(Array->getSize().getSExtValue());
  std::optional<bool> Holds =
      Chosen->require(&Element, apply(BO_And, apply(BO_GE, Index, Value::of(0)),
                                      apply(BO_LT, Index, Length)));
  if (Holds != true)
    stop(Holds ? Ending::Trapped : Ending::Withdrawn);
}

Value Interpreter::advance(Value Pointer, QualType Type, Value Count) {
  if (Pointer.Is == Value::At)
    return All.advance(Pointer.target(), Count.integer());
  if (!Pointer.isNumber() || Type->isIncompleteType() ||
      !Type->isConstantSizeType() || Type->isFunctionType() ||
      (Type->isRecordType() && Type->getAsRecordDecl()->isInvalidDecl()))
    return part(Pointer, nullptr);
  return apply(
      BO_Add, Pointer,
      apply(BO_Mul, Count,
            Value::of(Context.getTypeSizeInChars(Type).getQuantity())));
}

Value Interpreter::compute(BinaryOperatorKind Operator, Value Left,
                           QualType LeftType, Value Right, QualType RightType,
                           QualType Type) {
  if (Type->isPointerType() && LeftType->isPointerType())
    return advance(Left, LeftType->getPointeeType(),
                   Operator == BO_Sub ? apply(BO_Sub, Value::of(0), Right)
                                      : Right);
  if (Type->isPointerType())
    return compute(Operator, Right, RightType, Left, LeftType, Type);
  if (Left.Is == Value::At && Right.Is == Value::At)
    if (Known Apart = All.distance(Left.target(), Right.target()))
      return apply(Operator, Value::of(*Apart), Value::of(0));
  if (LeftType->isPointerType() && BinaryOperator::isComparisonOp(Operator)) {
    // No object lies at 0.
    if ((Left.target() && Right == Value::of(0)) ||
        (Right.target() && Left == Value::of(0)))
      return apply(Operator, Value::of(Left.target()),
                   Value::of(Right.target()));
    return apply(Operator, Left, Right);
  }
  if (!isInteger(LeftType) || !isInteger(RightType) || !isInteger(Type) ||
      Context.getIntWidth(LeftType) > 64)
    return {};
  return apply(Operator, Left, Right, Width::of(LeftType, Context));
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
  Value Old = load(*Operator.getSubExpr());
  store(*Operator.getSubExpr(),
        compute(Operator.isIncrementOp() ? BO_Add : BO_Sub, Old, Type,
                Value::of(1), Type, Type));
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
        load(*Operator.getLHS()), Compound->getComputationLHSType(), Right,
        RightType, Compound->getComputationResultType());
    Right = convert(Right, LeftType);
  }
  store(*Operator.getLHS(), Right);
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
    if (const auto *Sized = dyn_cast<ConstantArrayType>(Array);
        Sized && isInteger(Sized->getElementType()) &&
        Sized->getSize().isIntN(8))
      for (unsigned I = List.getNumInits(); Sized->getSize().ugt(I); ++I)
        Now->store(part(Whole, nullptr, I), Value::of(0));
    Library.madeArray(Whole, List.getType());
    return Whole;
  }
  const CXXRecordDecl *Class = List.getType()->getAsCXXRecordDecl();
  if (!Class || Class->isUnion() || List.getNumInits() < Class->getNumBases() ||
      llvm::any_of(Class->fields(),
                   [](const FieldDecl *Field) { return Field->isBitField(); }))
    return unfollowed(List);
  for (auto [Base, Init] : llvm::zip(Class->bases(), List.inits()))
    if (Value From = valueOf(Init); From.Is == Value::At)
      Now->copyParts(base(Whole, Base.getType()).target(), From.target());
  for (auto [Field, Init] : llvm::zip(
           Class->fields(), List.inits().drop_front(Class->getNumBases())))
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
