// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Interpreter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::flow {

/// Of an array that is a constant, and of one that is an input.
static constexpr unsigned MaxConstantElements = 256, MaxInputElements = 16;

Value Interpreter::part(Value Whole, const void *Key, std::int64_t Index) {
  if (Whole.Is == Value::At)
    return Value::at(All.part(Whole.target(), Key, Index));
  return Whole.Is == Value::Within ? Whole : Value();
}

Value Interpreter::temporary(const Expr &E) {
  Value Place = part(Value::at(Top->Locals), &E);
  Now->destroy(Place.target());
  return Place;
}

void Interpreter::initialize(Value Place, QualType Type, Value From) {
  if (isAggregate(Type))
    Now->copy(Place, From);
  else
    Now->store(Place, From);
}

Value Interpreter::read(Value Place) {
  Value Held = Now->load(Place);
  if (Held.Is == Value::Unknown && Place.Is == Value::At) {
    Held = {Value::Offset, 0, nullptr, ++Bases};
    Now->store(Place, Held);
  }
  return Held;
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
  return Field->getType()->isPointerType() ? Now->load(Place) : Place;
}

void Interpreter::materialize(Value Place, QualType Type,
                              const APValue &Constant) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (Constant.isInt()) {
    Now->store(Place, valueFrom(Constant.getInt()));
  } else if (Constant.isArray()) {
    QualType Element = Context.getAsArrayType(Type)->getElementType();
    for (unsigned I = 0;
         I < std::min(Constant.getArraySize(), MaxConstantElements); ++I)
      materialize(part(Place, nullptr, I), Element,
                  I < Constant.getArrayInitializedElts()
                      ? Constant.getArrayInitializedElt(I)
                      : Constant.getArrayFiller());
  } else if (Constant.isStruct() && Class && !Library.isModelled(*Class)) {
    for (auto [Position, Base] : llvm::enumerate(Class->bases()))
      materialize(base(Place, Base.getType()), Base.getType(),
                  Constant.getStructBase(Position));
    for (const FieldDecl *Field : Class->fields())
      if (!Field->isMutable() && !Field->isBitField())
        materialize(part(Place, Field), Field->getType(),
                    Constant.getStructField(Field->getFieldIndex()));
  }
}

Value Interpreter::input(QualType Type, const std::string &Name,
                         std::int64_t Position) {
  if (Type->isPointerType())
    return Chosen->input({Name, Input::Pointer});
  if (!isInteger(Type))
    return {};
  Input Wanted{Name};
  // An array is often one of offsets, which rise.
  Wanted.First *= Position % 1024 + 1;
  Width Size = Width::of(Type, Context);
  if (const auto *Enumeration = Type->getAs<EnumType>();
      Enumeration && !Enumeration->getDecl()->enumerators().empty()) {
    auto Named = llvm::map_range(Enumeration->getDecl()->enumerators(),
                                 [](const EnumConstantDecl *D) {
                                   return valueFrom(D->getInitVal()).Number;
                                 });
    Wanted.First = *Named.begin();
    Wanted.Least = *llvm::min_element(Named);
    Wanted.Most = std::min(*llvm::max_element(Named), Wanted.Most);
  } else if (Size.Bits <= 16) {
    Wanted.Most = Size.Bits == 1 ? 1 : llvm::maxIntN(Size.Bits);
    Wanted.First = std::min(Wanted.First, (Wanted.Most + 1) / 2);
  }
  return Chosen->input(Wanted);
}

/// Makes an input of each number in \p Place.
void Interpreter::receive(Value Place, QualType Type, const std::string &Name) {
  if (!Chosen || Type->isIncompleteType() || Type->isReferenceType())
    return;
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type)) {
    for (unsigned I = 0; I < MaxInputElements && Array->getSize().ugt(I) &&
                         !Array->getElementType()->isArrayType();
         ++I)
      receive(part(Place, nullptr, I), Array->getElementType(),
              Name + "[" + std::to_string(I) + "]");
  } else if (!Class) {
    if (!Library.leadsToModelled(Type))
      Now->store(Place, input(Type, Name));
  } else if (Library.isModelled(*Class)) {
    Library.receive(Place, Type, Name);
  } else if (!Class->isUnion() && !Class->isInvalidDecl()) {
    for (const CXXBaseSpecifier &Base : Class->bases())
      receive(base(Place, Base.getType()), Base.getType(), Name);
    for (const FieldDecl *Field : Class->fields())
      if (!Field->isBitField())
        receive(part(Place, Field), Field->getType(),
                Name + "." + Field->getName().str());
  }
}

