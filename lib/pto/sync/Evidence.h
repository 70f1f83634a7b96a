// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Collects the hazards of all the runs of a kernel, and keeps those that a
/// caller can bring about.

#ifndef TILELINT_PTO_SYNC_EVIDENCE_H
#define TILELINT_PTO_SYNC_EVIDENCE_H

#include "pto/sync/Hazard.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

namespace tilelint::pto {

/// One run: the trace of one core, or those of a block's three.
using Traces = std::vector<Trace>;

class Evidence {
public:
  explicit Evidence(bool WantsBarriers) : WantsBarriers(WantsBarriers) {}

  void add(Traces New);
  bool empty() const { return Runs == 0; }
  /// One for each place, from the first run that shows it. They are valid for
  /// as long as this is.
  std::vector<Hazard> hazards() const;
  /// The first run that has one of \c hazards, or else the first.
  const Traces &sample() const;

  /// Flags fail to pair off after two passes and after three. That may only
  /// mean that the kernel is for multiples, which a round count would show.
  bool needsRoundRun() const {
    return Unpaired.contains(2) && Unpaired.contains(3);
  }

  /// Over all the runs.
  bool Signals = false, Awaits = false;
  const Spot *HidesFlags = nullptr, *HidesSignals = nullptr;

private:
  struct Tally {
    Hazard First;
    /// How many runs show it, and whether one of those is beyond doubt.
    unsigned Runs = 0;
    bool IsCertain = false;
    /// Whether a run with guesses of either way shows it.
    std::array<bool, 2> ByGuess = {};
  };
  std::vector<Hazard> examine(const Traces &Run) const;

  bool WantsBarriers;
  /// The first run, and those that the tallies point into.
  std::vector<Traces> Kept;
  std::vector<Tally> Tallies;
  std::map<Hazard::Key, size_t> Positions;
  llvm::DenseMap<const Spot *, unsigned> RunsThatReach;
  llvm::SmallDenseSet<std::int64_t, 16> Awaited;
  /// The passes of the runs whose flags do not pair off.
  llvm::SmallDenseSet<unsigned, 8> Unpaired;
  bool IsForMultiples = false;
  unsigned Runs = 0;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_SYNC_EVIDENCE_H
