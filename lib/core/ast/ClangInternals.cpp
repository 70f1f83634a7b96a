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

void clearDeferredChecks(Sema &S);
template <auto Member> struct DeferredChecksAccess {
  friend void clearDeferredChecks(Sema &S) { (S.*Member).clear(); }
};
template struct DeferredChecksAccess<&Sema::DeclsToCheckForDeferredDiags>;

unsigned &numBasesOf(CXXRecordDecl &Class);
template <auto Member> struct DefinitionAccess {
  friend unsigned &numBasesOf(CXXRecordDecl &Class) {
    return (Class.*Member)->NumBases;
  }
};
template struct DefinitionAccess<&CXXRecordDecl::DefinitionData>;

#if CLANG_VERSION_MAJOR < 23
void reserveTables(ASTContext &Context, unsigned Count);
template <auto... Tables> struct TablesAccess {
  friend void reserveTables(ASTContext &Context, unsigned Count) {
    ((Context.*Tables).reserve(Count), ...);
  }
};
template struct TablesAccess<
    &ASTContext::TemplateSpecializationTypes, &ASTContext::FunctionProtoTypes,
#if CLANG_VERSION_MAJOR < 22
    &ASTContext::ElaboratedTypes,
#endif
    &ASTContext::DependentNameTypes, &ASTContext::LValueReferenceTypes,
    &ASTContext::SubstTemplateTypeParmTypes>;
#else
void reserveTables(ASTContext &, unsigned) {}
#endif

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
  forgetDeferredChecks(S);
}

void forgetDeferredChecks(Sema &S) { clearDeferredChecks(S); }

MemberList exchangeMembers(DeclContext &Class, MemberList New) {
  struct Access : DeclContext {
    using DeclContext::FirstDecl;
  };
  MemberList Old{std::exchange(Class.*&Access::FirstDecl, New.First),
                 Class.hasExternalLexicalStorage()};
  Class.setHasExternalLexicalStorage(New.HasStored);
  return Old;
}

unsigned exchangeNumBases(CXXRecordDecl &Class, unsigned New) {
  return std::exchange(numBasesOf(Class), New);
}

void reserveTypes(ASTContext &Context) { reserveTables(Context, 1 << 19); }

void watchLookups(ASTContext &Context, LookupHook Hook) {
  ExternalSemaSource *Source = new LookupWatch(std::move(Hook));
  // C++20 always has a reader of modules, though it has read none.
  auto *Reader = cast_or_null<ExternalSemaSource>(Context.getExternalSource());
  if (!Reader)
    return Context.setExternalSource(Source);
  struct Both : MultiplexExternalSemaSource {
    using MultiplexExternalSemaSource::incrementGeneration;
    using MultiplexExternalSemaSource::MultiplexExternalSemaSource;
  };
  auto *Sources = new Both(Reader, Source);
  Context.setExternalSource(Sources);
  // In generation 0, Clang takes it that nothing has been read.
  Sources->incrementGeneration(Context);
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

void skipRestOfFile(Preprocessor &PP) {
  auto *Current = static_cast<Lexer *>(PP.getCurrentLexer());
  Current->seek(Current->getBuffer().size(), /*IsAtStartOfLine=*/true);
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
