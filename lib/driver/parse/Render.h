// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Prints diagnostics as Clang does, but into a string.

#ifndef TILELINT_DRIVER_PARSE_RENDER_H
#define TILELINT_DRIVER_PARSE_RENDER_H

#include "clang/Basic/Diagnostic.h"
#include <string>

namespace clang {
class LangOptions;
} // namespace clang

namespace tilelint {

/// The canonical path of a file, or an empty string for a built-in buffer.
std::string pathOf(clang::FileID File, const clang::SourceManager &SM);

/// Leaves out the chain of #includes: a header's finding is shown once for all
/// the files that include it.
std::string render(const clang::StoredDiagnostic &D,
                   const clang::LangOptions &Language, bool Color);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_RENDER_H
