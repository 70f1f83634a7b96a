// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds and reads .tilelint files.

#ifndef TILELINT_CORE_CONFIGFILE_H
#define TILELINT_CORE_CONFIGFILE_H

#include "core/Options.h"

namespace tilelint {

inline constexpr size_t MaxConfigBytes = size_t{64} * 1024;

/// Reads the text of a .tilelint file. Errors start with \p Name and a line.
llvm::Expected<Options> parseConfig(llvm::StringRef Text, llvm::StringRef Name);

/// Reads the first .tilelint in the directory of \p Path or above it. Without
/// one, no option is set.
llvm::Expected<Options> readNearestConfig(llvm::StringRef Path,
                                          llvm::vfs::FileSystem &Files);

} // namespace tilelint

#endif // TILELINT_CORE_CONFIGFILE_H
