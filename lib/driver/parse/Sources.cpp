// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Sources.h"
#include "core/Catalog.h"
#include "core/ast/Visibility.h"
#include "driver/files/Progress.h"
#include "driver/toolchains/Toolchain.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static void sortUniquely(std::vector<Source> &Sources) {
  sort(Sources, [](auto &A, auto &B) {
    return std::pair(A.key(), A.IsLoose) < std::pair(B.key(), B.IsLoose);
  });
  Sources.erase(
      unique(Sources, [](auto &A, auto &B) { return A.key() == B.key(); }),
      Sources.end());
}

FileSystemRef SourceSet::openFiles() const {
  return recording(View.Open(),
                   [this](StringRef Path) { Consulted.insert(Path); });
}

Error SourceSet::addCommand(const Database::Command &Command,
                            const std::string &Path,
                            std::vector<Source> &Out) const {
  SmallVector<const char *> Expanded;
  for (const std::string &Word : Command.CommandLine)
    Expanded.push_back(Word.c_str());
  // Whatever follows "--" is an input.
  Expanded.erase(find(Expanded, StringRef("--")), Expanded.end());
  removeFlags(Expanded, Flags.RemovedArguments);
  for (const std::string &Word : Flags.ExtraArguments)
    Expanded.push_back(Word.c_str());
  BumpPtrAllocator Storage;
  FileSystemRef Files = openFiles();
  if (Error E = cl::ExpansionContext(Storage, cl::TokenizeGNUCommandLine)
                    .setVFS(Files.get())
                    .setCurrentDir(Command.Directory)
                    .expandResponseFiles(Expanded))
    return E;
  std::vector<std::string> Words(Expanded.begin(), Expanded.end());
  // CMake writes a map of modules only during the build.
  erase_if(Words, [](StringRef Word) {
    return Word.starts_with("@") && Word.ends_with(".modmap");
  });
  for (StringRef Word : Words)
    if (Word.consume_front("@"))
      return createStringError("cannot read the response file '" + Word +
                               "' of " + displayPath(Path));
  if (Words.empty())
    return createStringError("there is no compiler in the command of " +
                             displayPath(Path));

  // A bad .tilelint is reported when the file is checked.
  std::vector<std::string> Targets;
  if (auto Configured =
          expectedToOptional(Flags.Given.forFile(Path, View.Open().get())))
    for (const Library *Lib : libraries())
      append_range(Targets, Configured->targets(*Lib));
  using Origin = BuildCommand::Origin;
  bool IsListed = !Command.Filename.empty();
  Origin From = IsListed                         ? Origin::Database
                : Command.CommandLine.size() > 1 ? Origin::Flags
                                                 : Origin::Nothing;
  for (StockCommand &Stock :
       toStockCommands({Words, Command.Directory,
                        IsListed ? Command.Filename : Path, From, Targets}))
    Out.push_back({Path, std::move(Stock)});
  return Error::success();
}

Error SourceSet::addFile(const Database &Commands, StringRef Path,
                         std::vector<Source> &Out) const {
  std::vector<const Database::Command *> Found = Commands.commandsFor(Path);
  if (Found.empty())
    return createStringError(Commands.name() + " has no command for " + Path);
  bool IsListed = Commands.lists(Path);
  for (const Database::Command *Command : Found)
    if (Error E = addCommand(
            *Command, IsListed ? Command->Filename : absolutePath(Path), Out))
      return E;
  return Error::success();
}

Error SourceSet::addMember(const Database &Commands, StringRef Path) {
  if (Commands.lists(Path) || (isSourceName(Path) && !Commands.listsFiles()))
    return addFile(Commands, Path, Sources);
  if (errorToBool(addFile(Commands, Path, Loose)))
    LeftOut.emplace_back(canonicalPath(Path),
                         "the compilation database has no flags to lend");
  return Error::success();
}

/// An empty \p Directory selects the whole database.
Error SourceSet::addDirectory(const Database &Commands, StringRef Directory) {
  if (Directory.empty() && !Commands.listsFiles())
    return createStringError("name the files or directories to check, or "
                             "the build directory with -p");
  size_t Before = Sources.size() + Loose.size() + LeftOut.size();
  Progress Bar("finding commands", /*Total=*/0);
  for (const Database::Command *Command :
       Commands.commandsUnder(Directory.empty() ? "/" : Directory)) {
    Bar.draw();
    Bar.advance();
    if (Error E = addCommand(*Command, Command->Filename, Sources))
      return E;
  }

  Expected<FolderContents> Found =
      Directory.empty() ? FolderContents() : readFolder(Directory);
  if (!Found)
    return Found.takeError();
  append_range(LeftOut, Found->LeftOut);
  for (const std::string &File : Found->Files) {
    if (Commands.lists(File))
      continue;
    Bar.draw();
    Bar.advance();
    if (Error E = addMember(Commands, File))
      return E;
  }
  if (Sources.size() + Loose.size() + LeftOut.size() == Before)
    LeftOut.emplace_back(canonicalPath(Directory),
                         "the directory has no C++ source");
  WhyEmpty =
      ((Commands.listsFiles() ? Commands.name() + " has" : "there is") +
       " no C++ source" + (Directory.empty() ? "" : " under ") + Directory)
          .str();
  return Error::success();
}

