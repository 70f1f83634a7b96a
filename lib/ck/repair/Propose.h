// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Complete sets from nothing but a type and a tile, and why there may be none.

#ifndef TILELINT_CK_REPAIR_PROPOSE_H
#define TILELINT_CK_REPAIR_PROPOSE_H

#include "ck/repair/Repair.h"
#include "rules/ck/problem/Problem.h"

namespace tilelint::ck {

/// The templates worth proposing for a build and a type, the best first.
std::vector<const TemplateInfo *> templatesFor(const Setting &Build,
                                               DataType Type);

/// The same for a problem, given those for a forward convolution.
std::vector<const TemplateInfo *>
templatesFor(const Setting &Build, std::vector<const TemplateInfo *> Forward,
             const Problem &Sizes);

/// \p Info's typical set with the given type and block tile. Its other tuning
/// may not suit them.
Instance seedFor(const TemplateInfo &Info, Release CK, DataType Type, Int M,
                 Int N, Int K);

/// What a seed must keep.
inline constexpr ParamSet TileParams = {Param::MPerBlock, Param::NPerBlock,
                                        Param::KPerBlock};

/// Legal sets that keep the locked arguments of \p Request's seed and differ in
/// their instruction or waves, the most promising first.
std::vector<Instance> propose(const RepairRequest &Request);
/// The same with every pipeline and scheduler, and not only the best.
std::vector<Instance> proposeAll(const RepairRequest &Request);

/// For a request that has no repair, the rules that it cannot satisfy together.
std::vector<const Rule *> rulesInConflict(RepairRequest Request);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_PROPOSE_H
