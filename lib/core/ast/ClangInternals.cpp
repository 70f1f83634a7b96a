// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/ClangInternals.h"
#include "clang/Basic/Version.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/MultiplexExternalSemaSource.h"
#include "clang/Sema/Sema.h"

#if CLANG_VERSION_MAJOR < 24
#include "clang/Sema/TemplateInstCallback.h"
#endif

using namespace clang;

namespace tilelint {
namespace {

#if CLANG_VERSION_MAJOR < 24
class InstantiationWatch : public TemplateInstantiationCallback {
public:
  explicit InstantiationWatch(InstantiationConsumer &Told) : Told(Told) {}
  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}
  void atTemplateBegin(const Sema &,
                       const Sema::CodeSynthesisContext &Step) override {
    if (Step.Kind == Sema::CodeSynthesisContext::TemplateInstantiation &&
        Step.Entity)
      Told.instantiating(*Step.Entity);
  }
  void atTemplateEnd(const Sema &,
                     const Sema::CodeSynthesisContext &) override {}

private:
  InstantiationConsumer &Told;
};
#endif

class LookupWatch : public ExternalSemaSource {
public:
  explicit LookupWatch(LookupHook Hook) : Hook(std::move(Hook)) {}

  bool FindExternalVisibleDeclsByName(const DeclContext *Scope,
                                      DeclarationName Name
#if CLANG_VERSION_MAJOR >= 20
                                      ,
                                      const DeclContext *
#endif
                                      ) override {
    NamedDecl *Found = Hook(*Scope, Name);
    if (Found)
      SetExternalVisibleDeclsForName(Scope, Name, Found);
    return Found != nullptr;
  }

private:
  LookupHook Hook;
};

using TokenWatcher = llvm::unique_function<void(const Token &)>;
TokenWatcher &watcherOf(Preprocessor &PP);

/// An explicit instantiation may name a private member.
template <TokenWatcher Preprocessor::*Member> struct WatcherAccess {
  friend TokenWatcher &watcherOf(Preprocessor &PP) { return PP.*Member; }
};
template struct WatcherAccess<&Preprocessor::OnToken>;

void forgetDeferredChecks(Sema &S);
template <auto Member> struct DeferredChecksAccess {
  friend void forgetDeferredChecks(Sema &S) { (S.*Member).clear(); }
};
template struct DeferredChecksAccess<&Sema::DeclsToCheckForDeferredDiags>;

} // namespace

void InstantiationConsumer::watchInstantiations(Sema &S) {
  Parser = &S;
#if CLANG_VERSION_MAJOR < 24
  S.TemplateInstCallbacks.push_back(
      std::make_unique<InstantiationWatch>(*this));
#endif
}

void InstantiationConsumer::HandleTagDeclDefinition(TagDecl *Complete) {
  if (CLANG_VERSION_MAJOR < 24 || !Parser)
    return;
  SmallVector<Decl *> Due;
  for (const Sema::CodeSynthesisContext &Step : Parser->CodeSynthesisContexts)
    if (Step.Kind == Sema::CodeSynthesisContext::TemplateInstantiation &&
        Step.Entity && Announced.insert(Step.Entity).second)
      Due.push_back(Step.Entity);
  if (auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Complete);
      Class && !Class->isExplicitSpecialization() && !Announced.erase(Class))
    Due.push_back(Class);
  for (Decl *D : Due)
    instantiating(*D);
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

void forgetQueuedInstantiations(Sema &S) {
  for (const auto &Queued : std::exchange(S.PendingInstantiations, {})) {
    auto *Function = dyn_cast<FunctionDecl>(Queued.first);
    if (!Function)
      continue;
    Function->setInstantiationIsPending(false);
    if (auto *OfTemplate = Function->getTemplateSpecializationInfo())
      OfTemplate->setPointOfInstantiation({});
    else if (auto *OfMember = Function->getMemberSpecializationInfo())
      OfMember->setPointOfInstantiation({});
  }
  S.VTableUses.clear();
  // HIP would walk each function of the headers again.
  forgetDeferredChecks(S);
}

Decl *&firstMember(DeclContext &Class) {
  struct Access : DeclContext {
    using DeclContext::FirstDecl;
  };
  return Class.*&Access::FirstDecl;
}

bool watchLookups(ASTContext &Context, LookupHook Hook) {
  if (Context.getSourceManager().loaded_sloc_entry_size() != 0)
    return false;
  ExternalSemaSource *Source = new LookupWatch(std::move(Hook));
  // C++20 always has a reader of modules, though it has read none.
  if (auto *Reader =
          cast_or_null<ExternalSemaSource>(Context.getExternalSource()))
    Source = new MultiplexExternalSemaSource(Reader, Source);
  Context.setExternalSource(Source);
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

bool skipToClosingBrace(Preprocessor &PP, const Token &Open) {
  const SourceManager &SM = PP.getSourceManager();
  auto *Current = static_cast<Lexer *>(PP.getCurrentFileLexer());
  if (!Current || Current->getSourceLocation() != Open.getEndLoc())
    return false;
  StringRef Text = Current->getBuffer();
  Lexer Raw(Current->getFileLoc(), PP.getLangOpts(), Text.begin(),
            Current->getBufferLocation(), Text.end());
  Token Next;
  for (int Nesting = 1; Nesting != 0;
       Nesting += Next.is(tok::l_brace) - Next.is(tok::r_brace)) {
    Raw.LexFromRawLexer(Next);
    if (Next.isOneOf(tok::hash, tok::eof))
      return false;
  }
  Current->seek(SM.getFileOffset(Next.getLocation()),
                /*IsAtStartOfLine=*/false);
  return true;
}

void addTokenWatcher(Preprocessor &PP,
                     std::function<void(const Token &)> Watcher) {
  PP.setTokenWatcher([Earlier = std::move(watcherOf(PP)),
                      Later = std::move(Watcher)](const Token &Next) mutable {
    if (Earlier)
      Earlier(Next);
    Later(Next);
  });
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
