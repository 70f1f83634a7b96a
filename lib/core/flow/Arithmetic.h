// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// C++'s operators on integers that are known.

#ifndef TILELINT_CORE_FLOW_ARITHMETIC_H
#define TILELINT_CORE_FLOW_ARITHMETIC_H

#include "clang/AST/OperationKinds.h"
#include "clang/AST/Type.h"
#include "llvm/ADT/APSInt.h"

namespace tilelint::flow {

/// Nothing where the result is undefined, or the operator is not arithmetic.
std::optional<llvm::APSInt> apply(clang::BinaryOperatorKind Operator,
                                  const llvm::APSInt &Left,
                                  const llvm::APSInt &Right);

/// \pre \p Type is an integer type or an enumeration.
llvm::APSInt convert(const llvm::APSInt &Number, clang::QualType Type,
                     const clang::ASTContext &Context);

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_ARITHMETIC_H
