// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Folds the arguments of a call to plain values.

#ifndef TILELINT_PTO_OPERANDS_ARGUMENTS_H
#define TILELINT_PTO_OPERANDS_ARGUMENTS_H

#include "pto/flow/Facts.h"
#include "pto/operands/TileOrigin.h"
#include "llvm/Support/Error.h"

namespace tilelint::pto {

/// A call that the rules can judge. Its operands are in the order of
/// \c Site::Arguments.
struct FoldedCall {
  const Site *Where;
  const Operation *Op;
  Call Values;

  size_t position(Role For) const {
    return Values.find(For) - Values.Operands.begin();
  }
  const clang::Expr &argument(Role For) const {
    return *Where->Arguments[position(For)];
  }
};

/// Reads \p Type, with what its spelling at \p Reference adds.
std::optional<Tile> readTile(TileReference Reference, TileType Type,
                             const Survey &Code, Headers &Lib);

/// The error says why the call cannot be checked.
llvm::Expected<FoldedCall> fold(const Site &Where, const Survey &Code,
                                Headers &Lib, clang::ASTContext &Context);

/// The operands of \p Folded, with what \p Seen adds to their types.
Call withConstants(const FoldedCall &Folded, const Visit &Seen);

/// A Right tile that comes from a `ConvTile` is laid out by its valid shape.
void markFilters(llvm::MutableArrayRef<FoldedCall> Calls, const Survey &Code,
                 const Headers &Lib);

} // namespace tilelint::pto

#endif // TILELINT_PTO_OPERANDS_ARGUMENTS_H
