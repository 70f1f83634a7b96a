// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tells the library's code from the user's. The libraries are rarely system
/// headers, and users write in their namespace and in their style.

#ifndef TILELINT_PTO_LIBRARY_LIBRARYCODE_H
#define TILELINT_PTO_LIBRARY_LIBRARYCODE_H

#include "pto/library/TileTemplate.h"
#include "llvm/ADT/StringSet.h"

namespace tilelint::pto {

enum class FunctionKind {
  Ordinary,
  /// An operation that the tables do not have.
  UnknownOperation,
  KnownOperation
};

/// The library's headers are the one with `Tile`, those in its directory that
/// declare a known operation, and what these include from there. So a name
/// alone never makes a header the library's.
class LibraryCode {
public:
  explicit LibraryCode(const TileTemplate &Tile);

  /// Learns from \p D, which may show that its header is the library's.
  void notice(const clang::NamedDecl &D);

  bool ownsFileOf(const clang::Decl &D);
  /// Whether \p D is in a system header or is the library's. One header may
  /// hold both the library and a kernel.
  bool isForeign(const clang::Decl &D);
  /// \p D may be a function or a function template.
  FunctionKind classify(const clang::NamedDecl &D);
  bool isKnownName(llvm::StringRef Name);

private:
  llvm::StringRef pathOf(clang::SourceLocation Loc);
  bool isInDirectory(llvm::StringRef File) const;
  bool ownsFileAt(clang::SourceLocation Loc);
  bool overloadsLibrary(const clang::FunctionDecl &Function);

  TileTemplate Tile;
  const clang::SourceManager &SM;
  /// Empty unless the headers lie as the libraries ship them.
  std::string Directory;
  llvm::StringSet<> Files;
  /// The absolute path for each name by which Clang knows a file.
  llvm::StringMap<std::string> Paths;
  llvm::StringMap<bool> KnownNames;
};

/// The body as written, which an error in an instantiation does not discard.
const clang::Stmt *writtenBody(const clang::FunctionDecl &Function);

} // namespace tilelint::pto

#endif // TILELINT_PTO_LIBRARY_LIBRARYCODE_H
