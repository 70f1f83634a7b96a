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

// Custom diagnostics ignore -Werror and -w, and on LLVM 19 a custom error does
// not stop instantiation. So findings borrow built-in ones whose format is
// "%0".
DiagnosticsEngine::Level
DiagnosticSink::warningLevel(SourceLocation Loc) const {
  return Diags.getDiagnosticLevel(diag::warn_diagnose_if_succeeded, Loc);
}

void DiagnosticSink::emit(const Finding &F) {
  show(AsErrors ? DiagnosticsEngine::Error : warningLevel(F.location()), F,
       F.messageWithRule());
}

/// Never an error: the code is not at fault, and no NOLINT silences this.
void DiagnosticSink::cannotCheck(SourceLocation Loc, StringRef Why) {
  Finding Notice;
  Notice.Range = CharSourceRange::getTokenRange(Loc);
  show(std::min(warningLevel(Loc), DiagnosticsEngine::Warning), Notice,
       ("tilelint: " + Why).str());
}

void DiagnosticSink::show(DiagnosticsEngine::Level Level, const Finding &F,
                          StringRef Message) {
  if (Level == DiagnosticsEngine::Ignored)
    return;
  unsigned ID = AsErrors ? unsigned(diag::err_fe_backend_plugin)
                         : unsigned(diag::warn_diagnose_if_succeeded);
  if (Level != DiagnosticsEngine::Warning && !wouldBeLost(Diags, Level)) {
    Diags.Report(F.location(), ID) << Message << F.Range << F.Edits;
    for (const Note &N : F.Notes)
      Diags.Report(N.Loc, diag::note_fe_backend_plugin) << N.Message << N.Edits;
    return;
  }
  // The level is settled, so do not print the name of the borrowed flag. A
  // stored diagnostic goes straight to the printer. Otherwise the engine would
  // record the custom ID, write it into a module, and crash each importer.
  if (Level == DiagnosticsEngine::Warning)
    ID = Diags.getCustomDiagID(DiagnosticsEngine::Warning, "%0");
  const SourceManager &SM = Diags.getSourceManager();
  Diags.Report(StoredDiagnostic(
      Level, ID, Message, FullSourceLoc(F.location(), SM), F.Range, F.Edits));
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
