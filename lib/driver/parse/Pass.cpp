// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Pass.h"
#include "core/Archive.h"
#include "driver/toolchains/ClangDriver.h"
#include "driver/toolchains/Toolchain.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Driver/Compilation.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace clang;

namespace tilelint {

Expected<Options> Pass::options(Options Flags, StringRef Path) const {
  Expected<Options> OfPlugin = Options::fromFlags(PluginArguments);
  if (!OfPlugin)
    return OfPlugin.takeError();
  Expected<Options> Configured = OfPlugin->forFile(Path, View->Open().get());
  if (!Configured)
    return Configured.takeError();
  Flags.inherit(*Configured);

  // With a target that we do not know, the list as a whole is unknown.
  Options Shown;
  if (!ShowsTargets)
    consumeError(Shown.set("target", join(Targets, ",")));
  Flags.inherit(Shown);
  return Flags;
}

std::shared_ptr<CompilerInvocation> Pass::invocationFor(StringRef Path) const {
  auto Compile = std::make_shared<CompilerInvocation>(*Invocation);
  FrontendInputFile &Input = Compile->getFrontendOpts().Inputs.front();
  Input = FrontendInputFile(Path, Input.getKind());
  for (const auto &[File, Contents] : View->Texts)
    Compile->getPreprocessorOpts().addRemappedFile(
        File, MemoryBuffer::getMemBufferCopy(Contents).release());
  return Compile;
}

void Pass::run(std::shared_ptr<CompilerInvocation> Compile,
               const FileSystemRef &Files, DiagnosticConsumer &Diagnostics,
               function_ref<std::unique_ptr<FrontendAction>()> Create) const {
  struct Factory : tooling::FrontendActionFactory {
    std::unique_ptr<FrontendAction> create() override { return Create(); }
    function_ref<std::unique_ptr<FrontendAction>()> Create;
  } Actions;
  Actions.Create = Create;
  // Planning the pass has entered this directory already.
  std::ignore = Files->setCurrentWorkingDirectory(Directory);
  auto Manager = makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), Files);
  Actions.runInvocation(std::move(Compile), Manager.get(),
                        std::make_shared<PCHContainerOperations>(),
                        &Diagnostics);
}

void Pass::preprocess(std::shared_ptr<CompilerInvocation> Compile,
                      const FileSystemRef &Files,
                      function_ref<void(Preprocessor &)> Prepare) const {
  struct Preprocess : PreprocessOnlyAction {
    explicit Preprocess(function_ref<void(Preprocessor &)> Prepare)
        : Prepare(Prepare) {}
    void ExecuteAction() override {
      Preprocessor &PP = getCompilerInstance().getPreprocessor();
      if (!canReadMainFile(PP.getSourceManager()))
        return;
      PP.SetSuppressIncludeNotFoundError(true);
      Prepare(PP);
      PreprocessOnlyAction::ExecuteAction();
    }
    function_ref<void(Preprocessor &)> Prepare;
  };
  IgnoringDiagConsumer Quiet;
  run(std::move(Compile), Files, Quiet,
      [&] { return std::make_unique<Preprocess>(Prepare); });
}

bool canReadMainFile(const SourceManager &SM) {
  return SM.getBufferOrNone(SM.getMainFileID()).has_value();
}

void forEachFileRead(const SourceManager &SM,
                     function_ref<void(FileEntryRef, bool)> Visit) {
  for (unsigned I = 0; I < SM.local_sloc_entry_size(); ++I) {
    const SrcMgr::SLocEntry &Entry = SM.getLocalSLocEntry(I);
    if (!Entry.isFile())
      continue;
    const SrcMgr::FileInfo &Info = Entry.getFile();
    // `#pragma GCC system_header` works as a line directive.
    bool IsSystem = SrcMgr::isSystem(Info.getFileCharacteristic());
    if (!IsSystem && Info.hasLineDirectives())
      IsSystem = SM.isInSystemHeader(SM.getLocForEndOfFile(
          SM.getFileID(SourceLocation::getFromRawEncoding(Entry.getOffset()))));
    if (OptionalFileEntryRef File = Info.getContentCache().OrigEntry)
      Visit(*File, IsSystem);
  }
}

