// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks the files of a group, forking wherever their headers part ways.

#ifndef TILELINT_DRIVER_CHECK_FORKGROUP_H
#define TILELINT_DRIVER_CHECK_FORKGROUP_H

#include "driver/check/ForkTree.h"

namespace tilelint {

/// Calls \p Deliver for each pass over each file, as soon as it is done.
void checkGroup(const ForkGroup &Group, const CheckSettings &Settings,
                llvm::function_ref<void(FileResult)> Deliver);

FileResult failedResult(llvm::Error Why);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_FORKGROUP_H
