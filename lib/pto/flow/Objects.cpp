// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/Kernels.h"
#include "pto/library/Tensors.h"
#include "rules/pto/Footprint.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

/// Beyond the slots that a visit has: a tensor's address, and the length of an
/// array of tiles.
static constexpr unsigned PointerSlot = TensorSlots,
                          LengthSlot = PointerSlot + 1;

Value Kernels::slot(Value Whole, unsigned Index) {
  return Run.part(Whole, &Lib, Index);
}

Value Kernels::addressSlot(Value Whole, QualType Type) {
  return slot(Whole, Lib.tileType(Type) ? AddressSlot : PointerSlot);
}

static bool synchronizes(const CXXRecordDecl &Class) {
  return llvm::is_contained({"Event", "EventBase", "TPipe"}, Class.getName());
}

bool Kernels::isModelled(const CXXRecordDecl &Class) {
  return isa<ClassTemplateSpecializationDecl>(Class) &&
         (llvm::is_contained({"Tile", "GlobalTensor", "Shape", "Stride",
                              "TileShape2D", "BaseShape2D"},
                             Class.getName()) ||
          synchronizes(Class)) &&
         isDeclaredIn(Class, "pto");
}

Value Kernels::member(Value Whole, const FieldDecl &Field) {
  if (Field.getName() == "RowMaskInternal")
    return slot(Whole, ValidRowsSlot);
  if (Field.getName() == "ColMaskInternal")
    return slot(Whole, ValidColsSlot);
  return Whole.target() ? Value::within(Whole.target()) : Value();
}

