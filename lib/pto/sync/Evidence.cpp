// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/Evidence.h"
#include "core/flow/Search.h"
#include "rules/pto/ascend/Order.h"
#include <set>

namespace tilelint::pto {

const Rule &Hazard::rule() const {
  switch (Is) {
  case Race:
  case RaceBetweenCores:
    return ascend::RaceRule;
  case NoBarrier:
    return ascend::BarrierRule;
  case NeverAnswered:
  case Deadlock:
    return ascend::WaitRule;
  case SetTwice:
  case NeverTaken:
    return ascend::SetRule;
  case NoSuchPipe:
  case NoSuchNumber:
  case NoSuchBarrier:
  case NoSuchCall:
    return ascend::PipeRule;
  case Unwritten:
    return ascend::UnwrittenRule;
  case Overwritten:
    return ascend::OverwrittenRule;
  }
  llvm_unreachable("a hazard of no kind");
}

/// Of several cores, only what each alone does not show.
std::vector<Hazard> Evidence::examine(const Traces &Run) const {
  if (Run.size() == 1) {
    std::vector<Hazard> Found = replay({Run.data()}, WantsBarriers);
    checkFlags(Run.front(), Found);
    checkBytes(Run.front(), Found);
    return Found;
  }
  std::set<const Spot *> Blamed;
  for (const Trace &Core : Run) {
    if (Core.HidesSignals)
      return {};
    for (const Hazard &Alone : replay({&Core}, /*WantsBarriers=*/false))
      Blamed.insert(Alone.Blamed.spot());
  }
  std::vector<Hazard> Found =
      replay(llvm::to_vector(llvm::make_pointer_range(Run)),
             /*WantsBarriers=*/false);
  llvm::erase_if(
      Found, [&](const Hazard &H) { return Blamed.count(H.Blamed.spot()); });
  return Found;
}

/// The loop may be what orders the two, and no caller may
/// give it nothing to do.
static bool spansEmptyLoop(const Hazard &H) {
  unsigned Before = H.Blamed.step().EmptyLoops;
  return H.Other.In == H.Blamed.In
             ? H.Other.step().EmptyLoops != Before
             : H.Other.In && (Before != 0 || H.Other.step().EmptyLoops != 0);
}

static bool isAboutCounts(const Hazard &H) {
  return &H.rule() == &ascend::WaitRule || &H.rule() == &ascend::SetRule;
}

void Evidence::add(Traces New) {
  llvm::DenseSet<const Spot *> Reached;
  bool HasGuessed = false, HasSkippedLoop = false;
  for (const Trace &Core : New) {
    HasSkippedLoop |= Core.HasSkippedLoop;
    HasGuessed |= Core.HasGuessed;
    Signals |= Core.has(Step::Signal);
    Awaits |= Core.has(Step::Await);
    if (Core.HidesFlags)
      HidesFlags = Core.HidesFlags;
    if (Core.HidesSignals)
      HidesSignals = Core.HidesSignals;
    for (const Step &S : Core.Steps) {
      if (Reached.insert(S.Where).second)
        ++RunsThatReach[S.Where];
      if (S.Is == Step::Await)
        Awaited.insert(S.Number % ascend::SignalNumbers);
    }
  }
  bool IsNeeded = Runs++ == 0;
  std::set<Hazard::Key> Counted;
  std::vector<Hazard> All = examine(New);
  if (llvm::any_of(All, isAboutCounts))
    Unpaired.insert(New.front().Passes);
  else if (New.front().Passes == flow::Search::RoundPasses)
    IsForMultiples = !HasSkippedLoop && New.back().HasReturned;
  for (const Hazard &Found : All) {
    // All the guesses of a run go one way, so each run may miss the write.
    if (HasGuessed && Found.Is == Hazard::Unwritten)
      continue;
    auto [Position, IsNew] = Positions.try_emplace(Found.key(), Tallies.size());
    Tally &Own =
        IsNew ? Tallies.emplace_back(Tally{Found}) : Tallies[Position->second];
    Own.Runs += Counted.insert(Found.key()).second;
    IsNeeded |= IsNew;
    // Nonsense among the inputs often makes a kernel leave out a write.
    if (HasSkippedLoop || Found.Is == Hazard::Unwritten ||
        spansEmptyLoop(Found))
      continue;
    // A race that opposite guesses show does not depend on them.
    Own.ByGuess[New.front().GuessesTrue] = Found.Is == Hazard::Race;
    if ((!HasGuessed || (Own.ByGuess[0] && Own.ByGuess[1])) &&
        !std::exchange(Own.IsCertain, true)) {
      Own.First = Found;
      IsNeeded = true;
    }
  }
  if (IsNeeded)
    Kept.push_back(std::move(New));
}

/// A doubtful run counts if every run that comes to the place agrees with it.
/// Whether flags pair off depends on more than that place, so there all must.
std::vector<Hazard> Evidence::hazards() const {
  std::vector<Hazard> Result;
  for (const auto &[First, Showing, IsCertain, ByGuess] : Tallies) {
    // Working kernels leave the credits of their last passes untaken.
    if (First.Count != 0 && First.Count < ascend::SignalNumbers &&
        Awaited.contains(First.Blamed.step().Number % ascend::SignalNumbers))
      continue;
    bool IsCount = isAboutCounts(First);
    if (IsCount && IsForMultiples)
      continue;
    if (IsCertain ||
        Showing == (IsCount ? Runs : RunsThatReach.lookup(First.Blamed.spot())))
      Result.push_back(First);
  }
  return Result;
}

const Traces &Evidence::sample() const {
  std::vector<Hazard> Found = hazards();
  for (const Traces &Run : Kept)
    for (const Trace &Core : Run)
      if (!Found.empty() && Found.front().Blamed.In == &Core)
        return Run;
  return Kept.front();
}

} // namespace tilelint::pto
