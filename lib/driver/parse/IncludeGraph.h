// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which files a compile may read, from the text of their #include lines. Every
/// conditional is taken to hold, so one answer serves all passes, and it costs
/// a thousandth of a parse.

#ifndef TILELINT_DRIVER_PARSE_INCLUDEGRAPH_H
#define TILELINT_DRIVER_PARSE_INCLUDEGRAPH_H

#include "driver/parse/StockCommand.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace tilelint {

struct IncludeClosure {
  /// Canonical paths, the compiled file among them. The compiler's own
  /// directories are not searched.
  llvm::StringSet<> Files;
  /// Headers that were not found, without their quotes or brackets.
  llvm::StringSet<> Missing;
  /// A macro names some header, so any file may be read.
  bool IsOpen = false;

  bool mayRead(llvm::StringRef Path) const {
    return IsOpen || Files.contains(Path);
  }
};

class IncludeGraph {
public:
  IncludeClosure closureOf(llvm::StringRef Path, const StockCommand &Command);

private:
  const std::vector<std::string> &includesOf(llvm::StringRef Path);
  const std::string &resolve(llvm::StringRef Header, llvm::StringRef Directory);

  llvm::StringMap<std::vector<std::string>> Includes;
  llvm::StringMap<std::string> Resolved;
};

/// Whether the file \p Path leads to a header that \p Command cannot find, and
/// whose name starts with one of \p Folders.
bool lacksHeaderUnder(llvm::ArrayRef<llvm::StringRef> Folders,
                      llvm::StringRef Path, const StockCommand &Command);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_INCLUDEGRAPH_H
