// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the nearest legal config.

#ifndef TILELINT_CKTILE_REPAIR_SEARCH_H
#define TILELINT_CKTILE_REPAIR_SEARCH_H

#include "ck/repair/Quality.h"
#include "cktile/rules/Judge.h"
#include <map>

namespace tilelint::cktile {

/// Another kernel that takes some of its values from the same text.
struct Sharer {
  Config Set;
  FieldSet Shared;

  /// What becomes of it when the other changes to \p Changed.
  Config following(const Config &Changed) const;
};

struct RepairRequest {
  Config Set;
  /// What may change.
  FieldSet Free = FieldSet::all();
  /// The other fields that the text of one gives their value too.
  std::map<Field, FieldSet> Tied = {};
  /// These must be legal afterwards too.
  std::vector<Sharer> Sharers = {};

  /// \p From, after the text of \p F has changed to \p Value.
  Config with(Config From, Field F, Int Value) const;
};

/// What the first fault of \p Set, or of a sharer, depends on. Nothing if there
/// is none.
std::optional<FieldSet> blamedFields(const RepairRequest &Request,
                                     const Config &Set, const Judge &Rules);

struct Repair {
  Config Result;
  int Cost;
};

std::optional<Repair> findRepair(const RepairRequest &Request,
                                 const Judge &Rules);

/// For a GEMM or a convolution.
ck::Blueprint blueprintOf(Checker &C);

/// The legal ways to share out the tile of a GEMM among warps, best first.
std::vector<Config> propose(const Config &Seed, FieldSet Kept,
                            const Judge &Rules);

/// The values that a repair would try for \p F, in ascending order.
std::vector<Int> candidatesFor(const Config &Set, Field F);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_REPAIR_SEARCH_H
