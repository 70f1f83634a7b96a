// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host for clangd, into which the script tilelint-clangd preloads it.

#include "clangd/Annotate.h"
#include "clangd/Typing.h"
#include "clangd/UserTemplates.h"
#include "core/ast/Analysis.h"
#include "module/DialectPlugin.h"
#include "module/FrontendPlugin.h"
#include "module/HostVersion.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/StringExtras.h"
#include <cstdio>
#include <cstdlib>
#include <mutex>

using namespace clang;

namespace tilelint {
namespace {

/// clangd drops a warning that lies in a header, so this moves it to the place
/// in the open file that led there.
class EditorSink : public DiagnosticSink {
public:
  EditorSink(DiagnosticsEngine &Diags, bool AsErrors, StringRef File)
      : DiagnosticSink(Diags, AsErrors), SM(Diags.getSourceManager()),
        Path(File), Typed(File, SM.getBufferData(SM.getMainFileID())) {}

  void emit(const Finding &F) override {
    // The library's own errors would reach the limit, and hide later findings.
    Diags.setErrorLimit(0);
    Finding Shown = F;
    // clangd would take the finding's message as the fix's title, or say only
    // "change '4' to '2'".
    for (Note &N : Shown.Notes)
      if (N.DescribesFix)
        N.Edits = std::exchange(Shown.Edits, {});
    if (SourceLocation Anchor = anchorOf(F);
        Anchor != F.location() && Anchor.isValid()) {
      Shown.Range = CharSourceRange::getTokenRange(Anchor);
      Shown.Notes.insert(Shown.Notes.begin(), {F.location(), "written here"});
    }
    DiagnosticSink::emit(Shown);
  }

  void cannotCheck(SourceLocation Loc, StringRef Why) override {
    DiagnosticSink::cannotCheck(inOpenFile(Loc), Why);
  }

  bool isChanged(FileID File, unsigned Begin, unsigned End) override {
    return File == SM.getMainFileID() && Typed.touches(Begin, End);
  }

  void finished(const Unit &TU) override {
    // While a list is half typed, it has errors and no finding.
    if (TU.Out.hasReported() || !Diags.hasErrorOccurred())
      Typed.settle();
    const char *Pipe = std::getenv(editor::AnnotationsVariable);
    int Descriptor = 0;
    if (!Pipe || !llvm::to_integer(Pipe, Descriptor))
      return;
    editor::Annotations Notes = editor::annotate(TU);
    Notes.Path = Path;
    // clangd parses each file on a thread of its own.
    static std::mutex PipeLock;
    std::lock_guard Guard(PipeLock);
    llvm::raw_fd_ostream Proxy(Descriptor, /*shouldClose=*/false,
                               /*unbuffered=*/true);
    Proxy << toMessage(Notes);
    Proxy.clear_error();
  }

private:
  /// Whoever starts this server wants findings, even if the build's flags
  /// switch all warnings off. Only the borrowed flag and pragmas silence them.
  DiagnosticsEngine::Level warningLevel(SourceLocation Loc) const override {
    bool AllAreOff = DiagnosticSink::warningLevel(SM.getLocForStartOfFile(
                         SM.getMainFileID())) == DiagnosticsEngine::Ignored &&
                     !llvm::is_contained(Diags.getDiagnosticOptions().Warnings,
                                         "no-user-defined-warnings");
    return AllAreOff ? DiagnosticsEngine::Warning
                     : DiagnosticSink::warningLevel(Loc);
  }

  bool isInOpenFile(SourceLocation Loc) const {
    if (Loc.isInvalid())
      return false;
    FileID File = SM.getFileID(SM.getFileLoc(Loc));
    return File == SM.getMainFileID() || File == SM.getPreambleFileID();
  }

  SourceLocation anchorOf(const Finding &F) const {
    if (isInOpenFile(F.location()))
      return F.location();
    for (const Note &N : F.Notes)
      if (isInOpenFile(N.Loc))
        return N.Loc;
    for (SourceLocation Loc : F.Enclosing)
      if (isInOpenFile(Loc))
        return Loc;
    return inOpenFile(F.location());
  }

  /// \p Loc, or the `#include` that leads to it.
  SourceLocation inOpenFile(SourceLocation Loc) const {
    SourceLocation Include = Loc;
    while (Include.isValid() && !isInOpenFile(Include))
      Include = SM.getIncludeLoc(SM.getFileID(SM.getFileLoc(Include)));
    return Include.isValid() ? Include
                             : SM.getLocForStartOfFile(SM.getMainFileID());
  }

  const SourceManager &SM;
  std::string Path;
  editor::Typing Typed;
};

class Plugin : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef File) override {
    // This is how the script learns that a clangd really runs the plugin.
    if (std::getenv("TILELINT_CLANGD_PROBE")) {
      std::fputs("tilelint-is-loaded\n", stderr);
      std::_Exit(EXIT_SUCCESS);
    }
    if (CI.getFrontendOpts().ProgramAction == frontend::GeneratePCH)
      return editor::createTemplateKeeper();
    // Completion and the index have no use for findings.
    if (CI.getFrontendOpts().SkipFunctionBodies ||
        CI.hasCodeCompletionConsumer())
      return std::make_unique<ASTConsumer>();

    const SourceManager &SM = CI.getSourceManager();
    std::optional<Options> Opts =
        loadOptions(CI, {}, File, SM.getLocForStartOfFile(SM.getMainFileID()));
    if (!Opts)
      return std::make_unique<ASTConsumer>();
    auto Host = std::make_unique<EditorSink>(CI.getDiagnostics(),
                                             Opts->failFast(), File);
    std::vector<std::unique_ptr<ASTConsumer>> Both;
    Both.push_back(editor::createRunnerSkipper());
    // Stopping would hide every later diagnostic in the file.
    Both.push_back(createAnalysisConsumer(CI, std::move(*Opts), std::move(Host),
                                          /*StopAtFinding=*/false));
    return std::make_unique<MultiplexConsumer>(std::move(Both));
  }
};

/// Takes this library, the last entry, out of LD_PRELOAD. The compilers that
/// clangd runs for --query-driver could not load it.
struct PreloadRemover {
  PreloadRemover() {
    const char *Libraries = std::getenv("LD_PRELOAD");
    StringRef All = Libraries ? Libraries : "";
    if (All.contains(':'))
      ::setenv("LD_PRELOAD", All.rsplit(':').first.str().c_str(), 1);
    else
      ::unsetenv("LD_PRELOAD");
  }
};

const HostVersionCheck Version;
const PreloadRemover Preload;
const FrontendPluginRegistry::Add<Plugin>
    Registration("tilelint",
                 "checks the tile parameters of GPU and NPU kernels");
// After the other, which must see whether the host itself skips bodies.
const FrontendPluginRegistry::Add<DialectPlugin>
    OfDialects(DialectPlugin::Name, DialectPlugin::Description);

} // namespace
} // namespace tilelint
