// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `--changed-since`: which compiles a change can reach, and what they found
/// before.

#ifndef TILELINT_DRIVER_CHECK_CHANGES_H
#define TILELINT_DRIVER_CHECK_CHANGES_H

#include "driver/check/Run.h"
#include "driver/git/History.h"

namespace tilelint {

class Changes {
public:
  Changes(llvm::StringRef Revision, const SourceSet &Files);

  /// Whether the file \p Path is not what it was.
  bool touch(llvm::StringRef Path);

  /// Leaves in \p Files those whose compiles may have changed, and gives
  /// \p Settings the old texts of what they read.
  llvm::Error narrow(SourceSet &Files, CheckSettings &Settings);

  /// Enough of the findings of the revision to tell which of \p Now are new.
  llvm::Expected<Baseline> oldFindings(const CheckRun &Now,
                                       const SourceSet &Files,
                                       CheckSettings Settings);

  /// Why all the findings of some files count as new. May be empty.
  const std::string &doubt() const { return Doubt; }

private:
  struct Stamp {
    llvm::sys::TimePoint<> Time;
    std::string Path;
  };
  /// What the files that a compile reads show.
  struct Exposure {
    bool HasChanged = false;
    /// The latest of them that git does not know.
    std::optional<Stamp> Generated;
  };

  void noteConsulted(llvm::StringRef Path, Exposure &Seen, Overlay &OldTexts);
  void noteRead(llvm::StringRef Path, bool IsSystem, Exposure &Seen);
  std::optional<Stamp> earliestUnreadChange(const SourceSet &Files);

  History Past;
  /// The changed files that some compile reads.
  llvm::StringSet<> Consulted;
  llvm::StringMap<std::optional<llvm::sys::TimePoint<>>> GeneratedAt;
  /// The files of the whole run whose old compiles can be repeated.
  std::set<std::string> Repeatable;
  std::string Doubt;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_CHANGES_H
