// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Arithmetic.h"
#include "clang/AST/ASTContext.h"

using namespace clang;
using llvm::APSInt;

namespace tilelint::flow {

static std::optional<APSInt> shift(BinaryOperatorKind Operator,
                                   const APSInt &Left, const APSInt &Right) {
  if (Right.isNegative() || Right.uge(Left.getBitWidth()))
    return std::nullopt;
  auto Bits = static_cast<unsigned>(Right.getZExtValue());
  return Operator == BO_Shl ? Left << Bits : Left >> Bits;
}

std::optional<APSInt> apply(BinaryOperatorKind Operator, const APSInt &Left,
                            const APSInt &Right) {
  if (Operator == BO_Shl || Operator == BO_Shr)
    return shift(Operator, Left, Right);
  if (Left.getBitWidth() != Right.getBitWidth() ||
      Left.isSigned() != Right.isSigned())
    return std::nullopt;
  switch (Operator) {
  case BO_Add:
    return Left + Right;
  case BO_Sub:
    return Left - Right;
  case BO_Mul:
    return Left * Right;
  case BO_And:
    return Left & Right;
  case BO_Or:
    return Left | Right;
  case BO_Xor:
    return Left ^ Right;
  case BO_Div:
    return Right.isZero() ? std::nullopt : std::optional(Left / Right);
  case BO_Rem:
    return Right.isZero() ? std::nullopt : std::optional(Left % Right);
  case BO_LT:
    return APSInt::get(Left < Right);
  case BO_LE:
    return APSInt::get(Left <= Right);
  case BO_GT:
    return APSInt::get(Left > Right);
  case BO_GE:
    return APSInt::get(Left >= Right);
  case BO_EQ:
    return APSInt::get(Left == Right);
  case BO_NE:
    return APSInt::get(Left != Right);
  default:
    return std::nullopt;
  }
}

Width Width::of(QualType Type, const ASTContext &Context) {
  return {static_cast<std::uint8_t>(std::min(Context.getIntWidth(Type), 64U)),
          Type->isUnsignedIntegerOrEnumerationType()};
}

Known apply(BinaryOperatorKind Operator, std::int64_t Left, std::int64_t Right,
            Width Type) {
  auto Typed = [&](std::int64_t Number) {
    return APSInt(llvm::APInt(64, Number).trunc(Type.Bits), Type.IsUnsigned);
  };
  std::optional<APSInt> Result = apply(Operator, Typed(Left), Typed(Right));
  return Result ? Known(Result->extend(64).getSExtValue()) : std::nullopt;
}

APSInt convert(const APSInt &Number, QualType Type, const ASTContext &Context) {
  APSInt Source =
      Type->isBooleanType() ? APSInt::get(!Number.isZero()) : Number;
  return APSInt(Source.extOrTrunc(Context.getIntWidth(Type)),
                Type->isUnsignedIntegerOrEnumerationType());
}

} // namespace tilelint::flow
