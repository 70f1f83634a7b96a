// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps errors that are only stock Clang's from a host's own consumer.

#ifndef TILELINT_CORE_AST_ERRORFILTER_H
#define TILELINT_CORE_AST_ERRORFILTER_H

#include "clang/Basic/Diagnostic.h"
#include <functional>

namespace tilelint {

/// Stands in front of the engine's consumer until the file ends.
class ErrorFilter : public clang::DiagnosticConsumer {
public:
  using Excuse = std::function<bool(const clang::Diagnostic &)>;

  ErrorFilter(clang::DiagnosticsEngine &Diags, Excuse IsExcused);
  ~ErrorFilter() override;

  /// Whether \p Diags has a filter, and that has let no error through.
  static bool hasExcusedAll(const clang::DiagnosticsEngine &Diags);

private:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  void EndSourceFile() override;
  void restore();

  llvm::IntrusiveRefCntPtr<clang::DiagnosticsEngine> Diags;
  clang::DiagnosticConsumer *Next;
  std::unique_ptr<clang::DiagnosticConsumer> Owned;
  Excuse IsExcused;
  bool DropsNotes = false;
};

} // namespace tilelint

#endif // TILELINT_CORE_AST_ERRORFILTER_H
