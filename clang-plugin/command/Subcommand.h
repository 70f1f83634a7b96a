// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the subcommands of `tilelint` have in common.

#ifndef TILELINT_COMMAND_SUBCOMMAND_H
#define TILELINT_COMMAND_SUBCOMMAND_H

#include "report/Options.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace tilelint {

enum class ExitStatus { Clean = 0, Findings = 1, Incomplete = 2 };

/// Defining one at namespace scope adds it to the command.
class Subcommand : public llvm::cl::SubCommand {
public:
  /// An error is printed, and the exit status is then \c Incomplete.
  using Handler = llvm::Expected<ExitStatus> (*)();

  Subcommand(llvm::StringRef Name, llvm::StringRef Description, Handler Run)
      : SubCommand(Name, Description), Run(Run) {}

  const Handler Run;
};

/// The category of the options that --help shows.
llvm::cl::OptionCategory &optionCategory();

/// The options given as flags: --target, --ck, --enable and so on.
llvm::Expected<Options> optionsFromFlags();

/// The compiler flags after `--`, if there is a `--`.
std::optional<llvm::ArrayRef<std::string>> compilerFlags();

} // namespace tilelint

#endif // TILELINT_COMMAND_SUBCOMMAND_H
