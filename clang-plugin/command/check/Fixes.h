// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns the fixes of findings into new files, or into a diff.

#ifndef TILELINT_COMMAND_CHECK_FIXES_H
#define TILELINT_COMMAND_CHECK_FIXES_H

#include "command/check/Results.h"
#include "report/Rewrite.h"
#include "llvm/Support/Error.h"

namespace tilelint {

struct FileChange {
  std::string Path;
  std::string Old;
  std::vector<LineChange> Changes;
};

struct FixPlan {
  std::vector<FileChange> Files;
  size_t NumFindings = 0;
};

/// Takes each finding's fix whole, unless it overlaps an earlier one. Fails if
/// a file has changed since it was parsed.
llvm::Expected<FixPlan> planFixes(llvm::ArrayRef<ReportedFinding> Findings);

void writeDiff(const FixPlan &Plan, llvm::raw_ostream &OS);

/// Writes every new file beside its original before it replaces any, so that a
/// full disk changes nothing. Signals wait until it is done.
llvm::Error applyFixes(const FixPlan &Plan);

} // namespace tilelint

#endif // TILELINT_COMMAND_CHECK_FIXES_H
