// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/parse/Sources.h"
#include "command/Subcommand.h"
#include "report/Catalog.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>

using namespace llvm;
using namespace clang::tooling;

namespace tilelint {

std::string absolutePath(StringRef Path, StringRef Directory) {
  SmallString<256> Result;
  if (!sys::path::is_absolute(Path))
    Result = Directory;
  sys::path::append(Result, Path);
  // This fails only if the working directory is gone; so does the later read.
  std::ignore = sys::fs::make_absolute(Result);
  sys::path::remove_dots(Result);
  // Only the file system knows where ".." leads from a symbolic link.
  if (size_t Up = Result.rfind("/../"); Up != StringRef::npos)
    if (SmallString<256> Real;
        !sys::fs::real_path(Result.substr(0, Up + 3), Real))
      return (Real.str().rtrim('/') + Result.substr(Up + 3)).str();
  return std::string(Result);
}

std::string canonicalPath(StringRef Path, StringRef Directory) {
  std::string Absolute = absolutePath(Path, Directory);
  SmallString<256> Real;
  return sys::fs::real_path(Absolute, Real) ? Absolute : std::string(Real);
}

static bool isInside(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) && Path.starts_with("/");
}

std::string displayPath(StringRef Path) {
  static const std::string Here = canonicalPath(".");
  return (Here != "/" && isInside(Path, Here) ? Path.drop_front(Here.size() + 1)
                                              : Path)
      .str();
}

static bool isSourceName(StringRef Path) {
  return is_contained(
      {".cpp", ".cc", ".cxx", ".c++", ".C", ".hip", ".cu", ".cce", ".asc"},
      sys::path::extension(Path));
}

static Expected<std::vector<std::string>> sourcesUnder(StringRef Directory) {
  std::vector<std::string> Found;
  std::error_code Failure;
  for (sys::fs::recursive_directory_iterator
           It(Directory, Failure, /*follow_symlinks=*/false),
       End;
       It != End && !Failure; It.increment(Failure)) {
    StringRef Name = sys::path::filename(It->path());
    if (Name.starts_with(".") || Name == "CMakeFiles")
      It.no_push();
    else if (isSourceName(Name) && !sys::fs::is_directory(It->path()))
      Found.push_back(It->path());
  }
  if (Failure)
    return createFileError(Directory, Failure);
  return Found;
}

namespace {

/// A compile_commands.json, or one set of flags for every file.
class Database {
public:
  static Database fixed(ArrayRef<std::string> Flags, StringRef Directory) {
    Database Result;
    Result.Fixed.Directory = Directory;
    Result.Fixed.CommandLine = {"clang++"};
    append_range(Result.Fixed.CommandLine, Flags);
    return Result;
  }

  static Expected<Database> load(StringRef Path) {
    auto Buffer = MemoryBuffer::getFile(Path);
    if (!Buffer)
      return createFileError(displayPath(Path), Buffer.getError());
    StringRef Text = (*Buffer)->getBuffer();
    StringRef Directory = sys::path::parent_path(Path);
    std::string Why;
    if (sys::path::filename(Path) == "compile_flags.txt") {
      Text.consume_front("\uFEFF");
      std::vector<std::string> Flags;
      for (StringRef Line : split(Text, '\n'))
        if (!Line.trim().empty())
          Flags.push_back(Line.trim().str());
      return fixed(Flags, Directory);
    }
    auto JSON = JSONCompilationDatabase::loadFromBuffer(
        (*Buffer)->getBuffer(), Why, JSONCommandLineSyntax::Gnu);
    if (!JSON)
      return createStringError(displayPath(Path) +
                               " is not a compilation database: " + Why);
    Database Result;
    Result.Name = displayPath(Path);
    for (CompileCommand &C : JSON->getAllCompileCommands()) {
      C.Directory = absolutePath(C.Directory, Directory);
      C.Filename = absolutePath(C.Filename, C.Directory);
      if (!C.CommandLine.empty())
        Result.Commands.emplace(canonicalPath(C.Filename), std::move(C));
    }
    Result.Guesser = inferMissingCompileCommands(std::move(JSON));
    Result.Text = std::move(*Buffer);
    return Result;
  }

  Error addFile(StringRef Path, std::vector<Source> &Out) const {
    if (!Guesser)
      return add(Fixed, absolutePath(Path), Out);
    auto Own = make_range(Commands.equal_range(canonicalPath(Path)));
    for (const auto &[Canonical, Command] : Own)
      if (Error E = add(Command, Command.Filename, Out))
        return E;
    if (!Own.empty())
      return Error::success();

    // Clang's guess for a header loses "-x hip", so use only its choice of the
    // most similar file.
    for (const auto &Guess : Guesser->getCompileCommands(absolutePath(Path))) {
      StringRef Model = Guess.Heuristic;
      Model.consume_front("inferred from ");
      auto It = Commands.find(canonicalPath(Model, Guess.Directory));
      if (It != Commands.end())
        return add(It->second, absolutePath(Path), Out);
    }
    return createStringError(Name + " has no command for " + Path);
  }

