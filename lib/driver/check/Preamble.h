// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The libraries' own headers that a file reads, parsed once for all runs. An
/// edit of the file or of its tables leaves them as they are.

#ifndef TILELINT_DRIVER_CHECK_PREAMBLE_H
#define TILELINT_DRIVER_CHECK_PREAMBLE_H

#include "driver/cache/Cache.h"
#include "driver/check/Child.h"
#include "driver/parse/Parse.h"

namespace tilelint {

class Preamble {
public:
  /// Looks for that of the files \p Paths in \p Kept, whose observed files \p P
  /// must read.
  Preamble(const Pass &P, llvm::ArrayRef<llvm::StringRef> Paths, Depth Start,
           Cache &Kept);

  bool isReady() const { return Stored && !Stored->Bytes.empty(); }
  /// Not if an earlier run has found that the headers make no preamble.
  bool canBeMade() const {
    return !Stored && !Shared.Headers.empty() && Kept.isWritable();
  }

  /// As \c parseAfterHeaders. Unless the preamble is ready, another process
  /// makes it meanwhile.
  void parse(Chooser Choose, ParseHandler Use);
  /// Waits for that process.
  void finish();

private:
  bool mayKeep(const clang::SourceManager &SM) const;

  const Pass &P;
  SharedHeaders Shared;
  Depth Start;
  Cache &Kept;
  std::string Key;
  std::optional<CachedValue> Stored;
  std::optional<Child> Maker;
};

/// As \c parse at the least depth, but with a preamble where that gives the
/// same.
llvm::Error parseWithPreamble(const Pass &P, llvm::StringRef Path,
                              const std::optional<Store> &Entries,
                              ParseHandler Use);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_PREAMBLE_H
