// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Notes all that a parse learns from the file system, and tells later whether
/// it would learn the same. Only contents count, and never times.

#ifndef TILELINT_DRIVER_CACHE_OBSERVER_H
#define TILELINT_DRIVER_CACHE_OBSERVER_H

#include "driver/files/FileView.h"
#include "driver/files/Results.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"

namespace tilelint {

/// It takes the files to stand still while it lives. If a parse sees that one
/// has not, that parse has no footprint.
class Observer {
public:
  explicit Observer(FileView Files);
  Observer(const Observer &) = delete;

  /// Makes \p Fact a part of what reading \p File gives, as its overlay text
  /// is.
  void mark(llvm::sys::fs::UniqueID File, llvm::StringRef Fact);

  /// The same files. What is asked of them joins the footprint.
  const FileView &view() const { return Observed; }
  /// Lets \p Questions join it as if they had been asked.
  void adopt(llvm::StringRef Questions);
  /// Of all that was asked since the last \c restart, but about \p Except.
  Footprint footprint(llvm::StringRef Except = "") const;
  bool hasReadMark() const;
  void restart();

  /// The state that a footprint with these questions would have now. Empty if
  /// there could be none.
  std::string stateOf(llvm::StringRef Questions);
  std::string stateOfFile(llvm::StringRef Path);

private:
  class Files;
  /// What a status, or a read, of one path gives.
  struct Answer {
    /// Empty if it need not be the same the next time.
    std::string Digest;
    llvm::sys::fs::UniqueID File = {0, 0};
  };
  /// Its key is a letter for the kind of question, and the absolute path.
  using Entry = llvm::StringMapEntry<Answer>;

  static Answer answerFor(const llvm::ErrorOr<llvm::vfs::Status> &Found);
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  open(llvm::vfs::FileSystem &In, const llvm::Twine &Path, Answer &Seen) const;
  void note(llvm::StringRef Question, Answer Seen);
  const Entry &ask(llvm::StringRef Question);
  std::optional<std::vector<const Entry *>> askAll(llvm::StringRef Questions);
  static std::string digestOfAll(llvm::ArrayRef<const Entry *> Entries);

  FileSystemRef Plain;
  FileView Observed;
  llvm::DenseMap<llvm::sys::fs::UniqueID, std::string> Marks;
  llvm::StringMap<Answer> Known;
  llvm::SetVector<const Entry *> Asked;
  bool IsRepeatable = true;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CACHE_OBSERVER_H
