// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Search.h"
#include "llvm/ADT/STLExtras.h"

namespace tilelint::flow {

/// The passes of each loop, round by round. A slot of two is used again in the
/// third pass, and one of four in the fifth.
static constexpr unsigned PassesOfRound[] = {3, 5, 2, 1};
/// From here on, ending a loop matters more than the branches before it.
static constexpr unsigned TooManyPasses = 16;
static constexpr unsigned MaxTunings = 6;
static constexpr size_t MaxRuns = 40;

bool Search::next() {
  if (StepsLeft == 0)
    return false;
  if (!std::exchange(IsWithdrawn, false)) {
    bool HadGuessed = hasGuessed();
    if (std::exchange(HasStarted, true))
      keepPresent();
    if (Past.size() >= MaxRuns)
      return false;
    if (WantsRoundRun && !std::exchange(HasMadeRoundRun, true)) {
      WantedPasses = RoundPasses;
      Present.Tunings.clear();
    } else if (Rounds < std::size(PassesOfRound) &&
               (Rounds == 0 || HasLoops || (HadGuessed && Rounds == 1))) {
      WantedPasses = PassesOfRound[Rounds++];
      Present.Tunings.clear();
    } else if (!takesNewArm()) {
      return false;
    }
  }
  Present.Taken.clear();
  Present.Sites.clear();
  MostPasses = EmptyLoops = 0;
  Guesses.clear();
  HasRun.clear();
  return true;
}

void Search::keepPresent() {
  for (auto [Site, Taken] : llvm::zip(Present.Sites, Present.Taken))
    Settled.insert({Site.first, Taken.Holds});
  // The loops that it has met stay as they are in the runs made from it.
  for (const auto &Loop : HasRun)
    if (Loop.second)
      Present.Tunings[Loop.first] = MaxTunings;
  Present.Values = assignment();
  Past.push_back(Present);
}

/// A branch that goes one way once or twice, and then the other way for the
/// last time, may be what ends a loop through a variable or a helper's result.
std::vector<std::pair<Search::Arm, size_t>>
Search::earlyEndsOf(const Run &From) {
  llvm::MapVector<const void *, llvm::SmallVector<size_t, 4>> Positions;
  for (auto [Position, Site] : llvm::enumerate(From.Sites))
    if (!Site.second)
      Positions[Site.first].push_back(Position);
  std::vector<std::pair<Arm, size_t>> Ends;
  for (const auto &[Site, All] : Positions) {
    bool Last = From.Taken[All.back()].Holds;
    if ((All.size() == 2 || All.size() == 3) &&
        llvm::none_of(llvm::drop_end(All), [&](size_t Position) {
          return From.Taken[Position].Holds == Last;
        }))
      Ends.push_back({{Site, 2 * All.size() + Last}, All.back()});
  }
  return Ends;
}

/// Looks for inputs that follow a past run up to a branch, and then go the way
/// that no run has gone. A branch in a loop is often for its first or last
/// pass. In the end it turns each branch of the first run by itself, since two
/// that should go together may so far have been turned only together.
bool Search::takesNewArm() {
  for (; Parent < (IsOnSecondSweep ? 1 : Past.size()); ++Parent) {
    const Run &From = Past[Parent];
    llvm::DenseSet<Arm> Own;
    for (auto [Site, Taken] : llvm::zip(From.Sites, From.Taken))
      Own.insert({Site.first, Taken.Holds});
    llvm::MapVector<Arm, std::pair<size_t, size_t>> Open;
    for (auto [Position, Site, Taken] : llvm::enumerate(From.Sites, From.Taken))
      if (Arm Other{Site.first, !Taken.Holds};
          !Sought.contains(Other) &&
          (IsOnSecondSweep ? !Own.contains(Other) : !Settled.contains(Other)))
        Open.insert({Other, {Position, 0}}).first->second.second = Position;
    for (auto [Other, Position] : earlyEndsOf(From))
      if (!Sought.contains(Other))
        Open.insert({Other, {Position, Position}});
    for (auto [Other, Span] : Open) {
      Sought.insert(Other);
      assign(From.Values);
      auto Turns = [&](size_t At) {
        return solve({From.Taken[At].Test, !From.Taken[At].Holds},
                     llvm::ArrayRef(From.Taken).take_front(At));
      };
      if (Turns(Span.second) ||
          (Span.first != Span.second && Turns(Span.first))) {
        WantedPasses = PassesOfRound[0];
        Present.Tunings = From.Tunings;
        return true;
      }
      // A loop may be repeated only on another way to it.
      if (const Condition &Exit = From.Taken[Span.second];
          From.Sites[Span.second].second &&
          solve({Exit.Test, !Exit.Holds}, {})) {
        WantedPasses = PassesOfRound[0];
        Present.Tunings.clear();
        if (!std::exchange(HasLeftItsWay, true))
          Rounds = 1;
        return true;
      }
    }
  }
  Parent = 0;
  return !std::exchange(IsOnSecondSweep, true) && takesNewArm();
}

std::optional<bool> Search::require(const void *Site, Value Test) {
  if (!Test.integer() || Test.Formula == 0)
    return true;
  if (Test.Number == 0) {
    IsWithdrawn = solve({Test.Formula, true}, Present.Taken);
    return IsWithdrawn ? std::nullopt : std::optional(false);
  }
  Sought.insert({Site, false});
  Present.Taken.push_back({Test.Formula, true});
  Present.Sites.emplace_back(Site, false);
  return true;
}

bool Search::hasSkippedLoop() const {
  return llvm::is_contained(llvm::make_second_range(HasRun), false);
}

/// Branches that are reached equally often go the same way, since they often
/// test the same thing. The way changes in time, so that any loop can end.
bool Search::guess(const void *Site, const LoopTest *Loop) {
  unsigned Earlier = Guesses[Site]++;
  if (Loop)
    return Loop->StaysIfTrue == (Loop->Stays < std::min(WantedPasses, 3U));
  return (Earlier / 4 % 2 == 0) == guessesTrue();
}

/// Whether it has found inputs with which the loop comes nearer to the passes
/// that are wanted.
bool Search::retunes(const void *Site, Condition Taken, const LoopTest &Loop) {
  bool Stays = Taken.Holds == Loop.StaysIfTrue,
       IsTooLong = Stays && Loop.Stays == TooManyPasses;
  if (!IsTooLong &&
      (Stays ? Loop.Stays != WantedPasses : Loop.Stays >= WantedPasses))
    return false;
  unsigned &Tunings = Present.Tunings[Site];
  if (Tunings >= (IsTooLong ? 2 * MaxTunings : MaxTunings))
    return false;
  // What the passes did may change, but not the way to the loop.
  std::vector<Condition> Kept;
  for (auto [Position, Branch, Each] :
       llvm::enumerate(Present.Sites, Present.Taken))
    if (IsTooLong ? Position >= Loop.Start && Branch.first == Site &&
                        Kept.size() < WantedPasses
                  : Position < Loop.Start || Branch.second)
      Kept.push_back(Each);
  bool IsSolved = solve({Taken.Test, !Taken.Holds}, Kept);
  Tunings = IsSolved ? Tunings + 1 : IsTooLong ? 2 * MaxTunings : MaxTunings;
  return IsSolved;
}

std::optional<bool> Search::decide(const void *Site, Value Test,
                                   LoopTest *Loop) {
  bool Holds = Test.integer() ? Test.Number != 0 : guess(Site, Loop),
       Stays = Loop && Holds == Loop->StaysIfTrue;
  if (Test.integer() && Test.Formula != 0) {
    if (Loop) {
      HasLoops = true;
      EmptyLoops += !Stays && Loop->Stays == 0 &&
                    (kindsIn(Test.Formula) & Input::Data) != 0;
      // Only its first run is tuned, as later ones often depend on a counter.
      if ((Stays || !HasRun.lookup(Site) || Loop->Stays > 0) &&
          retunes(Site, {Test.Formula, Holds}, *Loop)) {
        IsWithdrawn = true;
        return std::nullopt;
      }
      HasRun[Site] |= Stays;
      if (HasRun[Site] && !Stays)
        Present.Tunings[Site] = std::max(Present.Tunings[Site], MaxTunings);
    }
    Present.Taken.push_back({Test.Formula, Holds});
    Present.Sites.emplace_back(Site, Loop != nullptr);
  }
  if (Stays && ++Loop->Stays > MostPasses &&
      (!Test.integer() || Test.Formula != 0))
    MostPasses = Loop->Stays;
  return Holds;
}

} // namespace tilelint::flow
