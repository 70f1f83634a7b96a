// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/Project.h"
#include "driver/files/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace tilelint {

Expected<ProjectConfig> readProject(bool WantsPaths) {
  ProjectConfig Project;
  Error Fault =
      readNearestConfig(".tilelint", *vfs::getRealFileSystem(), &Project)
          .takeError();
  if (!WantsPaths) {
    consumeError(std::move(Fault));
    Project.Paths.clear();
  } else if (Fault) {
    return Fault;
  }
  StringRef Folder = sys::path::parent_path(Project.Name);
  for (std::string &Path : Project.Paths) {
    std::string Full = absolutePath(Path, Folder);
    if (!sys::fs::exists(Full))
      return createStringError(displayPath(Project.Name) + ": 'paths' has " +
                               Path + ", and there is no such file or folder");
    Path = displayPath(Full);
  }
  if (!Project.Baseline.empty())
    Project.Baseline = displayPath(absolutePath(Project.Baseline, Folder));
  return Project;
}

} // namespace tilelint
