// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads the types of global tensors.

#ifndef TILELINT_PTO_LIBRARY_TENSORS_H
#define TILELINT_PTO_LIBRARY_TENSORS_H

#include "rules/pto/Dialect.h"
#include "clang/AST/Type.h"

namespace tilelint::pto {

/// The numbers of `Shape<...>`, `Stride<...>` or a class derived from one.
std::array<Known, TensorRank> staticNumbers(clang::QualType Type);

struct TypedTensor {
  TypeSet Type = AnyType;
  Tensor Shape = {};
};

/// What \p Type says if it is a global tensor. The rest is left unknown.
TypedTensor readTensor(clang::QualType Type, Dialect API,
                       clang::ASTContext &Context);

} // namespace tilelint::pto

#endif // TILELINT_PTO_LIBRARY_TENSORS_H
