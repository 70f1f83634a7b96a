// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The forms in which the command keeps and prints paths.

#ifndef TILELINT_DRIVER_FILES_PATHS_H
#define TILELINT_DRIVER_FILES_PATHS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace tilelint {

/// \p Path made absolute against \p Directory, or else the working directory.
std::string absolutePath(llvm::StringRef Path, llvm::StringRef Directory = "");

/// The same, with its symbolic links resolved if it exists.
std::string canonicalPath(llvm::StringRef Path, llvm::StringRef Directory = "");

/// The absolute \p Path, relative to the working directory if it is inside.
std::string displayPath(llvm::StringRef Path);

/// The root of the git checkout around the working directory, or else that.
std::string repositoryRoot();

bool isInside(llvm::StringRef Path, llvm::StringRef Directory);

} // namespace tilelint

#endif // TILELINT_DRIVER_FILES_PATHS_H