Value Interpreter::name(const DeclRefExpr &Name) {
  if (const auto *Binding = dyn_cast<BindingDecl>(Name.getDecl())) {
    const auto *Field = dyn_cast_or_null<MemberExpr>(Binding->getBinding());
    if (!Field || Name.refersToEnclosingVariableOrCapture())
      return {};
    const ValueDecl *Whole = Binding->getDecomposedDecl();
    Value Place = part(Value::at(Top->Locals), Whole);
    return isa<DeclRefExpr>(Field->getBase())
               ? member(Whole->getType()->isReferenceType() ? Now->load(Place)
                                                            : Place,
                        *Field->getMemberDecl())
               : Value();
  }
  const auto *Variable = dyn_cast<VarDecl>(Name.getDecl());
  if (!Variable)
    return constant(Name);
  if (Name.refersToEnclosingVariableOrCapture())
    if (const FieldDecl *Field = captureOf(*Top->Function, Variable))
      return member(Top->This, *Field);
  bool IsLocal = Variable->hasLocalStorage() &&
                 Variable->getDeclContext() == Top->Function;
  Value Place =
      IsLocal ? part(Value::at(Top->Locals), Variable) : global(*Variable);
  return Variable->getType()->isReferenceType() ? Now->load(Place) : Place;
}

/// A constant is put into memory again once something has made that forget it.
Value Interpreter::global(const VarDecl &Variable) {
  // One path may be the program's first, and no other function has the name.
  bool IsFresh = Chosen && Variable.isStaticLocal() && Variable.hasInit() &&
                 !Variable.getType().isConstQualified();
  Value Place = Value::at(All.part(0, Variable.getCanonicalDecl())),
        IsPresent = IsFresh ? Value::at(All.part(0, &Variable, 1))
                            : part(Place, &Variable);
  if (Now->load(IsPresent).integer())
    return Place;
  const VarDecl *Definition = nullptr;
  const Expr *Init = Variable.getAnyInitializer(Definition);
  if (!IsFresh)
    All.expose(Place);
  if (!Init) {
    Now->store(Place, Library.variable(Variable));
  } else if ((IsFresh || Variable.isUsableInConstantExpressions(Context)) &&
             !Init->isValueDependent()) {
    if (const APValue *Constant = Definition->evaluateValue())
      materialize(Place, Variable.getType(), *Constant);
    Now->store(IsPresent, Value::of(1));
  }
  return Place;
}

Value Interpreter::member(Value Whole, const ValueDecl &Member) {
  if (const auto *Static = dyn_cast<VarDecl>(&Member);
      Static && !Static->getType()->isReferenceType())
    return global(*Static);
  const auto *Field = dyn_cast<FieldDecl>(&Member);
  if (!Field)
    return {};
  if (Whole.integer())
    return Field->isBitField() || Field->getParent()->isInvalidDecl() ||
                   Field->getType()->isReferenceType()
               ? Value()
               : apply(BO_Add, Whole,
                       Value::of(
                           Context
                               .toCharUnitsFromBits(static_cast<std::int64_t>(
                                   Context.getFieldOffset(Field)))
                               .getQuantity()));
  if (Whole.target() && (Field->isBitField() || Field->getParent()->isUnion()))
    return Value::within(Whole.target());
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Field->getParent());
      Class && Library.isModelled(*Class))
    return Library.member(Whole, *Field);
  Value Place = part(Whole, Field);
  return Field->getType()->isReferenceType() ? Now->load(Place) : Place;
}

/// Each base is a part of its own, since a class may have one base twice. A
/// model keeps what it knows in the whole object.
Value Interpreter::base(Value Whole, QualType Base) {
  const CXXRecordDecl *Class = Base->getAsCXXRecordDecl();
  return Class && !Library.isModelled(*Class)
             ? part(Whole, Class->getCanonicalDecl())
             : Whole;
}

/// What a pointer that is an input leads to is an input too.
Value Interpreter::load(const Expr &Place) {
  Value From = valueOf(&Place);
  QualType Type = Place.getType();
  if (From.target())
    return Type.isVolatileQualified() ? Value()
           : isInteger(Type)          ? read(From)
                                      : Now->load(From);
  Library.touch(Place, From, /*Writes=*/false);
  if (!Chosen || !From.integer() || From.Number < Formulas::PointerSpacing ||
      (!isInteger(Type) && !Type->isPointerType()))
    return {};
  // Code that keeps reading a volatile number is waiting for it to change.
  constexpr unsigned MaxSteadyReads = 32;
  if (Type.isVolatileQualified() &&
      (!llvm::isInt<48>(From.Number) || ++Polls[From.Number] > MaxSteadyReads))
    return {};
  if (auto Earlier = Written.find(From.Number); Earlier != Written.end())
    return Earlier->second;
  std::int64_t Size = Context.getTypeSizeInChars(Type).getQuantity();
  return convert(input(Type, Chosen->nameOfAddress(From.Number, Size),
                       From.Number % Formulas::PointerSpacing / Size),
                 Type);
}

void Interpreter::store(const Expr &Place, Value New) {
  Value To = valueOf(&Place);
  if (!To.target())
    Library.touch(Place, To, /*Writes=*/true);
  if (Chosen && To.integer()) {
    All.expose(New);
    if (To.Number >= Formulas::PointerSpacing && llvm::isInt<48>(To.Number))
      Written[To.Number] = New;
  } else if (To.target() || !Place.getType()->isFloatingType()) {
    // A float in memory is no part of anything that is followed.
    Now->store(To, New);
  }
}

} // namespace tilelint::flow
