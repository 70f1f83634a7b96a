// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Asks Clang which files a compile reads. Its preprocessor runs on the
/// directives alone, as in clang-scan-deps, which costs a hundredth of a parse.

#ifndef TILELINT_DRIVER_PARSE_READS_H
#define TILELINT_DRIVER_PARSE_READS_H

#include "driver/parse/Sources.h"
#include "llvm/ADT/StringSet.h"

namespace tilelint {

/// What all the passes over a source read, apart from the source itself.
struct Reads {
  /// Every path that was tried, as it was spelled. The compile can change only
  /// if what one of these leads to does. They include those of .tilelint.
  llvm::StringSet<> Consulted;
  /// The headers by canonical path, and whether only as system headers.
  llvm::StringMap<bool> Headers;
  /// The first header that a pass did not find, if any.
  std::string FirstMissing;
  /// Clang could not tell, so any file may be read.
  bool IsOpen = false;

  bool mayInclude(llvm::StringRef Path) const {
    return IsOpen || Headers.contains(Path);
  }
  void addUserHeadersTo(llvm::StringSet<> &Paths) const;
};

/// Calls \p Take for each group of sources that read alike, one at a time.
void scanReads(
    llvm::ArrayRef<const Source *> Sources, const FileView &View, unsigned Jobs,
    llvm::function_ref<void(llvm::ArrayRef<const Source *>, const Reads &)>
        Take);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_READS_H
