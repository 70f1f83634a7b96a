// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Where ROCm is installed.

#ifndef TILELINT_DRIVER_TOOLCHAINS_ROCM_H
#define TILELINT_DRIVER_TOOLCHAINS_ROCM_H

#include "driver/toolchains/StockCommand.h"

namespace tilelint {

/// The directories that may hold ROCm's include/ for a compile, best first:
/// those that its flags name, those around \p Compiler, and the usual ones.
std::vector<std::string> rocmPrefixes(const StockCommand &Stock,
                                      llvm::StringRef Compiler = "");

} // namespace tilelint

#endif // TILELINT_DRIVER_TOOLCHAINS_ROCM_H
