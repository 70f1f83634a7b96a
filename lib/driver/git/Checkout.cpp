// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/git/Checkout.h"
#include "core/Program.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <cstdlib>

using namespace llvm;

namespace tilelint {

Expected<std::string> git(StringRef Folder, ArrayRef<StringRef> Arguments) {
  // A hook has these, and with them git takes any folder for the top of its
  // tree.
  for (const char *Name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"})
    ::unsetenv(Name);
  SmallVector<StringRef> Words = {"git", "--no-optional-locks", "-C", Folder};
  append_range(Words, Arguments);
  Expected<ProgramOutput> Ran = runProgram(Words);
  if (!Ran)
    return Ran.takeError();
  if (Ran->Status != 0)
    return createStringError("git says: " +
                             StringRef(Ran->Errors).split('\n').first);
  return std::move(Ran->Output);
}

/// Empty if git fails.
static std::string lineFromGit(StringRef Folder,
                               ArrayRef<StringRef> Arguments) {
  return StringRef(expectedToOptional(git(Folder, Arguments)).value_or(""))
      .trim()
      .str();
}

/// For a command that has -z.
static Expected<std::vector<std::string>>
listFromGit(StringRef Folder, ArrayRef<StringRef> Arguments) {
  Expected<std::string> Output = git(Folder, Arguments);
  if (!Output)
    return Output.takeError();
  SmallVector<StringRef> Items;
  StringRef(*Output).split(Items, '\0', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return std::vector<std::string>(Items.begin(), Items.end());
}

Expected<std::vector<std::string>> trackedFiles(StringRef Folder) {
  return listFromGit(Folder, {"ls-files", "-z"});
}

Expected<std::string> baseCommit(StringRef Root, StringRef Revision) {
  if (Error E = git(Root, {"rev-parse", "--git-dir"}).takeError())
    return E;
  if (!Revision.consume_back("...HEAD"))
    Revision.consume_back("...");
  // The clone of a pull request has its target only as a remote branch.
  for (StringRef Remote : {"", "origin/"}) {
    std::string Commit =
        lineFromGit(Root, {"rev-parse", "--verify", "--end-of-options",
                           (Remote + Revision + "^{commit}").str()});
    if (!Commit.empty()) {
      std::string Base = lineFromGit(Root, {"merge-base", Commit, "HEAD"});
      return Base.empty() ? Commit : Base;
    }
    if (Revision == "HEAD")
      return "";
  }
  return createStringError("git has no commit '" + Revision +
                           "'; a shallow clone may lack it");
}

Expected<Checkout> Checkout::compare(StringRef Root, StringRef Commit) {
  std::string Tree =
      Commit.empty()
          ? lineFromGit(Root, {"hash-object", "-t", "tree", "--stdin"})
          : Commit.str();
  Checkout Result;
  Result.Root = Root;
  std::vector<std::string> Entries, Changes, Others;
  if (Error E =
          listFromGit(Root, {"ls-tree", "-r", "-z", Tree}).moveInto(Entries))
    return E;
  if (Error E =
          listFromGit(Root, {"diff", "--name-status", "-z", "--find-renames",
                             "--ignore-submodules=dirty", Tree, "--"})
              .moveInto(Changes))
    return E;
  if (Error E = listFromGit(
                    Root, {"ls-files", "-z", "--others", "--exclude-standard"})
                    .moveInto(Others))
    return E;

  for (StringRef Line : Entries) {
    auto [Facts, Path] = Line.split('\t');
    Result.Tree[Path] = {Facts.starts_with("120")   ? Entry::Link
                         : Facts.starts_with("160") ? Entry::Submodule
                                                    : Entry::File,
                         Facts.rsplit(' ').second.str()};
  }
  for (ArrayRef<std::string> Rest = Changes; Rest.size() > 1;) {
    size_t Paths = StringRef(Rest[0]).starts_with("R") ? 2 : 1;
    const std::string &Old = Rest[1];
    Result.Changed[Old] = Old;
    Result.Changed[Rest[Paths]] = Old;
    if (Paths == 2)
      Result.Moved[Old] = Rest[2];
    if (Result.Tree.contains(Old))
      for (StringRef Up = Old; !(Up = sys::path::parent_path(Up)).empty();)
        Result.Folders.insert(Up);
    Rest = Rest.drop_front(Paths + 1);
  }
  Result.Untracked.insert(Others.begin(), Others.end());
  return Result;
}

} // namespace tilelint
