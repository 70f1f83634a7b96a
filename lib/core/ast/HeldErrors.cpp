// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/HeldErrors.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/Signals.h"

using namespace clang;

namespace tilelint {

/// The innermost on this thread. A handler of crashes cannot be removed.
static thread_local HeldErrors *Holding = nullptr;

static void releaseOnCrash(void *) {
  if (Holding)
    Holding->release();
}

std::unique_ptr<HeldErrors> HeldErrors::install(DiagnosticsEngine &Diags) {
  return Diags.ownsClient() ? std::make_unique<HeldErrors>(Diags) : nullptr;
}

HeldErrors::HeldErrors(DiagnosticsEngine &Diags)
    : Diags(Diags), Next(Diags.takeClient()),
      Outer(std::exchange(Holding, this)) {
  [[maybe_unused]] static const bool IsRegistered =
      (llvm::sys::AddSignalHandler(releaseOnCrash, nullptr), true);
  Diags.setClient(this, /*ShouldOwnClient=*/false);
  Diags.setErrorLimit(0);
}

HeldErrors::~HeldErrors() { restore(); }

bool HeldErrors::restore() {
  if (!Next)
    return false;
  Holding = Outer;
  Diags.setClient(Next.release(), /*ShouldOwnClient=*/true);
  Diags.setErrorLimit(Diags.getDiagnosticOptions().ErrorLimit);
  return true;
}

void HeldErrors::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                  const Diagnostic &Info) {
  if (Overtaking || (Held.empty() && Level < DiagnosticsEngine::Error))
    Next->HandleDiagnostic(Level, Info);
  else
    Held.emplace_back(Level, Info);
  // The process exits after this one.
  if (Info.getID() == diag::err_fe_error_backend)
    release();
}

void HeldErrors::overtake(llvm::function_ref<void()> Emit) {
  llvm::SaveAndRestore Guard(Overtaking, true);
  Emit();
}

void HeldErrors::release() {
  if (!restore())
    return;
  unsigned Limit = Diags.getDiagnosticOptions().ErrorLimit, Errors = 0;
  for (const StoredDiagnostic &Stored : Held) {
    if (Stored.getLevel() == DiagnosticsEngine::Error && Limit != 0 &&
        ++Errors > Limit) {
      Diags.Report(StoredDiagnostic(DiagnosticsEngine::Fatal,
                                    diag::fatal_too_many_errors,
                                    "too many errors emitted, stopping now"));
      break;
    }
    Diags.Report(Stored);
  }
  Held.clear();
}

/// Reached only if the analysis stopped before the end of the file.
void HeldErrors::EndSourceFile() {
  release();
  Diags.getClient()->EndSourceFile();
}

} // namespace tilelint
