// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A compile_commands.json, or one set of flags for every file.

#ifndef TILELINT_DRIVER_PARSE_DATABASE_H
#define TILELINT_DRIVER_PARSE_DATABASE_H

#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace tilelint {

/// The first flag of each command that `tilelint database` writes.
inline constexpr llvm::StringLiteral OwnDatabaseFlag =
    "-D__TILELINT_DATABASE__";

class Database {
public:
  using Command = clang::tooling::CompileCommand;

  static Database fixed(llvm::ArrayRef<std::string> Flags,
                        llvm::StringRef Directory);
  /// Reads a compile_commands.json or a compile_flags.txt.
  static llvm::Expected<Database> load(llvm::StringRef Path,
                                       llvm::vfs::FileSystem &Files);
  /// The path of the database that \p Directory has, or an empty string. One
  /// that we wrote counts only with \p TakesOwn: its commands can be found
  /// again, and fresher.
  static std::string findIn(llvm::StringRef Directory,
                            llvm::vfs::FileSystem &Files, bool TakesOwn);
  /// Whether `tilelint database` has written \p Path, or is about to.
  static bool isOwn(llvm::StringRef Path);

  /// Whether it lists files. If not, its command names none.
  bool listsFiles() const { return Guesser != nullptr; }
  bool lists(llvm::StringRef Path) const;
  /// Where the flags for every file apply.
  llvm::StringRef directory() const { return Fixed.Directory; }
  llvm::StringRef name() const { return Name; }

  /// The commands of the file \p Path, or else that of the most similar file.
  std::vector<const Command *> commandsFor(llvm::StringRef Path) const;
  /// The commands that compile C++ under \p Directory.
  std::vector<const Command *> commandsUnder(llvm::StringRef Directory) const;

private:
  Command Fixed;
  std::string Name;
  /// By canonical path.
  std::multimap<std::string, Command> Commands;
  /// Refers to \c Commands.
  std::unique_ptr<clang::tooling::CompilationDatabase> Guesser;
};

/// Whether \p Path has the suffix of a C++ source, in any vendor's dialect.
bool isSourceName(llvm::StringRef Path);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_DATABASE_H
