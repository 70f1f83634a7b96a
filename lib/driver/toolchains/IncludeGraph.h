// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a file is written for, from the text of its #include lines with every
/// conditional taken. That chooses its flags, so Clang cannot be asked yet.
/// Once there are flags, use parse/Reads.h.

#ifndef TILELINT_DRIVER_TOOLCHAINS_INCLUDEGRAPH_H
#define TILELINT_DRIVER_TOOLCHAINS_INCLUDEGRAPH_H

#include "driver/toolchains/StockCommand.h"
#include "llvm/ADT/StringSet.h"
#include <map>

namespace tilelint {

struct IncludeClosure {
  /// Canonical paths, the compiled file among them. The compiler's own
  /// directories are not searched.
  llvm::StringSet<> Files;
  /// Headers that were not found, without their quotes or brackets, and a file
  /// that includes each.
  std::map<std::string, std::string> Missing;
  /// A macro names some header, so any file may be read.
  bool IsOpen = false;
};

/// \c Project does not follow the headers of a library, a vendor or PyTorch.
enum class IncludeScope { Project, Everything };

IncludeClosure closureOf(llvm::StringRef Path, const StockCommand &Command,
                         IncludeScope Scope = IncludeScope::Everything);

/// Whether Clang finds \p Header with no flag.
bool isOnSystemPath(llvm::StringRef Header);

/// Whether the project's file \p Path leads to a header that \p Command cannot
/// find, and whose name starts with one of \p Folders.
bool lacksHeaderUnder(llvm::ArrayRef<llvm::StringRef> Folders,
                      llvm::StringRef Path, const StockCommand &Command);

} // namespace tilelint

#endif // TILELINT_DRIVER_TOOLCHAINS_INCLUDEGRAPH_H
