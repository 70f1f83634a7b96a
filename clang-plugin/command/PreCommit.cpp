// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/PreCommit.h"
#include "driver/git/History.h"
#include <cstdlib>

using namespace llvm;

namespace tilelint {

Expected<SourceSet> sourcesOfHook(ArrayRef<std::string> Named,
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
    return openSources(Named, SourceSet::ofMembers);
  Expected<std::vector<std::string>> All = trackedFiles(".");
  if (!All)
    return All.takeError();
  // `git commit --all` stages into an index that only the hook sees.
  append_range(*All, Named);
  return openSources(*All, SourceSet::ofMembers);
}

} // namespace tilelint
