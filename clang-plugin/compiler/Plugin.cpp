// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host for `clang -fplugin`.

#include "ast/Analysis.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace tilelint {
namespace {

/// Borrows built-in diagnostics whose format is "%0": custom ones ignore
/// -Werror and -w, and on LLVM 19 a custom error does not stop instantiation.
class CompilerSink : public Sink {
public:
  CompilerSink(DiagnosticsEngine &Diags, bool AsErrors)
      : Diags(Diags), AsErrors(AsErrors) {}

  void emit(const Finding &F) override {
    Diags.Report(F.location(), AsErrors ? unsigned(diag::err_fe_backend_plugin)
                                        : diag::warn_diagnose_if_succeeded)
        << (F.Message + " [" + std::string(F.Broken->Name) + "]") << F.Range
        << F.Edits;
    for (const Note &N : F.Notes)
      Diags.Report(N.Loc, diag::note_fe_backend_plugin) << N.Message << N.Edits;
  }

private:
  DiagnosticsEngine &Diags;
  bool AsErrors;
};

class Plugin : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &CI,
                 const std::vector<std::string> &Args) override {
    for (StringRef Arg : Args) {
      auto [Key, Value] = Arg.split('=');
      if (llvm::Error E = Opts.set(Key, Value)) {
        CI.getDiagnostics().Report(diag::err_fe_backend_plugin)
            << "tilelint: " + toString(std::move(E));
        return false;
      }
    }
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    return createAnalysisConsumer(
        CI, Opts,
        std::make_unique<CompilerSink>(CI.getDiagnostics(), Opts.failFast()));
  }

  Options Opts;
};

} // namespace

static FrontendPluginRegistry::Add<Plugin>
    Registration("tilelint",
                 "checks the tile parameters of GPU and NPU kernels");

} // namespace tilelint
