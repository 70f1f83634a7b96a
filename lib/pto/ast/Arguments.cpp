// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/Arguments.h"
#include "pto/ast/ElementType.h"
#include "pto/ast/Tensors.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

/// pto-isa's tile for convolutions, whose shape no rule knows.
static bool isConvTile(const Expr &Argument) {
  const CXXRecordDecl *Record = Argument.getType()->getAsCXXRecordDecl();
  return Record && Record->getName() == "ConvTile";
}

/// Scalars and the scratch tile may be left out, from the end.
static bool fits(const Roles &Order, ArrayRef<const Expr *> Arguments,
                 const Headers &Lib) {
  if (Arguments.size() > Order.size())
    return false;
  for (size_t I = 0; I < Order.size(); ++I) {
    if (I >= Arguments.size()
            ? Order[I] <= Role::Memory && Order[I] != Role::Tmp
            : isTile(Order[I]) !=
                  (Lib.tileType(Arguments[I]->getType()) != nullptr))
      return false;
    if (Order[I] == Role::Memory && isConvTile(*Arguments[I]))
      return false;
  }
  return true;
}

/// Ascend tells some overloads apart by an accumulator as the second operand.
static const Overload *choose(ArrayRef<Overload> Overloads,
                              ArrayRef<const Expr *> Arguments, Headers &Lib) {
  auto Fits = llvm::make_filter_range(Overloads, [&](const Overload &Each) {
    return fits(Each.Order, Arguments, Lib);
  });
  if (Fits.empty())
    return nullptr;
  TileType Second =
      Arguments.size() > 1 ? Lib.tileType(Arguments[1]->getType()) : nullptr;
  std::optional<Tile> Shape = Second ? Lib.read(Second) : std::nullopt;
  if (Lib.dialect() == Dialect::Ascend && Shape &&
      Shape->Place == Location::Acc)
    for (const Overload &Each : Fits)
      if (Each.Order[1] == Role::Acc ||
          (Arguments.size() > 2 && Each.Order[2] == Role::Scales))
        return &Each;
  return &*Fits.begin();
}

/// Ascend's operations end in any number of events to wait for.
static ArrayRef<const Expr *> withoutEvents(ArrayRef<const Expr *> Arguments) {
  auto IsEvent = [](const Expr *Argument) {
    const CXXRecordDecl *Record = Argument->getType()->getAsCXXRecordDecl();
    return Record && Record->getIdentifier() &&
           Record->getName().ends_with("Event") && isDeclaredIn(*Record, "pto");
  };
  while (!Arguments.empty() && IsEvent(Arguments.back()))
    Arguments = Arguments.drop_back();
  return Arguments;
}

std::optional<Tile> readTile(TileReference Reference, TileType Type,
                             const Survey &Code, Headers &Lib) {
  std::optional<Tile> Shape = Lib.read(Type);
  if (Shape && Shape->Type == TypeSet{FP16, BF16})
    if (TileOrigin From = originOf(Reference, Code, Lib); From.Written)
      Shape->Type = halfTypesSpelledAs(writtenElement(From.Written));
  return Shape;
}

/// The value is the one that the operation receives, after conversions.
static Operand foldScalar(Role For, const Expr &Argument,
                          const ASTContext &Context) {
  Operand Result{For};
  QualType Type = Argument.getType();
  Expr::EvalResult Value;
  // The libraries number their enumerators as they like.
  if (!Type->isArithmeticType() || Type->isEnumeralType() ||
      !Argument.EvaluateAsRValue(Value, Context))
    return Result;
  if (Value.Val.isInt()) {
    Result.Integer = Value.Val.getInt().tryExtValue();
  } else if (Value.Val.isFloat()) {
    llvm::APFloat Real = Value.Val.getFloat();
    bool LosesInfo = false;
    Real.convert(llvm::APFloat::EnumToSemantics(llvm::APFloat::S_IEEEdouble),
                 llvm::APFloat::rmNearestTiesToEven, &LosesInfo);
    Result.Real = Real.convertToDouble();
  }
  return Result;
}

