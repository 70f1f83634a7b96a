// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/Tensors.h"
#include "pto/flow/Tracer.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

/// Of an array of tiles, beyond the slots of any class.
static constexpr unsigned LengthSlot = TensorSlots;

Value Tracer::slot(Value Whole, unsigned Index) {
  return part(Whole, &Lib, Index);
}

bool Tracer::isModelled(const CXXRecordDecl &Class) const {
  return isa<ClassTemplateSpecializationDecl>(Class) &&
         llvm::is_contained({"Tile", "GlobalTensor", "Shape", "Stride",
                             "TileShape2D", "BaseShape2D"},
                            Class.getName()) &&
         isDeclaredIn(Class, "pto");
}

Value Tracer::memberOfModelled(Value Whole, const FieldDecl &Field) {
  if (Field.getName() == "RowMaskInternal")
    return slot(Whole, ValidRowsSlot);
  if (Field.getName() == "ColMaskInternal")
    return slot(Whole, ValidColsSlot);
  return Whole.target() ? Value::within(Whole.target()) : Value();
}

static Value givenBy(Value Number, const Expr &Source) {
  Number.Source = &Source;
  return Number.isNumber() ? Number : Value();
}

/// The slots that the \p Count arguments of a constructor of \p Type fill.
static SmallVector<unsigned> slotsFilledBy(QualType Type, size_t Count,
                                           Headers &Lib) {
  SmallVector<unsigned> Slots;
  if (TileType Class = Lib.tileType(Type)) {
    std::optional<Tile> Shape = Lib.read(Class);
    if (Shape && Shape->ValidRows == Dynamic)
      Slots.push_back(ValidRowsSlot);
    if (Shape && Shape->ValidCols == Dynamic)
      Slots.push_back(ValidColsSlot);
    return Slots;
  }
  for (auto [Position, Number] : llvm::enumerate(staticNumbers(Type)))
    if (!Number || Count == TensorRank)
      Slots.push_back(Position);
  return Slots;
}

void Tracer::constructModelled(const CXXConstructExpr &Construct, Value New) {
  const auto &Class = *llvm::cast<ClassTemplateSpecializationDecl>(
      Construct.getConstructor()->getParent());
  Arguments Given(Construct.getArgs(), Construct.getNumArgs());
  auto Set = [&](unsigned Slot, Value Number) {
    Now->Held.store(slot(New, Slot), givenBy(Number, Construct));
  };
  if (Class.getName() == "GlobalTensor") {
    for (unsigned Half = 0; Half < 2 && Half + 1 < Given.size(); ++Half)
      for (unsigned I = 0; I < TensorRank; ++I)
        Set(Half * TensorRank + I,
            Now->Held.load(slot(valueOf(Given[Half + 1]), I)));
    return;
  }
  // These take the rows and columns of a matrix, dynamic or not.
  if (Class.getName().ends_with("2D") && Given.size() == 2) {
    StringRef Order = enumeratorName(Class.getTemplateArgs().asArray().back());
    bool IsShape = Class.getName() == "TileShape2D";
    if (Order == "ND" || Order == "DN") {
      Set(3, valueOf(Given[IsShape ? 0 : 1]));
      Set(4, valueOf(Given[IsShape ? 1 : 0]));
    }
    return;
  }
  SmallVector<unsigned> Slots =
      slotsFilledBy(Construct.getType(), Given.size(), Lib);
  if (Slots.size() == Given.size())
    for (auto [Slot, Argument] : llvm::zip(Slots, Given))
      Set(Slot, numberOf(*Argument));
}

Value Tracer::callModelled(const CallExpr &Call, Value This, Arguments Given) {
  const auto &Method = *llvm::cast<CXXMethodDecl>(Call.getDirectCallee());
  StringRef Name = Method.getIdentifier() ? Method.getName() : "";
  const auto *Class = llvm::cast<ClassTemplateSpecializationDecl>(
      Method.getParent()->getCanonicalDecl());
  if (Class->getName() != "Tile") {
    if (Name == "SetShape" || Name == "SetStride")
      Now->Held.forget(This);
    return {};
  }
  if (Name == "data") {
    read(slot(This, AddressSlot));
    return slot(This, AddressSlot);
  }
  if (Name == "GetValidRow" || Name == "GetValidCol") {
    bool IsRow = Name == "GetValidRow";
    std::optional<Tile> Shape = Lib.read(Class);
    int Static = !Shape ? Dynamic : IsRow ? Shape->ValidRows : Shape->ValidCols;
    return Static != Dynamic
               ? Value::of(Static)
               : Now->Held.load(
                     slot(This, IsRow ? ValidRowsSlot : ValidColsSlot));
  }
  if (Name.consume_front("SetValid") && !Given.empty()) {
    if (Name != "Col")
      Now->Held.store(slot(This, ValidRowsSlot),
                      givenBy(valueOf(Given.front()), Call));
    if (Name != "Row")
      Now->Held.store(slot(This, ValidColsSlot),
                      givenBy(valueOf(Given.back()), Call));
  }
  return {};
}

