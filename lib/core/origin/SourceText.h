// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What only the text of a file shows.

#ifndef TILELINT_CORE_ORIGIN_SOURCETEXT_H
#define TILELINT_CORE_ORIGIN_SOURCETEXT_H

#include "core/ast/ArgumentList.h"
#include "core/origin/TemplateId.h"
#include <vector>

namespace tilelint {

class SourceText {
public:
  explicit SourceText(const clang::ASTContext &Context);

  /// Invalid for a range that is partly in a macro's body.
  clang::CharSourceRange fileRange(clang::SourceRange Tokens) const;
  llvm::StringRef text(clang::CharSourceRange Range) const;

  /// Whether \p Range is a number or a list of them, and names nothing else.
  bool isPlain(clang::CharSourceRange Range) const;

  /// Where \p Id's template is named. Invalid if a macro hides that.
  clang::SourceLocation nameOf(const TemplateId &Id) const;
  /// The \p Mark that ends the line before that of \p Loc, as the `=` of `using
  /// Op =` may. Comments aside.
  clang::SourceLocation markBefore(clang::SourceLocation Loc,
                                   llvm::StringRef Mark) const;
  /// The file range of each written argument. Invalid where there is none.
  std::vector<clang::CharSourceRange>
  argumentRanges(const TemplateId &Id) const;

  /// Calls \p Visit for each identifier of the main file.
  void forEachIdentifier(
      llvm::function_ref<void(llvm::StringRef, clang::SourceLocation)> Visit)
      const;

private:
  bool startsWithMacro(clang::CharSourceRange Range) const;
  clang::CharSourceRange itemAround(clang::QualType T,
                                    const ArgumentList &List) const;

  const clang::SourceManager &SM;
  const clang::LangOptions &LangOpts;
  clang::IdentifierTable &Idents;
};

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_SOURCETEXT_H