llvm::Expected<FoldedCall> fold(const Site &Where, const Survey &Code,
                                Headers &Lib, ASTContext &Context) {
  if (!Where.Obstacle.empty())
    return llvm::createStringError(Where.Obstacle);
  ArrayRef<const Expr *> Arguments = Where.Arguments;
  for (const Expr *Argument : Arguments) {
    if (Argument->containsErrors())
      return llvm::createStringError("an argument has errors");
    if (Argument->isInstantiationDependent())
      return llvm::createStringError("the template is never instantiated");
  }

  Arguments = withoutEvents(Arguments);
  const Overload *Chosen = choose(Lib.overloads(Where.Name), Arguments, Lib);
  if (!Chosen)
    return llvm::createStringError("the overload is not known");

  FoldedCall Result{&Where, Chosen->Op, {Where.Name, {}}};
  for (auto [For, Argument] : llvm::zip(Chosen->Order, Arguments)) {
    if (For == Role::Memory) {
      TypedTensor Global =
          readTensor(Argument->getType(), Lib.dialect(), Context);
      Result.Values.Global = Global.Shape;
      Result.Values.Operands.push({For, Global.Shape.asTile(Global.Type)});
      continue;
    }
    if (!isTile(For)) {
      Result.Values.Operands.push(foldScalar(For, *Argument, Context));
      continue;
    }
    std::optional<Tile> Shape =
        readTile(Argument, Lib.tileType(Argument->getType()), Code, Lib);
    if (!Shape)
      return llvm::createStringError("a tile has an unknown layout");
    Operand Read{For, *Shape};
    Read.HasDynamicShape =
        Shape->ValidRows == Dynamic || Shape->ValidCols == Dynamic;
    Result.Values.Operands.push(Read);
  }
  // Options come as template arguments too.
  if (!Result.Values.find(Role::Option) &&
      !templateArgumentsOf(*Where.Whole).empty())
    Result.Values.Operands.push({Role::Option});
  return Result;
}

static void addConstants(Operand &O, const SeenArgument &Given) {
  if (const Value &Address = Given.Slots[AddressSlot]; Address.isNumber()) {
    O.Address = Address.Number;
    O.Base = Address.Base;
  }
  O.Variable = Given.Variable;
  O.IsWritten = Given.Slots[WrittenSlot].isNumber();
  Known Rows = Given.Slots[ValidRowsSlot].integer(),
        Cols = Given.Slots[ValidColsSlot].integer();
  // Operations do nothing with an empty tile, and few look at the valid shape
  // of a scratch tile.
  if (Rows == 0 || Cols == 0 ||
      (O.For == Role::Tmp && (Rows > O.Shape.Rows || Cols > O.Shape.Cols)))
    return;
  for (auto [Extent, Number] : {std::pair(&O.Shape.ValidRows, Rows),
                                std::pair(&O.Shape.ValidCols, Cols)})
    if (*Extent == Dynamic && Number > 0 && llvm::isInt<32>(*Number))
      *Extent = static_cast<int>(*Number);
}

static void addConstants(Tensor &Global, const SeenArgument &Given) {
  // A load of scales goes by the tile, and checks only the tensor's type.
  if (Global.Order > TensorLayout::NZ)
    return;
  for (auto [Number, Held] : llvm::zip(
           llvm::concat<Known>(Global.Extents, Global.Strides), Given.Slots))
    if (!Number)
      Number = Held.integer();
}

Call withConstants(const FoldedCall &Folded, const Visit &Seen) {
  Call Values = Folded.Values;
  for (auto [O, Given] : llvm::zip(Values.Operands, Seen.Arguments)) {
    size_t Count = Given.Slots.size();
    if (isTile(O.For) && Count == TileSlots) {
      addConstants(O, Given);
    } else if (O.For == Role::Memory && Count == TensorSlots) {
      addConstants(Values.Global, Given);
      O.Shape = Values.Global.asTile(O.Shape.Type);
    } else if (O.For > Role::Memory && Count == 1 && !O.Integer) {
      O.Integer = Given.Slots.front().integer();
    }
  }
  return Values;
}

} // namespace tilelint::pto
