// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/Kernels.h"
#include "pto/library/Tensors.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace tilelint::pto {

/// Of an array of tiles, beyond the slots of any class.
static constexpr unsigned LengthSlot = TensorSlots;

/// The fallback for Ascend's compiler spells `__global__` so.
static bool isKernel(const FunctionDecl &Function) {
  return llvm::any_of(Function.specific_attrs<AnnotateAttr>(),
                      [](const AnnotateAttr *Mark) {
                        return Mark->getAnnotation() == "ascend_kernel";
                      });
}

Kernels::Kernels(const Survey &Code, Headers &Lib)
    : Code(Code), Lib(Lib), Run(Code.Root->getASTContext(), *this) {
  for (const Site &Where : Code.Sites)
    if (Where.Obstacle.empty())
      Operations.insert(Where.Whole);
}

void Kernels::add(KernelAnalysis &Watcher) {
  Analyses.push_back(&Watcher);
  Run.add(Watcher);
}

void Kernels::runAll() {
  for (bool HasCaller : {false, true})
    for (const FunctionDecl *Function : Code.TileFunctions)
      if (Code.Requests.contains(Function->getCanonicalDecl()) == HasCaller)
        Run.runOnce(*Function);
  // A kernel without tiles may still wait.
  for (const FunctionDecl *Function : Code.Functions)
    if (isKernel(*Function))
      Run.runOnce(*Function);
}

const FunctionDecl *Kernels::entry() const {
  const flow::Frame *Active = &Run.frame();
  while (Active->Caller && !isKernel(*Active->Function))
    Active = Active->Caller;
  return Active->Function;
}

const FunctionDecl *Kernels::kernel() const {
  return isKernel(*entry()) ? entry() : nullptr;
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

std::optional<Value> Kernels::call(const flow::Invocation &Call) {
  const auto &Whole = cast<CallExpr>(Call.Whole);
  if (Call.Callee && useFlag(Whole))
    return Value();
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
      Method && isModelled(*Method->getParent()))
    return callMember(Call);
  if (!Operations.contains(&Whole))
    return std::nullopt;
  operate(Whole);
  return Value();
}

/// Returns whether \p Call sets or awaits a flag.
bool Kernels::useFlag(const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  StringRef Name = Callee.getIdentifier() ? Callee.getName() : "";
  if ((Name != "set_flag" && Name != "wait_flag") || Call.getNumArgs() != 3 ||
      (Callee.hasBody() && !isForeign(Callee)))
    return false;
  auto Number = [&](unsigned I) {
    return Run.valueOf(Call.getArg(I)).integer();
  };
  for (KernelAnalysis *Watcher : Analyses)
    Watcher->flag({Call, Name == "wait_flag", Number(0), Number(1), Number(2)});
  return true;
}

Value Kernels::slot(Value Whole, unsigned Index) {
  return Run.part(Whole, &Lib, Index);
}

bool Kernels::isModelled(const CXXRecordDecl &Class) {
  return isa<ClassTemplateSpecializationDecl>(Class) &&
         llvm::is_contained({"Tile", "GlobalTensor", "Shape", "Stride",
                             "TileShape2D", "BaseShape2D"},
                            Class.getName()) &&
         isDeclaredIn(Class, "pto");
}

Value Kernels::member(Value Whole, const FieldDecl &Field) {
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

void Kernels::construct(const flow::Invocation &Call) {
  const auto &Class =
      *cast<ClassTemplateSpecializationDecl>(Call.Callee->getParent());
  flow::Arguments Given = Call.Given;
  auto Set = [&](unsigned Slot, Value Number) {
    Run.memory().store(slot(Call.This, Slot), givenBy(Number, Call.Whole));
  };
  if (Class.getName() == "GlobalTensor") {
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

Value Kernels::callMember(const flow::Invocation &Call) {
  const auto &[Whole, Callee, This, Given] = Call;
  const auto &Method = *cast<CXXMethodDecl>(Callee);
  StringRef Name = Method.getIdentifier() ? Method.getName() : "";
  const auto *Class = llvm::cast<ClassTemplateSpecializationDecl>(
      Method.getParent()->getCanonicalDecl());
  if (Class->getName() != "Tile") {
    if (Name == "SetShape" || Name == "SetStride")
      Run.memory().forget(This);
    return {};
  }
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

void Kernels::operate(const CallExpr &Operation) {
  StringRef Name = Operation.getDirectCallee()->getName();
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
  for (KernelAnalysis *Watcher : Analyses)
    Watcher->operation(Operation);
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
  if (Name == "TSUBVIEW" && Given.size() > 3)
    return Start.plus(offsetIn(Lib.read(Whole),
                               Run.numberOf(*Given[2]).integer(),
                               Run.numberOf(*Given[3]).integer()));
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
