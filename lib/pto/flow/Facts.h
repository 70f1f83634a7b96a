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
/// reaches it, or in one pass of a loop that is certain to run.
struct Visit {
  llvm::SmallVector<SeenArgument, 0> Arguments;
  /// The kernel, or else the outermost function.
  const clang::FunctionDecl *Entry;
  /// The call of the enclosing function. May be null.
  const clang::Expr *Caller;
};

struct UnmatchedWait {
  const clang::CallExpr *Wait;
  /// \c Wait, or the call of the helper that wraps it.
  const clang::Expr *Place;
  const clang::FunctionDecl *Enclosing;
  /// The two pipes, and the event if that alone falls short.
  llvm::SmallVector<std::int64_t, 3> Arguments;
  const clang::FunctionDecl *Kernel;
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
  std::vector<UnmatchedWait> Waits;
  std::vector<Gap> Gaps;

  llvm::ArrayRef<Visit> visitsOf(const Site &Where) const {
    auto It = Visits.find(Where.Whole);
    return It == Visits.end() ? llvm::ArrayRef<Visit>()
                              : llvm::ArrayRef(It->second);
  }
};

/// Empty for the other libraries, and until \p Code is complete.
Facts followConstants(const Survey &Code, Headers &Lib);

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_FACTS_H
