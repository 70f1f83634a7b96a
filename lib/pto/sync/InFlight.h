// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The accesses that a later one may race with, and the vector clocks that
/// tell.

#ifndef TILELINT_PTO_SYNC_INFLIGHT_H
#define TILELINT_PTO_SYNC_INFLIGHT_H

#include "pto/sync/Hazard.h"
#include <map>

namespace tilelint::pto {

inline constexpr unsigned PipesOfCore = static_cast<unsigned>(Pipe::Last) + 1,
                          CoresOfBlock = 3;

/// A pipe of a core.
struct Lane {
  unsigned Core;
  Pipe Is;

  unsigned index() const {
    return Core * PipesOfCore + static_cast<unsigned>(Is);
  }
};

/// For each lane, how much of its work is known to be complete.
struct Clock : std::array<unsigned, size_t{CoresOfBlock} * PipesOfCore> {
  void merge(const Clock &Other) {
    for (auto [Mine, Theirs] : llvm::zip(*this, Other))
      Mine = std::max(Mine, Theirs);
  }
};

class InFlight {
public:
  struct Entry {
    Hazard::Party By;
    Lane On;
    /// Which of the lane's work it belongs to.
    unsigned Tick;
    /// The same for the first like access.
    unsigned FirstTick = Tick;
  };

  explicit InFlight(bool HasAllCores) : HasAllCores(HasAllCores) {}

  /// The accesses that conflict with \p New and that \p Now does not follow,
  /// from the latest.
  llvm::SmallVector<Entry, 2> rivalsOf(const Entry &New, const Clock &Now);
  /// Whether the lane of \p New has made the same access before.
  bool isRepeat(const Entry &New);
  void add(const Entry &New);

private:
  std::vector<Entry> &neighboursOf(const Entry &New);

  bool HasAllCores;
  std::map<std::tuple<unsigned, Location, unsigned, std::int64_t>,
           std::vector<Entry>>
      ByRegion;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_SYNC_INFLIGHT_H
