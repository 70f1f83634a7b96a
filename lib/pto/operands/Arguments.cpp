// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/operands/Arguments.h"
#include "pto/library/ElementType.h"
#include "pto/library/Tensors.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

/// pto-isa's tile for convolutions, whose shape no rule knows.
static bool isConvTile(const Expr &Argument) {
  const CXXRecordDecl *Record = Argument.getType()->getAsCXXRecordDecl();
  return Record && Record->getName() == "ConvTile";
}

/// Scalars and the scratch tile may be left out, from the end.
static bool fits(const Overload &Form, ArrayRef<const Expr *> Arguments,
                 const Headers &Lib) {
  const Roles &Order = Form.Order;
  if (Arguments.size() > Order.size())
    return false;
  for (size_t I = 0; I < Order.size(); ++I) {
    if (I >= Arguments.size()) {
      if (Order[I] <= Role::Memory && Order[I] != Role::Tmp)
        return false;
      continue;
    }
    QualType Type = Arguments[I]->getType();
    if (Lib.sharedTileType(Type)
            ? !Form.MayBeShared.contains(Order[I])
            : isTile(Order[I]) != (Lib.tileType(Type) != nullptr))
      return false;
    if (Order[I] == Role::Memory && isConvTile(*Arguments[I]))
      return false;
  }
  return true;
}

/// Of a Local or a Shared tile.
static std::optional<Tile> shapeOf(const Expr &Argument, Headers &Lib) {
  TileType Shared = Lib.sharedTileType(Argument.getType()),
           Type = Shared ? Shared : Lib.tileType(Argument.getType());
  std::optional<Tile> Shape = Type ? Lib.read(Type) : std::nullopt;
  if (Shape)
    Shape->IsShared = Shared;
  return Shape;
}

/// How many of a product's inputs look like what \p Order takes them for.
static int resemblance(const Roles &Order, ArrayRef<const Expr *> Arguments,
                       Headers &Lib) {
  int Count = 0;
  for (auto [For, Argument] : llvm::zip(Order, Arguments)) {
    std::optional<Tile> T = shapeOf(*Argument, Lib);
    if (!T)
      continue;
    if (For == Role::LeftScale || For == Role::RightScale)
      Count += T->Type.within({E8M0, U32});
    Count += (For == Role::Left && T->Place == Location::Left) ||
             (For == Role::Right && T->Place == Location::Right);
  }
  return Count;
}

