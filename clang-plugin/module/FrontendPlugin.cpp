// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "module/FrontendPlugin.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace clang;

namespace tilelint {

/// Whether Clang would swallow a diagnostic of this level, as it does after a
/// fatal error and with the error that exceeds the limit.
static bool wouldBeLost(const DiagnosticsEngine &Diags,
                        DiagnosticsEngine::Level Level) {
  unsigned Limit = Diags.getDiagnosticOptions().ErrorLimit;
  return Diags.hasFatalErrorOccurred() || Diags.getSuppressAllDiagnostics() ||
         (Level == DiagnosticsEngine::Error && Limit != 0 &&
          Diags.getNumErrors() >= Limit);
}

void DiagnosticSink::emit(const Finding &F) {
  // These are built-in diagnostics whose format is "%0". Custom ones ignore
  // -Werror and -w, and on LLVM 19 a custom error does not stop instantiation.
  unsigned ID = AsErrors ? unsigned(diag::err_fe_backend_plugin)
                         : unsigned(diag::warn_diagnose_if_succeeded);
  DiagnosticsEngine::Level Level = Diags.getDiagnosticLevel(ID, F.location());
  if (Level == DiagnosticsEngine::Ignored)
    return;
  // The level is settled, so do not print the name of the borrowed flag.
  if (Level == DiagnosticsEngine::Warning)
    ID = Diags.getCustomDiagID(DiagnosticsEngine::Warning, "%0");

  if (!wouldBeLost(Diags, Level)) {
    Diags.Report(F.location(), ID) << F.messageWithRule() << F.Range << F.Edits;
    for (const Note &N : F.Notes)
      Diags.Report(N.Loc, diag::note_fe_backend_plugin) << N.Message << N.Edits;
    return;
  }
  // A stored diagnostic goes straight to the printer.
  const SourceManager &SM = Diags.getSourceManager();
  Diags.Report(StoredDiagnostic(Level, ID, F.messageWithRule(),
                                FullSourceLoc(F.location(), SM), F.Range,
                                F.Edits));
  for (const Note &N : F.Notes)
    Diags.Report(StoredDiagnostic(DiagnosticsEngine::Note,
                                  diag::note_fe_backend_plugin, N.Message,
                                  FullSourceLoc(N.Loc, SM), {}, N.Edits));
}

std::optional<Options> loadOptions(CompilerInstance &CI,
                                   ArrayRef<std::string> Arguments,
                                   StringRef MainFile, SourceLocation Loc) {
  Expected<Options> Flags = Options::fromFlags(Arguments);
  Expected<Options> All =
      Flags ? Flags->forFile(MainFile, &CI.getVirtualFileSystem())
            : Flags.takeError();
  if (All)
    return std::move(*All);
  CI.getDiagnostics().Report(Loc, diag::err_fe_backend_plugin)
      << "tilelint: " + toString(All.takeError());
  return std::nullopt;
}

} // namespace tilelint
