// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The files that a compile sees: those on the disk, or others in their place.

#ifndef TILELINT_DRIVER_FILES_FILEVIEW_H
#define TILELINT_DRIVER_FILES_FILEVIEW_H

#include "llvm/Support/VirtualFileSystem.h"
#include <functional>
#include <map>

namespace tilelint {

using FileSystemRef = llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

/// Texts that stand in for the contents of files, by absolute path.
using Overlay = std::map<std::string, std::string>;

struct FileView {
  Overlay Texts = {};
  /// Each call gives a file system with a working directory of its own.
  std::function<FileSystemRef()> Open = llvm::vfs::createPhysicalFileSystem;

  /// Empty unless \p Path is a regular file: reading a pipe might never end.
  std::string textOf(llvm::StringRef Path) const;
};

/// \p Files, but each path that it is asked about goes to \p Note, made
/// absolute, whether or not there is such a file.
FileSystemRef recording(FileSystemRef Files,
                        std::function<void(llvm::StringRef)> Note);

/// \p Files, but asked only once about each path. It is for one thread.
FileSystemRef remembering(FileSystemRef Files);

} // namespace tilelint

#endif // TILELINT_DRIVER_FILES_FILEVIEW_H
