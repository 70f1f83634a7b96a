// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/UserTemplates.h"
#include "core/Catalog.h"
#include "core/ast/ClangInternals.h"
#include "core/ast/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::editor {
namespace {

class TemplateKeeper : public ASTConsumer {
  bool shouldSkipFunctionBody(Decl *Function) override {
    ASTContext &Context = Function->getASTContext();
    const SourceManager &SM = Context.getSourceManager();
    SourceLocation Loc = SM.getExpansionLoc(Function->getLocation());
    OptionalFileEntryRef File = SM.getFileEntryRefForID(SM.getFileID(Loc));
    if (!File || !Function->isTemplated() || SM.isInSystemHeader(Loc))
      return true;
    auto [Entry, IsNew] = IsOfLibrary.try_emplace(*File);
    if (IsNew)
      Entry->second =
          implementsLibrary(SM.getFileManager().getCanonicalName(*File));
    return Entry->second ||
           llvm::none_of(libraries(), [&](const Library *Each) {
             return lookUp(Context, "", Each->Namespace);
           });
  }

  llvm::DenseMap<FileEntryRef, bool> IsOfLibrary;
};

class RunnerSkipper : public SemaConsumer {
  void InitializeSema(Sema &S) override { Semantics = &S; }

  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    dropQueuedInstantiation(*Semantics, *Function, [&] {
      const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
      bool Skips =
          Pattern && Pattern->isFromASTFile() && !Pattern->isConstexpr() &&
          llvm::any_of(libraries(), [&](const Library *Each) {
            return Each->OnlyRunsInstance && Each->OnlyRunsInstance(*Function);
          });
      // It then counts as defined.
      if (Skips)
        Function->setHasSkippedBody();
      return Skips;
    });
  }

  Sema *Semantics = nullptr;
};

} // namespace

std::unique_ptr<ASTConsumer> createTemplateKeeper() {
  return std::make_unique<TemplateKeeper>();
}

std::unique_ptr<ASTConsumer> createRunnerSkipper() {
  return std::make_unique<RunnerSkipper>();
}

} // namespace tilelint::editor
