// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/files/Paths.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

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

std::string repositoryRoot() {
  std::string Here = canonicalPath(".");
  for (StringRef Folder = Here; !Folder.empty();
       Folder = sys::path::parent_path(Folder))
    if (sys::fs::exists(Folder + "/.git"))
      return Folder.str();
  return Here;
}

bool isInside(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) && Path.starts_with("/");
}

std::string displayPath(StringRef Path) {
  static const std::string Here = canonicalPath(".");
  return (Here != "/" && isInside(Path, Here) ? Path.drop_front(Here.size() + 1)
                                              : Path)
      .str();
}

} // namespace tilelint
