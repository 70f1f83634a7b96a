// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Decides which files to parse, and with which flags.

#ifndef TILELINT_COMMAND_PARSE_SOURCES_H
#define TILELINT_COMMAND_PARSE_SOURCES_H

#include "command/parse/StockCommand.h"
#include "llvm/Support/Error.h"

namespace tilelint {

struct Source {
  /// Absolute.
  std::string Path;
  StockCommand Command;
};

/// The sources for the files and directories \p Paths; for none, the whole
/// compilation database. A file that is compiled in several ways appears once
/// for each. The order does not depend on that of the database.
llvm::Expected<std::vector<Source>>
findSources(llvm::ArrayRef<std::string> Paths);

/// \p Path made absolute against \p Directory, or else the working directory.
std::string absolutePath(llvm::StringRef Path, llvm::StringRef Directory = "");

/// The same, with its symbolic links resolved if it exists.
std::string canonicalPath(llvm::StringRef Path, llvm::StringRef Directory = "");

/// The absolute \p Path, relative to the working directory if it is inside.
std::string displayPath(llvm::StringRef Path);

} // namespace tilelint

#endif // TILELINT_COMMAND_PARSE_SOURCES_H
