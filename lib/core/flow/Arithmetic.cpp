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

APSInt convert(const APSInt &Number, QualType Type, const ASTContext &Context) {
  APSInt Source =
      Type->isBooleanType() ? APSInt::get(!Number.isZero()) : Number;
  return APSInt(Source.extOrTrunc(Context.getIntWidth(Type)),
                Type->isUnsignedIntegerOrEnumerationType());
}

} // namespace tilelint::flow
