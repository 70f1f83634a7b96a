// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Shows findings on preprocessed input, as under -save-temps.

#ifndef TILELINT_COMPILER_PREPROCESSEDSINK_H
#define TILELINT_COMPILER_PREPROCESSEDSINK_H

#include "module/FrontendPlugin.h"

namespace tilelint {

/// Such input has no comments, so NOLINT is read from the files that its line
/// markers name. Its macros are gone too, and with them some of what silences a
/// finding, so none may fail the build.
class PreprocessedSink : public DiagnosticSink {
public:
  explicit PreprocessedSink(clang::DiagnosticsEngine &Diags)
      : DiagnosticSink(Diags, /*AsErrors=*/false) {}

  void emit(const Finding &F) override;

private:
  clang::DiagnosticsEngine::Level
  warningLevel(clang::SourceLocation Loc) const override;
  bool isSuppressed(clang::SourceLocation Loc, const Rule &R) const;
};

} // namespace tilelint

#endif // TILELINT_COMPILER_PREPROCESSEDSINK_H
