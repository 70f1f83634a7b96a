// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Counts the flags by which Ascend's pipes wait for each other.

#ifndef TILELINT_PTO_FLOW_FLAGBALANCE_H
#define TILELINT_PTO_FLOW_FLAGBALANCE_H

#include "core/flow/Analysis.h"
#include "llvm/ADT/SmallVector.h"
#include <array>
#include <map>

namespace tilelint::pto {

struct Flag {
  std::int64_t From, To;
  /// Nothing if it is not known.
  flow::Known Event;
};

/// An upper bound, over all paths, on the sets that no wait has consumed.
class FlagBalance : public flow::PathState {
public:
  void set(const Flag &Raised);
  /// \p Wait is the caller's number for this one.
  void wait(const Flag &Awaited, unsigned Wait);
  std::unique_ptr<PathState> clone() const override {
    return std::make_unique<FlagBalance>(*this);
  }
  bool join(const PathState &Path, bool Widens) override;

  struct Deficit {
    unsigned Wait;
    /// Only the events of the two pipes together fall short.
    bool IsOfPipes;
  };
  /// At the end of a kernel: the waits that found no flag, and after which no
  /// path makes up for that.
  llvm::SmallVector<Deficit> deficits() const;

private:
  struct Counter {
    int Most = 0;
    /// The same for the paths through \c Wait, which found nothing pending.
    std::optional<int> MostAfterWait;
    unsigned Wait = 0;

    void add(int Count);
  };
  static constexpr int Events = 16;
  /// One for each event, and the last for their sum.
  using Counters = std::array<Counter, Events + 1>;

  std::map<std::pair<std::int64_t, std::int64_t>, Counters> ByPipes;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_FLAGBALANCE_H
