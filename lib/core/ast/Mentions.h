// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Every token of a translation unit that may refer to a name. The AST knows
/// fewer: it lacks macros, dependent names, skipped text, and whatever an error
/// made Clang drop.

#ifndef TILELINT_CORE_AST_MENTIONS_H
#define TILELINT_CORE_AST_MENTIONS_H

#include "core/ast/Visibility.h"

namespace tilelint {

class Mentions {
public:
  /// Ask only when the whole translation unit has been parsed.
  Mentions(const clang::Preprocessor &PP, Visibility &Text)
      : PP(PP), Text(Text) {}

  /// Where \p Name, declared at \p Declared, is spelled again. A template that
  /// comes earlier can name a member, but nothing else. Nothing if some use may
  /// be out of sight.
  std::optional<std::vector<clang::SourceLocation>>
  of(llvm::StringRef Name, clang::SourceLocation Declared, bool IsMember);

  /// Where \p Name is spelled in \p Scope. Nothing if a macro may spell it.
  std::optional<std::vector<clang::SourceLocation>>
  in(llvm::StringRef Name, clang::SourceRange Scope) const;

private:
  bool isInSomeMacro(llvm::StringRef Name) const;
  llvm::ArrayRef<clang::FileID> files(bool WithPreamble);
  llvm::ArrayRef<unsigned> offsetsIn(clang::FileID File, llvm::StringRef Name);

  const clang::Preprocessor &PP;
  Visibility &Text;
  /// The parsed ones come first.
  std::vector<clang::FileID> Files;
  size_t NumParsed = 0;
  std::map<clang::FileID, llvm::StringMap<std::vector<unsigned>>> Identifiers;
};

} // namespace tilelint

#endif // TILELINT_CORE_AST_MENTIONS_H
