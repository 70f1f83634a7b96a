// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Gives a subcommand the AST of one file.

#ifndef TILELINT_COMMAND_PARSEFILE_H
#define TILELINT_COMMAND_PARSEFILE_H

#include "core/ast/Finder.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace tilelint {

/// Parses \p Path as `check` does, with the flags after `--` or from the
/// compilation database, and calls \p Use once with the finished unit. Its
/// options are those of the flags and the nearest .tilelint; what is reported
/// to it goes nowhere. Of a HIP compile, the first device pass is parsed, and
/// the others only while \p WantsNextPass says so.
///
/// Errors inside template instantiations, which an illegal instance causes,
/// are tolerated. After any other, \p Use is not called.
llvm::Error parseFile(llvm::StringRef Path,
                      llvm::function_ref<llvm::Error(const Unit &)> Use,
                      llvm::function_ref<bool()> WantsNextPass = {});

struct FilePlace {
  llvm::StringRef Path;
  std::optional<unsigned> Line;
};

/// Reads `FILE[:LINE]`. A diagnostic's `file:line:column` can be given as it
/// is.
FilePlace splitPlace(llvm::StringRef Place);

} // namespace tilelint

#endif // TILELINT_COMMAND_PARSEFILE_H
