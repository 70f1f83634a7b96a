// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/ck/Sharing.h"

namespace tilelint::ck {

llvm::ArrayRef<const Use *> Sharing::sharers(const Use &Of, Param P) {
  auto Key = [&](const Use &U, Param Each) {
    return std::pair(originOf(U, Each).Shown.getBegin(),
                     static_cast<unsigned>(Each));
  };
  for (; Indexed < In.Uses.size(); ++Indexed)
    for (Param Each : signatureOf(In.Bound->Of).members())
      if (const Use *U = In.Uses[Indexed]; U->Set[Each].isKnown())
        ByText[Key(*U, Each)].push_back(U);
  auto Found = ByText.find(Key(Of, P));
  if (Found == ByText.end())
    return {};
  return Found->second;
}

bool Sharing::generalizes(const Use &General, const Use &Special) const {
  auto PlacesOf = [&](const Use &U, Param P) {
    const Origin &O = originOf(U, P);
    return std::pair(O.Shown.getBegin(), O.ComputedFrom);
  };
  for (Param P : signatureOf(In.Bound->Of).members())
    if (General.Set[P].isKnown() &&
        (General.Set[P] != Special.Set[P] ||
         PlacesOf(General, P) != PlacesOf(Special, P)))
      return false;
  return true;
}

} // namespace tilelint::ck
