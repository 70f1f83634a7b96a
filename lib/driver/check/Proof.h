// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tries fixes in memory on every compile that reads them, before any is
/// written.

#ifndef TILELINT_DRIVER_CHECK_PROOF_H
#define TILELINT_DRIVER_CHECK_PROOF_H

#include "driver/check/Collect.h"
#include "driver/check/Summary.h"
#include "driver/fix/Fixes.h"

namespace tilelint {

/// What all the passes over one source showed.
struct Observed {
  std::set<FindingKey> Findings;
  std::set<Mark> Legal;
  std::multiset<Mark> Errors;
  std::set<uint64_t> Symbols;
  std::string Failure;
  bool IsParsed = true;

  void add(const FileResult &Result);
};

using ObservedMap = std::map<const Source *, Observed>;

struct ProvenFixes {
  std::vector<FileChange> Files;
  /// The findings that those changes mend, and the others.
  size_t NumFixed = 0;
  std::vector<ReportedFinding> Left;
  /// Files whose errors were put down to a finding, and outlast it.
  FailureMap Failures;
};

/// Keeps the fix of each of \p Findings if it mends the finding, and nothing
/// stops compiling, no finding appears and no legal instance changes. That must
/// hold for the sources of \p Checked, and for the rest of their build.
llvm::Expected<ProvenFixes> proveFixes(std::vector<ReportedFinding> Findings,
                                       const ObservedMap &Checked,
                                       const SourceSet &Files,
                                       const CheckSettings &Settings);

/// The same for \p Edits, which may change the legal instances at \p Rows. An
/// error says why they are refused.
llvm::Expected<std::vector<FileChange>>
proveRetuning(std::vector<Edit> Edits, llvm::ArrayRef<Place> Rows,
              const SourceSet &Files, CheckSettings Settings);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_PROOF_H
