// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/Sharing.h"

namespace tilelint::ck {

llvm::ArrayRef<const Use *> Sharing::sharers(const Use &U, Param P) {
  auto Key = [&](const Use &Sharer, Param Each) {
    return std::pair(originOf(Sharer, Each).Shown.getBegin(),
                     static_cast<unsigned>(Each));
  };
  if (Traced.Walker.isFinished() && !std::exchange(WasFinished, true)) {
    ByText.clear();
    Indexed = 0;
  }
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
    const Origin &O = originOf(U, P);
    return std::pair(O.Shown.getBegin(), O.firstInput());
  };
  for (Param P : List.Bound->Info->Parameters.members())
    if (General.Set[P].isKnown() &&
        (General.Set[P] != Special.Set[P] ||
         PlacesOf(General, P) != PlacesOf(Special, P)))
      return false;
  return true;
}

bool Sharing::areTwins(const Use &One, const Use &Other) const {
  if (!isComplete(One.Set) || !isComplete(Other.Set))
    return false;
  bool IsPassedIn = false;
  for (Param P : One.Set.params()) {
    if (!isSize(P) || !One.Set[P].isKnown())
      continue;
    const Origin &O = originOf(One, P);
    if (One.Set[P] != Other.Set[P] ||
        O.Shown.getBegin() != originOf(Other, P).Shown.getBegin())
      return false;
    IsPassedIn |= O.IsPassedIn;
  }
  return IsPassedIn;
}

} // namespace tilelint::ck
