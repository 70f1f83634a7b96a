// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks many files in parallel.

#ifndef TILELINT_DRIVER_CHECK_SCHEDULER_H
#define TILELINT_DRIVER_CHECK_SCHEDULER_H

#include "driver/check/ForkGroup.h"

namespace tilelint {

/// Calls \p Take for each pass over each source, as the results come from
/// the cache or a parse, and \p Pause several times a second, when the terminal
/// is free to print on. Shows progress if standard error is a terminal.
void checkAll(llvm::ArrayRef<const Source *> Sources,
              const CheckSettings &Settings,
              llvm::function_ref<void(const Source &, FileResult)> Take,
              llvm::function_ref<void()> Pause = nullptr);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_SCHEDULER_H
