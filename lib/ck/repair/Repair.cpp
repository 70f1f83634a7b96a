// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A broken rule names the arguments that it read, and one of them has to
/// change: the search branches on those, by iterative deepening. Once the core
/// is legal, the transfers of A and B and the output no longer affect each
/// other, so each is searched alone and their costs add.

#include "ck/repair/Repair.h"
#include "ck/repair/Candidates.h"
#include "ck/repair/Goal.h"
#include "ck/repair/Quality.h"
#include <algorithm>

namespace tilelint::ck {
namespace {

/// Edits in the core, and in each other part.
constexpr int MaxEditsPerPart = 5;
/// Breaks ties in favour of the argument that the rule suspects.
constexpr int UnsuspectedCost = 2;

class Search {
public:
  Search(Goal Wanted, const RepairRequest &Request, const Verdict &Found,
         std::vector<Violation> *Obstacles)
      : Wanted(std::move(Wanted)), Original(Request.Uses.front()),
        Start(Original), Budget(Request.Budget), MaxCost(Request.MaxCost),
        MaySpill(Request.MaySpill),
        Works(std::all_of(
            Found.begin(), Found.end(),
            [](const Violation &V) { return V.Happens == Effect::Ignored; })),
        Obstacles(Obstacles), KeepsTile(Request.Locked.overlaps(
                                  {Param::MPerBlock, Param::NPerBlock,
                                   Param::MPerInstr, Param::NPerInstr})),
        KeepsSize(KeepsTile || Request.Locked.contains(Param::KPerBlock)) {
    for (const Violation &V : Found)
      Suspects.insert(V.Suspect);
    for (Param P : Original.params() - Request.Locked - Original.info().Ignored)
      if (Original[P].isKnown() && (isTuning(P) || Request.MayChangeMeaning) &&
          std::all_of(
              Request.Uses.begin(), Request.Uses.end(),
              [&](const Instance &Use) { return Use[P] == Original[P]; }))
        Editable.insert(P);
  }

  std::optional<Repair> run() {
    Frontier Core{Part::Core, MaxCost};
    if (KeepsTile && !Works)
      regrid(Core);
    // The best grid has been tried, so only the old one can beat it.
    deepen(Core, Core.Best ? GridParams : ParamSet());
    if (!Core.Best)
      return std::nullopt;
    ParamSet Changed;
    for (Param P : Editable)
      if ((*Core.Best)[P] != Original[P])
        Changed.insert(P);
    return Repair{*Core.Best, Changed, Core.Bound};
  }

private:
  /// The search of one part.
  struct Frontier {
    Part Component;
    /// Only something cheaper than this is of interest.
    int Bound;
    std::optional<Instance> Best = {};
    /// Everything that a broken rule read.
    ParamSet Involved = {};
    bool WasCutShort = false;
  };

  void deepen(Frontier &F, ParamSet Frozen = {}, int Cost = 0,
              int MaxEdits = MaxEditsPerPart) {
    for (int Edits = 0; Edits <= MaxEdits && Cost + Edits * EditCost < F.Bound;
         ++Edits) {
      F.WasCutShort = false;
      explore(F, Frozen, Cost, Edits);
      if (!F.WasCutShort)
        return;
    }
  }

  /// A new tile gets the waves that suit it, however many edits that takes.
  void regrid(Frontier &Core) {
    constexpr int MaxOtherEdits = 3;
    Reader R(Original, Wanted.platform());
    if (!R.has(Param::MRepeat))
      return;
    std::vector<Blueprint> Grids =
        gridsFor(R, smaller(launchBound(R), MaxThreadsPerBlock));
    if (R.hasGuessed())
      return;
    for (const Blueprint &Grid : Grids) {
      Instance Laid = withGrid(Original, Grid);
      ParamSet Changed = GridParams & ParamSet::where([&](Param P) {
                           return Laid[P] != Original[P];
                         });
      if (Changed.empty() || !Changed.within(Editable))
        continue;
      for (Side S : {SideA, SideB}) {
        Reader Now(Laid, Wanted.platform());
        Param Width = onSide(Param::ASrcWidth, S);
        if (Int Suited = suitedLoadWidth(Now, S);
            Editable.contains(Width) && !Now.hasGuessed())
          Laid[Width] = Value::of(Suited);
      }
      startFrom(Laid);
      int Cost = EditCost * static_cast<int>(Changed.size());
      if (Cost + flawsOfCore() < Core.Bound)
        deepen(Core, GridParams, Cost, MaxOtherEdits);
    }
    startFrom(Original);
  }