/// Another compiler's precompiled header is unreadable, and any can be stale.
static void usePlainHeader(std::vector<std::string> &Flags,
                           StringRef Directory) {
  auto Flag = find(Flags, "-include-pch");
  if (Flag == Flags.end())
    return;
  auto Value = std::find_if(std::next(Flag), Flags.end(),
                            [](StringRef Word) { return Word != "-Xclang"; });
  if (Value == Flags.end())
    return;
  std::string Header =
      StringRef(*Value).drop_back(sys::path::extension(*Value).size()).str();
  if (!sys::fs::is_regular_file(absolutePath(Header, Directory)))
    return;
  bool IsIncluded = is_contained(Flags, Header);
  Flag =
      Flags.erase(Value - Flag > 1 ? std::prev(Flag) : Flag, std::next(Value));
  if (!IsIncluded)
    Flags.insert(Flags.begin(), {"-include", Header});
}

static std::vector<std::string> flagsOf(const StockCommand &Command,
                                        ArrayRef<std::string> Optional) {
  std::vector<std::string> Flags = Optional;
  append_range(Flags, Command.Essential);
  usePlainHeader(Flags, Command.Directory);
  Flags.insert(Flags.end(), {"-fsyntax-only", "-x", Command.Language});
  return Flags;
}

/// Leaves an invocation that only parses, and reports only errors.
static void silence(CompilerInvocation &Invocation) {
  FrontendOptions &Frontend = Invocation.getFrontendOpts();
  Frontend.Plugins.clear();
  Frontend.AddPluginActions.clear();
  Frontend.DisableFree = false;
  Invocation.getDependencyOutputOpts() = {};
  // A result must not depend on __TIME__ and its kin.
  Invocation.getPreprocessorOpts().SourceDateEpoch = 0;
  DiagnosticOptions &Diags = Invocation.getDiagnosticOpts();
  Diags.Warnings = {"no-everything"};
  Diags.IgnoreWarnings = true;
  Diags.ErrorLimit = 0;
  Diags.ShowCarets = false;
  Diags.VerifyDiagnostics = false;
}

static bool knowsTarget(const CompilerInvocation &Invocation,
                        DiagnosticsEngine &Diags) {
  auto Opts =
      std::make_shared<clang::TargetOptions>(Invocation.getTargetOpts());
#if CLANG_VERSION_MAJOR >= 21
  IntrusiveRefCntPtr<TargetInfo> Target =
      TargetInfo::CreateTargetInfo(Diags, *Opts);
#else
  IntrusiveRefCntPtr<TargetInfo> Target =
      TargetInfo::CreateTargetInfo(Diags, Opts);
#endif
  return Target != nullptr;
}

