// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Reads.h"
#include "core/ConfigFile.h"
#include "driver/files/Progress.h"
#include "driver/parse/Pass.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/thread.h"
#include <mutex>

using namespace clang;
namespace scan = dependency_directives_scan;

namespace tilelint {
namespace {

struct Directives {
  SmallVector<scan::Token, 0> Tokens;
  SmallVector<scan::Directive, 0> All;
  /// If not, the preprocessor reads the whole text.
  bool IsScanned = false;

  void read(StringRef Text) {
    IsScanned = !scanSourceForDependencyDirectives(Text, Tokens, All);
  }
};

/// What one thread knows from its earlier scans.
struct RememberedReads {
  FileSystemRef Files;
  std::map<llvm::sys::fs::UniqueID, Directives> OfFiles = {};
  llvm::StringMap<std::string> CanonicalPaths = {};
};

class DirectivesOfFiles
#if CLANG_VERSION_MAJOR >= 21
    : public DependencyDirectivesGetter
#endif
{
public:
  DirectivesOfFiles(RememberedReads &Known, FileManager &Files)
      : Known(Known), Files(Files) {}

#if CLANG_VERSION_MAJOR >= 21
  std::unique_ptr<DependencyDirectivesGetter>
  cloneFor(FileManager &Other) override {
    return std::make_unique<DirectivesOfFiles>(Known, Other);
  }
  std::optional<ArrayRef<scan::Directive>>
  operator()(FileEntryRef File) override {
    return of(File);
  }
#endif

  std::optional<ArrayRef<scan::Directive>> of(FileEntryRef File) {
    auto [Entry, IsNew] = Known.OfFiles.try_emplace(File.getUniqueID());
    if (IsNew)
      if (auto Buffer = Files.getBufferForFile(File))
        Entry->second.read((*Buffer)->getBuffer());
    if (!Entry->second.IsScanned)
      return std::nullopt;
    return ArrayRef(Entry->second.All);
  }

private:
  RememberedReads &Known;
  FileManager &Files;
};

class MissingHeaderWatch : public PPCallbacks {
public:
  explicit MissingHeaderWatch(std::string &First) : First(First) {}

  void InclusionDirective(SourceLocation, const Token &, StringRef Header, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!File && First.empty())
      First = Header;
  }

private:
  std::string &First;
};

class ScanAction : public PreprocessOnlyAction {
public:
  ScanAction(RememberedReads &Known, Reads &Found, bool &HasRun)
      : Known(Known), Found(Found), HasRun(HasRun) {}

private:
  void ExecuteAction() override {
    CompilerInstance &CI = getCompilerInstance();
    if (!canReadMainFile(CI.getSourceManager()))
      return;
    Preprocessor &PP = CI.getPreprocessor();
    DirectivesOfFiles &Getter = Source.emplace(Known, CI.getFileManager());
#if CLANG_VERSION_MAJOR >= 21
    PP.setDependencyDirectivesGetter(Getter);
#else
    CI.getPreprocessorOpts().DependencyDirectivesForFile =
        [&Getter](FileEntryRef File) { return Getter.of(File); };
#endif
    PP.SetSuppressIncludeNotFoundError(true);
    PP.addPPCallbacks(std::make_unique<MissingHeaderWatch>(Found.FirstMissing));
    PreprocessOnlyAction::ExecuteAction();
    HasRun = !CI.getDiagnostics().hasFatalErrorOccurred();
    forEachFileRead(
        CI.getSourceManager(), [&](FileEntryRef File, bool IsSystem) {
          if (File == CI.getSourceManager().getFileEntryRefForID(
                          CI.getSourceManager().getMainFileID()))
            return;
          SmallString<256> Path(File.getName());
          CI.getFileManager().makeAbsolutePath(Path);
          std::string &Canonical = Known.CanonicalPaths[Path];
          if (Canonical.empty())
            Canonical = canonicalPath(Path);
          Found.Headers.try_emplace(Canonical, true).first->second &= IsSystem;
        });
  }

  RememberedReads &Known;
  Reads &Found;
  bool &HasRun;
  std::optional<DirectivesOfFiles> Source;
};

struct Group {
  std::vector<const Source *> Members;
  const std::vector<Pass> *Passes = nullptr;
};

} // namespace

void Reads::addUserHeadersTo(llvm::StringSet<> &Paths) const {
  for (const auto &Header : Headers)
    if (!Header.second)
      Paths.insert(Header.first());
}

static Reads readsOf(const Group &Alike, const FileView &View,
                     RememberedReads &Known) {
  Reads Found;
  const std::string &Path = Alike.Members.front()->Path;
  auto Note = [&](StringRef Asked) {
    if (Asked != Path)
      Found.Consulted.insert(Asked);
  };
  llvm::consumeError(
      readNearestConfig(Path, *recording(Known.Files, Note)).takeError());
  Found.IsOpen = Alike.Passes->empty() || View.Texts.count(Path);
  for (const Pass &P : *Alike.Passes) {
    IgnoringDiagConsumer Quiet;
    bool HasRun = false;
    P.run(P.invocationFor(Path), recording(Known.Files, Note), Quiet,
          [&] { return std::make_unique<ScanAction>(Known, Found, HasRun); });
    Found.IsOpen |= !HasRun;
  }
  return Found;
}

/// Equal for two files of a folder only if they read the same.
static std::string directivesOf(const Source &File, const FileView &View) {
  std::string Text = View.textOf(File.Path), Printed;
  Directives Own;
  Own.read(Text);
  if (!Own.IsScanned || Text.empty() || View.Texts.count(File.Path))
    return File.Path;
  llvm::raw_string_ostream OS(Printed);
  printDependencyDirectivesAsSource(Text, Own.All, OS);
  return Printed;
}

void scanReads(
    ArrayRef<const Source *> Sources, const FileView &View, unsigned Jobs,
    llvm::function_ref<void(ArrayRef<const Source *>, const Reads &)> Take) {
  using CommandKey = decltype(Source().Command.key());
  std::map<CommandKey, std::vector<Pass>> Plans;
  std::map<std::tuple<const void *, StringRef, std::string>, Group> ByText;
  for (const Source *File : Sources) {
    auto [Plan, IsNew] = Plans.try_emplace(File->Command.key());
    if (IsNew)
      llvm::consumeError(
          planPasses(File->Command, View).moveInto(Plan->second));
    Group &Alike =
        ByText[{&Plan->second, llvm::sys::path::parent_path(File->Path),
                directivesOf(*File, View)}];
    Alike.Members.push_back(File);
    Alike.Passes = &Plan->second;
  }

  Progress Bar("following includes", Sources.size());
  std::mutex Lock;
  auto Next = ByText.begin();
  auto Work = [&] {
    RememberedReads Known{remembering(View.Open())};
    for (std::unique_lock Guard(Lock); Next != ByText.end();) {
      const Group &Alike = (Next++)->second;
      Bar.draw();
      Bar.advance(Alike.Members.size());
      Guard.unlock();
      Reads Found = readsOf(Alike, View, Known);
      Guard.lock();
      Take(Alike.Members, Found);
    }
  };
  // None may outlive this call, since the process forks.
  std::vector<llvm::thread> Helpers;
  while (Helpers.size() + 1 < std::min<size_t>(Jobs, ByText.size()))
    Helpers.emplace_back(Work);
  Work();
  for (llvm::thread &Each : Helpers)
    Each.join();
}

} // namespace tilelint
