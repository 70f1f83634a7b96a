// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Replaces files, or prints how they would change.

#ifndef TILELINT_DRIVER_FIX_FIXES_H
#define TILELINT_DRIVER_FIX_FIXES_H

#include "driver/files/Results.h"
#include "driver/fix/Rewrite.h"
#include "llvm/Support/Error.h"

namespace tilelint {

/// Only a proof makes these.
struct FileChange {
  std::string Path;
  std::string Old;
  std::vector<LineChange> Changes;
};

/// The text of the file that \p E edits. Fails if it has changed since it was
/// parsed.
llvm::Expected<std::string> textBefore(const Edit &E);

void writeDiff(llvm::ArrayRef<FileChange> Files, llvm::raw_ostream &OS);

/// Writes every new file beside its original before it replaces any, so that a
/// full disk changes nothing. Signals wait until it is done.
llvm::Error applyFixes(llvm::ArrayRef<FileChange> Files);

/// The same for all of one file that is no source.
llvm::Error replaceFile(const std::string &Path, const std::string &Text);

} // namespace tilelint

#endif // TILELINT_DRIVER_FIX_FIXES_H
