// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Prints diagnostics as Clang does, but into a string.

#ifndef TILELINT_DRIVER_PARSE_RENDER_H
#define TILELINT_DRIVER_PARSE_RENDER_H

#include "core/Finding.h"
#include <string>

namespace clang {
class LangOptions;
} // namespace clang

namespace tilelint {

/// The canonical path of a file, or an empty string for a built-in buffer.
std::string pathOf(clang::FileID File, const clang::SourceManager &SM);

/// The line of a file that \p Loc is on. Empty if it is invalid.
llvm::StringRef lineAround(clang::SourceLocation Loc,
                           const clang::SourceManager &SM);

struct TextStyle {
  bool Color = false;
  /// Of a longer line of source, only a window is shown.
  unsigned Columns = 120;
};

/// Leaves out the chain of #includes: a header's finding is shown once for all
/// the files that include it.
std::string render(const clang::StoredDiagnostic &D,
                   const clang::LangOptions &Language, TextStyle Style);
/// The same with its notes. No line of source is shown twice.
std::string render(const Finding &F, bool AsError,
                   const clang::SourceManager &SM,
                   const clang::LangOptions &Language, TextStyle Style);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_RENDER_H
