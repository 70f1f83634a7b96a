// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/pto/Arguments.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

/// Only scalars may be left out, from the end.
static bool fits(const Roles &Order, ArrayRef<const Expr *> Arguments,
                 const Headers &Lib) {
  if (Arguments.size() > Order.size())
    return false;
  for (size_t I = 0; I < Order.size(); ++I)
    if (isTile(Order[I]) !=
        (I < Arguments.size() && Lib.tileType(Arguments[I]->getType())))
      return false;
  return true;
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
    Real.convert(llvm::APFloat::IEEEdouble(),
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

llvm::Expected<FoldedCall> fold(const Site &Where, Headers &Lib,
                                ASTContext &Context) {
  ArrayRef<const Expr *> Arguments = Where.Arguments;
  for (const Expr *Argument : Arguments) {
    if (Argument->containsErrors())
      return llvm::createStringError("an argument has errors");
    if (Argument->isInstantiationDependent())
      return llvm::createStringError("its template is never instantiated");
  }

  const std::vector<Overload> &Overloads = Lib.overloads(Where.Name);
  auto Chosen = llvm::find_if(Overloads, [&](const Overload &Candidate) {
    return fits(Candidate.Order, Arguments, Lib);
  });
  if (Chosen == Overloads.end())
    return llvm::createStringError(
        "these arguments are not those of a known overload of " + Where.Name);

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
    std::optional<Tile> Shape = Lib.read(Lib.tileType(Argument->getType()));
    if (!Shape)
      return llvm::createStringError("a tile has an unknown layout");
    Result.Values.Operands.push({For, *Shape});
  }
  // Linx takes a matrix product's options as a template argument too.
  if (Result.Values.find(Role::Left) && !Result.Values.find(Role::Option) &&
      hasTemplateArguments(*Where.Whole))
    Result.Values.Operands.push({Role::Option});
  return Result;
}

void markComputedTiles(MutableArrayRef<FoldedCall> Calls, const Survey &Code,
                       const Headers &Lib) {
  struct History {
    SmallVector<Operand *, 4> Uses;
    bool IsComputed = true;
  };
  llvm::DenseMap<const ValueDecl *, History> Variables;
  for (FoldedCall &Folded : Calls) {
    // An operation reads its sources before it writes its destination.
    for (Operand &O : llvm::reverse(Folded.Values.Operands)) {
      if (!isTile(O.For) || O.Shape.Order != Layout::ColMajor)
        continue;
      const auto *Variable = dyn_cast_or_null<VarDecl>(
          originOf(&Folded.argument(O.For), Code, Lib).Named);
      if (!Variable || !Variable->isLocalVarDecl())
        continue;
      History &Past = Variables[Variable];
      if (O.For == Role::Dst ? Folded.Values.find(Role::Memory) != nullptr
                             : Past.Uses.empty())
        Past.IsComputed = false;
      Past.Uses.push_back(&O);
    }
  }
  // A result that no call reads is for code that relies on its declared layout.
  for (auto &[Variable, Past] : Variables)
    for (Operand *Use : Past.Uses)
      Use->IsComputed = Past.IsComputed && Past.Uses.size() > 1;
}

} // namespace tilelint::pto
