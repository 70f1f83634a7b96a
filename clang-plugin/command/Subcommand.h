// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the subcommands of `tilelint` have in common.

#ifndef TILELINT_COMMAND_SUBCOMMAND_H
#define TILELINT_COMMAND_SUBCOMMAND_H

#include "driver/check/Collect.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace tilelint {

enum class ExitStatus { Clean = 0, Findings = 1, Incomplete = 2 };

/// Which of the common flags a subcommand takes.
enum class Takes {
  Nothing,
  /// --target, --ck, --pto, --enable and --disable.
  Options,
  /// Those, and what it takes to parse C++: -p, --extra-arg, --no-cache and the
  /// flags after `--`.
  OptionsAndSources
};

/// Defining one at namespace scope adds it to the command. Its own flags name
/// it in `cl::sub`, and \c optionCategory() in `cl::cat`.
class Subcommand : public llvm::cl::SubCommand {
public:
  /// An error is printed, and the exit status is then \c Incomplete.
  using Handler = llvm::Expected<ExitStatus> (*)();

  Subcommand(llvm::StringRef Name, llvm::StringRef Description, Handler Run,
             Takes Common = Takes::OptionsAndSources);

  const Handler Run;
  const Takes Common;
};

/// `--format`, for a subcommand that can answer in lines of JSON.
class LinesFormat {
public:
  explicit LinesFormat(Subcommand &Of);
  bool isJSON() const { return Flag == Choice::JSON; }

private:
  enum class Choice { Text, JSON };
  llvm::cl::opt<Choice> Flag;
};

/// The category of the options that --help shows.
llvm::cl::OptionCategory &optionCategory();

/// The options given as flags: --target, --ck, --enable and so on. Call
/// \c Options::forFile on the result to add those of a .tilelint file.
llvm::Expected<Options> optionsFromFlags();

llvm::Expected<BuildFlags> buildFlags();

/// The options, the cache, and \p Jobs or else one job for each core.
llvm::Expected<CheckSettings> checkSettings(unsigned Jobs = 0);

/// The files and directories \p Paths, compiled as the flags say.
llvm::Expected<SourceSet>
openSources(llvm::ArrayRef<std::string> Paths,
            decltype(&SourceSet::open) Open = SourceSet::open);

/// Reads the command line and returns the subcommand that it selects.
llvm::Expected<const Subcommand &>
parseCommandLine(llvm::ArrayRef<const char *> Args);

} // namespace tilelint

#endif // TILELINT_COMMAND_SUBCOMMAND_H
