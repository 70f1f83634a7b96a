// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The nearest legal set, found by asking the rules.

#ifndef TILELINT_CK_REPAIR_REPAIR_H
#define TILELINT_CK_REPAIR_REPAIR_H

#include "rules/ck/Judge.h"
#include <climits>
#include <optional>
#include <vector>

namespace tilelint::ck {

struct RepairRequest {
  /// The instance at fault, then any others that take the same edits.
  std::vector<Instance> Uses;
  Setting Build;
  /// Arguments that must stay. Omitted and unknown ones always do.
  ParamSet Locked = {};
  /// Rules that may stay broken.
  std::vector<const Rule *> Waived = {};
  /// Whether types, layouts and operations may change too.
  bool MayChangeMeaning = false;
  /// Whether a set will do whose accumulators must spill.
  bool MaySpill = true;
  /// How many sets the search may try. It then returns the best so far.
  int Budget = 40000;
  /// Only a cheaper repair is of interest.
  int MaxCost = INT_MAX;
  /// Each use must have a kernel for these, even as a row of a list.
  TargetSet MustRun = {};
};

struct Repair {
  Instance Result;
  ParamSet Changed;
  int Cost = 0;

  bool changesMeaning() const;
};

/// The cheapest legal set that the search finds: the same one every time. A
/// legal set is its own repair. The rules that stood in the way are appended to
/// \p Obstacles, each once.
std::optional<Repair> findRepair(const RepairRequest &Request,
                                 std::vector<Violation> *Obstacles = nullptr);

struct Alternative {
  Repair Edits;
  /// What it keeps that the repairs before it change.
  ParamSet Keeps;
};

/// Up to two repairs that keep what \p Best changes.
std::vector<Alternative> findAlternatives(RepairRequest Request,
                                          const Repair &Best);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_REPAIR_H
