// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/Sharing.h"

namespace tilelint::ck {

llvm::ArrayRef<const Use *> Sharing::sharers(const Use &U, Param P) {
  auto Key = [&](const Use &Sharer, Param Each) {
    return std::pair(originOf(Sharer, Each).Shown.getBegin(),
                     static_cast<unsigned>(Each));
  };
  for (; Indexed < List.Uses.size(); ++Indexed)
    for (Param Each : List.Bound->Info->Parameters.members())
      if (const Use *Next = List.Uses[Indexed]; Next->Set[Each].isKnown())
        ByText[Key(*Next, Each)].push_back(Next);
  auto Found = ByText.find(Key(U, P));
  if (Found == ByText.end())
    return {};
  return Found->second;
}

bool Sharing::generalizes(const Use &General, const Use &Special) const {
  auto PlacesOf = [&](const Use &U, Param P) {
    const ArgumentOrigin &O = originOf(U, P);
    return std::pair(O.Shown.getBegin(), O.ComputedFrom);
  };
  for (Param P : List.Bound->Info->Parameters.members())
    if (General.Set[P].isKnown() &&
        (General.Set[P] != Special.Set[P] ||
         PlacesOf(General, P) != PlacesOf(Special, P)))
      return false;
  return true;
}

} // namespace tilelint::ck
