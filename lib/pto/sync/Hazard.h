// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What can be wrong with a trace, and the checks that find it.

#ifndef TILELINT_PTO_SYNC_HAZARD_H
#define TILELINT_PTO_SYNC_HAZARD_H

#include "pto/sync/Trace.h"
#include "rules/Rule.h"

namespace tilelint::pto {

struct Hazard {
  enum Kind : std::uint8_t {
    Race,
    RaceBetweenCores,
    NoBarrier,
    /// There are too few sets or signals for a wait.
    NeverAnswered,
    /// What would answer it comes behind it.
    Deadlock,
    SetTwice,
    NeverTaken,
    NoSuchPipe,
    NoSuchNumber,
    NoSuchBarrier,
    NoSuchCall,
    Unwritten,
    Overwritten
  };
  struct Party {
    const Trace *In = nullptr;
    size_t Index = 0;
    const Access *Touch = nullptr;

    const Step &step() const { return In->Steps[Index]; }
    const Spot *spot() const { return In ? step().Where : nullptr; }
  };

  Kind Is;
  /// \c Other may be empty.
  Party Blamed, Other = {};
  /// Of signals that no wait takes.
  size_t Count = 0;

  /// The same in each pass and each run.
  using Key = std::tuple<Kind, const Spot *, const Spot *>;
  Key key() const { return {Is, Blamed.spot(), Other.spot()}; }
  const Rule &rule() const;
};

/// Runs the pipes as their flags allow, and finds races and hangs. \p Cores is
/// one trace, or those of the cube and its two vector cores.
std::vector<Hazard> replay(llvm::ArrayRef<const Trace *> Cores,
                           bool WantsBarriers);

/// Flags that are set twice or left up, and pipes that the core lacks.
void checkFlags(const Trace &Run, std::vector<Hazard> &Found);

/// Reads of bytes that nothing wrote, or that another tile has overwritten.
void checkBytes(const Trace &Run, std::vector<Hazard> &Found);

/// A number that no flag from \p From to \p To has at the step \p Index. If
/// possible, one that the trace never uses.
Known freeFlagNumber(const Trace &Run, size_t Index, Pipe From, Pipe To);

} // namespace tilelint::pto

#endif // TILELINT_PTO_SYNC_HAZARD_H
