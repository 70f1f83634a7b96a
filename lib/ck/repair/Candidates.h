// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The values that a repair may try for an argument, and what each costs.

#ifndef TILELINT_CK_REPAIR_CANDIDATES_H
#define TILELINT_CK_REPAIR_CANDIDATES_H

#include "rules/ck/Instance.h"
#include "rules/ck/Target.h"
#include <vector>

namespace tilelint::ck {

/// Every edit costs at least this and less than twice this, so one edit always
/// beats two. The rest says what users would rather keep.
inline constexpr int EditCost = 100;

struct Candidate {
  Value V;
  int Cost;
};

/// Other values for \p P, cheapest first. A cluster's depend on the tile that
/// \p Set has on \p Env.
std::vector<Candidate> candidatesFor(const Instance &Set, Param P,
                                     Platform Env);

/// Whether the result of candidatesFor depends on other arguments than \p P.
bool dependsOnOthers(Param P);

/// The cluster that moves the data of \p Component, which is not the core.
Param clusterOf(Part Component);

/// The cost of \p Set's cluster for \p Component leaving a larger share of the
/// block idle than \p Original's did, though the tile has work for those
/// threads. If not 0, it outweighs the edits that would put them to work.
int idleCost(const Instance &Set, const Instance &Original, Part Component,
             Platform Env);

/// A fraction of an edit for any threads that the cluster for \p Component
/// leaves out.
int spareThreadCost(const Instance &Set, Part Component, Platform Env);

/// The argument that gives the vector with which \p Component accesses global
/// memory.
Param widthOf(const Instance &Set, Part Component);
/// Several edits for each halving of that vector.
int narrowingCost(const Instance &Set, const Instance &Original, Part Component,
                  Platform Env);

/// The flaws of a new grid of waves that another grid would avoid, and several
/// edits for making the registers spill. Unless it \p Retunes, only grids of as
/// many threads are compared, and a flaw costs little more than an edit.
int coreCost(const Instance &Set, const Instance &Original, Platform Env,
             bool Retunes);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_CANDIDATES_H
