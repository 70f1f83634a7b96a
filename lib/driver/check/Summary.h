// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The results of a whole run, each once, whatever order they came in.

#ifndef TILELINT_DRIVER_CHECK_SUMMARY_H
#define TILELINT_DRIVER_CHECK_SUMMARY_H

#include "driver/check/Baseline.h"
#include <map>
#include <set>

namespace tilelint {

/// Why files could not be checked, by path.
using FailureMap = std::map<std::string, std::string>;

class Summary {
public:
  /// \p Result is of one pass over \p Path. If \p MayFail, a failure to parse
  /// the file is a skip.
  void add(const std::string &Path, FileResult Result, bool MayFail = false);
  /// Counts the whole file \p Path as skipped.
  void skipFile(const std::string &Path, std::string Reason,
                std::string Subject = "");

  /// Drops the findings that \p Known has.
  void hide(Baseline Known);

  /// By file and position. A finding keeps its fix only if every file that
  /// reported it compiled, and none proposed another.
  std::vector<ReportedFinding> findings() const;
  /// What was skipped and nowhere checked, by file and position.
  std::vector<ReportedSkip> skipped() const;
  /// Each once, by file and position.
  std::vector<Record> records() const;
  const FailureMap &failures() const { return Failures; }

  /// The findings so far, in the order in which they came.
  const std::vector<FindingKey> &arrivals() const { return Arrivals; }
  const std::string &textOf(const FindingKey &Key) const {
    return Findings.at(Key).Shown.Text;
  }

  size_t numFiles() const { return Files.size(); }
  size_t numHidden() const { return NumHidden; }
  size_t numChecked() const { return Checked.size(); }

private:
  struct Entry {
    ReportedFinding Shown;
    /// The source file from which \c Shown comes.
    std::string From;
    std::set<std::string> Reporters;
    bool HasRivalFixes = false;
  };

  void addFinding(const std::string &Path, ReportedFinding F);
  void addSkip(const ReportedSkip &S);

  std::map<FindingKey, Entry> Findings;
  std::vector<FindingKey> Arrivals;
  std::set<Place> Checked;
  std::map<Place, ReportedSkip> Skipped;
  std::map<std::pair<Place, std::string>, Record> Records;
  size_t NumHidden = 0;
  FailureMap Failures;
  std::set<std::string> Files, Broken;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_SUMMARY_H
