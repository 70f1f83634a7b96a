// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds and reads .tilelint files.

#ifndef TILELINT_CORE_CONFIGFILE_H
#define TILELINT_CORE_CONFIGFILE_H

#include "core/Options.h"

namespace tilelint {

inline constexpr size_t MaxConfigBytes = size_t{64} * 1024;

/// What a .tilelint file says to `tilelint check` alone, as it is written.
struct ProjectConfig {
  /// The file itself, or an empty string.
  std::string Name;
  std::vector<std::string> Paths;
  std::string Baseline;
};

/// Reads the text of a .tilelint file. Errors start with \p Name and a line.
llvm::Expected<Options> parseConfig(llvm::StringRef Text, llvm::StringRef Name,
                                    ProjectConfig *Project = nullptr);

/// Reads the first .tilelint in the directory of \p Path or above it. Without
/// one, no option is set.
llvm::Expected<Options> readNearestConfig(llvm::StringRef Path,
                                          llvm::vfs::FileSystem &Files,
                                          ProjectConfig *Project = nullptr);

} // namespace tilelint

#endif // TILELINT_CORE_CONFIGFILE_H
