// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Folder.h"
#include "core/Catalog.h"
#include "core/ast/Visibility.h"
#include "driver/files/FileView.h"
#include "driver/files/Paths.h"
#include "driver/parse/Database.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static bool isCodeName(StringRef Path) {
  return isSourceName(Path) || isHeaderName(Path);
}

static bool holdsCode(StringRef Directory) {
  std::error_code Failure;
  for (sys::fs::recursive_directory_iterator
           It(Directory, Failure, /*follow_symlinks=*/false),
       End;
       It != End && !Failure; It.increment(Failure))
    if (isCodeName(It->path()))
      return true;
  return false;
}

void FolderContents::addFile(StringRef Path) {
  if (Path.ends_with(".in") &&
      StringRef(FileView().textOf(Path)).contains("#include"))
    LeftOut.emplace_back(canonicalPath(Path),
                         "the build generates a source from the file");
  if (!isCodeName(Path))
    return;
  if (!sys::fs::is_regular_file(Path))
    LeftOut.emplace_back(absolutePath(Path), "it is not a regular file");
  else if (isSourceName(Path) || !implementsLibrary(canonicalPath(Path)))
    Files.push_back(Path.str());
}

Expected<FolderContents> readFolder(StringRef Directory) {
  FolderContents Found;
  std::string Root = canonicalPath(Directory);
  std::error_code Failure;
  for (sys::fs::recursive_directory_iterator
           It(Directory, Failure, /*follow_symlinks=*/false),
       End;
       It != End && !Failure; It.increment(Failure)) {
    const std::string &Path = It->path();
    StringRef Name = sys::path::filename(Path);
    if (!sys::fs::is_directory(Path)) {
      Found.addFile(Path);
    } else if (Name == ".git" || Name == "CMakeFiles") {
      It.no_push();
    } else if (Name.starts_with(".") || sys::fs::is_symlink_file(Path)) {
      It.no_push();
      // A link into the folder leads to what is found anyway.
      if ((Name.starts_with(".") ||
           !isInside(canonicalPath(Path) + "/", Root)) &&
          holdsCode(Path))
        Found.LeftOut.emplace_back(
            absolutePath(Path),
            "a hidden or linked folder is checked only if it is named");
    }
  }
  if (Failure)
    return createFileError(Directory, Failure);
  return Found;
}

} // namespace tilelint