void Kernels::receive(Value Whole, QualType Type, StringRef Name) {
  if (Type->getAsCXXRecordDecl()->getName() == "GlobalTensor")
    Run.memory().store(slot(Whole, PointerSlot),
                       Run.search()->input({Name.str(), flow::Input::Pointer}));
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

void Kernels::construct(const flow::Invocation &Call) {
  const auto &Class =
      *cast<ClassTemplateSpecializationDecl>(Call.Callee->getParent());
  flow::Arguments Given = Call.Given;
  auto Set = [&](unsigned Slot, Value Number) {
    Run.memory().store(slot(Call.This, Slot), givenBy(Number, Call.Whole));
  };
  if (synchronizes(Class)) {
    for (KernelAnalysis *Watcher : Analyses)
      Watcher->constructed(Call);
    return;
  }
  if (Class.getName() == "GlobalTensor") {
    if (!Given.empty())
      Set(PointerSlot, Run.numberOf(*Given.front()));
    for (unsigned Half = 0; Half < 2 && Half + 1 < Given.size(); ++Half)
      for (unsigned I = 0; I < TensorRank; ++I)
        Set(Half * TensorRank + I,
            Run.memory().load(slot(Run.valueOf(Given[Half + 1]), I)));
    return;
  }
  // These take the rows and columns of a matrix, dynamic or not.
  if (Class.getName().ends_with("2D") && Given.size() == 2) {
    StringRef Order = enumeratorName(Class.getTemplateArgs().asArray().back());
    bool IsShape = Class.getName() == "TileShape2D";
    if (Order == "ND" || Order == "DN") {
      Set(3, Run.valueOf(Given[IsShape ? 0 : 1]));
      Set(4, Run.valueOf(Given[IsShape ? 1 : 0]));
    }
    return;
  }
  SmallVector<unsigned> Slots =
      slotsFilledBy(Call.Whole.getType(), Given.size(), Lib);
  if (Slots.size() == Given.size())
    for (auto [Slot, Argument] : llvm::zip(Slots, Given))
      Set(Slot, Run.numberOf(*Argument));
}

Value Kernels::callTensorMember(const flow::Invocation &Call, StringRef Name) {
  const auto &[Whole, Callee, This, Given] = Call;
  if (Name == "data")
    return Whole.isGLValue() ? slot(This, PointerSlot)
                             : Run.memory().load(slot(This, PointerSlot));
  if (Name == "SetAddr" && !Given.empty())
    Run.memory().store(slot(This, PointerSlot), Run.numberOf(*Given.front()));
  if (Name == "SetShape" || Name == "SetStride")
    for (unsigned I = 0; I < TensorRank; ++I)
      Run.memory().store(slot(This, I + (Name == "SetShape" ? 0 : TensorRank)),
                         {});
  return {};
}

Value Kernels::callMember(const flow::Invocation &Call) {
  const auto &[Whole, Callee, This, Given] = Call;
  const auto &Method = *cast<CXXMethodDecl>(Callee);
  StringRef Name = Method.getIdentifier() ? Method.getName() : "";
  const auto *Class = llvm::cast<ClassTemplateSpecializationDecl>(
      Method.getParent()->getCanonicalDecl());
  if (Class->getName() != "Tile")
    return callTensorMember(Call, Name);
  if (Name == "data") {
    Run.read(slot(This, AddressSlot));
    return slot(This, AddressSlot);
  }
  if (Name == "GetValidRow" || Name == "GetValidCol") {
    bool IsRow = Name == "GetValidRow";
    std::optional<Tile> Shape = Lib.read(Class);
    int Static = !Shape ? Dynamic : IsRow ? Shape->ValidRows : Shape->ValidCols;
    return Static != Dynamic
               ? Value::of(Static)
               : Run.memory().load(
                     slot(This, IsRow ? ValidRowsSlot : ValidColsSlot));
  }
  if (Name.consume_front("SetValid") && !Given.empty()) {
    if (Name != "Col")
      Run.memory().store(slot(This, ValidRowsSlot),
                         givenBy(Run.valueOf(Given.front()), Whole));
    if (Name != "Row")
      Run.memory().store(slot(This, ValidColsSlot),
                         givenBy(Run.valueOf(Given.back()), Whole));
  }
  return {};
}

void Kernels::operate(const Site &Where) {
  const auto &Operation = *cast<CallExpr>(Where.Whole);
  StringRef Name = Where.Name;
  flow::Arguments Given(Operation.getArgs(), Operation.getNumArgs());
  bool WritesTile = !Given.empty() && Lib.tileType(Given[0]->getType());
  Value Result = WritesTile ? Run.valueOf(Given[0]) : Value();
  bool Places = WritesTile && placesTile(Name);
  if (Places)
    Run.memory().store(
        slot(Result, AddressSlot),
        Lib.placesTilesItself()
            ? Value()
            : givenBy(addressGivenBy(Operation).plus(0), Operation));
  else if (Name == "TASSIGN" && Given.size() > 1)
    Run.memory().store(slot(Run.valueOf(Given[0]), PointerSlot),
                       Run.numberOf(*Given[1]));
  // A FIFO gives its operand the address of a slot.
  if (Name == "TPOP" || Name == "TALLOC")
    for (const Expr *Argument : Given.take_front(2))
      if (Argument->getType()->isRecordType())
        Run.memory().store(
            addressSlot(Run.valueOf(Argument), Argument->getType()), {});
  for (KernelAnalysis *Watcher : Analyses)
    Watcher->operation(Where);
  if (Result.Is == Value::At)
    Run.memory().store(slot(Result, WrittenSlot),
                       Places ? Value() : Value::of(1));
}

Value Kernels::addressGivenBy(const CallExpr &Operation) {
  StringRef Name = Operation.getDirectCallee()->getName();
  flow::Arguments Given(Operation.getArgs(), Operation.getNumArgs());
  if (Given.size() == 1) {
    ArrayRef<TemplateArgumentLoc> Static = templateArgumentsOf(Operation);
    return !Static.empty() && Static[0].getArgument().getKind() ==
                                  TemplateArgument::Expression
               ? Run.constant(*Static[0].getArgument().getAsExpr())
               : Value();
  }
  TileType Whole = Lib.tileType(Given[1]->getType());
  if (!Whole)
    return Run.numberOf(*Given[1]);
  Value Start = Run.read(slot(Run.valueOf(Given[1]), AddressSlot));
  if (std::optional<Tile> Shape = Lib.read(Whole);
      Shape && Name == "TSUBVIEW" && Given.size() > 3 &&
      !BoxedLayouts.contains(Shape->Order)) {
    Value Row = Run.numberOf(*Given[2]), Col = Run.numberOf(*Given[3]);
    // The steps from one row and one column to the next keep the formulas.
    Known Down = offsetIn(*Shape, 1, 0), Across = offsetIn(*Shape, 0, 1);
    if (!Down || !Across)
      return {};
    return Run.apply(BO_Add, Start,
                     Run.apply(BO_Add, Run.apply(BO_Mul, Row, Value::of(*Down)),
                               Run.apply(BO_Mul, Col, Value::of(*Across))));
  }
  return Name == "TRESHAPE" ? Start : Value();
}

void Kernels::madeArray(Value Array, QualType Type) {
  const ConstantArrayType *Sized =
      Code.Root->getASTContext().getAsConstantArrayType(Type);
  if (Sized && Lib.tileType(Sized->getElementType()) &&
      Sized->getSize().isIntN(8))
    Run.memory().store(slot(Array, LengthSlot),
                       Value::of(Sized->getSize().getSExtValue()));
}

/// An unknown element of an array has what all the elements have.
Value Kernels::loadSlot(Value Whole, unsigned Index) {
  if (Whole.Is != Value::Within)
    return Run.memory().load(slot(Whole, Index));
  Value Array = Value::at(Whole.target()),
        Common = Run.memory().load(slot(Run.part(Array, nullptr), Index));
  Known Length = Run.memory().load(slot(Array, LengthSlot)).integer();
  for (std::int64_t I = 1; I < Length; ++I)
    if (Run.memory().load(slot(Run.part(Array, nullptr, I), Index)) != Common)
      return {};
  return Length ? Common : Value();
}

SeenArgument Kernels::see(const Expr &Argument) {
  SeenArgument Result;
  if (!Argument.getType()->isRecordType()) {
    Result.Slots.push_back(Run.numberOf(Argument));
    return Result;
  }
  unsigned Count = Lib.tileType(Argument.getType()) ? TileSlots : TensorSlots;
  for (unsigned I = 0; I < Count; ++I)
    Result.Slots.push_back(loadSlot(Run.valueOf(&Argument), I));
  return Result;
}

} // namespace tilelint::pto
