// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Sources.h"
#include "core/Catalog.h"
#include "core/ast/Visibility.h"
#include "driver/parse/LibraryUse.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static Expected<std::vector<std::string>> filesUnder(StringRef Directory) {
  std::vector<std::string> Found;
  std::error_code Failure;
  for (sys::fs::recursive_directory_iterator
           It(Directory, Failure, /*follow_symlinks=*/false),
       End;
       It != End && !Failure; It.increment(Failure)) {
    StringRef Name = sys::path::filename(It->path());
    if (Name.starts_with(".") || Name == "CMakeFiles")
      It.no_push();
    else if (!sys::fs::is_directory(It->path()))
      Found.push_back(It->path());
  }
  if (Failure)
    return createFileError(Directory, Failure);
  return Found;
}

static void sortUniquely(std::vector<Source> &Sources) {
  sort(Sources, [](auto &A, auto &B) { return A.key() < B.key(); });
  Sources.erase(
      unique(Sources, [](auto &A, auto &B) { return A.key() == B.key(); }),
      Sources.end());
}

Error SourceSet::addCommand(const Database::Command &Command,
                            const std::string &Path,
                            std::vector<Source> &Out) const {
  SmallVector<const char *> Expanded;
  for (const std::string &Word : Command.CommandLine)
    Expanded.push_back(Word.c_str());
  // Whatever follows "--" is an input.
  Expanded.erase(find(Expanded, StringRef("--")), Expanded.end());
  for (const std::string &Word : Flags.ExtraArguments)
    Expanded.push_back(Word.c_str());
  BumpPtrAllocator Storage;
  if (Error E = cl::ExpansionContext(Storage, cl::TokenizeGNUCommandLine)
                    .setCurrentDir(Command.Directory)
                    .expandResponseFiles(Expanded))
    return E;
  std::vector<std::string> Words(Expanded.begin(), Expanded.end());
  for (StringRef Word : Words)
    if (Word.consume_front("@"))
      return createStringError("cannot read the response file '" + Word +
                               "' of " + displayPath(Path));
  if (Words.empty())
    return createStringError("there is no compiler in the command of " +
                             displayPath(Path));

  // A bad .tilelint is reported when the file is checked.
  std::vector<std::string> Targets;
  if (auto Configured = expectedToOptional(Flags.Given.forFile(Path)))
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

/// An empty \p Directory selects the whole database.
Error SourceSet::addDirectory(const Database &Commands, StringRef Directory) {
  if (Directory.empty() && !Commands.listsFiles())
    return createStringError("name the files or directories to check, or "
                             "the build directory with -p");
  size_t Before = Sources.size() + Headers.size() + LeftOut.size();
  for (const Database::Command *Command :
       Commands.commandsUnder(Directory.empty() ? "/" : Directory))
    if (Error E = addCommand(*Command, Command->Filename, Sources))
      return E;

  Expected<std::vector<std::string>> Files =
      Directory.empty() ? std::vector<std::string>() : filesUnder(Directory);
  if (!Files)
    return Files.takeError();
  for (const std::string &File : *Files) {
    bool IsSource = isSourceName(File);
    if (StringRef(File).ends_with(".in") && mayUseLibrary(File, {}))
      LeftOut.emplace_back(canonicalPath(File),
                           "the build generates a source from the file");
    if (Commands.lists(File) || !(IsSource || isHeaderName(File)))
      continue;
    std::vector<Source> Parses;
    Error E = addFile(Commands, File, Parses);
    if (IsSource && !Commands.listsFiles()) {
      if (E)
        return E;
      append_range(Sources, Parses);
      continue;
    }
    // Without flags to borrow, the file's own text decides.
    consumeError(std::move(E));
    if (!mayUseLibrary(File, Parses.empty() ? StockCommand()
                                            : Parses.front().Command))
      continue;
    if (IsSource || Parses.empty())
      LeftOut.emplace_back(canonicalPath(File),
                           "the compilation database lacks the file");
    else
      append_range(Headers, Parses);
  }
  if (Sources.size() + Headers.size() + LeftOut.size() == Before)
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
                                            const BuildFlags &Flags) {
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
      if (std::string Found = Database::findIn(Up); !Found.empty())
        return Found;
    return "";
  }
  if (!sys::fs::is_directory(Build))
    return absolutePath(Build);
  if (std::string Found = Database::findIn(Build); !Found.empty())
    return Found;
  return createStringError("there is no compile_commands.json in " + Build +
                           "; CMake writes one with "
                           "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
}

Expected<const Database &> SourceSet::databaseFor(StringRef Path) {
  Expected<std::string> Where = locateDatabase(Path, Flags);
  if (!Where)
    return Where.takeError();
  if (auto Known = Databases.find(*Where); Known != Databases.end())
    return Known->second;
  Expected<Database> Loaded =
      Where->empty()
          ? Database::fixed(Flags.Compiler.value_or(std::vector<std::string>()),
                            canonicalPath("."))
          : Database::load(*Where);
  if (!Loaded)
    return Loaded.takeError();
  return Databases.emplace(*Where, std::move(*Loaded)).first->second;
}

Error SourceSet::addPath(const std::string &Path) {
  Expected<const Database &> Commands = databaseFor(Path);
  if (!Commands)
    return Commands.takeError();
  if (Path.empty() || sys::fs::is_directory(Path))
    return addDirectory(*Commands, Path);
  if (!sys::fs::is_regular_file(Path) && !Piped.count(absolutePath(Path))) {
    auto Buffer = MemoryBuffer::getFileAsStream(Path);
    if (!Buffer)
      return createFileError(Path, Buffer.getError());
    Piped[absolutePath(Path)] = (*Buffer)->getBuffer();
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
    if (Error E = Result.addPath(Path))
      return E;
  }
  if (Result.Sources.empty() && Result.Headers.empty())
    return createStringError(Result.WhyEmpty);
  if (Error E = Result.findMisplacedSource())
    return E;
  sortUniquely(Result.Sources);
  sortUniquely(Result.Headers);
  for (Source &Header : Result.Headers)
    Header.IsLoose = true;
  return Result;
}

Expected<std::vector<Source>> SourceSet::wholeBuild() const {
  std::vector<Source> All;
  for (const auto &[Path, Commands] : Databases)
    for (const Database::Command *Command : Commands.commandsUnder("/"))
      if (Error E = addCommand(*Command, Command->Filename, All))
        return E;
  sortUniquely(All);
  return All;
}

} // namespace tilelint
