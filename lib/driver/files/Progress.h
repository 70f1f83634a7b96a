// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How far a long step is, on the last line of the terminal.

#ifndef TILELINT_DRIVER_FILES_PROGRESS_H
#define TILELINT_DRIVER_FILES_PROGRESS_H

#include "llvm/ADT/StringRef.h"
#include <chrono>

namespace tilelint {

/// Does nothing unless standard error is a terminal.
class Progress {
public:
  /// A \p Total of 0 is unknown.
  Progress(llvm::StringRef Step, size_t Total, llvm::StringRef Unit = "files")
      : Step(Step), Unit(Unit), Total(Total) {}
  Progress(const Progress &) = delete;
  ~Progress() { clear(); }

  void advance(double Count = 1) { Done += Count; }
  void draw();
  /// Call before anything else is printed.
  void clear();

private:
  using Clock = std::chrono::steady_clock;

  llvm::StringRef Step, Unit;
  size_t Total;
  double Done = 0;
  bool IsDrawn = false;
  Clock::time_point Start = Clock::now(), LastDrawn = {};
};

} // namespace tilelint

#endif // TILELINT_DRIVER_FILES_PROGRESS_H
