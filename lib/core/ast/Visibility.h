// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What one parse cannot see of a piece of text: other files that include it,
/// and other builds that take other branches. The answers come from the text
/// alone, so they are the same in every pass and every host.

#ifndef TILELINT_CORE_AST_VISIBILITY_H
#define TILELINT_CORE_AST_VISIBILITY_H

#include "core/ast/Directives.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace clang {
class Preprocessor;
} // namespace clang

namespace tilelint {

/// The name of the command's own precompiled header. It has only the libraries'
/// implementation and the system's headers, as they are on the disk.
inline constexpr llvm::StringLiteral LibraryPreamble = "/<preamble>";

/// Whether a module, or any other precompiled header, has been read.
bool hasForeignAST(const clang::Preprocessor &PP);

/// Whether \p Path has the suffix of a file that is meant to be included.
bool isHeaderName(llvm::StringRef Path);

class Visibility {
public:
  explicit Visibility(const clang::SourceManager &SM) : SM(SM) {}

  /// Whether \p Loc lies in an included file, or in a header that is being
  /// checked by itself.
  bool mayHaveOtherIncluders(clang::SourceLocation Loc) const;

  /// Whether a directive lies inside \p Range.
  bool hasConditionalParts(clang::SourceRange Range);

  /// Whether some build may see a use of \p Name, declared at \p Declared, that
  /// this one skips: under a conditional that the declaration is not under, or
  /// in a file that is included there.
  bool isNamedInSkippedText(llvm::StringRef Name,
                            clang::SourceLocation Declared);

  llvm::ArrayRef<Directive> directives(clang::FileID File) {
    return textOf(File).Directives;
  }
  /// The arms of the conditionals in \p File.
  llvm::ArrayRef<Branch> branches(clang::FileID File);

private:
  struct FileText {
    std::vector<Directive> Directives;
    std::vector<Branch> Branches;
    /// The offsets of the identifiers in those branches, once asked for.
    std::optional<llvm::StringMap<std::vector<unsigned>>> Conditional;
  };

  FileText &textOf(clang::FileID File);
  llvm::ArrayRef<unsigned> conditionalUses(clang::FileID File,
                                           llvm::StringRef Name);

  const clang::SourceManager &SM;
  std::map<clang::FileID, FileText> Files;
};

} // namespace tilelint

#endif // TILELINT_CORE_AST_VISIBILITY_H
