// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"
#include "llvm/ADT/StringExtras.h"

namespace tilelint::ck {

static std::string enumerate(llvm::ArrayRef<std::string> Items) {
  return Items.size() < 2
             ? llvm::join(Items, "")
             : llvm::join(Items.drop_back(), ", ") + " and " + Items.back();
}

static std::string withValue(const Instance &Set, Param P, Naming Style) {
  return std::string(Style == Naming::Brief ? briefName(Set.info(), P)
                                            : Set.info().nameOf(P)) +
         " " + display(P, Set[P]);
}

std::string listChanges(const Instance &Set, const Repair &R, Naming Style) {
  // Clusters that follow from the other changes need no words.
  ParamSet Clusters =
      R.Changed & ParamSet{Param::ACluster, Param::BCluster, Param::ECluster};
  if (Style == Naming::Full || Clusters.size() < 2 || Clusters == R.Changed)
    Clusters = {};
  std::vector<std::string> Items;
  for (Param P : R.Changed - Clusters)
    Items.push_back(withValue(Set, P, Style) + " -> " +
                    display(P, R.Result[P]));
  if (!Clusters.empty())
    Items.push_back(std::to_string(Clusters.size()) + " thread clusters");
  return enumerate(Items);
}

std::string listValues(const Instance &Set, ParamSet Params, Naming Style) {
  std::vector<std::string> Items;
  for (Param P : Params)
    Items.push_back(withValue(Set, P, Style));
  return enumerate(Items);
}

} // namespace tilelint::ck
