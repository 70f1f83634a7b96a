// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks files that have their flags and their first includes in common.

#ifndef TILELINT_COMMAND_CHECK_BATCH_H
#define TILELINT_COMMAND_CHECK_BATCH_H

#include "command/check/Results.h"
#include "command/parse/Parse.h"
#include "command/parse/Sources.h"
#include <functional>

namespace tilelint {

struct CheckSettings {
  Options Flags;
  Depth Start = Depth::Names;
  bool Color = false;
};

struct Batch {
  /// Never empty.
  std::vector<const Source *> Files;
  std::vector<std::string> Headers;
  /// Of a file that has those includes.
  std::string Directory;
};

/// Groups \p Sources into enough batches to keep \p Jobs processes busy.
std::vector<Batch> formBatches(llvm::ArrayRef<Source> Sources, unsigned Jobs);

/// One result for each file. \p Advance is called as work gets done, possibly
/// in a child process, with the fraction of a file that it amounts to.
std::vector<FileResult> checkBatch(const Batch &B,
                                   const CheckSettings &Settings,
                                   llvm::function_ref<void(double)> Advance);

FileResult failedResult(llvm::Error Why);

} // namespace tilelint

#endif // TILELINT_COMMAND_CHECK_BATCH_H
