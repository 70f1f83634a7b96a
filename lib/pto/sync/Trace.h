// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What one core queues on its pipes during one run of a kernel.

#ifndef TILELINT_PTO_SYNC_TRACE_H
#define TILELINT_PTO_SYNC_TRACE_H

#include "core/flow/Analysis.h"
#include "pto/library/Headers.h"
#include "rules/pto/Footprint.h"
#include "rules/pto/ascend/Pipes.h"

namespace tilelint::pto {

using ascend::Pipe;

/// An expression, and the chain of calls that has led to it.
struct Spot {
  const clang::Stmt *Written;
  const clang::FunctionDecl *Function;
  /// Null in the kernel itself.
  const Spot *Caller;
};

inline constexpr Location GlobalMemory = Location::Other;

struct Access {
  Location Place = GlobalMemory;
  /// If not 0, the addresses count from a place that only run time knows, and
  /// that is the same for the accesses with this number.
  unsigned Base = 0;
  /// The bytes that it is certain to touch, if any are known.
  std::optional<Footprint> Bytes = {};
  /// Those that it may touch. Nothing for anywhere.
  std::optional<Footprint> Most = {};
  /// Data decides an extent, so it may touch more than \c Bytes.
  bool IsLonger = false;
  bool Reads = false, Writes = false, IsScratch = false;
  const clang::Expr *Operand = nullptr;
};

struct Step {
  enum Kind : std::uint8_t {
    Work,
    /// A flag from \c On to \c Other, and one from \c Other to \c On.
    Set,
    Wait,
    /// For \c On alone.
    Barrier,
    /// A barrier for all pipes.
    Fence,
    /// The same as a set and a wait, between cores.
    Signal,
    Await
  };
  /// Whom a signal reaches.
  enum Reach : std::uint8_t {
    /// The cube reaches both vector cores, and hears from both together.
    OtherKind,
    /// The cores of one kind hear from all of that kind together.
    OwnKind,
    /// The cube adds 16 for the second vector core.
    OneCore
  };
  /// The numbers of flags that the source does not show: one for those inside
  /// the library, and one for each event.
  static constexpr std::int64_t Inner = 1 << 20, FirstEvent = Inner + 1;

  Kind Is = Work;
  Pipe On = Pipe::S, Other = Pipe::S;
  Reach To = OtherKind;
  /// The library may do this, so no finding is about it.
  bool IsAssumed = false;
  /// The one device that has this form of the call, if the other lacks it.
  std::optional<Target> OnlyOn = {};
  /// \c Search::emptyLoops when it was issued.
  unsigned EmptyLoops = 0;
  std::int64_t Number = 0;
  /// As the source has it.
  llvm::StringRef Name = {};
  const Spot *Where = nullptr;
  llvm::SmallVector<Access, 0> Accesses = {};

  bool isFlag() const { return Is == Set || Is == Wait; }
  /// Such signals have counters of their own.
  bool isIntraBlock() const { return To == OneCore; }
  Pipe from() const { return Is == Set ? On : Other; }
  Pipe to() const { return Is == Set ? Other : On; }
  std::tuple<Pipe, Pipe, std::int64_t> flag() const {
    return {from(), to(), Number};
  }
};

struct Trace {
  const clang::FunctionDecl *Kernel = nullptr;
  Headers::Core Core = Headers::Both;
  /// Those on which it may run.
  TargetSet Targets = {};
  std::vector<Step> Steps = {};
  bool HasReturned = false;
  /// The first code that may have flags, or signals, that \c Steps lack.
  const Spot *HidesFlags = nullptr, *HidesSignals = nullptr;
  /// It may tell other cores of its progress through global memory.
  bool SignalsInMemory = false;
  /// A branch went by a guess, or a loop made no pass. No caller may cause
  /// that.
  bool HasGuessed = false, HasSkippedLoop = false;
  bool GuessesTrue = false;
  /// What the search wanted of each loop whose count is an input.
  unsigned Passes = 0;
  /// The inputs that decided its way.
  std::string Witness = {};

  bool has(Step::Kind Wanted) const {
    return llvm::any_of(Steps, [&](const Step &S) { return S.Is == Wanted; });
  }
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_SYNC_TRACE_H
