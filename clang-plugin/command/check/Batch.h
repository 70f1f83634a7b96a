// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks files that have their flags and their first includes in common.

#ifndef TILELINT_COMMAND_CHECK_BATCH_H
#define TILELINT_COMMAND_CHECK_BATCH_H

#include "command/check/Collect.h"

namespace tilelint {

struct Batch {
  /// Never empty.
  std::vector<const Source *> Files;
  std::vector<std::string> Headers;
  /// Of a file that has those includes.
  std::string Directory;
};

/// Groups \p Sources into enough batches to keep all jobs busy.
std::vector<Batch> formBatches(llvm::ArrayRef<const Source *> Sources,
                               const CheckSettings &Settings);

/// Calls \p Deliver for each pass over each file, as soon as it is done.
void checkBatch(const Batch &B, const CheckSettings &Settings,
                llvm::function_ref<void(FileResult)> Deliver);

FileResult failedResult(llvm::Error Why);

} // namespace tilelint

#endif // TILELINT_COMMAND_CHECK_BATCH_H
