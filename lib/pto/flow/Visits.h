// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Collects the addresses and extents with which each operation is reached.

#ifndef TILELINT_PTO_FLOW_VISITS_H
#define TILELINT_PTO_FLOW_VISITS_H

#include "pto/flow/Kernels.h"
#include "llvm/ADT/MapVector.h"

namespace tilelint::pto {

class Visits : public KernelAnalysis {
public:
  Visits(Kernels &All, Facts &Found) : All(All), Found(Found) {}

private:
  /// The visits of an operation through one chain of calls.
  struct Passes {
    /// What all of them agree on.
    Visit Joined;
    /// Those that constants alone lead through, from the first.
    std::vector<Visit> Certain;
    unsigned ForksAtFirst;
    /// An address that constants decide was lost to the limit on passes.
    bool WasCutShort = false;
  };

  void operation(const clang::CallExpr &Operation) override;
  void unseen(const flow::Unseen &Code) override;
  void finish(bool IsComplete) override;
  void giveUp(clang::SourceLocation Loc, llvm::StringRef Reason);

  Kernels &All;
  Facts &Found;
  llvm::MapVector<std::pair<const clang::Expr *, flow::Object>, Passes> Seen;
  /// Hashes of the visits that are kept, each with its call.
  llvm::DenseSet<std::pair<const clang::Expr *, size_t>> Kept;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_VISITS_H
