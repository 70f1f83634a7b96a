// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/ErrorFilter.h"

using namespace clang;

namespace tilelint {

/// LLVM has no RTTI by which to know a consumer.
static thread_local const DiagnosticConsumer *LatestFilter = nullptr;

ErrorFilter::ErrorFilter(DiagnosticsEngine &Diags, Excuse IsExcused)
    : Diags(&Diags), Next(Diags.getClient()), Owned(Diags.takeClient()),
      IsExcused(std::move(IsExcused)) {
  LatestFilter = this;
  Diags.setClient(this, /*ShouldOwnClient=*/false);
  // Excused errors would count towards it.
  Diags.setErrorLimit(0);
}

ErrorFilter::~ErrorFilter() { restore(); }

void ErrorFilter::restore() {
  if (LatestFilter == this)
    LatestFilter = nullptr;
  if (Diags->getClient() == this)
    Diags->setClient(Next, /*ShouldOwnClient=*/Owned.release() != nullptr);
}

bool ErrorFilter::hasExcusedAll(const DiagnosticsEngine &Diags) {
  return Diags.getClient() == LatestFilter && LatestFilter->getNumErrors() == 0;
}

void ErrorFilter::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                   const Diagnostic &Info) {
  if (Level != DiagnosticsEngine::Note)
    DropsNotes = Level == DiagnosticsEngine::Error && IsExcused(Info);
  if (DropsNotes)
    return;
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  Next->HandleDiagnostic(Level, Info);
}

void ErrorFilter::EndSourceFile() {
  restore();
  Next->EndSourceFile();
}

} // namespace tilelint
