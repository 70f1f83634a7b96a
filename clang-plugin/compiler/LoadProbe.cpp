// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Stands in for the plugin where tilelint_enable must try a compiler before
/// the plugin is built. It asks the same of its host, and takes seconds to
/// build.

#include "module/HostVersion.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;

namespace tilelint {
namespace {

class Consumer : public SemaConsumer {
  void HandleTranslationUnit(ASTContext &Context) override {
    Context.getDiagnostics().Report(diag::warn_fe_backend_plugin)
        << "the plugin runs [tilelint-probe]";
  }
};

class Probe : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<Consumer>();
  }
};

const HostVersionCheck Version;
const FrontendPluginRegistry::Add<Probe>
    Registration("tilelint",
                 "tries whether a compiler takes tilelint's plugin");

} // namespace
} // namespace tilelint
