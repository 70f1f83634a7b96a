// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/Retuning.h"
#include "ck/ast/Edits.h"
#include "ck/ast/Inventory.h"

using namespace clang;

namespace tilelint::ck {

ParamSet writableArguments(Inventory &All, ArrayRef<WrittenInstance> Uses) {
  const WrittenInstance &First = Uses.front();
  Sharing Text(*First.List, All.Origins);
  auto IsChosen = [&](const Use *Other) {
    return !isComplete(Other->Set) ||
           llvm::any_of(Uses, [&](const WrittenInstance &Chosen) {
             return Text.generalizes(*Chosen.Naming, *Other);
           });
  };
  ParamSet Writable, Doubled;
  llvm::SmallDenseMap<SourceLocation, Param, 64> EditedBy;
  for (Param P : First.Set.params()) {
    if (!First.Set[P].isKnown())
      continue;
    const ArgumentOrigin &O = Text.originOf(*First.Naming, P);
    if (O.Editable == ArgumentOrigin::Access::Locked || !O.Doubt.empty())
      continue;
    if (auto [Earlier, IsNew] = EditedBy.try_emplace(O.Edited.getBegin(), P);
        !IsNew)
      Doubled = Doubled | ParamSet{P, Earlier->second};
    ArrayRef<const Use *> Sharers = Text.sharers(*First.Naming, P);
    if (llvm::all_of(Sharers, IsChosen) &&
        llvm::all_of(Uses, [&](const WrittenInstance &Chosen) {
          return llvm::is_contained(Sharers, Chosen.Naming);
        }))
      Writable.insert(P);
  }
  return Writable - Doubled;
}

EditList editsTowards(Inventory &All, const WrittenInstance &Written,
                      const Instance &Result) {
  EditList Edits;
  for (Param P : Result.params())
    if (Written.Set[P] != Result[P])
      appendEdits(All.Origins.originOf(*Written.List, *Written.Naming, P),
                  Result.info(), P, Written.Set[P], Result[P], All.TU.Context,
                  Edits);
  return Edits;
}

} // namespace tilelint::ck
