// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Splits written template arguments by their tokens. Clang's types remember
/// where an expression argument was written, but not where a type was.

#ifndef TILELINT_CORE_AST_ARGUMENTLIST_H
#define TILELINT_CORE_AST_ARGUMENTLIST_H

#include "clang/Basic/SourceLocation.h"
#include <vector>

namespace clang {
class LangOptions;
} // namespace clang

namespace tilelint {

struct ArgumentList {
  /// Character ranges in one file, without surrounding comments and spaces.
  std::vector<clang::CharSourceRange> Arguments;
  /// The closing `>`. Invalid if the list does not end.
  clang::SourceLocation Close;
  bool StopsAtDirective = false;
};

/// Reads arguments from the file location \p First, where one starts, to the
/// end of their list. Macros are not expanded, and a comparison outside
/// parentheses looks like a bracket, so check the count before trusting it.
/// Gives up at a preprocessor directive.
ArgumentList lexArguments(clang::SourceLocation First,
                          const clang::SourceManager &SM,
                          const clang::LangOptions &LangOpts);

/// The same for the list that follows the template name at \p Name.
ArgumentList lexArgumentsAfterName(clang::SourceLocation Name,
                                   const clang::SourceManager &SM,
                                   const clang::LangOptions &LangOpts);

/// The arguments of the macro whose name is at the file location \p Name.
std::vector<clang::CharSourceRange>
lexMacroArguments(clang::SourceLocation Name, const clang::SourceManager &SM,
                  const clang::LangOptions &LangOpts);

} // namespace tilelint

#endif // TILELINT_CORE_AST_ARGUMENTLIST_H
