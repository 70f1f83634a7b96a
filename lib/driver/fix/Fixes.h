// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns edits into new files, or into a diff.

#ifndef TILELINT_DRIVER_FIX_FIXES_H
#define TILELINT_DRIVER_FIX_FIXES_H

#include "driver/check/Results.h"
#include "driver/fix/Rewrite.h"
#include "llvm/Support/Error.h"
#include <set>

namespace tilelint {

struct FileChange {
  std::string Path;
  std::string Old;
  std::vector<LineChange> Changes;
};

struct ByPosition {
  bool operator()(const Edit &A, const Edit &B) const {
    return A.key() < B.key();
  }
};
using EditSet = std::set<Edit, ByPosition>;

/// Whether \p E overlaps another edit in \p Taken.
bool conflicts(const Edit &E, const EditSet &Taken);

struct FixPlan {
  std::vector<FileChange> Files;
};

/// The text of the file that \p E edits. Fails if it has changed since it was
/// parsed.
llvm::Expected<std::string> textBefore(const Edit &E);

llvm::Expected<FixPlan> planFixes(const EditSet &Edits);

void writeDiff(const FixPlan &Plan, llvm::raw_ostream &OS);

/// Writes every new file beside its original before it replaces any, so that a
/// full disk changes nothing. Signals wait until it is done.
llvm::Error applyFixes(const FixPlan &Plan);

} // namespace tilelint

#endif // TILELINT_DRIVER_FIX_FIXES_H