  void startFrom(const Instance &Set) {
    for (Param P : Editable)
      if (Start[P] != Set[P]) {
        Wanted.set(P, Start[P] = Set[P]);
        Cached[static_cast<int>(P)].clear();
      }
  }

  int flawsOfCore() const {
    return Works ? 0
                 : coreCost(Wanted.current(), Original, Wanted.platform(),
                            KeepsTile && Editable.contains(Param::BlockSize));
  }

  void explore(Frontier &F, ParamSet Frozen, int Cost, int EditsLeft) {
    if (--Budget < 0)
      return;
    std::optional<Violation> Broken = Wanted.firstViolation(F.Component);
    ParamSet Conflict;
    if (Broken) {
      Conflict = Broken->Reads;
      noteObstacle(*Broken);
    } else {
      Conflict = F.Component == Part::Core ? completeCore(F, Cost)
                                           : acceptPart(F, Cost);
    }
    F.Involved = F.Involved | Conflict;
    Conflict = (Conflict & Editable & paramsIn(F.Component)) - Frozen;
    if (EditsLeft == 0) {
      F.WasCutShort = F.WasCutShort || !Conflict.empty();
      return;
    }
    // Each branch keeps the arguments of those before it, so no set of edits
    // is reached twice.
    for (Param P : Conflict) {
      Frozen.insert(P);
      int Extra = Broken && Broken->Suspect == P ? 0 : UnsuspectedCost;
      // The tile is what people choose, and the repeats follow from it.
      if ((P == Param::MPerBlock || P == Param::NPerBlock) &&
          !Suspects.contains(P))
        Extra += (KeepsTile ? MaxEditsPerPart : 1) * EditCost;
      // K1 suits the type and the layout, whatever the tile.
      if (KeepsTile && (P == Param::AK1 || P == Param::BK1) &&
          !Suspects.contains(P))
        Extra += MaxEditsPerPart * EditCost;
      branch(F, P, Frozen, Cost + Extra, EditsLeft - 1);
    }
  }

  void branch(Frontier &F, Param P, ParamSet Frozen, int Cost, int EditsLeft) {
    if (Cost + EditCost >= F.Bound || Budget < 0)
      return;
    std::vector<Candidate> Fresh;
    std::vector<Candidate> &Candidates =
        dependsOnOthers(P) ? Fresh : Cached[static_cast<int>(P)];
    if (Candidates.empty()) {
      Candidates = candidatesFor(Wanted.current(), P, Wanted.platform());
      Budget -= static_cast<int>(Candidates.size() / 4);
    }
    for (const Candidate &Next : Candidates) {
      if (Cost + Next.Cost >= F.Bound)
        break;
      Wanted.set(P, Next.V);
      if (F.Component == Part::Core || P != clusterOf(F.Component) ||
          Cost + Next.Cost + idle(F.Component) < F.Bound)
        explore(F, Frozen, Cost + Next.Cost, EditsLeft);
    }
    Wanted.set(P, Start[P]);
  }

  int idle(Part Component) const {
    return idleCost(Wanted.current(), Original, Component, Wanted.platform());
  }

  /// Records a legal part. Returns what could still make it better.
  ParamSet acceptPart(Frontier &F, int Cost) {
    // A vector that is too wide is a slip, unless a new size has made it so.
    int Idle = idle(F.Component),
        Narrow = !KeepsSize && Suspects.contains(widthOf(Original, F.Component))
                     ? 0
                     : narrowingCost(Wanted.current(), Start, F.Component,
                                     Wanted.platform());
    // Among equally many edits, those that leave more threads at work win.
    if (Cost > 0)
      Cost += spareThreadCost(Wanted.current(), F.Component, Wanted.platform());
    if (Cost + Idle + Narrow < F.Bound) {
      F.Bound = Cost + Idle + Narrow;
      F.Best = Wanted.current();
    }
    return Idle == 0 ? ParamSet()
                     : ParamSet{clusterOf(F.Component), Param::BlockSize};
  }

