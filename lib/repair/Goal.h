// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a repaired set has to satisfy.

#ifndef TILELINT_REPAIR_GOAL_H
#define TILELINT_REPAIR_GOAL_H

#include "rules/ck/Judge.h"
#include <optional>
#include <vector>

namespace tilelint::ck {

/// Some instances that take the same edits, and the targets to satisfy.
class Goal {
public:
  /// \p Uses starts with the instance at fault, which \p Found is about. A
  /// thorough goal wants every use to run on every target that it seems meant
  /// for. Any goal wants the first use to run on the target of \p Found, and
  /// to harm none.
  Goal(std::vector<Instance> Uses, const Setting &Build, const Verdict &Found,
       std::vector<const Rule *> Waived, bool Thorough);

  const Instance &current() const { return Uses.front(); }
  Platform platform() const { return {Build.Rev, MustRun.front()}; }
  /// Whether this is more than the goal that is not thorough.
  bool isDemanding() const { return Uses.size() > 1 || MustRun.size() > 1; }

  void set(Param P, const Value &V);
  /// The first rule that the current values break in \p Of.
  std::optional<Violation> firstViolation(Part Of) const;
  /// Whether a host would report nothing on the current values.
  bool isMet() const;

private:
  bool isWaived(const Rule *R) const;
  bool isClean(const Verdict &V) const;

  std::vector<Instance> Uses;
  Setting Build;
  std::vector<const Rule *> Waived;
  std::vector<Target> MustRun, MustNotHarm;
  /// The runs of rules that apply, by Part.
  std::vector<std::pair<const Check *, Scope>> Runs[4];
};

} // namespace tilelint::ck

#endif // TILELINT_REPAIR_GOAL_H
