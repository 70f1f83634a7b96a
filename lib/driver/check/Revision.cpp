// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Revision.h"
#include "core/Program.h"
#include "driver/parse/IncludeGraph.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static Expected<std::string> git(StringRef Folder,
                                 ArrayRef<StringRef> Arguments) {
  SmallVector<StringRef> Words = {"git", "-C", Folder};
  append_range(Words, Arguments);
  Expected<ProgramOutput> Ran = runProgram(Words);
  if (!Ran)
    return Ran.takeError();
  if (Ran->Status != 0)
    return createStringError("git says: " +
                             StringRef(Ran->Errors).split('\n').first);
  return std::move(Ran->Output);
}

/// For each changed file, its path in \p Commit. That of a new file is empty.
static Expected<std::map<std::string, std::string>>
changedFiles(StringRef Root, StringRef Commit) {
  Expected<std::string> Tracked =
      git(Root, {"diff", "--name-status", "-z", "--find-renames",
                 "--ignore-submodules", Commit, "--"});
  if (!Tracked)
    return Tracked.takeError();
  Expected<std::string> Untracked =
      git(Root, {"ls-files", "-z", "--others", "--exclude-standard"});
  if (!Untracked)
    return Untracked.takeError();

  std::map<std::string, std::string> Changed;
  auto Next = [](StringRef &List) {
    auto [Word, Rest] = List.split('\0');
    List = Rest;
    return Word;
  };
  for (StringRef List = *Tracked; !List.empty();) {
    StringRef Status = Next(List), Old = Next(List);
    StringRef New = Status.starts_with("R") ? Next(List) : Old;
    Changed[absolutePath(New, Root)] = Status == "A" ? "" : Old;
  }
  for (StringRef List = *Untracked; !List.empty();)
    Changed.try_emplace(absolutePath(Next(List), Root));
  return Changed;
}

Expected<Overlay> narrowToChanges(SourceSet &Files, StringRef Revision,
                                  StringRef Inside) {
  std::string Start = canonicalPath(Inside);
  Expected<std::string> Top =
      git(sys::fs::is_directory(Start) ? StringRef(Start)
                                       : sys::path::parent_path(Start),
          {"rev-parse", "--show-toplevel"});
  if (!Top)
    return Top.takeError();
  std::string Root = canonicalPath(StringRef(*Top).rtrim('\n'));
  std::optional<std::string> Named =
      expectedToOptional(git(Root, {"rev-parse", "--verify", "--end-of-options",
                                    (Revision + "^{commit}").str()}));
  if (!Named)
    return createStringError("git has no commit '" + Revision +
                             "'; a shallow clone may lack it");
  StringRef Commit = StringRef(*Named).trim();
  auto Changed = changedFiles(Root, Commit);
  if (!Changed)
    return Changed.takeError();

  Overlay Old;
  IncludeGraph Graph;
  auto IsUnaffected = [&](const Source &File) {
    IncludeClosure Closure = Graph.closureOf(File.Path, File.Command);
    // A header that is missing may have been deleted.
    bool Reads = false;
    for (const std::string &Path : make_first_range(*Changed))
      if (Closure.mayRead(Path) ||
          any_of(Closure.Missing.keys(), [&](StringRef Header) {
            return StringRef(Path).ends_with(("/" + Header).str());
          })) {
        Old.try_emplace(Path);
        Reads = true;
      }
    return !Reads;
  };
  erase_if(Files.Sources, IsUnaffected);
  erase_if(Files.Headers, IsUnaffected);
  erase_if(Files.LeftOut,
           [&](const auto &File) { return !Changed->count(File.first); });
  for (auto &[Path, Text] : Old)
    if (const std::string &Was = Changed->at(Path); !Was.empty())
      if (Error E = git(Root, {"cat-file", "blob", (Commit + ":" + Was).str()})
                        .moveInto(Text))
        return E;
  return Old;
}

} // namespace tilelint
