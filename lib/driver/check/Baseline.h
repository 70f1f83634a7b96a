// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Findings that are known, and so need not be reported.

#ifndef TILELINT_DRIVER_CHECK_BASELINE_H
#define TILELINT_DRIVER_CHECK_BASELINE_H

#include "driver/check/Results.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <map>

namespace tilelint {

/// A finding is known by its file, its rule and the text of its line.
class Baseline {
public:
  Baseline() = default;
  explicit Baseline(llvm::ArrayRef<ReportedFinding> Findings);

  /// In the file, paths are relative to its folder.
  static llvm::Expected<Baseline> read(llvm::StringRef Path);
  static llvm::Expected<Baseline> parse(llvm::StringRef Text,
                                        llvm::StringRef Folder);
  llvm::Error write(llvm::StringRef Path) const;

  /// Whether \p F is known. Each entry answers only once.
  bool take(const ReportedFinding &F);

private:
  std::map<std::tuple<std::string, std::string, uint64_t>, uint64_t> Counts;
};

/// As baselines and SARIF spell it.
std::string fingerprintText(uint64_t Fingerprint);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_BASELINE_H
