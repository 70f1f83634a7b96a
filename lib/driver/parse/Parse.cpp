// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Parse.h"
#include "core/Catalog.h"
#include "core/ast/ClangInternals.h"
#include "core/ast/TemplateIdScan.h"
#include "dialects/Dialect.h"
#include "driver/parse/LeadingIncludes.h"
#include "driver/parse/Precompiled.h"
#include "driver/parse/Render.h"
#include "driver/parse/WrittenOrder.h"
#include "driver/toolchains/Toolchain.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;

namespace tilelint {
namespace {

constexpr unsigned MaxErrorsShown = 3, MaxErrorsWorded = 200;
constexpr llvm::StringLiteral Ahead = "tilelint_headers_ahead",
                              EndOfHeaders = "tilelint_end_of_shared_headers";

std::string textOf(const SharedHeaders &Shared) {
  std::string Text;
  for (const std::string &Macro : Shared.Macros)
    Text += Macro + "\n";
  if (Shared.AreAhead)
    Text += ("#pragma " + Ahead + "\n").str();
  for (const std::string &Header : Shared.Headers)
    Text += "#include " + Header + "\n";
  // The parser reads one token ahead, before it ends the last declaration.
  if (Shared.AreAhead)
    Text += ";\n";
  return Text + ("#pragma " + EndOfHeaders + "\n\n").str();
}

/// A file that does not exist, but gives quoted includes their directory.
std::string pathFor(const SharedHeaders &Shared, unsigned Number) {
  return Shared.Directory + "/<shared headers " + std::to_string(Number) + ">";
}

/// The state of one run of the front end.
class FrontEnd : public DiagnosticConsumer {
public:
  FrontEnd(ParseHandler Use, Depth Start) : Use(Use), Start(Start) {
    for (const Library *Each : libraries())
      if (Each->CreateShortcuts)
        Skips.push_back(Each->CreateShortcuts());
  }

  void setDepth(Depth Level) {
    for (const auto &Each : Skips)
      Each->setDepth(Level);
  }
  bool anyLibrary(llvm::function_ref<bool(Shortcuts &)> Test) const {
    return llvm::any_of(llvm::make_pointee_range(Skips), Test);
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &D) override {
    if (Level < DiagnosticsEngine::Error || Spoken.excuses(D, Semantics))
      return;
    bool InTemplate = Semantics && Semantics->inTemplateInstantiation();
    if (Level == DiagnosticsEngine::Fatal || D.getID() < diag::DIAG_START_AST ||
        (!InTemplate && Errors.All.empty()))
      Errors.OnlyInTemplates = false;
    bool IsMissing = D.getID() == diag::err_pp_file_not_found;
    if (IsMissing || D.getID() == diag::err_pp_expects_filename)
      Errors.MissingHeaders.push_back(IsMissing ? D.getArgStdStr(0) : "");
    std::string Text;
    if (Errors.All.size() < MaxErrorsWorded)
      Text =
          render({Level, D}, Language ? *Language : LangOptions(), TextStyle());
    if (IsMissing)
      Text +=
          "note: " +
          whatSupplies(D.getArgStdStr(0),
                       D.getSourceManager().getFilename(
                           D.getSourceManager().getFileLoc(D.getLocation()))) +
          "\n";
    if (Errors.All.size() < MaxErrorsShown)
      Errors.Text += Text;
    Errors.All.push_back(
        {D.getLocation(),
         InTemplate
             ? Semantics->CodeSynthesisContexts.front().PointOfInstantiation
             : SourceLocation(),
         D.getID(), std::move(Text)});
    if (SharedFile.isValid() && D.hasSourceManager() &&
        D.getSourceManager().getFileID(D.getLocation()) == SharedFile)
      Abandoned = true;
  }

  void BeginSourceFile(const LangOptions &Opts, const Preprocessor *) override {
    Language = &Opts;
  }

  bool needsGreaterDepth() const {
    return anyLibrary([&](const Shortcuts &Each) {
      return Each.hasMissedMember() ||
             (!Errors.All.empty() && Each.hasHiddenMembers());
    });
  }
  bool isHopeless() const {
    return Abandoned || needsGreaterDepth() || (Order && Order->hasDiffered());
  }

  void execute(const Pass &P, StringRef Path, StringRef Text = "");

  void continueAfterHeaders(Preprocessor &PP, SourceLocation From) {
    if (Order && Order->setAhead(false))
      forgetDeferredChecks(*Semantics);
    Abandoned |= !Errors.All.empty();
    if (!SharedIds)
      SharedIds.emplace(Semantics->getASTContext());
    SharedIds->update();
    if (!Abandoned && AwaitsFile)
      Abandoned =
          !std::visit([&](const auto &Next) { return enter(Next, PP, From); },
                      Choose({*Semantics, [this] {
                                return Spoken.damage().empty()
                                           ? precompile(*Compiler, *Order)
                                           : "";
                              }}));
  }

