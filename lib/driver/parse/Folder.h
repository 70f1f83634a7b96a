// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The C++ files in a folder, and what there is that a walk leaves alone.

#ifndef TILELINT_DRIVER_PARSE_FOLDER_H
#define TILELINT_DRIVER_PARSE_FOLDER_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace tilelint {

/// A file or folder that is not checked, and why.
using LeftOutFile = std::pair<std::string, llvm::StringRef>;

struct FolderContents {
  /// Sources and headers, but for those that implement a library.
  std::vector<std::string> Files;
  std::vector<LeftOutFile> LeftOut;

  /// Adds \p Path if it has the name of a source, a header or a template of
  /// one.
  void addFile(llvm::StringRef Path);
};

llvm::Expected<FolderContents> readFolder(llvm::StringRef Directory);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_FOLDER_H
