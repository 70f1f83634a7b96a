// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the plugins for the compiler and for clangd share.

#ifndef TILELINT_MODULE_FRONTENDPLUGIN_H
#define TILELINT_MODULE_FRONTENDPLUGIN_H

#include "core/Reporter.h"
#include <optional>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace tilelint {

/// Shows findings through Clang's diagnostics.
class DiagnosticSink : public Sink {
public:
  DiagnosticSink(clang::DiagnosticsEngine &Diags, bool AsErrors)
      : Diags(Diags), AsErrors(AsErrors) {}

  void emit(const Finding &F) override;
  void cannotCheck(clang::SourceLocation Loc, llvm::StringRef Why) override;

protected:
  /// What the compiler's flags and pragmas make of a warning at \p Loc.
  virtual clang::DiagnosticsEngine::Level
  warningLevel(clang::SourceLocation Loc) const;

  clang::DiagnosticsEngine &Diags;

private:
  void show(clang::DiagnosticsEngine::Level Level, const Finding &F,
            llvm::StringRef Message);

  bool AsErrors;
};

/// The options from \p Arguments and the main file's .tilelint. If they are
/// wrong, reports an error at \p Loc and returns nothing.
std::optional<Options> loadOptions(clang::CompilerInstance &CI,
                                   llvm::ArrayRef<std::string> Arguments,
                                   llvm::StringRef MainFile,
                                   clang::SourceLocation Loc = {});

} // namespace tilelint

#endif // TILELINT_MODULE_FRONTENDPLUGIN_H
