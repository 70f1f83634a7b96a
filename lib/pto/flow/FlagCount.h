// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the waits of a kernel that no flag can answer.

#ifndef TILELINT_PTO_FLOW_FLAGCOUNT_H
#define TILELINT_PTO_FLOW_FLAGCOUNT_H

#include "pto/flow/FlagBalance.h"
#include "pto/flow/Kernels.h"

namespace tilelint::pto {

class FlagCount : public KernelAnalysis {
public:
  FlagCount(Kernels &All, Facts &Found) : All(All), Found(Found) {}

private:
  std::unique_ptr<flow::PathState> start() override;
  void entered() override;
  void leaving() override;
  void unseen(const flow::Unseen &Code) override;
  void flag(const FlagUse &Use) override;

  FlagBalance &balance();
  void miss(clang::SourceLocation Cause, llvm::StringRef Reason);

  Kernels &All;
  Facts &Found;
  /// Those of the running kernel, by the numbers that the balance knows.
  std::vector<UnmatchedWait> Waits;
  bool HasWaited = false;
  /// Why a flag may have been set unseen, if that is so.
  std::optional<Gap> Missed;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_FLAGCOUNT_H
