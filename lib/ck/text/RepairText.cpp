// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"

namespace tilelint::ck {

static std::string listPairs(const Instance &Set, ParamSet Params,
                             std::string_view Between) {
  std::string Out;
  for (Param P : Params) {
    Params = Params - ParamSet{P};
    if (!Out.empty())
      Out += Params.empty() ? " and " : ", ";
    Out.append(Set.info().nameOf(P)).append(Between).append(display(P, Set[P]));
  }
  return Out;
}

std::string listChanges(const Repair &R) {
  return listPairs(R.Result, R.Changed, " to ");
}

std::string listValues(const Instance &Set, ParamSet Params) {
  return listPairs(Set, Params, " ");
}

} // namespace tilelint::ck
