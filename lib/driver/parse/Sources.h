// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Decides which files to parse, and with which flags.

#ifndef TILELINT_DRIVER_PARSE_SOURCES_H
#define TILELINT_DRIVER_PARSE_SOURCES_H

#include "core/Options.h"
#include "driver/parse/Database.h"
#include "driver/parse/Paths.h"
#include "driver/parse/StockCommand.h"

namespace tilelint {

struct Source {
  /// Absolute.
  std::string Path;
  StockCommand Command;
  /// It is a header that was found in a folder, and need not parse by itself.
  bool IsLoose = false;

  auto key() const { return std::tuple_cat(std::tie(Path), Command.key()); }
};

/// Texts that stand in for the contents of files, by absolute path.
using Overlay = std::map<std::string, std::string>;

/// What the command line says about compiling.
struct BuildFlags {
  /// The flags after `--`, if there is a `--`.
  std::optional<std::vector<std::string>> Compiler;
  std::string BuildPath;
  std::vector<std::string> ExtraArguments;
  Options Given;
};

/// The files that a run is about. A file that is compiled in several ways is a
/// source once for each. The order does not depend on that of the database.
class SourceSet {
public:
  /// \p Paths are files and directories; none means the whole database.
  static llvm::Expected<SourceSet> open(llvm::ArrayRef<std::string> Paths,
                                        BuildFlags Flags);

  /// All that the databases of these files compile.
  llvm::Expected<std::vector<Source>> wholeBuild() const;

  std::vector<Source> Sources;
  /// The headers in the directories that may hold instances or tiles.
  std::vector<Source> Headers;
  /// Such files in the directories that cannot be parsed, each with the reason.
  std::vector<std::pair<std::string, llvm::StringRef>> LeftOut;
  /// What was read from pipes, which cannot be read twice.
  Overlay Piped;

private:
  llvm::Expected<const Database &> databaseFor(llvm::StringRef Path);
  llvm::Error addPath(const std::string &Path);
  llvm::Error addDirectory(const Database &Commands, llvm::StringRef Directory);
  llvm::Error addFile(const Database &Commands, llvm::StringRef Path,
                      std::vector<Source> &Out) const;
  llvm::Error addCommand(const Database::Command &Command,
                         const std::string &Path,
                         std::vector<Source> &Out) const;
  llvm::Error findMisplacedSource() const;

  BuildFlags Flags;
  /// The error if no path has anything to parse.
  std::string WhyEmpty;
  /// By path. The empty path has the flags after `--`.
  std::map<std::string, Database> Databases;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_SOURCES_H