  /// Repairs the other parts around a legal core. Returns the arguments whose
  /// change might spare those repairs.
  ParamSet completeCore(Frontier &Core, int Cost) {
    Instance Whole = Wanted.current();
    ParamSet Involved;
    if (mustSpill(Whole, Wanted.platform())) {
      Involved = {Param::BlockSize, Param::MPerBlock, Param::NPerBlock,
                  Param::BlockPipeline};
      if (!MaySpill)
        return Involved;
    }
    if (int Flaws = flawsOfCore()) {
      Cost += Flaws;
      Involved = Involved | GridParams;
    }
    for (Part Component : {Part::TransferA, Part::TransferB, Part::Output}) {
      Frontier F{Component, Core.Bound - Cost};
      deepen(F);
      Involved = Involved | F.Involved;
      if (!F.Best)
        return Involved;
      Cost += F.Bound;
      for (Param P : paramsIn(Component))
        Whole[P] = (*F.Best)[P];
    }
    copyParts(Whole);
    if (Wanted.isMet()) {
      Core.Bound = Cost;
      Core.Best = Whole;
    }
    copyParts(Start);
    return Involved;
  }

  void copyParts(const Instance &From) {
    for (Param P : Editable - paramsIn(Part::Core))
      Wanted.set(P, From[P]);
  }

  void noteObstacle(const Violation &V) {
    if (Obstacles && std::none_of(Obstacles->begin(), Obstacles->end(),
                                  [&](const Violation &Known) {
                                    return Known.Broken == V.Broken;
                                  }))
      Obstacles->push_back(V);
  }

  Goal Wanted;
  /// The search edits Start, which is Original or a new grid for it.
  Instance Original, Start;
  int Budget, MaxCost;
  bool MaySpill;
  /// CK only ignores an argument, so a better kernel is not called for.
  bool Works;
  std::vector<Violation> *Obstacles;
  /// Whoever keeps a new tile wants it tuned. Otherwise a slip is undone.
  bool KeepsTile, KeepsSize;
  ParamSet Editable, Suspects;
  std::vector<Candidate> Cached[ParamCount];
};

} // namespace

bool Repair::changesMeaning() const {
  return !Changed.within(ParamSet::where(isTuning));
}

/// What is reported or else, where no GPU is named, what gives wrong results on
/// any. That is no finding, but nothing to propose either.
static Verdict faultsOf(const Instance &Set, const Setting &Build) {
  Verdict Found = judge(Set, Build);
  if (!(Build.Targets | Build.WholeList).within(OtherTargets))
    return Found;
  Release CK = Build.releasesWith(Set.info()).Newest;
  for (Target T : targetsRunning(Set.info(), CK))
    if (Found.empty())
      Found = miscomputationsOn(Set, {CK, T});
  return Found;
}

std::optional<Repair> findRepair(const RepairRequest &Request,
                                 std::vector<Violation> *Obstacles) {
  Verdict Found = faultsOf(Request.Uses.front(), Request.Build);
  Release CK = Request.Build.releasesWith(Request.Uses.front().info()).Newest;
  for (Target GPU : Request.MustRun)
    if (Found.empty())
      Found = checkOn(Request.Uses.front(), {CK, GPU});
  if (Found.empty())
    return Repair{Request.Uses.front(), {}};
  for (bool Thorough : {true, false}) {
    Goal Wanted(Request.Uses, Request.Build, Found, Request.Waived, Thorough,
                Request.MustRun);
    bool IsDemanding = Wanted.isDemanding();
    std::optional<Repair> Result =
        Search(std::move(Wanted), Request, Found, Obstacles).run();
    if (Result || !IsDemanding)
      return Result;
  }
  return std::nullopt;
}

std::vector<Alternative> findAlternatives(RepairRequest Request,
                                          const Repair &Best) {
  // Beyond this it is another kernel, not another repair.
  Request.MaxCost = Best.Cost + 4 * EditCost;
  Request.Budget /= 10;
  std::vector<Alternative> Found;
  ParamSet Keeps, Changed = Best.Changed;
  while (Found.size() < 2 && !Changed.empty()) {
    // A repair tries the likeliest cause first, and the other edits follow.
    Keeps.insert(Changed.front());
    Request.Locked = Request.Locked | Keeps;
    std::optional<Repair> Other = findRepair(Request);
    if (!Other)
      break;
    Changed = Other->Changed;
    Found.push_back({*Other, Keeps});
  }
  return Found;
}

} // namespace tilelint::ck
