// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Follows the local integers that have only one value, such as the counter of
/// a loop that never runs. Clang's CFG knows only what is declared constant.

#ifndef TILELINT_PTO_REACH_LOCALCONSTANTS_H
#define TILELINT_PTO_REACH_LOCALCONSTANTS_H

#include "clang/AST/Expr.h"
#include "clang/Analysis/CFG.h"
#include "llvm/ADT/SetVector.h"

namespace tilelint::pto {

/// Optimistic: a variable keeps its first value until a block that was reached
/// may give it another.
class LocalConstants {
public:
  explicit LocalConstants(const clang::Decl &Owner) : Owner(Owner) {}

  /// Learns from \p Block, which was reached. Appends to \p Outdated the blocks
  /// that relied on a value that no longer holds.
  void scan(const clang::CFGBlock &Block,
            llvm::SmallVectorImpl<const clang::CFGBlock *> &Outdated);

  /// The integer \p E in \p Block, by what has been scanned so far.
  std::optional<llvm::APSInt> valueOf(const clang::Expr &E,
                                      const clang::CFGBlock &Block);

private:
  struct Variable {
    /// Nothing if it varies.
    std::optional<llvm::APSInt> Value;
    llvm::SmallSetVector<const clang::CFGBlock *, 2> Readers = {};
  };

  bool isFollowed(const clang::Decl *D) const;
  std::optional<llvm::APSInt> compute(const clang::Expr &E,
                                      const clang::CFGBlock &Block);

  const clang::Decl &Owner;
  llvm::DenseMap<const clang::Decl *, Variable> Variables;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_REACH_LOCALCONSTANTS_H