  /// An empty \p Directory selects the whole database.
  Error addDirectory(StringRef Directory, std::vector<Source> &Out) const {
    size_t Before = Out.size();
    if (Guesser) {
      std::string Root = Directory.empty() ? "/" : canonicalPath(Directory);
      for (const auto &[Canonical, Command] : Commands)
        if (isInside(Canonical, Root) && isSourceName(Command.Filename))
          if (Error E = add(Command, Command.Filename, Out))
            return E;
    } else if (Directory.empty()) {
      return createStringError("name the files or directories to check, or "
                               "the build directory with -p");
    } else {
      Expected<std::vector<std::string>> Files = sourcesUnder(Directory);
      if (!Files)
        return Files.takeError();
      for (const std::string &File : *Files)
        if (Error E = addFile(File, Out))
          return E;
    }
    if (Out.size() > Before)
      return Error::success();
    return createStringError((Guesser ? Name + " has" : "there is") +
                             " no C++ source" +
                             (Directory.empty() ? "" : " under ") + Directory);
  }

private:
  static Error add(const CompileCommand &Command, std::string Path,
                   std::vector<Source> &Out) {
    SmallVector<const char *> Words;
    for (const std::string &Arg : Command.CommandLine)
      Words.push_back(Arg.c_str());
    BumpPtrAllocator Storage;
    if (Error E = cl::ExpansionContext(Storage, cl::TokenizeGNUCommandLine)
                      .setCurrentDir(Command.Directory)
                      .expandResponseFiles(Words))
      return E;
    std::vector<std::string> Args(Words.begin(), Words.end());
    for (StringRef Arg : Args)
      if (Arg.consume_front("@"))
        return createStringError("cannot read the response file '" + Arg +
                                 "' of " + displayPath(Path));
    // A bad option is reported when the file is checked.
    std::vector<std::string> Targets;
    if (auto Flags = expectedToOptional(optionsFromFlags()))
      if (auto Opts = expectedToOptional(Flags->forFile(Path)))
        for (const Library *Lib : libraries())
          append_range(Targets, Opts->targets(*Lib));
    using Origin = BuildCommand::Origin;
    Origin From = !Command.Filename.empty() ? Origin::Database
                  : Args.size() > 1         ? Origin::Flags
                                            : Origin::Nothing;
    for (StockCommand &Stock : toStockCommands(
             {Args, Command.Directory,
              Command.Filename.empty() ? StringRef(Path) : Command.Filename,
              From, Targets}))
      Out.push_back({Path, std::move(Stock)});
    return Error::success();
  }

  CompileCommand Fixed;
  std::string Name;
  std::multimap<std::string, CompileCommand> Commands;
  /// \c Guesser refers to \c Text.
  std::unique_ptr<MemoryBuffer> Text;
  std::unique_ptr<CompilationDatabase> Guesser;
};

} // namespace

static std::string databaseIn(StringRef Directory) {
  for (StringRef Name : {"compile_commands.json", "build/compile_commands.json",
                         "compile_flags.txt"})
    if (std::string Path = absolutePath(Name, Directory); sys::fs::exists(Path))
      return Path;
  return "";
}

/// The database for \p Path, or an empty string to use no database.
static Expected<std::string> locateDatabase(StringRef Path) {
  if (compilerFlags()) {
    if (!buildPath().empty())
      return createStringError("give either -p or flags after '--', not both");
    return "";
  }
  if (buildPath().empty()) {
    std::string Start = canonicalPath(Path);
    for (StringRef Up = Start; !Up.empty(); Up = sys::path::parent_path(Up))
      if (std::string Found = databaseIn(Up); !Found.empty())
        return Found;
    return "";
  }
  if (!sys::fs::is_directory(buildPath()))
    return absolutePath(buildPath());
  if (std::string Found = databaseIn(buildPath()); !Found.empty())
    return Found;
  return createStringError("there is no compile_commands.json in " +
                           buildPath() +
                           "; CMake writes one with "
                           "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
}

Expected<std::vector<Source>> findSources(ArrayRef<std::string> Paths) {
  std::map<std::string, Database> Databases;
  Databases.emplace(
      "", Database::fixed(compilerFlags().value_or(ArrayRef<std::string>()),
                          canonicalPath(".")));
  const std::string Everything;
  std::vector<Source> Sources;
  for (const std::string &Path : Paths.empty() ? ArrayRef(Everything) : Paths) {
    if (!Paths.empty() && !sys::fs::exists(Path))
      return createStringError(Path + ": no such file or directory");
    Expected<std::string> Where = locateDatabase(Path);
    if (!Where)
      return Where.takeError();
    if (!Databases.count(*Where)) {
      Expected<Database> Loaded = Database::load(*Where);
      if (!Loaded)
        return Loaded.takeError();
      Databases.emplace(*Where, std::move(*Loaded));
    }
    const Database &DB = Databases.at(*Where);
    if (Error E = Path.empty() || sys::fs::is_directory(Path)
                      ? DB.addDirectory(Path, Sources)
                      : DB.addFile(Path, Sources))
      return E;
  }

  auto Key = [](const Source &S) {
    return std::tuple_cat(std::tie(S.Path), S.Command.key());
  };
  sort(Sources, [&](auto &A, auto &B) { return Key(A) < Key(B); });
  Sources.erase(
      unique(Sources, [&](auto &A, auto &B) { return Key(A) == Key(B); }),
      Sources.end());
  return Sources;
}

} // namespace tilelint
