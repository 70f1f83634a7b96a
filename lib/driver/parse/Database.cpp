// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Database.h"
#include "core/ast/Visibility.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/Toolchain.h"
#include "clang/Driver/Types.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;
using namespace clang::tooling;
namespace types = clang::driver::types;

namespace tilelint {

static types::ID languageOf(StringRef Path) {
  return types::lookupTypeForExtension(sys::path::extension(Path).substr(1));
}

bool isSourceName(StringRef Path) {
  return is_contained({types::TY_CXX, types::TY_CXXModule, types::TY_HIP,
                       types::TY_CUDA},
                      languageOf(Path)) ||
         is_contained({".cce", ".asc"}, sys::path::extension(Path));
}

/// The command decides, as a build may give a source any suffix.
static bool compilesCXX(const CompileCommand &Command) {
  StringRef Language;
  bool HasCXXDriver = false;
  StringRef Previous;
  for (StringRef Word : Command.CommandLine) {
    bool IsValue = std::exchange(Previous, Word) == "-x";
    if (IsValue || Word.consume_front("-x")) {
      if (!Word.empty() && Word != "none")
        Language = Word;
    } else if (!Word.starts_with("-")) {
      StringRef Program = sys::path::filename(Word);
      HasCXXDriver |= Program.contains("++") || Program.starts_with("hipcc") ||
                      Program == "bisheng";
    }
  }
  if (Language.starts_with("c++") ||
      is_contained({"hip", "rocm", "cuda", "cce", "asc"}, Language))
    return true;
  types::ID BySuffix = languageOf(Command.Filename);
  return isSourceName(Command.Filename) ||
         (HasCXXDriver && Language.empty() &&
          (BySuffix == types::TY_INVALID || BySuffix == types::TY_C ||
           isHeaderName(Command.Filename)));
}

/// Clang's reader keeps the entries before the place where a database is cut
/// off, and those of the first of several lists, and drops the rest unasked.
static std::string findDamage(StringRef Text) {
  std::string Damage;
  SourceMgr Sources;
  Sources.setDiagHandler(
      [](const SMDiagnostic &D, void *Out) {
        if (auto &First = *static_cast<std::string *>(Out); First.empty())
          First = ("it is cut off or damaged at line " + Twine(D.getLineNo()) +
                   ": " + D.getMessage())
                      .str();
      },
      &Damage);
  yaml::Stream Stream(Text, Sources);
  auto Document = Stream.begin();
  if (Document != Stream.end())
    ++Document;
  if (Damage.empty() && Document != Stream.end())
    return "more text follows its list; to join several lists, use "
           "'jq -s add'";
  return Damage;
}

/// `ninja -t compdb` lists every step of a build: phony targets, CMake's own
/// commands, and the scans for modules.
static bool isCompile(const CompileCommand &Step) {
  return !Step.CommandLine.empty() &&
         !StringRef(Step.Output).ends_with(".ddi") &&
         (is_contained(Step.CommandLine, "-c") ||
          !is_contained(Step.CommandLine, "&&"));
}

namespace {

/// All that Clang needs in order to choose the most similar file.
struct CommandList : CompilationDatabase {
  std::vector<CompileCommand>
  getCompileCommands(StringRef Path) const override {
    auto Found = ByPath.find(Path);
    return Found == ByPath.end() ? std::vector<CompileCommand>()
                                 : std::vector{*Found->second};
  }
  std::vector<std::string> getAllFiles() const override {
    return {ByPath.keys().begin(), ByPath.keys().end()};
  }

  StringMap<const CompileCommand *> ByPath;
};

} // namespace

Database Database::fixed(ArrayRef<std::string> Flags, StringRef Directory) {
  Database Result;
  Result.Fixed.Directory = Directory;
  Result.Fixed.CommandLine = {"clang++"};
  append_range(Result.Fixed.CommandLine, Flags);
  return Result;
}

Expected<Database> Database::load(StringRef Path, vfs::FileSystem &Files) {
  auto Buffer = Files.getBufferForFile(Path);
  if (!Buffer)
    return createFileError(displayPath(Path), Buffer.getError());
  StringRef Text = (*Buffer)->getBuffer();
  StringRef Directory = sys::path::parent_path(Path);
  if (sys::path::filename(Path) == "compile_flags.txt") {
    Text.consume_front("\uFEFF");
    std::vector<std::string> Flags;
    for (StringRef Line : split(Text, '\n'))
      if (!Line.trim().empty())
        Flags.push_back(Line.trim().str());
    return fixed(Flags, Directory);
  }
  std::string Why = findDamage(Text);
  std::unique_ptr<JSONCompilationDatabase> JSON;
  if (Why.empty())
    JSON = JSONCompilationDatabase::loadFromBuffer(Text, Why,
                                                   JSONCommandLineSyntax::Gnu);
  if (!JSON)
    return createStringError(displayPath(Path) +
                             " is not a compilation database: " + Why);
  Database Result;
  Result.Name = displayPath(Path);
  auto Models = std::make_unique<CommandList>();
  for (CompileCommand &C : JSON->getAllCompileCommands()) {
    if (!isCompile(C))
      continue;
    C.Directory = absolutePath(C.Directory, Directory);
    C.Filename = absolutePath(C.Filename, C.Directory);
    const Command &Kept =
        Result.Commands.emplace(canonicalPath(C.Filename), C)->second;
    Models->ByPath.try_emplace(Kept.Filename, &Kept);
  }
  Result.Guesser = inferMissingCompileCommands(std::move(Models));
  return Result;
}

bool Database::isOwn(StringRef Path) {
  constexpr size_t FirstCommand = 4096;
  // The shell has made the file, for a redirection.
  return sys::fs::equivalent(Path, "/dev/stdout") ||
         mentions(Path, OwnDatabaseFlag, FirstCommand);
}

std::string Database::findIn(StringRef Directory, vfs::FileSystem &Files,
                             bool TakesOwn) {
  for (StringRef Name : {"compile_commands.json", "build/compile_commands.json",
                         "compile_flags.txt"})
    if (std::string Path = absolutePath(Name, Directory);
        Files.exists(Path) && (TakesOwn || !isOwn(Path)))
      return Path;
  return "";
}

bool Database::lists(StringRef Path) const {
  return Commands.count(canonicalPath(Path)) != 0;
}

std::vector<const CompileCommand *>
Database::commandsFor(StringRef Path) const {
  if (!listsFiles())
    return {&Fixed};
  std::vector<const Command *> Own;
  for (const auto &Entry :
       make_range(Commands.equal_range(canonicalPath(Path))))
    Own.push_back(&Entry.second);
  if (!Own.empty())
    return Own;

  // Clang's guess for a header loses "-x hip", so use only its choice of the
  // most similar file.
  for (const auto &Guess : Guesser->getCompileCommands(absolutePath(Path))) {
    StringRef Model = Guess.Heuristic;
    Model.consume_front("inferred from ");
    auto It = Commands.find(canonicalPath(Model, Guess.Directory));
    if (It != Commands.end())
      return {&It->second};
  }
  return {};
}

std::vector<const CompileCommand *>
Database::commandsUnder(StringRef Directory) const {
  std::string Root = canonicalPath(Directory);
  std::vector<const Command *> Found;
  for (const auto &[Canonical, Entry] : Commands)
    if (isInside(Canonical, Root) && compilesCXX(Entry))
      Found.push_back(&Entry);
  return Found;
}

} // namespace tilelint
