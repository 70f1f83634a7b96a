// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/Analysis.h"
#include "core/Catalog.h"
#include "core/ast/ClangInternals.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace tilelint {

using FinderList = SmallVector<std::unique_ptr<Finder>>;

static FinderList createFinders(const Unit &TU) {
  FinderList Finders;
  for (const Library *Lib : libraries())
    Finders.push_back(Lib->CreateFinder(TU));
  return Finders;
}

void analyze(const Unit &TU) {
  for (const auto &F : createFinders(TU))
    F->finish();
}

static bool embedsDeviceCode(const CodeGenOptions &Opts) {
#if CLANG_VERSION_MAJOR >= 24
  return !Opts.OffloadBinaryToEmbedFile.empty();
#else
  return !Opts.CudaGpuBinaryFileName.empty();
#endif
}

namespace {

class AnalysisConsumer : public InstantiationConsumer {
public:
  AnalysisConsumer(CompilerInstance &CI, Options Opts,
                   std::unique_ptr<Sink> Host, bool StopAtFinding)
      : Diags(CI.getDiagnostics()), Opts(std::move(Opts)),
        Host(std::move(Host)),
        Out(CI.getSourceManager(), this->Opts, *this->Host),
        DevicePassesRun(embedsDeviceCode(CI.getCodeGenOpts())),
        StopAtFinding(StopAtFinding) {}

  void InitializeSema(Sema &S) override {
    TU.emplace(
        Unit{S.getASTContext(), S.getPreprocessor(), Out, DevicePassesRun, &S});
    Finders = createFinders(*TU);
    // A precompiled header may have declared anything.
    if (S.getSourceManager().loaded_sloc_entry_size() != 0)
      watchInstantiations(S);
  }

  void instantiating(Decl &D) override {
    runFinders([&](Finder &F) { F.instantiating(D); });
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group)
      runFinders([&](Finder &F) {
        F.parsed(*D);
        if (!isWatching() && F.needsInstantiations())
          watchInstantiations(*TU->Parser);
      });
    return true;
  }

  // The default forwards declarations read from a PCH as if just parsed.
  void HandleInterestingDecl(DeclGroupRef) override {}

  void HandleTranslationUnit(ASTContext &) override {
    runFinders([](Finder &F) { F.finish(); });
    if (TU)
      Host->finished(*TU);
  }

private:
  template <typename Hook> void runFinders(const Hook &Run) {
    // There are no finders where a host reads an AST file without Sema.
    if (Stopped || Finders.empty())
      return;
    for (const auto &F : Finders)
      Run(*F);
    if (StopAtFinding && Out.hasReported())
      stop();
  }

  /// Clang instantiates nothing more after a fatal error.
  void stop() {
    Stopped = true;
    Diags.Report(Diags.getCustomDiagID(
        DiagnosticsEngine::Fatal, "tilelint stopped the compile (fail-fast)"));
  }

  DiagnosticsEngine &Diags;
  Options Opts;
  std::unique_ptr<Sink> Host;
  Reporter Out;
  bool DevicePassesRun, StopAtFinding;
  std::optional<Unit> TU;
  FinderList Finders;
  bool Stopped = false;
};

} // namespace

std::unique_ptr<ASTConsumer> createAnalysisConsumer(CompilerInstance &CI,
                                                    Options Opts,
                                                    std::unique_ptr<Sink> Host,
                                                    bool StopAtFinding) {
  return std::make_unique<AnalysisConsumer>(CI, std::move(Opts),
                                            std::move(Host), StopAtFinding);
}

} // namespace tilelint
