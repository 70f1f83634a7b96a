// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/PreCommit.h"
#include "driver/git/History.h"
#include <cstdlib>

using namespace llvm;

namespace tilelint {

static Expected<SourceSet> openThoseIn(std::vector<std::string> Files,
                                       ArrayRef<std::string> Scope) {
  std::vector<std::string> Roots;
  for (const std::string &Path : Scope)
    Roots.push_back(canonicalPath(Path));
  erase_if(Files, [&](StringRef File) {
    return !Roots.empty() && none_of(Roots, [&](StringRef Root) {
      return isInside(canonicalPath(File) + "/", Root);
    });
  });
  return openSources(Files, SourceSet::ofMembers);
}

Expected<SourceSet> sourcesOfHook(ArrayRef<std::string> Named,
                                  ArrayRef<std::string> Scope,
                                  std::string &Revision) {
  if (const char *From = std::getenv("PRE_COMMIT_FROM_REF");
      From && !Revision.empty()) {
    Revision = From;
  } else if (!Revision.empty()) {
    // Nothing else tells --all-files and --files from a commit.
    History Past(Revision, {canonicalPath(".")});
    if (!all_of(Named, [&](StringRef Path) {
          return Past.former(absolutePath(Path)).Differs;
        }))
      Revision.clear();
    if (Error E = Past.takeError())
      return E;
  }
  if (Revision.empty())
    return openThoseIn(Named, Scope);
  Expected<std::vector<std::string>> All = trackedFiles(".");
  if (!All)
    return All.takeError();
  // `git commit --all` stages into an index that only the hook sees.
  append_range(*All, Named);
  return openThoseIn(std::move(*All), Scope);
}

} // namespace tilelint
