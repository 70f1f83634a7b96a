// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Follows constants through Ascend kernels, to the calls that use them.

#ifndef TILELINT_PTO_FLOW_FACTS_H
#define TILELINT_PTO_FLOW_FACTS_H

#include "core/flow/Value.h"
#include "pto/reach/Survey.h"

namespace tilelint::pto {

using flow::Value;

/// What a tile holds beside its type. A scalar has only the first, and a tensor
/// its extents and then its strides.
enum TileSlot : unsigned {
  AddressSlot,
  ValidRowsSlot,
  ValidColsSlot,
  /// Set once an operation has written the tile at its present address.
  WrittenSlot
};
inline constexpr unsigned TileSlots = 4, TensorSlots = 2 * TensorRank;

struct SeenArgument {
  llvm::SmallVector<Value, TileSlots> Slots;
  /// Arguments that name one variable share a number other than 0.
  int Variable = 0;

  friend bool operator==(const SeenArgument &A, const SeenArgument &B) {
    return A.Slots == B.Slots && A.Variable == B.Variable;
  }
};

/// The arguments of an operation, as they are whenever one chain of calls
/// reaches it, or once on a path that can be taken.
struct Visit {
  llvm::SmallVector<SeenArgument, 0> Arguments;
  /// The kernel, or else the outermost function.
  const clang::FunctionDecl *Entry;
  /// The call of the enclosing function. May be null.
  const clang::Expr *Caller;
};

/// Why some rules could not be applied to all of a function.
struct Gap {
  const clang::FunctionDecl *Function;
  clang::SourceLocation Loc;
  llvm::StringRef Reason;
};

struct Facts {
  /// By call, without repeats.
  llvm::DenseMap<const clang::Expr *, std::vector<Visit>> Visits;
  std::vector<Gap> Gaps;

  llvm::ArrayRef<Visit> visitsOf(const Site &Where) const {
    auto It = Visits.find(Where.Whole);
    return It == Visits.end() ? llvm::ArrayRef<Visit>()
                              : llvm::ArrayRef(It->second);
  }
};

class Kernels;

/// Runs \p All, for the analyses that it has too. Empty for the other
/// libraries, and until the survey is complete.
Facts followConstants(Kernels &All);

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_FACTS_H
