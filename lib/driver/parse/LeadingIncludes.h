// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The #include lines with which a file starts.

#ifndef TILELINT_DRIVER_PARSE_LEADINGINCLUDES_H
#define TILELINT_DRIVER_PARSE_LEADINGINCLUDES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace tilelint {

struct LeadingIncludes {
  /// The #define lines that come before the first of them.
  std::vector<std::string> Macros;
  /// With their quotes or angle brackets.
  std::vector<std::string> Headers;
  /// Where the line after the last of them starts.
  size_t End = 0;
};

/// Stops at anything but those lines, a comment or white space, so files with
/// equal lists leave the compiler in the same state at \c End. \p Text is
/// followed by a null byte.
LeadingIncludes scanLeadingIncludes(llvm::StringRef Text);

/// The path that \p Header names beside \p Includer, or "" if there is none.
std::string findBeside(llvm::StringRef Includer, llvm::StringRef Header);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_LEADINGINCLUDES_H
