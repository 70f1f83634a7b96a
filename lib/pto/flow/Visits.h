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
  void operation(const Site &Where) override;
  void unseen(const flow::Unseen &Code) override;
  void finish(flow::Ending How) override;
  void keep(const clang::Expr *Call, Visit Seen);
  void giveUp(clang::SourceLocation Loc, llvm::StringRef Reason);

  Kernels &All;
  Facts &Found;
  /// While all paths are covered: what the visits of an operation through one
  /// chain of calls agree on.
  llvm::MapVector<std::pair<const clang::Expr *, flow::Object>, Visit> Joined;
  /// Hashes of the visits that are kept, each with its call.
  llvm::DenseSet<std::pair<const clang::Expr *, size_t>> Kept;
  /// The functions of which a path has been followed to its end.
  llvm::DenseSet<const clang::FunctionDecl *> Followed;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_VISITS_H