/// Ascend tells some overloads apart by an accumulator as the second operand.
/// Linx's products with one scale differ only in their operands' types.
static const Overload *choose(ArrayRef<Overload> Overloads,
                              ArrayRef<const Expr *> Arguments, Headers &Lib) {
  auto Fits = llvm::make_filter_range(Overloads, [&](const Overload &Each) {
    return fits(Each, Arguments, Lib);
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
  const Overload *Best = &*Fits.begin();
  if (Best->Targets.within(Since0587))
    for (const Overload &Each : Fits)
      if (resemblance(Each.Order, Arguments, Lib) >
          resemblance(Best->Order, Arguments, Lib))
        Best = &Each;
  return Best;
}

/// The flag \p Name of the `FixpAttr` that a product of Linx is given, in the
/// type of its \p Options or as a template argument. Nothing if it is not
/// found.
static std::optional<bool> attributeOf(const Expr &Whole, const Expr *Options,
                                       StringRef Name) {
  const TemplateArgumentList *Given = nullptr;
  if (const CXXRecordDecl *Record =
          Options ? Options->getType()->getAsCXXRecordDecl() : nullptr) {
    if (const auto *Instance =
            dyn_cast<ClassTemplateSpecializationDecl>(Record))
      Given = &Instance->getTemplateArgs();
  } else if (templateArgumentsOf(Whole).empty()) {
    return false;
  } else if (const auto *Call = dyn_cast<CallExpr>(&Whole);
             Call && Call->getDirectCallee()) {
    Given = Call->getDirectCallee()->getTemplateSpecializationArgs();
  }
  if (!Given)
    return std::nullopt;
  for (const TemplateArgument &Argument : Given->asArray()) {
    const auto *Object =
        Argument.getKind() == TemplateArgument::Declaration
            ? dyn_cast<TemplateParamObjectDecl>(Argument.getAsDecl())
            : nullptr;
    if (!Object || !Object->getValue().isStruct())
      continue;
    for (const FieldDecl *Field :
         Object->getType()->getAsRecordDecl()->fields())
      if (const APValue &Flag =
              Object->getValue().getStructField(Field->getFieldIndex());
          Field->getName() == Name && Flag.isInt())
        return Flag.getInt().getBoolValue();
  }
  return std::nullopt;
}

/// A Shared input is stored with K as its columns unless an attribute says
/// otherwise.
static void orientSharedInputs(FoldedCall &Folded) {
  const Expr &Whole = *Folded.Where->Whole;
  const Expr *Options = Folded.Values.find(Role::Option)
                            ? &Folded.argument(Role::Option)
                            : nullptr;
  for (Operand &O : Folded.Values.Operands) {
    bool IsRight = O.For == Role::Right;
    if (!O.Shape.IsShared || (!IsRight && O.For != Role::Left))
      continue;
    O.IsTransposed = attributeOf(Whole, Options, IsRight ? "TransB" : "TransA");
    if (IsRight && O.IsTransposed.has_value())
      O.IsTransposed = !*O.IsTransposed;
  }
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
  TargetSet Judged = Chosen->Targets;
  if (llvm::any_of(Arguments, [&](const Expr *Argument) {
        return Lib.sharedTileType(Argument->getType());
      }))
    Judged = Judged & Since0587;
  if (Judged != TargetSet::all() && !Lib.machine().Targets.within(Judged))
    return llvm::createStringError(
        formatText("such a call is checked only from {} on", Judged.front())
            .cString());

  FoldedCall Result{&Where, Chosen->Op, {Where.Name, {}}};
  for (auto [For, Argument] : llvm::zip(Chosen->Order, Arguments)) {
    if (For == Role::Memory || For == Role::Remote) {
      TypedTensor Global =
          readTensor(Argument->getType(), Lib.dialect(), Context);
      if (For == Role::Memory)
        Result.Values.Global = Global.Shape;
      Result.Values.Operands.push({For, Global.Shape.asTile(Global.Type)});
      continue;
    }
    if (!isTile(For)) {
      Result.Values.Operands.push(foldScalar(For, *Argument, Context));
      continue;
    }
    // The specification has no scratch tiles.
    if (For == Role::Tmp && Lib.dialect() == Dialect::Linx)
      break;
    TileType Local = Lib.tileType(Argument->getType());
    std::optional<Tile> Shape =
        Local ? readTile(Argument, Local, Code, Lib) : shapeOf(*Argument, Lib);
    if (!Shape)
      return llvm::createStringError("a tile has an unknown layout");
    Operand Read{For, *Shape};
    Read.HasDynamicShape =
        Shape->ValidRows == Dynamic || Shape->ValidCols == Dynamic;
    Result.Values.Operands.push(Read);
  }
  orientSharedInputs(Result);
  // Options come as template arguments too.
  if (!Result.Values.find(Role::Option) &&
      !templateArgumentsOf(*Where.Whole).empty())
    Result.Values.Operands.push({Role::Option});
  return Result;
}

void markFilters(MutableArrayRef<FoldedCall> Calls, const Survey &Code,
                 const Headers &Lib) {
  llvm::SmallDenseSet<TileType> Filters;
  for (const Site &Where : Code.Sites)
    if (Where.Arguments.size() > 1 && isConvTile(*Where.Arguments[1]))
      Filters.insert(Lib.tileType(Where.Arguments[0]->getType()));
  for (FoldedCall &Folded : Calls)
    for (auto [O, Argument] :
         llvm::zip(Folded.Values.Operands, Folded.Where->Arguments))
      O.Shape.IsCompact |= O.For == Role::Right &&
                           Filters.contains(Lib.tileType(Argument->getType()));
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
