// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks many files in parallel.

#ifndef TILELINT_COMMAND_CHECK_SCHEDULER_H
#define TILELINT_COMMAND_CHECK_SCHEDULER_H

#include "command/check/Batch.h"
#include "command/check/Summary.h"

namespace tilelint {

/// Shows progress if standard error is a terminal.
Summary checkAll(llvm::ArrayRef<Source> Sources, const CheckSettings &Settings,
                 unsigned Jobs);

} // namespace tilelint

#endif // TILELINT_COMMAND_CHECK_SCHEDULER_H
