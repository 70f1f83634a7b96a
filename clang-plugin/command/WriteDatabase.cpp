// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint database`.

#include "command/Project.h"
#include "command/Subcommand.h"
#include "command/TextOutput.h"
#include "core/ast/Visibility.h"
#include "driver/parse/Pass.h"
#include "driver/parse/Reads.h"
#include "driver/parse/SkippedText.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace tilelint {
namespace {

Expected<ExitStatus> writeDatabase();

Subcommand WriteDatabase("database",
                         "Write the commands that check would use as a "
                         "compile_commands.json",
                         writeDatabase);
cl::list<std::string>
    DatabasePaths(cl::Positional,
                  cl::desc("[FILE|DIRECTORY]... [-- COMPILER FLAGS]"),
                  cl::sub(WriteDatabase), cl::cat(optionCategory()));
cl::opt<std::string>
    DatabaseFile("o", cl::init("compile_commands.json"), cl::value_desc("file"),
                 cl::desc("Where to write, or - for standard output (default: "
                          "compile_commands.json)"),
                 cl::sub(WriteDatabase), cl::cat(optionCategory()));
cl::opt<bool> IsForEditor("for-editor", cl::Hidden, cl::sub(WriteDatabase));

/// The sources, and the loose files that none of them includes.
std::vector<const Source *> filesToList(const SourceSet &Files) {
  std::vector<const Source *> All;
  append_range(All, make_pointer_range(Files.Sources));
  StringSet<> Included;
  if (!Files.Loose.empty())
    scanReads(
        All, Files.View, hardware_concurrency().compute_thread_count(),
        [&](auto, const Reads &Found) { Found.addUserHeadersTo(Included); });
  for (const Source &File : Files.Loose)
    if (!Included.contains(canonicalPath(File.Path)))
      All.push_back(&File);
  return All;
}

/// clangd reads plain C++ by itself, and takes only the first command.
void arrangeForEditor(std::vector<const Source *> &All, const FileView &View) {
  erase_if(All, [](const Source *File) { return !File->Command.Vendor; });
  if (All.size() < 2)
    return;
  // Ascend's vector cores run more of a kernel than its cube cores.
  std::map<const Source *, std::pair<size_t, bool>> Costs;
  for (const Source *File : All)
    Costs[File] = {skippedBytesOf(*File, View),
                   !is_contained(File->Command.Essential, "-D__DAV_VEC__")};
  std::iter_swap(All.begin(),
                 min_element(All, [&](const Source *A, const Source *B) {
                   return Costs[A] < Costs[B];
                 }));
}

std::vector<std::string> argumentsFor(const Source &File,
                                      std::vector<std::string> Words) {
  Words.insert(std::next(Words.begin()), OwnDatabaseFlag.str());
  append_range(Words, File.Command.Warnings);
  // Another compiler's warnings, and errors that would hide later findings.
  Words.insert(Words.end(),
               {"-Wno-unknown-warning-option",
                "-Wno-unused-command-line-argument", "-ferror-limit=0"});
  if (isHeaderName(File.Path))
    Words.emplace_back("-Wno-pragma-once-outside-header");
  Words.push_back(File.Path);
  return Words;
}

Expected<ExitStatus> writeDatabase() {
  if (uint64_t Size = 0; sys::fs::is_regular_file(DatabaseFile) &&
                         !sys::fs::file_size(DatabaseFile, Size) && Size != 0 &&
                         !Database::isOwn(DatabaseFile))
    return createStringError(DatabaseFile +
                             " was not written by tilelint, and is left as it "
                             "is; name another file with -o");
  Expected<ProjectConfig> Project = readProject(DatabasePaths.empty());
  if (!Project)
    return Project.takeError();
  Expected<SourceSet> Files =
      openSources(DatabasePaths.empty() ? ArrayRef(Project->Paths)
                                        : ArrayRef<std::string>(DatabasePaths));
  if (!Files)
    return Files.takeError();

  FailureMap Failures = Files->Refused;
  std::map<decltype(Source().Command.key()), std::vector<std::string>> Lines;
  json::Array Entries;
  std::vector<const Source *> Listed = filesToList(*Files);
  if (IsForEditor)
    arrangeForEditor(Listed, Files->View);
  for (const Source *File : Listed) {
    std::vector<std::string> &Line = Lines[File->Command.key()];
    if (Line.empty())
      if (Error E = commandLineOf(File->Command).moveInto(Line)) {
        Failures[File->Path] = toString(std::move(E));
        continue;
      }
    std::vector<std::string> Words = argumentsFor(*File, Line);
    if (!json::isUTF8(File->Command.Directory) ||
        !all_of(Words, [](StringRef Word) { return json::isUTF8(Word); }))
      Failures[File->Path] = "its command is not UTF-8, which JSON needs";
    else
      Entries.push_back(json::Object{{"arguments", Words},
                                     {"directory", File->Command.Directory},
                                     {"file", File->Path}});
  }
  printFailures(Failures);
  if (Entries.empty() && !Failures.empty())
    return ExitStatus::Incomplete;
  size_t Count = Entries.size();
  if (Error E = writeToOutput(DatabaseFile, [&](raw_ostream &OS) {
        json::OStream(OS, /*IndentSize=*/1).value(std::move(Entries));
        OS << '\n';
        return Error::success();
      }))
    return E;
  if (DatabaseFile != "-")
    errs() << "wrote " << counted(Count, "command") << " to "
           << inert(DatabaseFile) << '\n';
  return Failures.empty() ? ExitStatus::Clean : ExitStatus::Incomplete;
}

} // namespace
} // namespace tilelint
