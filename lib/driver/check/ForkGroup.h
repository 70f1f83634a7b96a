// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks files that have their flags and their first includes in common.

#ifndef TILELINT_DRIVER_CHECK_FORKGROUP_H
#define TILELINT_DRIVER_CHECK_FORKGROUP_H

#include "driver/check/Collect.h"

namespace tilelint {

struct ForkGroup {
  /// Never empty.
  std::vector<const Source *> Files;
  std::vector<std::string> Headers;
  /// Of a file that has those includes.
  std::string Directory;
};

/// Groups \p Sources into enough groups to keep all jobs busy.
std::vector<ForkGroup> formGroups(llvm::ArrayRef<const Source *> Sources,
                                  const CheckSettings &Settings);

/// Calls \p Deliver for each pass over each file, as soon as it is done.
void checkGroup(const ForkGroup &Group, const CheckSettings &Settings,
                llvm::function_ref<void(FileResult)> Deliver);

FileResult failedResult(llvm::Error Why);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_FORKGROUP_H
