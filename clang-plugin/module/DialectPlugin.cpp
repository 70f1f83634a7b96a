// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "module/DialectPlugin.h"
#include "core/ast/ErrorFilter.h"
#include "dialects/Dialect.h"
#include "clang/AST/DeclGroup.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;

namespace tilelint {
namespace {

class DialectConsumer : public SemaConsumer {
public:
  DialectConsumer(CompilerInstance &CI, Dialects Named)
      : CI(CI), Spoken(std::move(Named)),
        HostSkipsBodies(CI.getFrontendOpts().SkipFunctionBodies) {}

private:
  /// By now, clangd has its own watcher of tokens.
  void InitializeSema(Sema &S) override {
    Spoken.prepare(CI.getPreprocessor());
    Filter.emplace(CI.getDiagnostics(), [this, &S](const Diagnostic &D) {
      return Spoken.excuses(D, &S);
    });
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    Spoken.parsed(Group);
    return true;
  }
  void HandleInterestingDecl(DeclGroupRef) override {}

  /// A body is skipped if every consumer agrees.
  bool shouldSkipFunctionBody(Decl *Function) override {
    return HostSkipsBodies || Spoken.skipsBody(*Function);
  }

  CompilerInstance &CI;
  Dialects Spoken;
  bool HostSkipsBodies;
  std::optional<ErrorFilter> Filter;
};

} // namespace

std::unique_ptr<ASTConsumer>
DialectPlugin::CreateASTConsumer(CompilerInstance &CI, StringRef) {
  Dialects Named(CI.getPreprocessorOpts());
  // No object file may come of skipped bodies and excused errors.
  if (Named.empty() ||
      !llvm::is_contained(
          {frontend::ParseSyntaxOnly, frontend::GeneratePCH, frontend::FixIt},
          CI.getFrontendOpts().ProgramAction))
    return std::make_unique<ASTConsumer>();
  auto Consumer = std::make_unique<DialectConsumer>(CI, std::move(Named));
  CI.getFrontendOpts().SkipFunctionBodies = true;
  return Consumer;
}

} // namespace tilelint
