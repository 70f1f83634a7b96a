// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How one git checkout differs from one of its commits.

#ifndef TILELINT_DRIVER_GIT_CHECKOUT_H
#define TILELINT_DRIVER_GIT_CHECKOUT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace tilelint {

/// What git prints when it is run in \p Folder.
llvm::Expected<std::string> git(llvm::StringRef Folder,
                                llvm::ArrayRef<llvm::StringRef> Arguments);

/// The files that git tracks under \p Folder, relative to it.
llvm::Expected<std::vector<std::string>> trackedFiles(llvm::StringRef Folder);

/// The commit at which the branch of the checkout \p Root left \p Revision.
/// Empty for the HEAD of a repository that has no commit yet.
llvm::Expected<std::string> baseCommit(llvm::StringRef Root,
                                       llvm::StringRef Revision);

/// All its paths are relative to \c Root.
struct Checkout {
  /// With an empty \p Commit, every file is new.
  static llvm::Expected<Checkout> compare(llvm::StringRef Root,
                                          llvm::StringRef Commit);

  struct Entry {
    enum { File, Link, Submodule } Is;
    std::string Hash;
  };

  std::string Root;
  /// What the commit has.
  llvm::StringMap<Entry> Tree;
  /// Tracked files that were added, edited or deleted, each with the path that
  /// its text had.
  llvm::StringMap<std::string> Changed;
  /// The new paths of those that were renamed.
  llvm::StringMap<std::string> Moved;
  /// The folders that the commit has around changed files.
  llvm::StringSet<> Folders;
  /// Files that are neither tracked nor ignored.
  llvm::StringSet<> Untracked;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_GIT_CHECKOUT_H
