// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host for `clang -fplugin`.

#include "compiler/PreprocessedSink.h"
#include "core/ast/Analysis.h"
#include "module/DialectPlugin.h"
#include "module/HostVersion.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace tilelint {
namespace {

class Plugin : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &Args) override {
    Arguments = Args;
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef File) override {
    std::optional<Options> Opts = loadOptions(CI, Arguments, File);
    if (!Opts)
      return std::make_unique<ASTConsumer>();
    if (CI.getFrontendOpts().Inputs.front().isPreprocessed())
      return createAnalysisConsumer(
          CI, std::move(*Opts),
          std::make_unique<PreprocessedSink>(CI.getDiagnostics()),
          /*StopAtFinding=*/false);
    // -fixit is to mend every finding, and writes nothing after a stop.
    bool Stop = Opts->failFast() &&
                CI.getFrontendOpts().ProgramAction != frontend::FixIt;
    auto Host = std::make_unique<DiagnosticSink>(CI.getDiagnostics(), Stop);
    return createAnalysisConsumer(CI, std::move(*Opts), std::move(Host), Stop);
  }

  std::vector<std::string> Arguments;
};

const HostVersionCheck Version;
const FrontendPluginRegistry::Add<Plugin>
    Registration("tilelint",
                 "checks the tile parameters of GPU and NPU kernels");
const FrontendPluginRegistry::Add<DialectPlugin>
    OfDialects(DialectPlugin::Name, DialectPlugin::Description);

} // namespace
} // namespace tilelint
