// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns Clang's locations and fix-its into those that outlive an AST.

#ifndef TILELINT_DRIVER_CHECK_LOCATOR_H
#define TILELINT_DRIVER_CHECK_LOCATOR_H

#include "core/Finding.h"
#include "driver/files/Results.h"
#include "clang/Basic/SourceManager.h"

namespace tilelint {

class Locator {
public:
  Locator(const clang::SourceManager &SM, const clang::LangOptions &Language)
      : SM(SM), Language(Language) {}

  const std::string &pathOfFile(clang::FileID File);
  Place placeOf(clang::SourceLocation Loc);
  Span spanOf(clang::SourceLocation Loc);
  Span spanOf(clang::CharSourceRange Range);
  /// None if one of them is in no file.
  std::vector<Edit> editsOf(const EditList &Hints);

protected:
  const clang::SourceManager &SM;
  const clang::LangOptions &Language;

private:
  Position positionOf(clang::FileID File, unsigned Offset) const;

  llvm::DenseMap<clang::FileID, std::string> Paths;
  llvm::DenseMap<clang::FileID, uint64_t> Versions;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_LOCATOR_H