static Expected<std::vector<Pass>> runDriver(const StockCommand &Command,
                                             ArrayRef<std::string> Extra) {
  IntrusiveRefCntPtr<vfs::FileSystem> Files = vfs::createPhysicalFileSystem();
  if (std::error_code E = Files->setCurrentWorkingDirectory(Command.Directory))
    return createStringError("cannot enter the build's directory " +
                             Command.Directory + ": " + E.message());
  const std::vector<std::string> Flags = flagsOf(Command, Extra);
  std::vector<const char *> Args = {ClangDriver::Executable};
  for (const std::string &Flag : Flags)
    Args.push_back(Flag.c_str());
  Args.push_back("input");

  ClangDriver Clang(Files);
  std::unique_ptr<clang::driver::Compilation> Plan(
      Clang.Driver.BuildCompilation(Args));
  std::vector<Pass> Passes;
  unsigned DevicePasses = 0;
  for (const clang::driver::Command &Job : Plan->getJobs()) {
    auto Invocation = std::make_shared<CompilerInvocation>();
    if (Clang.Diags.hasErrorOccurred() ||
        !is_contained(Job.getArguments(), StringRef("-cc1")) ||
        !CompilerInvocation::CreateFromArgs(*Invocation, Job.getArguments(),
                                            Clang.Diags, Args[0]) ||
        !knowsTarget(*Invocation, Clang.Diags))
      continue;
    silence(*Invocation);
    bool IsDevice = Invocation->getLangOpts().CUDAIsDevice;
    Passes.insert(IsDevice ? Passes.begin() + DevicePasses++ : Passes.end(),
                  {Invocation, Command.Directory, !IsDevice,
                   Invocation->getFrontendOpts().PluginArgs["tilelint"],
                   Command.Targets, Command.Vendor});
  }
  if (Clang.Messages.err_begin() != Clang.Messages.err_end())
    return createStringError(Clang.Messages.err_begin()->second);
  if (Passes.empty())
    return createStringError("the command does not compile C++");

  for (Pass &P : Passes) {
    P.DevicePassesRun &= DevicePasses != 0;
    P.ShowsTargets = DevicePasses != 0;
  }
  return Passes;
}

/// Leaves out the flags that Clang refuses, and puts the others in \p Kept.
static Expected<std::vector<Pass>>
runDriverLeniently(const StockCommand &Command,
                   std::vector<std::string> &Kept) {
  auto KeepIfAccepted = [&](ArrayRef<std::string> Flags) {
    std::vector<std::string> Trial = Kept;
    append_range(Trial, Flags);
    bool Accepted = !errorToBool(runDriver(Command, Trial).takeError());
    if (Accepted)
      Kept = std::move(Trial);
    return Accepted;
  };
  std::vector<std::string> All;
  for (const std::vector<std::string> &Flag : Command.Optional)
    append_range(All, Flag);
  Expected<std::vector<Pass>> Passes = runDriver(Command, All);
  if (Passes) {
    Kept = std::move(All);
    return Passes;
  }
  consumeError(Passes.takeError());

  // Clang refuses CUDA where its runtime is not installed, and it refuses a
  // vendor's values for flags such as -march.
  if (!KeepIfAccepted({}))
    Kept.push_back("-nogpuinc");
  if (!KeepIfAccepted(All))
    for (const std::vector<std::string> &Flag : Command.Optional)
      KeepIfAccepted(Flag);
  return runDriver(Command, Kept);
}

Expected<std::vector<Pass>> planPasses(const StockCommand &Command,
                                       const FileView &View) {
  std::vector<std::string> Kept;
  Expected<std::vector<Pass>> Passes = runDriverLeniently(Command, Kept);
  if (Passes)
    for (Pass &P : *Passes) {
      P.View = &View;
      P.PeerMacros = Command.PeerMacros;
      P.MayBeForHost = Command.MayBeForHost;
    }
  return Passes;
}

Expected<std::vector<std::string>> commandLineOf(const StockCommand &Command) {
  std::vector<std::string> Kept, Words = {ClangDriver::Executable};
  if (Error E = runDriverLeniently(Command, Kept).takeError())
    return E;
  append_range(Words, flagsOf(Command, Kept));
  return Words;
}

std::string Pass::key() const {
  return encode(std::tuple(Invocation->getCC1CommandLine(), Directory,
                           DevicePassesRun, Targets,
                           find(toolchains(), Vendor) - toolchains().begin(),
                           ShowsTargets, PeerMacros, MayBeForHost));
}

Pass Pass::peer() const {
  auto Changed = std::make_shared<clang::CompilerInvocation>(*Invocation);
  for (StringRef Flag : PeerMacros)
    Changed->getPreprocessorOpts().Macros.emplace_back(Flag.drop_front(2),
                                                       Flag.starts_with("-U"));
  Pass Other = *this;
  Other.Invocation = std::move(Changed);
  Other.PeerMacros.clear();
  return Other;
}

} // namespace tilelint
