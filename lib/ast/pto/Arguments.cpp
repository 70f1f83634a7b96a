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
    if (!isTile(For)) {
      Result.Values.Operands.push(foldScalar(For, *Argument, Context));
      continue;
    }
    std::optional<Tile> Shape = Lib.read(Lib.tileType(Argument->getType()));
    if (!Shape)
      return llvm::createStringError("a tile has an unknown layout");
    Result.Values.Operands.push({For, *Shape});
  }
  return Result;
}

} // namespace tilelint::pto