  bool enter(const SharedHeaders &Next, Preprocessor &PP, SourceLocation From) {
    std::string Text = textOf(Next);
    SourceManager &SM = PP.getSourceManager();
    FileEntryRef Entry = SM.getFileManager().getVirtualFileRef(
        pathFor(Next, ++NumShared), Text.size(), /*ModificationTime=*/0);
    SM.overrideFileContents(Entry, llvm::MemoryBuffer::getMemBufferCopy(Text));
    PP.markIncluded(Entry);
    Headers = Next.Headers;
    return enterFileAt(PP, SM.createFileID(Entry, From, SrcMgr::C_User), 0,
                       From);
  }

  /// Goes on from where the file's leading includes end.
  bool enter(const NextFile &Next, Preprocessor &PP, SourceLocation From) {
    SourceManager &SM = PP.getSourceManager();
    OptionalFileEntryRef Entry =
        SM.getFileManager().getOptionalFileRef(Next.Path);
    if (!Entry)
      return false;
    FileID File = SM.createFileID(*Entry, From, SrcMgr::C_User);
    if (!SM.getBufferOrNone(File))
      return false;
    LeadingIncludes Includes = scanLeadingIncludes(SM.getBufferData(File));
    if (Includes.Macros != Macros || Includes.Headers != Headers ||
        !enterFileAt(PP, File, Includes.End, From))
      return false;
    PP.markIncluded(*Entry);
    return finishWith(File, Next.Level, PP);
  }

  bool enter(const NextText &Next, Preprocessor &PP, SourceLocation From) {
    FileID File = PP.getSourceManager().createFileID(
        llvm::MemoryBuffer::getMemBufferCopy(Next.Text, "<row>"),
        SrcMgr::C_User, 0, 0, From);
    return enterFileAt(PP, File, 0, From) && finishWith(File, Next.Level, PP);
  }

  bool finishWith(FileID File, Depth Level, Preprocessor &PP) {
    replaceMainFile(PP, File);
    setDepth(Level);
    AwaitsFile = false;
    return true;
  }

  void deliver(ASTContext &Context) {
    if (AwaitsFile || isHopeless() || (Order && Order->hasUnreachedHeaders()))
      return;
    for (const auto &Each : Skips)
      Each->restore();
    Finished = true;
    Errors.Damage = Spoken.damage();
    Use({Context, Semantics->getPreprocessor(), Errors,
         SharedIds ? &*SharedIds : nullptr});
  }

  ParseHandler Use;
  Depth Start;
  Dialects Spoken;
  SmallVector<std::unique_ptr<Shortcuts>, 2> Skips;
  CompileErrors Errors;
  CompilerInstance *Compiler = nullptr;
  Sema *Semantics = nullptr;
  const LangOptions *Language = nullptr;
  bool Finished = false;

  /// For a parse that starts with shared headers.
  std::vector<std::string> Macros, Headers;
  StringRef Precompiled;
  std::optional<TemplateIdIndex> SharedIds;
  unsigned NumShared = 0;
  Chooser Choose;
  FileID SharedFile;
  /// Null unless some of them are read ahead.
  WrittenOrder *Order = nullptr;
  bool ReadsAhead = false, AwaitsFile = false, Abandoned = false;
};

class PragmaHook : public PragmaHandler {
public:
  PragmaHook(StringRef Name, std::function<void(SourceLocation)> Act)
      : PragmaHandler(Name), Act(std::move(Act)) {}
  void HandlePragma(Preprocessor &PP, PragmaIntroducer Start,
                    Token &) override {
    PP.DiscardUntilEndOfDirective();
    Act(Start.Loc);
  }

private:
  std::function<void(SourceLocation)> Act;
};

class Consumer : public InstantiationConsumer {
public:
  explicit Consumer(FrontEnd &State) : State(State) {}

  void InitializeSema(Sema &S) override {
    State.Semantics = &S;
    watchInstantiations(S);
    if (State.Precompiled.empty())
      reserveTypes(S.getASTContext());
  }
  void instantiating(Decl &D) override {
    for (const auto &Each : State.Skips)
      Each->instantiating(D);
  }
  void ForgetSema() override { State.Semantics = nullptr; }

  /// Clang calls this just after it has queued \p Function.
  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    dropQueuedInstantiation(*State.Semantics, *Function, [&] {
      return State.anyLibrary(
          [&](Shortcuts &Each) { return Each.canSkipBody(*Function); });
    });
  }

