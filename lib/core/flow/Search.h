// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Chooses the inputs with which code is run, so that each loop makes a few
/// passes and each branch is taken both ways. Every run is one that can happen,
/// so conditions that depend on each other never mix. This is concolic testing.

#ifndef TILELINT_CORE_FLOW_SEARCH_H
#define TILELINT_CORE_FLOW_SEARCH_H

#include "core/flow/Formulas.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace tilelint::flow {

/// A test that can leave a loop, during one run of that loop.
struct LoopTest {
  bool StaysIfTrue = true;
  /// How often it has stayed.
  unsigned Stays = 0;
  /// What \c Search::decisions was when the loop began.
  size_t Start = 0;
};

/// \code
///   for (Search Inputs(Limit); Inputs.next();)
///     Run.follow(Root, Inputs);
/// \endcode
/// One run may go through several functions, even of several translation units.
class Search : public Formulas {
public:
  /// All the runs together take about \p Steps at most.
  explicit Search(size_t Steps) : StepsLeft(Steps) {}

  /// Sets the inputs of the next run. False if none is worth making.
  bool next();

  /// Asks for one more run, in which each loop makes \c RoundPasses.
  void askForRoundRun() { WantsRoundRun = true; }
  static constexpr unsigned RoundPasses = 8;

  /// Which way the branch \p Site goes. Nothing if the run is withdrawn.
  /// \p Loop may be null.
  std::optional<bool> decide(const void *Site, Value Test, LoopTest *Loop);
  /// No caller gives inputs for which \p Test is 0. Nothing if the run is
  /// withdrawn, and false if no better inputs were found.
  std::optional<bool> require(const void *Site, Value Test);
  /// Counts a step. False once there are too many.
  bool step() {
    StepsLeft -= StepsLeft > 0;
    return StepsLeft > 0;
  }

  /// \name About the present run, so far
  /// @{
  size_t decisions() const { return Present.Taken.size(); }
  /// How many passes its loops were meant to make.
  unsigned wantedPasses() const { return WantedPasses; }
  /// A branch tested what is not known, so the run may be impossible.
  bool hasGuessed() const { return !Guesses.empty(); }
  /// Which way its guesses go at first. It changes from run to run.
  bool guessesTrue() const { return Past.size() % 2 == 0; }
  /// The most passes of a loop whose count is no constant.
  unsigned mostPasses() const { return MostPasses; }
  /// Such a loop has made no pass, ever.
  bool hasSkippedLoop() const;
  /// How often data has made a loop end before its first pass.
  unsigned emptyLoops() const { return EmptyLoops; }
  /// The inputs that decided its way.
  std::string witness() const { return describe(Present.Taken); }
  /// @}

private:
  struct Run {
    Assignment Values;
    std::vector<Condition> Taken;
    /// For each of those, its branch and whether that can leave a loop.
    std::vector<std::pair<const void *, bool>> Sites;
    /// How often the inputs were changed for the count of each loop.
    llvm::DenseMap<const void *, unsigned> Tunings;
  };
  /// A way out of a branch, plus twice the visit if it is for only one.
  using Arm = std::pair<const void *, unsigned>;

  bool guess(const void *Site, const LoopTest *Loop);
  bool retunes(const void *Site, Condition Taken, const LoopTest &Loop);
  void keepPresent();
  static std::vector<std::pair<Arm, size_t>> earlyEndsOf(const Run &From);
  bool takesNewArm();

  size_t StepsLeft;
  std::vector<Run> Past;
  /// Those that a run took, and those that inputs were sought for.
  llvm::DenseSet<Arm> Settled, Sought;
  /// The first of the past runs that may lead to another arm.
  size_t Parent = 0;
  size_t Rounds = 0;
  bool HasStarted = false, HasLoops = false, IsWithdrawn = false,
       IsOnSecondSweep = false, HasLeftItsWay = false, WantsRoundRun = false,
       HasMadeRoundRun = false;

  Run Present;
  unsigned WantedPasses = 0, MostPasses = 0, EmptyLoops = 0;
  llvm::DenseMap<const void *, unsigned> Guesses;
  /// Whether each loop has made a pass.
  llvm::DenseMap<const void *, bool> HasRun;
};

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_SEARCH_H
