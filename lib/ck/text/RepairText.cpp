// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"

namespace tilelint::ck {

static std::string listPairs(const Instance &Set, ParamSet Params,
                             const Instance *After) {
  std::string Out;
  for (Param P : Params) {
    Params = Params - ParamSet{P};
    if (!Out.empty())
      Out += Params.empty() ? " and " : ", ";
    Out.append(Set.info().nameOf(P)).append(" ").append(display(P, Set[P]));
    if (After)
      Out.append(" -> ").append(display(P, (*After)[P]));
  }
  return Out;
}

std::string listChanges(const Instance &Set, const Repair &R) {
  return listPairs(Set, R.Changed, &R.Result);
}

std::string listValues(const Instance &Set, ParamSet Params) {
  return listPairs(Set, Params, nullptr);
}

} // namespace tilelint::ck
