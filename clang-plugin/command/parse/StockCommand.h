// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a build's compile command into one that stock Clang understands.

#ifndef TILELINT_COMMAND_PARSE_STOCKCOMMAND_H
#define TILELINT_COMMAND_PARSE_STOCKCOMMAND_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <tuple>
#include <vector>

namespace tilelint {

/// Names no input and no output, so that files compiled alike compare equal.
struct StockCommand {
  std::string Directory;
  /// The argument of -x.
  std::string Language;
  /// Flags without which the source would mean something else.
  std::vector<std::string> Essential;
  /// The other flags that Clang knows, each with its value, which Clang may
  /// still refuse.
  std::vector<std::vector<std::string>> Optional;
  /// The GPUs or NPUs that the command names.
  std::vector<std::string> Targets;

  auto key() const {
    return std::tie(Directory, Language, Essential, Optional, Targets);
  }
};

/// \p Args starts with the compiler, or with launchers such as ccache, and has
/// its response files expanded. It compiles the file \p Path.
StockCommand toStockCommand(llvm::ArrayRef<std::string> Args,
                            llvm::StringRef Directory, llvm::StringRef Path);

} // namespace tilelint

#endif // TILELINT_COMMAND_PARSE_STOCKCOMMAND_H
