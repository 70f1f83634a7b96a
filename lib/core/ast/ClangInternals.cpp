// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/ClangInternals.h"
#include "clang/AST/ExternalASTSource.h"
#include "clang/Basic/Version.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace clang;

namespace tilelint {
namespace {

class InstantiationWatch : public TemplateInstantiationCallback {
public:
  explicit InstantiationWatch(InstantiationHook Hook) : Hook(std::move(Hook)) {}
  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}
  void atTemplateBegin(const Sema &,
                       const Sema::CodeSynthesisContext &Step) override {
    if (Step.Kind == Sema::CodeSynthesisContext::TemplateInstantiation &&
        Step.Entity)
      Hook(*Step.Entity, Step.PointOfInstantiation);
  }
  void atTemplateEnd(const Sema &,
                     const Sema::CodeSynthesisContext &) override {}

private:
  InstantiationHook Hook;
};

class LookupWatch : public ExternalASTSource {
public:
  explicit LookupWatch(LookupHook Hook) : Hook(std::move(Hook)) {}

  bool FindExternalVisibleDeclsByName(const DeclContext *Scope,
                                      DeclarationName Name
#if CLANG_VERSION_MAJOR >= 20
                                      ,
                                      const DeclContext *
#endif
                                      ) override {
    Hook(*Scope, Name);
    return false;
  }

private:
  LookupHook Hook;
};

} // namespace

void beforeEachInstantiation(Sema &S, InstantiationHook Hook) {
  S.TemplateInstCallbacks.push_back(
      std::make_unique<InstantiationWatch>(std::move(Hook)));
}

bool isInDiscardedBranch(const Sema &S) {
  return llvm::any_of(S.ExprEvalContexts, [](const auto &Scope) {
    return Scope.isDiscardedStatementContext();
  });
}

void dropQueuedInstantiation(Sema &S, const FunctionDecl &Function,
                             llvm::function_ref<bool()> IsNeedless) {
  auto &Queue = S.PendingInstantiations;
  if (!Queue.empty() && Queue.back().first == &Function && IsNeedless())
    Queue.pop_back();
}

Decl *&firstMember(DeclContext &Class) {
  struct Access : DeclContext {
    using DeclContext::FirstDecl;
  };
  return Class.*&Access::FirstDecl;
}

bool watchLookups(ASTContext &Context, LookupHook Hook) {
  if (Context.getExternalSource())
    return false;
  Context.setExternalSource(new LookupWatch(std::move(Hook)));
  return true;
}

bool enterFileAt(Preprocessor &PP, FileID File, unsigned Offset,
                 SourceLocation From) {
  if (PP.EnterSourceFile(File, nullptr, From))
    return false;
  static_cast<Lexer *>(PP.getCurrentLexer())
      ->seek(Offset, /*IsAtStartOfLine=*/true);
  return true;
}

void replaceMainFile(Preprocessor &PP, FileID File) {
  PP.getSourceManager().setMainFileID(File);
}

bool isAboutInlineAssembly(const Diagnostic &D) {
  return DiagnosticIDs::getCategoryNameFromID(
             DiagnosticIDs::getCategoryNumberForDiag(D.getID())) ==
         "Inline Assembly Issue";
}

} // namespace tilelint
