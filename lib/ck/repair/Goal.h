// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a repaired set has to satisfy.

#ifndef TILELINT_CK_REPAIR_GOAL_H
#define TILELINT_CK_REPAIR_GOAL_H

#include "rules/ck/Judge.h"
#include <optional>
#include <vector>

namespace tilelint::ck {

/// Some instances that take the same edits, and the targets to satisfy.
class Goal {
public:
  /// \p Uses agree in every argument that will be set, and start with the
  /// instance at fault, which \p Found is about. A thorough goal wants every
  /// use to run on every target that it seems meant for. Any goal wants the
  /// first use to run on the target of \p Found, in every release that may be
  /// the user's, and to harm no target. Where none is named, it wants no GPU
  /// to give wrong results. It always wants those that are \p Demanded.
  Goal(std::vector<Instance> Uses, const Setting &Build, const Verdict &Found,
       std::vector<const Rule *> Waived, bool Thorough, TargetSet Demanded);

  const Instance &current() const { return Uses.front(); }
  Platform platform() const { return MustRun.front(); }
  /// Whether this is more than the goal that is not thorough.
  bool isDemanding() const { return Uses.size() > 1 || HasOtherTargets; }

  void set(Param P, const Value &V);
  /// The first rule that the current values break in \p Component.
  std::optional<Violation> firstViolation(Part Component) const;
  /// Whether a host would report nothing on the current values.
  bool isMet() const;

private:
  /// One rule, to hold for one use on one target.
  struct Run {
    const ArgumentRule *Tested;
    Scope Area;
    size_t Use;
    Platform Env;
    /// If it held at the start, what has to change before it can fail.
    std::optional<ParamSet> HoldsUntil;
  };

  void addRuns(size_t Use, Platform Env);
  bool isWaived(const Rule *R) const;
  bool isClean(const Verdict &V) const;

  std::vector<Instance> Uses;
  Setting Build;
  std::vector<const Rule *> Waived;
  std::vector<Platform> MustRun, MustNotHarm, MustNotMiscompute;
  bool HasOtherTargets = false;
  /// By Part.
  std::vector<Run> Runs[4];
  Instance Original;
  ParamSet Changed;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_GOAL_H
