// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/fix/Fixes.h"
#include "ck/fix/Edits.h"
#include "ck/repair/PossibleUses.h"
#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"
#include "core/origin/Variation.h"
#include "clang/AST/ASTContext.h"

namespace tilelint::ck {
namespace {

/// Why arguments may not be edited.
struct Limits {
  ParamSet Locked, Symbolic;
  /// An edit would have a caveat.
  ParamSet Unsure;
  /// Written for other uses too: some of them legal, or none so far.
  ParamSet SharedWithLegal, Shared;
  /// Named or just changed by the user.
  ParamSet Kept;
  /// The other instances that the same sizes make, and that need a repair too.
  std::vector<Instance> Twins;
};

} // namespace

static ParamSet keptByUser(const FaultyUse &Defect, Sharing &Text,
                           Inventory &All) {
  Reporter &Out = All.TU.Out;
  ParamSet Kept;
  for (llvm::StringRef Name : Out.keptNames())
    if (auto P = llvm::expectedToOptional(parseParam(Defect.Set.info(), Name)))
      Kept.insert(*P);
  for (Param P : Defect.Set.params()) {
    if (!Defect.Owner.Set[P].isKnown())
      continue;
    const Origin &O = Text.originOf(Defect.Owner, P);
    if (Out.isChanged(O.Shown) || Out.isChanged(O.Edited) ||
        restsOnChange(O, All.Names, Out))
      Kept.insert(P);
  }
  return Kept;
}

static Limits limitsOf(const FaultyUse &Defect, Sharing &Text, Inventory &All) {
  const Build &Compile = All.build();
  Limits Result;
  Result.Kept = keptByUser(Defect, Text, All);
  llvm::SmallDenseMap<clang::SourceLocation, Param, 64> EditedBy;
  llvm::SmallDenseMap<const Use *, bool> IsOwn;
  // A formula would change along with its input, which no repair foresees.
  llvm::SmallVector<clang::SourceLocation> Inputs;
  for (Param P : Defect.Set.params())
    if (Defect.Owner.Set[P].isKnown())
      llvm::append_range(Inputs, Text.originOf(Defect.Owner, P).Inputs);
  for (Param P : Defect.Set.params()) {
    if (!Defect.Owner.Set[P].isKnown() ||
        llvm::is_contained(Inputs,
                           Text.originOf(Defect.Owner, P).Shown.getBegin()) ||
        Text.originOf(Defect.Owner, P).Editable == Origin::Access::Locked) {
      Result.Locked.insert(P);
      continue;
    }
    const Origin &O = Text.originOf(Defect.Owner, P);
    if (auto [First, IsNew] = EditedBy.try_emplace(O.Edited.getBegin(), P);
        !IsNew)
      Result.Locked = Result.Locked | ParamSet{P, First->second};
    if (O.Editable == Origin::Access::Symbolic)
      Result.Symbolic.insert(P);
    if (!O.Caveat.empty())
      Result.Unsure.insert(P);

    // Past this many, some other use is taken to be legal.
    constexpr int MaxJudged = 16;
    int Judged = 0;
    for (const Use *Other : Text.sharers(Defect.Owner, P)) {
      auto [Entry, IsNew] = IsOwn.try_emplace(Other);
      if (IsNew)
        Entry->second = Text.generalizes(Defect.Owner, *Other);
      if (Entry->second)
        continue;
      if (O.IsPassedIn && isSize(P) && Text.areTwins(Defect.Owner, *Other) &&
          !Compile.mayRunSomewhere(Other->Set)) {
        if (!llvm::is_contained(Result.Twins, Other->Set))
          Result.Twins.push_back(Other->Set);
        continue;
      }
      Result.Shared.insert(P);
      if (isComplete(Other->Set) &&
          (++Judged > MaxJudged || Compile.mayRunSomewhere(Other->Set))) {
        Result.SharedWithLegal.insert(P);
        break;
      }
    }
  }
  return Result;
}

static RepairRequest requestFor(const FaultyUse &Defect, Sharing &Text,
                                const Build &Compile, const Options &Opts) {
  RepairRequest Request{{Defect.Set},
                        Compile.settingOfCompile(Defect.Set, Defect.IsListed)};
  for (const Violation &V : Defect.Found)
    if (!Opts.isEnabled(*V.Broken))
      Request.Waived.push_back(V.Broken);
  if (isComplete(Defect.Owner.Set))
    return Request;
  // A row's uses differ in a few layouts and specializations, so the first few
  // stand for the rest.
  constexpr size_t MaxUses = 8;
  for (const Use *Other :
       Text.sharers(Defect.Owner, Defect.Found.begin()->Suspect))
    if (Request.Uses.size() < MaxUses && isComplete(Other->Set) &&
        !llvm::is_contained(Request.Uses, Other->Set) &&
        Text.generalizes(Defect.Owner, *Other))
      Request.Uses.push_back(Other->Set);
  return Request;
}

/// The first of \p Uses that \p R leaves illegal, or null.
static const Instance *firstUnmended(const Repair &R,
                                     llvm::ArrayRef<Instance> Uses,
                                     const RepairRequest &Request) {
  const Instance *Found = llvm::find_if(Uses, [&](Instance Use) {
    for (Param P : R.Changed)
      Use[P] = R.Result[P];
    return llvm::any_of(judge(Use, Request.Build), [&](const Violation &V) {
      return !llvm::is_contained(Request.Waived, V.Broken);
    });
  });
  return Found == Uses.end() ? nullptr : Found;
}

static TargetSet gpusThatRun(const Instance &Set, Release CK) {
  TargetSet Running;
  for (Target GPU : targetsRunning(Set.info(), CK))
    if (checkOn(Set, {CK, GPU}).empty())
      Running.insert(GPU);
  return Running;
}

/// Whether \p R is legal on each GPU that runs \p Set as it is.
static bool losesNoGPU(const Repair &R, const Instance &Set, Release CK) {
  return gpusThatRun(Set, CK).within(gpusThatRun(R.Result, CK));
}

static std::string caveatAboutGPUs(const FaultyUse &Defect) {
  TargetSet Running = gpusThatRun(Defect.Set, Defect.Found.platform().CK);
  if (Running.empty())
    return "that no other GPU is meant to run it as it is";
  return std::string(formatText("that it is not meant for {}", Running).view());
}

/// What stands in the way of applying \p R unasked, if anything does.
static std::string caveatAbout(const Repair &R, const FaultyUse &Defect,
                               const Limits &Edit, Sharing &Text,
                               Inventory &All) {
  if (ParamSet Lost = R.Changed & Edit.Kept; !Lost.empty())
    return "that you can do without " + listValues(Defect.Set, Lost);
  if (R.changesMeaning())
    return "that this is the computation that you mean";
  if (!(R.Changed & (Edit.Shared | Edit.SharedWithLegal)).empty())
    return "the other uses of this row";

  ParamSet Deciding = R.Changed, Ignored;
  bool IsBroken = false;
  for (const Violation &V : Defect.Found) {
    Deciding = Deciding | V.Reads;
    Ignored.insert(V.Suspect);
    IsBroken |= V.Happens != Effect::Ignored;
  }
  // Who keeps one of these arguments asks for another kernel.
  bool IsAskedFor = Deciding.overlaps(Edit.Kept);
  if (Defect.Found.isAboutTarget() ||
      (All.build().mayRunSomewhere(Defect.Owner.Set) &&
       !(IsAskedFor && losesNoGPU(R, Defect.Set, Defect.Found.platform().CK))))
    return caveatAboutGPUs(Defect);
  if (!IsBroken && !IsAskedFor && !(R.Changed - Ignored).empty())
    return "that you want another kernel, since this one works";
  for (Param P : Deciding) {
    if (!Defect.Owner.Set[P].isKnown())
      continue;
    const Origin &O = Text.originOf(Defect.Owner, P);
    if (O.HasConditionalParts)
      return "the builds that take other branches of this list";
    if (dependsOnBuild(O, All.Names, All.Text))
      return "the builds in which " + std::string(Defect.Set.info().nameOf(P)) +
             " has another value";
    if (R.Changed.contains(P) && !O.Caveat.empty())
      return O.Caveat;
  }
  return "";
}

/// The compiler's plugin sees one pass at a time. A repair that takes no GPU
/// into account is the same in all of them, so it is preferred where it serves.
static void preferAnyGPU(RepairRequest &Request) {
  const Setting Own = Request.Build;
  if (Own.Targets.empty() || !Own.WholeList.empty())
    return;
  Request.Build.Targets = {};
  std::optional<Repair> Neutral = findRepair(Request);
  if (!Neutral || Neutral->Changed.empty()) {
    Request.Build = Own;
    return;
  }
  for (Target GPU : Own.Targets) {
    Verdict There = checkOn(Neutral->Result, {Own.CK.Newest, GPU});
    bool WasNeverMeant =
        There.isAboutTarget() &&
        checkOn(Request.Uses.front(), {Own.CK.Newest, GPU}).isAboutTarget();
    if (!There.empty() && !WasNeverMeant)
      Request.Build = Own;
  }
}

/// Leaves in \p Request what it had to allow.
static std::optional<Repair> findNearest(RepairRequest &Request) {
  ParamSet Kept = Request.Locked;
  Request.MayChangeMeaning = false;
  std::optional<Repair> Found = findRepair(Request);
  // Who changes one type or layout may want others to follow it.
  if (!Found && (Kept.empty() || !Kept.within(ParamSet::where(isTuning)))) {
    Request.MayChangeMeaning = true;
    Found = findRepair(Request);
  }
  if (Found || Kept.empty())
    return Found;
  Request.Locked = {};
  return findNearest(Request);
}

std::vector<Offer> chooseOffers(const FaultyUse &Defect, Sharing &Text,
                                Inventory &All) {
  Limits Edit = limitsOf(Defect, Text, All);
  RepairRequest Request =
      requestFor(Defect, Text, All.build(), All.TU.Out.options());
  // Other files use a table in ways that this one does not show.
  std::vector<Instance> Likely = likelyUses(Defect.Owner.Set, Request.Build);
  if (!Likely.empty() && Defect.Set == Defect.Owner.Set)
    Request.Uses.front() = Likely.front();
  llvm::append_range(Likely, Edit.Twins);
  Request.Locked = Edit.Kept;
  preferAnyGPU(Request);
  std::optional<Repair> Nearest = findNearest(Request);
  constexpr int MaxUsesAdded = 4;
  for (int Added = 0; Nearest && Added < MaxUsesAdded; ++Added) {
    const Instance *Missed = firstUnmended(*Nearest, Likely, Request);
    if (!Missed || llvm::is_contained(Request.Uses, *Missed))
      break;
    Request.Uses.push_back(*Missed);
    Request.Locked = Edit.Kept;
    Nearest = findNearest(Request);
  }
  if (!Nearest || Nearest->Changed.empty())
    return {};
  ParamSet Kept = Request.Locked;
  auto Avoiding = [&](ParamSet Locked, const std::optional<Repair> &Unlimited) {
    Request.Locked = Locked | Kept;
    return Unlimited && !(Unlimited->Changed & Locked).empty()
               ? findRepair(Request)
               : Unlimited;
  };

  auto AsOffer = [&](const Repair &R, ParamSet Keeps) {
    for (Param P : R.Changed)
      if ((Edit.Locked | Edit.SharedWithLegal).contains(P) ||
          !canWrite(Text.originOf(Defect.Owner, P), Defect.Set[P], R.Result[P]))
        return Offer{R, /*IsWritable=*/false, "", Keeps};
    std::string Caveat = caveatAbout(R, Defect, Edit, Text, All);
    if (Caveat.empty() && firstUnmended(R, Likely, Request))
      Caveat = "the other uses of this row";
    return Offer{R, /*IsWritable=*/true, std::move(Caveat), Keeps};
  };

  // A repair that needs more edits than the nearest one is a way around the
  // fault, so it is for the user to choose.
  std::optional<Repair> Best = Nearest;
  for (ParamSet Locked :
       {Edit.Locked | Edit.Shared | Edit.Unsure | Edit.Symbolic,
        Edit.Locked | Edit.Shared | Edit.Unsure, Edit.Locked | Edit.Shared}) {
    if (std::optional<Repair> Other = Avoiding(Locked, Nearest);
        Other && Other->Changed.size() <= Nearest->Changed.size()) {
      Best = Other;
      break;
    }
  }

  std::vector<Offer> Offers = {AsOffer(*Best, Kept)};
  Request.Locked = (Edit.Locked | Edit.SharedWithLegal) - Best->Changed;
  // A third offer is worth reading only if it is one edit that keeps the tile.
  for (const Alternative &Other : findAlternatives(Request, *Best))
    if (Offers.size() == 1 ||
        (Other.Edits.Changed.size() == 1 &&
         !Other.Edits.Changed.overlaps({Param::MPerBlock, Param::NPerBlock})))
      Offers.push_back(AsOffer(Other.Edits, Other.Keeps));
  return Offers;
}

} // namespace tilelint::ck
