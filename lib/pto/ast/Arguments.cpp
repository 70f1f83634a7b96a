// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/Arguments.h"
#include "pto/ast/ElementType.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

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
  }
  return true;
}

/// Ascend tells some overloads apart by whether the second tile is in Acc.
static const Overload *choose(ArrayRef<Overload> Overloads,
                              ArrayRef<const Expr *> Arguments, Headers &Lib) {
  const Overload *Chosen = nullptr;
  for (const Overload &Candidate : Overloads) {
    if (!fits(Candidate.Order, Arguments, Lib))
      continue;
    if (Chosen && Lib.dialect() == Dialect::Ascend &&
        Candidate.Order.size() > 1 && Candidate.Order[1] == Role::Acc) {
      std::optional<Tile> Second =
          Lib.read(Lib.tileType(Arguments[1]->getType()));
      if (Second && Second->Place == Location::Acc)
        return &Candidate;
    }
    Chosen = Chosen ? Chosen : &Candidate;
  }
  return Chosen;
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

static bool hasTemplateArguments(const Expr &Whole) {
  const auto *Failed = dyn_cast<RecoveryExpr>(&Whole);
  const Expr *Callee =
      Failed ? failedCallee(*Failed)
             : cast<CallExpr>(Whole).getCallee()->IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Callee))
    return Name->getNumTemplateArgs() > 0;
  const auto *Name = dyn_cast<OverloadExpr>(Callee);
  return Name && Name->getNumTemplateArgs() > 0;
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
      Result.Values.Operands.push({For, Lib.readTensor(Argument->getType())});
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
    Result.Values.Operands.push({For, *Shape});
  }
  // Options come as template arguments too.
  if (!Result.Values.find(Role::Option) && hasTemplateArguments(*Where.Whole))
    Result.Values.Operands.push({Role::Option});
  return Result;
}

} // namespace tilelint::pto
