// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the headers of a project that has not been configured.

#ifndef TILELINT_DRIVER_TOOLCHAINS_PROJECTHEADERS_H
#define TILELINT_DRIVER_TOOLCHAINS_PROJECTHEADERS_H

#include "driver/toolchains/StockCommand.h"

namespace tilelint {

/// The directory that has \p Header for the file \p Includer, or an empty
/// string. That is the nearest folder above the file, or `include` in one, or
/// else the only such folder of the project.
std::string findInProject(llvm::StringRef Header, llvm::StringRef Includer);

/// Adds such a directory for each header that the file \p Path lacks.
void addProjectHeaders(llvm::StringRef Path, StockCommand &Stock);

/// Adds our own declarations of PyTorch if the file \p Path needs it, and
/// \p Stock names none.
void addPyTorch(llvm::StringRef Path, StockCommand &Stock);

} // namespace tilelint

#endif // TILELINT_DRIVER_TOOLCHAINS_PROJECTHEADERS_H
