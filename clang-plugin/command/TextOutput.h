// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The results of `check`, for people.

#ifndef TILELINT_COMMAND_TEXTOUTPUT_H
#define TILELINT_COMMAND_TEXTOUTPUT_H

#include "driver/check/Summary.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <chrono>

namespace tilelint {

/// Prints findings while the run goes on. It holds them for a moment and sorts
/// them, so that a short run prints the same whichever file finishes first.
class FindingPrinter {
public:
  FindingPrinter(const Summary &All, llvm::raw_ostream &OS)
      : All(All), OS(OS) {}

  void printOverdue();
  void printAll();

private:
  using Clock = std::chrono::steady_clock;

  const Summary &All;
  llvm::raw_ostream &OS;
  size_t NumPrinted = 0;
  /// When there was last nothing to print.
  Clock::time_point Idle = Clock::now();
};

/// \p Text, with a space inside whatever GitHub's runner would take for a
/// command.
std::string inert(llvm::StringRef Text);

/// "1 file", "2 files"
std::string counted(size_t Number, llvm::StringRef Noun);

/// One line for each finding.
void printBrief(const Summary &All, llvm::raw_ostream &OS);

/// To standard error.
void printFailures(const FailureMap &Failures);

/// The commonest reasons, each with its count.
void printMainReasons(llvm::ArrayRef<ReportedSkip> Skipped,
                      llvm::raw_ostream &OS);

/// The main reasons for skips, or with \p ListSkips each skip, and the counts.
void printCounts(const Summary &All, bool ListSkips, llvm::raw_ostream &OS);

/// Why each of \p Left was not fixed.
void printWhyLeft(llvm::ArrayRef<ReportedFinding> Left, llvm::raw_ostream &OS);

} // namespace tilelint

#endif // TILELINT_COMMAND_TEXTOUTPUT_H
