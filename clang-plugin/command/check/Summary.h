// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The results of a whole run, each once, whatever order they came in.

#ifndef TILELINT_COMMAND_CHECK_SUMMARY_H
#define TILELINT_COMMAND_CHECK_SUMMARY_H

#include "command/check/Results.h"
#include "llvm/ADT/DenseSet.h"
#include <map>
#include <set>

namespace tilelint {

class Summary {
public:
  void add(const std::string &Path, FileResult Result);

  /// By file and position. A finding keeps its fix only if every file that
  /// reported it compiled, and none proposed another.
  std::vector<ReportedFinding> findings() const;
  /// What was skipped and nowhere checked, by file and position.
  std::vector<Remark> skipped() const;
  /// The files that could not be checked, and why.
  const std::map<std::string, std::string> &failures() const {
    return Failures;
  }

  size_t numFiles() const { return Files.size(); }
  size_t numChecked() const { return Checked.size(); }
  bool hasFindings(const std::string &Path) const {
    return Flagged.count(Path);
  }

private:
  using Place = std::pair<std::string, uint64_t>;

  struct Entry {
    ReportedFinding Shown;
    /// The source file from which \c Shown comes.
    std::string From;
    bool FixIsSafe = true;
  };

  std::map<std::pair<Place, std::string>, Entry> Findings;
  std::set<Place> Checked;
  std::map<Place, Remark> Skipped;
  std::map<std::string, std::string> Failures;
  std::set<std::string> Files, Flagged;
};

} // namespace tilelint

#endif // TILELINT_COMMAND_CHECK_SUMMARY_H
