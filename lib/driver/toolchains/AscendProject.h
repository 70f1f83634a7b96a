// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the headers of an Ascend project that has not been configured.

#ifndef TILELINT_DRIVER_TOOLCHAINS_ASCENDPROJECT_H
#define TILELINT_DRIVER_TOOLCHAINS_ASCENDPROJECT_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace tilelint::ascend {

inline constexpr llvm::StringLiteral LibraryHeader = "pto/pto-inst.hpp",
                                     AutoModeFlag = "--cce-pto-auto-enable";

/// The pto-isa checkout that holds the file \p Path, or an empty string.
std::string checkoutAround(llvm::StringRef Path);

/// The include directory of the pto-isa that the file \p Path most likely
/// means, or an empty string.
std::string findLibrary(llvm::StringRef Path);

/// What the text of the CMakeLists.txt files above a source shows.
struct Project {
  /// Those of the nearest file come first.
  std::vector<std::string> IncludeDirectories;
  /// One of them turns on auto mode, whatever its options are.
  bool IsAutomatic = false;
};

/// \p Library is the include directory of pto-isa.
Project projectAround(llvm::StringRef Path, llvm::StringRef Library);

} // namespace tilelint::ascend

#endif // TILELINT_DRIVER_TOOLCHAINS_ASCENDPROJECT_H
