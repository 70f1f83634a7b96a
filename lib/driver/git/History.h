// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What each path led to at a git revision, through links, submodules and
/// several repositories.

#ifndef TILELINT_DRIVER_GIT_HISTORY_H
#define TILELINT_DRIVER_GIT_HISTORY_H

#include "driver/files/FileView.h"
#include "driver/git/Checkout.h"
#include <mutex>

namespace tilelint {

/// Its functions take absolute paths, and may be called from several threads.
class History {
public:
  /// \p Revision is looked up in the checkouts that hold one of \p Paths. A
  /// submodule of one is taken at the commit that it had there.
  History(llvm::StringRef Revision, llvm::ArrayRef<std::string> Paths);

  /// The first failure of git so far.
  llvm::Error takeError();
  bool isInCheckout(llvm::StringRef Path);

  struct Former {
    enum {
      /// Whatever is at \c Path now.
      OnDisk,
      Absent,
      File,
      Folder
    } Is = OnDisk;
    /// Without links.
    std::string Path;
    /// The file, or some link on the way, has changed.
    bool Differs = false;
    llvm::StringRef Text = {};
  };
  Former former(llvm::StringRef Path);
  /// The old text of the file that is now at the canonical \p Path, under
  /// whatever name.
  llvm::StringRef oldTextOf(llvm::StringRef Path);
  /// Where git has seen the file \p Path go, or an empty string.
  std::string newPathOf(llvm::StringRef Path);

  /// Whether no checkout tracks \p Path or would offer to, so that its past is
  /// not known.
  bool isUnversioned(llvm::StringRef Path);
  /// Makes that true of \p Path, if it is not tracked.
  void ignore(llvm::StringRef Path);

  /// The tracked files that have changed, in the checkouts that were met.
  std::vector<std::string> changedFiles();

  /// The files as they were. It must not outlive this object.
  FileView view();

private:
  struct Place {
    /// Null outside checkouts.
    Checkout *In = nullptr;
    llvm::StringRef Relative = {};
  };

  Place placeOf(llvm::StringRef Path);
  Checkout *checkoutAt(llvm::StringRef Folder);
  llvm::Expected<Checkout> open(llvm::StringRef Root);
  Former resolve(llvm::StringRef Path, int LinksLeft);
  Former step(const std::string &Path, int LinksLeft);
  llvm::StringRef textOf(const Checkout &In, llvm::StringRef Hash);

  std::string Revision, Failure;
  llvm::StringSet<> Wanted;
  std::map<std::string, Checkout> Checkouts;
  llvm::StringMap<Checkout *> ByFolder;
  llvm::StringMap<Former> Resolved;
  llvm::StringMap<std::string> Blobs;
  std::mutex Lock;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_GIT_HISTORY_H