/// The path of the database for \p Path, or an empty string to use none.
static Expected<std::string> locateDatabase(StringRef Path,
                                            const BuildFlags &Flags,
                                            vfs::FileSystem &Files) {
  StringRef Build = Flags.BuildPath;
  if (Flags.Compiler) {
    if (!Build.empty())
      return createStringError("give either -p or flags after '--', not both; "
                               "--extra-arg adds a flag to a database");
    return "";
  }
  if (Build.empty()) {
    std::string Start = canonicalPath(Path);
    for (StringRef Up = Start; !Up.empty(); Up = sys::path::parent_path(Up))
      if (std::string Found = Database::findIn(Up, Files, /*TakesOwn=*/false);
          !Found.empty())
        return Found;
    return "";
  }
  if (!sys::fs::is_directory(Build))
    return absolutePath(Build);
  if (std::string Found = Database::findIn(Build, Files, /*TakesOwn=*/true);
      !Found.empty())
    return Found;
  return createStringError("there is no compile_commands.json in " + Build +
                           "; CMake writes one with "
                           "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
}

Expected<const Database &> SourceSet::databaseFor(StringRef Path) {
  FileSystemRef Files = openFiles();
  Expected<std::string> Where = locateDatabase(Path, Flags, *Files);
  if (!Where)
    return Where.takeError();
  if (auto Known = Databases.find(*Where); Known != Databases.end())
    return Known->second;
  Expected<Database> Loaded =
      Where->empty()
          ? Database::fixed(Flags.Compiler.value_or(Flags.FallbackArguments),
                            canonicalPath(".", Flags.Directory))
          // It may be a pipe, which the recorder would refuse.
          : Database::load(*Where, *View.Open());
  if (!Where->empty())
    Consulted.insert(*Where);
  if (!Loaded)
    return Loaded.takeError();
  return Databases.emplace(*Where, std::move(*Loaded)).first->second;
}

/// Why \p Path is not for a compiler, or an empty string. A source may have any
/// suffix but another language's.
static std::string whyNoSource(StringRef Path) {
  std::string Suffix = sys::path::extension(Path).lower();
  if (Suffix == ".py")
    return "it is Python, not C++; check the files that it generates, or have "
           "it send its candidates to 'tilelint validate'";
  if (sys::path::filename(Path) == "compile_commands.json")
    return "it is a compilation database, not C++; name it with -p";
  if (Suffix == ".jsonl")
    return "it is not C++; 'tilelint validate' reads rows of JSON";
  if (is_contained({".a", ".cmake", ".co", ".csv", ".hsaco", ".ipynb", ".json",
                    ".md", ".o", ".pyc", ".rst", ".sh", ".so", ".toml", ".yaml",
                    ".yml"},
                   StringRef(Suffix)) ||
      is_contained({"CMakeLists.txt", "Makefile", ".tilelint"},
                   sys::path::filename(Path)))
    return "it is not C++; name sources, headers or folders";
  return "";
}

Error SourceSet::addPath(const std::string &Path) {
  Expected<const Database &> Commands = databaseFor(Path);
  if (!Commands)
    return Commands.takeError();
  if (Path.empty() || sys::fs::is_directory(Path))
    return addDirectory(*Commands, Path);
  if (std::string Why = whyNoSource(Path); !Why.empty()) {
    WhyEmpty = Path + ": " + Why;
    Refused[absolutePath(Path)] = std::move(Why);
    return Error::success();
  }
  if (!sys::fs::is_regular_file(Path) &&
      !View.Texts.count(absolutePath(Path))) {
    auto Buffer = MemoryBuffer::getFileAsStream(Path);
    if (!Buffer)
      return createFileError(Path, Buffer.getError());
    View.Texts[absolutePath(Path)] = (*Buffer)->getBuffer();
  }
  return addFile(*Commands, Path, Sources);
}

/// A source among the compiler's flags would be dropped with the outputs.
Error SourceSet::findMisplacedSource() const {
  StringRef Previous;
  for (StringRef Word :
       Flags.Compiler ? ArrayRef(*Flags.Compiler) : ArrayRef<std::string>())
    if (!std::exchange(Previous, Word).starts_with("-include") &&
        isSourceName(Word) && sys::fs::exists(Word) &&
        none_of(Sources, [&](const Source &Named) {
          return sys::fs::equivalent(Named.Path, Word);
        }))
      return createStringError(Word + " is among the compiler's flags; name "
                                      "the files to check before '--'");
  return Error::success();
}

void SourceSet::sortFiles() {
  sortUniquely(Sources);
  sortUniquely(Loose);
  for (Source &File : Loose)
    File.IsLoose = true;
}

Expected<SourceSet> SourceSet::open(ArrayRef<std::string> Paths,
                                    BuildFlags Flags) {
  SourceSet Result;
  Result.Flags = std::move(Flags);
  const std::string Everything;
  for (std::string Path : Paths.empty() ? ArrayRef(Everything) : Paths) {
    if (Path == "-")
      Path = "/dev/stdin";
    if (!Paths.empty() && !sys::fs::exists(Path))
      return createStringError(Path + ": no such file or directory");
    Result.Named.push_back(Path.empty() ? Path : canonicalPath(Path));
    if (Error E = Result.addPath(Path))
      return E;
  }
  if (Result.Sources.empty() && Result.Loose.empty())
    return createStringError(Result.WhyEmpty);
  if (Error E = Result.findMisplacedSource())
    return E;
  Result.sortFiles();
  return Result;
}

Expected<SourceSet> SourceSet::ofMembers(ArrayRef<std::string> Paths,
                                         BuildFlags Flags) {
  SourceSet Result;
  Result.Flags = std::move(Flags);
  Result.Named = {canonicalPath(".")};
  Result.HasDatabaseByFile = true;
  FolderContents Found;
  for (const std::string &Path : Paths)
    if (sys::fs::exists(Path))
      Found.addFile(Path);
  Result.LeftOut = std::move(Found.LeftOut);
  for (const std::string &File : Found.Files) {
    Expected<const Database &> Commands = Result.databaseFor(File);
    if (!Commands)
      return Commands.takeError();
    if (Error E = Result.addMember(*Commands, File))
      return E;
  }
  Result.sortFiles();
  return Result;
}

const std::string *SourceSet::namedAround(StringRef Path) const {
  std::string Canonical = canonicalPath(Path);
  auto Found = find_if(Named, [&](const std::string &Given) {
    return Given.empty() ? isInDatabase(Path)
                         : Canonical == Given || isInside(Canonical, Given) ||
                               isInside(Path, Given);
  });
  return Found == Named.end() ? nullptr : &*Found;
}

SourceSet SourceSet::seenThrough(FileView Other,
                                 ArrayRef<std::string> Paths) const {
  SourceSet Result;
  Result.Flags = Flags;
  Result.View = std::move(Other);
  FileSystemRef Files = Result.View.Open();
  for (const std::string &Path : Paths) {
    const std::string *Given = namedAround(Path);
    if (!Files->exists(Path))
      continue;
    if (Expected<const Database &> Commands =
            Result.databaseFor(Given && !HasDatabaseByFile ? *Given : Path))
      consumeError(Given && *Given == canonicalPath(Path)
                       ? Result.addFile(*Commands, Path, Result.Sources)
                       : Result.addMember(*Commands, Path));
    else
      consumeError(Commands.takeError());
  }
  Result.sortFiles();
  return Result;
}

std::vector<std::string> SourceSet::databasePaths() const {
  std::vector<std::string> Paths;
  copy_if(make_first_range(Databases), std::back_inserter(Paths),
          [](StringRef Path) { return !Path.empty(); });
  return Paths;
}

bool SourceSet::isInDatabase(StringRef Path) const {
  return any_of(make_second_range(Databases),
                [&](const Database &Commands) { return Commands.lists(Path); });
}

/// The folder whose sources may include \p Header, if flags hold in \p Home.
static std::string projectAround(StringRef Header, StringRef Home) {
  for (const Library *Each : libraries())
    if (std::string Root =
            Each->Landmark.empty() ? "" : findAbove(Header, Each->Landmark);
        !Root.empty() && sys::fs::exists(Root + "/CMakeLists.txt"))
      return Root;
  std::string Checkout = findAbove(Header, ".git");
  if (isInside(Header, Home) && !isInside(Checkout, Home))
    return Home.str();
  return Checkout.empty() ? sys::path::parent_path(Header).str() : Checkout;
}

Expected<std::vector<Source>>
SourceSet::wholeBuild(ArrayRef<std::string> Edited) const {
  std::vector<Source> All = Sources, Guessed;
  for (const Database &Commands : make_second_range(Databases)) {
    for (const Database::Command *Command : Commands.commandsUnder("/"))
      if (Error E = addCommand(*Command, Command->Filename, All))
        return E;
    StringSet<> Projects;
    for (const std::string &Path : Edited)
      if (!Commands.listsFiles() && !isSourceName(Path))
        Projects.insert(
            projectAround(Path, canonicalPath(Commands.directory())));
    for (StringRef Project : Projects.keys()) {
      Expected<FolderContents> Found = readFolder(Project);
      if (!Found)
        return Found.takeError();
      for (const std::string &File : Found->Files)
        if (isSourceName(File))
          if (Error E = addFile(Commands, File, Guessed))
            return E;
    }
  }
  for (Source &File : Guessed)
    File.IsLoose = true;
  append_range(All, Guessed);
  sortUniquely(All);
  return All;
}

} // namespace tilelint