/// The bytes from the start of \p Whole to one of its elements.
static Known offsetIn(const std::optional<Tile> &Whole, Known Row, Known Col) {
  if (!Whole || !Row || !Col || commonBytes(Whole->Type) == 0 ||
      !llvm::isUInt<16>(*Row) || !llvm::isUInt<16>(*Col) ||
      (Whole->Order != Layout::RowMajor && Whole->Order != Layout::ColMajor))
    return std::nullopt;
  return commonBytes(Whole->Type) * (Whole->Order == Layout::RowMajor
                                         ? *Row * Whole->Cols + *Col
                                         : *Row + *Col * Whole->Rows);
}

void Tracer::operate(const CallExpr &Operation) {
  StringRef Name = Operation.getDirectCallee()->getName();
  Arguments Given(Operation.getArgs(), Operation.getNumArgs());
  if (Given.empty() || !Lib.tileType(Given[0]->getType()))
    return record(Operation);
  Value Result = valueOf(Given[0]);
  bool Places = placesTile(Name);
  if (Places)
    Now->Held.store(
        slot(Result, AddressSlot),
        Lib.placesTilesItself()
            ? Value()
            : givenBy(addressGivenBy(Operation).plus(0), Operation));
  record(Operation);
  if (Result.Is == Value::At)
    Now->Held.store(slot(Result, WrittenSlot), Places ? Value() : Value::of(1));
}

Value Tracer::addressGivenBy(const CallExpr &Operation) {
  StringRef Name = Operation.getDirectCallee()->getName();
  Arguments Given(Operation.getArgs(), Operation.getNumArgs());
  if (Given.size() == 1) {
    ArrayRef<TemplateArgumentLoc> Static = templateArgumentsOf(Operation);
    return !Static.empty() && Static[0].getArgument().getKind() ==
                                  TemplateArgument::Expression
               ? constant(*Static[0].getArgument().getAsExpr())
               : Value();
  }
  TileType Whole = Lib.tileType(Given[1]->getType());
  if (!Whole)
    return numberOf(*Given[1]);
  Value Start = read(slot(valueOf(Given[1]), AddressSlot));
  if (Name == "TSUBVIEW" && Given.size() > 3)
    return Start.plus(offsetIn(Lib.read(Whole), numberOf(*Given[2]).integer(),
                               numberOf(*Given[3]).integer()));
  return Name == "TRESHAPE" ? Start : Value();
}

void Tracer::keepLength(Value Array, QualType Type) {
  const ConstantArrayType *Sized = Context.getAsConstantArrayType(Type);
  if (Sized && Lib.tileType(Sized->getElementType()) &&
      Sized->getSize().isIntN(8))
    Now->Held.store(slot(Array, LengthSlot),
                    Value::of(Sized->getSize().getSExtValue()));
}

/// An unknown element of an array has what all the elements have.
Value Tracer::loadSlot(Value Whole, unsigned Index) {
  if (Whole.Is != Value::Within)
    return Now->Held.load(slot(Whole, Index));
  Value Array = Value::at(Whole.target()),
        Common = Now->Held.load(slot(part(Array, nullptr), Index));
  Known Length = Now->Held.load(slot(Array, LengthSlot)).integer();
  for (std::int64_t I = 1; I < Length; ++I)
    if (Now->Held.load(slot(part(Array, nullptr, I), Index)) != Common)
      return {};
  return Length ? Common : Value();
}

SeenArgument Tracer::see(const Expr &Argument) {
  SeenArgument Result;
  if (!Argument.getType()->isRecordType()) {
    Result.Slots.push_back(numberOf(Argument));
    return Result;
  }
  unsigned Count = Lib.tileType(Argument.getType()) ? TileSlots : TensorSlots;
  for (unsigned I = 0; I < Count; ++I)
    Result.Slots.push_back(loadSlot(valueOf(&Argument), I));
  return Result;
}

} // namespace tilelint::pto
