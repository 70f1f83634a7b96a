// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/ck/Fixes.h"

namespace tilelint::ck {
namespace {

/// Why arguments may not be edited.
struct Limits {
  ParamSet Locked, Symbolic;
  /// Written for other uses too: some of them legal, or none so far.
  ParamSet SharedWithLegal, Shared;
};

} // namespace

static Limits limitsOf(const Fault &Of, Sharing &Text, const Build &In) {
  Limits Result;
  llvm::SmallDenseMap<clang::SourceLocation, Param, 64> EditedBy;
  llvm::SmallDenseMap<const Use *, bool> IsOwn;
  for (Param P : signatureOf(Of.Set.family()).members()) {
    if (!Of.Owner.Set[P].isKnown() ||
        Text.originOf(Of.Owner, P).Editable == Origin::Access::Locked) {
      Result.Locked.insert(P);
      continue;
    }
    const Origin &O = Text.originOf(Of.Owner, P);
    if (auto [First, IsNew] = EditedBy.try_emplace(O.Edited.getBegin(), P);
        !IsNew)
      Result.Locked = Result.Locked | ParamSet{P, First->second};
    if (O.Editable == Origin::Access::Symbolic)
      Result.Symbolic.insert(P);

    // Past this many, some other use is taken to be legal.
    constexpr int MaxJudged = 16;
    int Judged = 0;
    for (const Use *Other : Text.sharers(Of.Owner, P)) {
      auto [Entry, IsNew] = IsOwn.try_emplace(Other);
      if (IsNew)
        Entry->second = Text.generalizes(Of.Owner, *Other);
      if (Entry->second)
        continue;
      Result.Shared.insert(P);
      if (isComplete(Other->Set) &&
          (++Judged > MaxJudged || In.verdictOn(Other->Set).empty())) {
        Result.SharedWithLegal.insert(P);
        break;
      }
    }
  }
  return Result;
}

static RepairRequest requestFor(const Fault &Of, Sharing &Text, const Build &In,
                                const Options &Opts) {
  RepairRequest Request{{Of.Set}, In.settingFor(Of.Set)};
  for (const Violation &V : Of.Found)
    if (!Opts.isEnabled(*V.Broken))
      Request.Waived.push_back(V.Broken);
  if (isComplete(Of.Owner.Set))
    return Request;
  // A row's uses differ in a few layouts and specializations, so the first few
  // stand for the rest.
  constexpr size_t MaxUses = 8;
  for (const Use *Other : Text.sharers(Of.Owner, Of.Found.begin()->Suspect))
    if (Request.Uses.size() < MaxUses && isComplete(Other->Set) &&
        !llvm::is_contained(Request.Uses, Other->Set) &&
        Text.generalizes(Of.Owner, *Other))
      Request.Uses.push_back(Other->Set);
  return Request;
}

static int editCount(const Repair &R) {
  int Count = 0;
  for ([[maybe_unused]] Param P : R.Changed)
    ++Count;
  return Count;
}

std::vector<Offer> chooseOffers(const Fault &Of, Sharing &Text, const Build &In,
                                const Options &Opts) {
  Limits Edit = limitsOf(Of, Text, In);
  RepairRequest Request = requestFor(Of, Text, In, Opts);
  auto Avoiding = [&](ParamSet Locked, const std::optional<Repair> &Unlimited) {
    Request.Locked = Locked;
    return Unlimited && !(Unlimited->Changed & Locked).empty()
               ? findRepair(Request)
               : Unlimited;
  };

  std::optional<Repair> Nearest = findRepair(Request);
  if (!Nearest) {
    Request.MayChangeMeaning = true;
    Nearest = findRepair(Request);
  }
  if (!Nearest)
    return {};
  auto AsOffer = [&](const Repair &R, bool IsFirst, ParamSet Keeps = {}) {
    if (!(R.Changed & (Edit.Locked | Edit.SharedWithLegal)).empty())
      return Offer{R, Offer::Kind::Advice, Keeps};
    bool IsSafe =
        IsFirst && !R.changesMeaning() && (R.Changed & Edit.Shared).empty();
    return Offer{R, IsSafe ? Offer::Kind::Automatic : Offer::Kind::ByChoice,
                 Keeps};
  };

  // A repair that needs more edits than the nearest one is a way around the
  // fault, so it is for the user to choose.
  std::optional<Repair> Best = Nearest;
  for (ParamSet Locked :
       {Edit.Locked | Edit.Shared | Edit.Symbolic, Edit.Locked | Edit.Shared}) {
    if (std::optional<Repair> Other = Avoiding(Locked, Nearest);
        Other && editCount(*Other) <= editCount(*Nearest)) {
      Best = Other;
      break;
    }
  }

  std::vector<Offer> Offers = {AsOffer(*Best, /*IsFirst=*/true)};
  Request.Locked = (Edit.Locked | Edit.SharedWithLegal) - Best->Changed;
  for (const Alternative &Other : findAlternatives(Request, *Best))
    Offers.push_back(AsOffer(Other.Edits, /*IsFirst=*/false, Other.Keeps));
  return Offers;
}

} // namespace tilelint::ck