  bool shouldSkipFunctionBody(Decl *Function) override {
    return State.anyLibrary([&](Shortcuts &Each) {
      return Each.canSkipParsing(*Function);
    }) || State.Spoken.skipsBody(*Function);
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    State.Spoken.parsed(Group);
    if (State.Order)
      for (const Decl *D : Group)
        State.Order->parsed(*D);
    return !State.isHopeless();
  }
  // The default forwards what is read from a preamble as if just parsed.
  void HandleInterestingDecl(DeclGroupRef) override {}
  void HandleTranslationUnit(ASTContext &Context) override {
    State.deliver(Context);
  }

private:
  FrontEnd &State;
};

class Action : public ASTFrontendAction {
public:
  explicit Action(FrontEnd &State) : State(State) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    if (!canReadMainFile(CI.getSourceManager()))
      return nullptr;
    State.Compiler = &CI;
    for (const auto &Each : State.Skips)
      Each->prepare(CI, State.Start);
    Preprocessor &PP = CI.getPreprocessor();
    State.Spoken.prepare(PP);
    if (State.AwaitsFile) {
      State.SharedFile = CI.getSourceManager().getMainFileID();
      PP.AddPragmaHandler(
          new PragmaHook(EndOfHeaders, [this, &PP](SourceLocation Loc) {
            State.continueAfterHeaders(PP, Loc);
          }));
    }
    if (State.ReadsAhead) {
      auto Order = std::make_unique<WrittenOrder>(PP);
      if (!State.Precompiled.empty() &&
          !Order->restore(orderIn(State.Precompiled)))
        return nullptr;
      State.Order = Order.get();
      PP.addPPCallbacks(std::move(Order));
      PP.AddPragmaHandler(new PragmaHook(
          Ahead, [this](SourceLocation) { State.Order->setAhead(true); }));
    }
    return std::make_unique<Consumer>(State);
  }

private:
  FrontEnd &State;
};

/// \p Text, if not empty, stands in for the contents of \p Path.
void FrontEnd::execute(const Pass &P, StringRef Path, StringRef Text) {
  std::shared_ptr<CompilerInvocation> Compile = P.invocationFor(Path);
  Spoken = Dialects(Compile->getPreprocessorOpts());
  Compile->getFrontendOpts().SkipFunctionBodies = true;
  if (!Text.empty())
    Compile->getPreprocessorOpts().addRemappedFile(
        Path, llvm::MemoryBuffer::getMemBufferCopy(Text).release());
  FileSystemRef Files = P.View->Open();
  if (!Precompiled.empty())
    Files = startAfter(Precompiled, *Compile, Files);
  P.run(std::move(Compile), Files, *this,
        [this] { return std::make_unique<Action>(*this); });
}

} // namespace

llvm::Error parse(const Pass &P, StringRef Path, Depth Start,
                  ParseHandler Use) {
  FrontEnd State(Use, Start);
  State.setDepth(Start);
  State.execute(P, Path);
  if (State.Finished)
    return llvm::Error::success();
  if (State.needsGreaterDepth())
    return parse(P, Path, Depth::Classes, Use);
  return llvm::createStringError("Clang cannot read it\n" +
                                 StringRef(State.Errors.Text).rtrim());
}

Unit unitOf(const ParsedFile &File, const Pass &P, Reporter &Out) {
  Unit TU{File.Context,       File.PP,   Out,
          P.DevicePassesRun,
          /*Parser=*/nullptr, P.Targets, /*IsSound=*/File.Errors.All.empty()};
  TU.SharedIds = File.SharedIds;
  const SourceManager &SM = File.PP.getSourceManager();
  if (!P.PeerMacros.empty())
    TU.ReadPeer = [&](llvm::function_ref<void(const Unit &)> Use) {
      // That pass reports its own errors when its turn comes.
      Pass Other = P.peer();
      llvm::consumeError(
          parse(Other, SM.getFileEntryRefForID(SM.getMainFileID())->getName(),
                Depth::Names, [&](const ParsedFile &Peer) {
                  if (Peer.Errors.All.empty())
                    Use(unitOf(Peer, Other, Out));
                }));
    };
  return TU;
}

void parseAfterHeaders(const Pass &P, const SharedHeaders &First, Depth Start,
                       Chooser Choose, ParseHandler Use) {
  FrontEnd State(Use, Start);
  // What the headers instantiate must serve every file.
  State.setDepth(std::max(Start, Depth::Classes));
  State.Macros = First.Macros;
  State.Headers = First.Headers;
  State.Choose = Choose;
  State.ReadsAhead = First.AreAhead;
  State.AwaitsFile = true;
  State.Precompiled = First.Precompiled;
  // The preamble has its own file of the first number.
  State.NumShared = First.Precompiled.empty() ? 0 : 1;
  State.execute(P, pathFor(First, State.NumShared),
                textOf(First.Precompiled.empty() ? First : SharedHeaders()));
}

} // namespace tilelint
