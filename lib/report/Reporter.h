// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The one path from a finding to a host.

#ifndef TILELINT_REPORT_REPORTER_H
#define TILELINT_REPORT_REPORTER_H

#include "report/Finding.h"
#include "report/Options.h"
#include "report/Suppressions.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Twine.h"

namespace tilelint {

/// A host's end of the path.
class Sink {
public:
  virtual ~Sink() = default;
  virtual void emit(const Finding &F) = 0;
  /// The instance or call written at this location was checked. May repeat.
  virtual void checked(clang::SourceLocation) {}
  /// The instance or call written there could not be checked. May repeat.
  virtual void skipped(clang::SourceLocation, const llvm::Twine & /*Reason*/) {}
};

/// Drops findings that are disabled, suppressed, repeated or in system headers.
class Reporter {
public:
  Reporter(const clang::SourceManager &SM, const Options &Opts, Sink &Host)
      : SM(SM), Opts(Opts), Host(Host) {}

  /// Whether \p F would reach the host. Only its rule, range and enclosing
  /// locations are read, so ask before computing notes and fixes.
  bool wants(const Finding &F);
  void report(const Finding &F);

  void checked(clang::SourceLocation Loc);
  void skipped(clang::SourceLocation Loc, const llvm::Twine &Reason);

  const Options &options() const { return Opts; }
  bool hasReported() const { return !Reported.empty(); }

private:
  bool isSuppressed(clang::SourceLocation Loc, const Rule &R);

  const clang::SourceManager &SM;
  const Options &Opts;
  Sink &Host;
  llvm::DenseSet<std::pair<const Rule *, clang::SourceLocation>> Reported;
  llvm::DenseMap<clang::FileID, Suppressions> Comments;
};

} // namespace tilelint

#endif // TILELINT_REPORT_REPORTER_H
