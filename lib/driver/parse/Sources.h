// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Decides which files to parse, and with which flags.

#ifndef TILELINT_DRIVER_PARSE_SOURCES_H
#define TILELINT_DRIVER_PARSE_SOURCES_H

#include "core/Options.h"
#include "driver/files/FileView.h"
#include "driver/files/Paths.h"
#include "driver/parse/Database.h"
#include "driver/parse/Folder.h"
#include "driver/toolchains/StockCommand.h"
#include "llvm/ADT/StringSet.h"

namespace tilelint {

struct Source {
  /// Absolute.
  std::string Path;
  StockCommand Command;
  /// It was found in a folder, and no command is known to compile it. So it
  /// need not parse.
  bool IsLoose = false;

  auto key() const { return std::tuple_cat(std::tie(Path), Command.key()); }
};

/// What the command line says about compiling.
struct BuildFlags {
  /// The flags after `--`, if there is a `--`.
  std::optional<std::vector<std::string>> Compiler;
  std::string BuildPath;
  std::vector<std::string> ExtraArguments;
  Options Given;
  /// An editor gives these three. They are patterns of flags to drop, as in
  /// .clangd; the flags where no database is found; and the folder in which
  /// such flags hold, if not the working directory.
  std::vector<std::string> RemovedArguments = {}, FallbackArguments = {};
  std::string Directory = {};
};

/// The files that a run is about. A file that is compiled in several ways is a
/// source once for each. The order does not depend on that of the database.
class SourceSet {
public:
  /// \p Paths are files and directories; none means the whole database.
  static llvm::Expected<SourceSet> open(llvm::ArrayRef<std::string> Paths,
                                        BuildFlags Flags);

  /// The files \p Paths, each taken as if it had been found in a folder.
  static llvm::Expected<SourceSet> ofMembers(llvm::ArrayRef<std::string> Paths,
                                             BuildFlags Flags);

  /// Those of \p Paths that \p Other has, with the commands that it gives them.
  SourceSet seenThrough(FileView Other,
                        llvm::ArrayRef<std::string> Paths) const;

  /// The compiles that may read one of \p Edited: all that the databases list
  /// or, where none lists files, the sources of the project around a header.
  llvm::Expected<std::vector<Source>>
  wholeBuild(llvm::ArrayRef<std::string> Edited) const;

  /// Whether \p Path is among the paths of the run, or in one of them.
  bool covers(llvm::StringRef Path) const {
    return namedAround(Path) != nullptr;
  }
  llvm::ArrayRef<std::string> named() const { return Named; }
  std::vector<std::string> databasePaths() const;
  bool isInDatabase(llvm::StringRef Path) const;

  std::vector<Source> Sources;
  /// Each is to be checked by itself if no other file includes it.
  std::vector<Source> Loose;
  std::vector<LeftOutFile> LeftOut;
  /// The files that were named and are not C++, with the reasons.
  std::map<std::string, std::string> Refused;
  /// Its texts are what was read from pipes, which cannot be read twice.
  FileView View;
  /// The paths that were tried in order to find the commands.
  mutable llvm::StringSet<> Consulted;

private:
  FileSystemRef openFiles() const;
  const std::string *namedAround(llvm::StringRef Path) const;
  llvm::Expected<const Database &> databaseFor(llvm::StringRef Path);
  llvm::Error addPath(const std::string &Path);
  llvm::Error addDirectory(const Database &Commands, llvm::StringRef Directory);
  llvm::Error addMember(const Database &Commands, llvm::StringRef Path);
  void sortFiles();
  llvm::Error addFile(const Database &Commands, llvm::StringRef Path,
                      std::vector<Source> &Out) const;
  llvm::Error addCommand(const Database::Command &Command,
                         const std::string &Path,
                         std::vector<Source> &Out) const;
  llvm::Error findMisplacedSource() const;

  BuildFlags Flags;
  /// Canonical. An empty one stands for the whole database.
  std::vector<std::string> Named;
  /// Each file has the database that is nearest to itself.
  bool HasDatabaseByFile = false;
  /// The error if no path has anything to parse.
  std::string WhyEmpty;
  /// By path. The empty path has the flags after `--`.
  std::map<std::string, Database> Databases;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_SOURCES_H
