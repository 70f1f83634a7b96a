// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/Tensors.h"
#include "pto/flow/Tracer.h"
#include "rules/pto/Footprint.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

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
  return Number.integer() ? Value{Value::Integer, Number.Number, &Source}
                          : Value();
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
      Set(Slot, valueOf(Argument));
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
  if (Name == "data")
    return slot(This, AddressSlot);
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
  if (!Given.empty() && Lib.tileType(Given[0]->getType()) && placesTile(Name)) {
    Known Address;
    if (Name == "TASSIGN") {
      ArrayRef<TemplateArgumentLoc> Static = templateArgumentsOf(Operation);
      if (Given.size() > 1)
        Address = valueOf(Given[1]).integer();
      else if (!Static.empty() && Static[0].getArgument().getKind() ==
                                      TemplateArgument::Expression)
        Address = constant(*Static[0].getArgument().getAsExpr()).integer();
    } else if (Name != "TGET_SCALE_ADDR" && Given.size() > 1) {
      Address = Now->Held.load(slot(valueOf(Given[1]), AddressSlot)).integer();
    }
    if (TileType Whole = Given.size() > 3 && Name == "TSUBVIEW"
                             ? Lib.tileType(Given[1]->getType())
                             : nullptr) {
      Known Offset = offsetIn(Lib.read(Whole), valueOf(Given[2]).integer(),
                              valueOf(Given[3]).integer());
      Address = Address && Offset ? Known(*Address + *Offset) : std::nullopt;
    }
    if (Lib.placesTilesItself() || Address > MaxAddress ||
        Address < -MaxAddress)
      Address.reset();
    Now->Held.store(slot(valueOf(Given[0]), AddressSlot),
                    Address ? givenBy(Value::of(*Address), Operation)
                            : Value());
  }
  record(Operation);
}

SeenArgument Tracer::see(const Expr &Argument) {
  SeenArgument Result;
  Value Given = valueOf(&Argument);
  if (!Argument.getType()->isRecordType()) {
    Value Number = Argument.isGLValue() ? Now->Held.load(Given) : Given;
    Result.Slots.push_back(Number.integer() ? Number : Value());
    return Result;
  }
  unsigned Count = Lib.tileType(Argument.getType()) ? TileSlots : TensorSlots;
  for (unsigned I = 0; I < Count; ++I)
    Result.Slots.push_back(Now->Held.load(slot(Given, I)));
  return Result;
}

} // namespace tilelint::pto
