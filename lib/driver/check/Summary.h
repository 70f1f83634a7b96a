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
  /// \p Result is of one pass over \p Path. With an \p Excuse, a failure to
  /// parse the file is a skip for that reason.
  void add(const std::string &Path, FileResult Result,
           llvm::StringRef Excuse = "");
  /// Counts the whole file \p Path as skipped.
  void skipFile(const std::string &Path, std::string Reason,
                std::string Subject = "");

  /// Drops the findings that one of \p Known has. A file whose findings are all
  /// dropped then fails for any error that none of them has.
  void hide(std::vector<Baseline> Known);
  /// Every finding, and the errors that are put down to them.
  Baseline baseline() const;
  /// The files of the findings that \p Known lacks.
  std::set<std::string> filesBeyond(Baseline Known) const;

  /// By file and position. A finding keeps its fix only if every file that
  /// reported it compiled, and none proposed another.
  std::vector<ReportedFinding> findings() const;
  /// What was skipped and nowhere checked, by file and position.
  std::vector<ReportedSkip> skipped() const;
  /// Each once, by file and position.
  std::vector<Record> records() const;
  const FailureMap &failures() const { return Failures; }

  /// The texts of the findings so far, in the order in which they came.
  using Arrival = std::pair<FindingKey, std::string>;
  const std::vector<Arrival> &arrivals() const { return Arrivals; }

  /// For each target that is named, whether each row has a kernel there in all
  /// its uses.
  using ReachMap = std::map<std::string, std::map<Place, bool>>;
  const ReachMap &reaches() const { return Reaches; }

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
  static std::vector<const Entry *> shownOf(const std::vector<Entry> &Faults);
  void failForNewErrors(std::vector<Baseline> &Known);
  void addSkip(const ReportedSkip &S);

  /// Under each key, one for each identity.
  std::map<FindingKey, std::vector<Entry>> Findings;
  std::vector<Arrival> Arrivals;
  /// By source, and then by identity.
  std::map<std::string, std::map<uint64_t, ExcusedError>> Excused;
  std::set<Place> Checked, Instantiated;
  std::map<Place, ReportedSkip> Skipped;
  std::map<std::pair<Place, std::string>, Record> Records;
  ReachMap Reaches;
  size_t NumHidden = 0;
  FailureMap Failures;
  std::set<std::string> Files, Broken;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_SUMMARY_H
