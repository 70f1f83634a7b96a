// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// C++'s operators on integers that are known.

#ifndef TILELINT_CORE_FLOW_ARITHMETIC_H
#define TILELINT_CORE_FLOW_ARITHMETIC_H

#include "core/flow/Value.h"
#include "clang/AST/OperationKinds.h"
#include "clang/AST/Type.h"
#include "llvm/ADT/APSInt.h"

namespace tilelint::flow {

/// Nothing where the result is undefined, or the operator is not arithmetic.
std::optional<llvm::APSInt> apply(clang::BinaryOperatorKind Operator,
                                  const llvm::APSInt &Left,
                                  const llvm::APSInt &Right);

/// An integer type of up to 64 bits. `bool` has one.
struct Width {
  std::uint8_t Bits = 64;
  bool IsUnsigned = true;

  /// \pre \p Type is an integer type or an enumeration.
  static Width of(clang::QualType Type, const clang::ASTContext &Context);
  /// Converts \p Number to this type.
  std::int64_t wrap(std::int64_t Number) const {
    return Bits == 1    ? Number != 0
           : Bits >= 64 ? Number
           : IsUnsigned ? Number & llvm::maskTrailingOnes<std::uint64_t>(Bits)
                        : llvm::SignExtend64(Number, Bits);
  }
};

/// The same for two operands of one type.
Known apply(clang::BinaryOperatorKind Operator, std::int64_t Left,
            std::int64_t Right, Width Type);

/// \pre \p Type is an integer type or an enumeration.
llvm::APSInt convert(const llvm::APSInt &Number, clang::QualType Type,
                     const clang::ASTContext &Context);

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_ARITHMETIC_H
