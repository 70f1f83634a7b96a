// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/Hazard.h"
#include <map>

namespace tilelint::pto {

/// Where a file is compiled for both kinds of core, code for one kind is often
/// not kept from the other, whose compile leaves it out.
static ascend::PipeSet pipesOf(const Trace &Run) {
  ascend::PipeSet Own = Run.Core == Headers::Cube     ? ascend::CubePipes
                        : Run.Core == Headers::Vector ? ascend::VectorPipes
                                                      : ascend::PipeSet::all();
  return llvm::any_of(Run.Steps,
                      [&](const Step &S) {
                        return S.Is == Step::Work && !Own.contains(S.On);
                      })
             ? ascend::PipeSet::all()
             : Own;
}

static std::optional<Hazard::Kind>
whatCoreLacks(const Step &S, const Trace &Run, ascend::PipeSet Pipes) {
  if (S.OnlyOn && !Run.Targets.contains(*S.OnlyOn))
    return Hazard::NoSuchCall;
  if (!Pipes.contains(S.On) || (S.isFlag() && !Pipes.contains(S.Other)))
    return Hazard::NoSuchPipe;
  if (S.Is == Step::Barrier &&
      (S.On == Pipe::S || (S.On == Pipe::V && Run.Targets == Target::A5)))
    return Hazard::NoSuchBarrier;
  int Numbers = S.isFlag() ? ascend::FlagNumbers
                : S.isIntraBlock() && Run.Core != Headers::Vector
                    ? 2 * ascend::SignalNumbers
                    : ascend::SignalNumbers;
  if (S.Number < 0 || (S.Number >= Numbers && S.Number < Step::Inner))
    return Hazard::NoSuchNumber;
  return std::nullopt;
}

/// Counts in the order of the program. A set that overtakes the wait before it
/// is in every kernel, and the hardware holds it back.
void checkFlags(const Trace &Run, std::vector<Hazard> &Found) {
  struct Count {
    int Up = 0;
    size_t LastSet = 0;
    bool WasDoubled = false;
  };
  std::map<std::tuple<Pipe, Pipe, std::int64_t>, Count> Flags;
  ascend::PipeSet Pipes = pipesOf(Run);
  bool Hangs = llvm::any_of(Found, [](const Hazard &H) {
    return H.Is == Hazard::NeverAnswered || H.Is == Hazard::Deadlock;
  });
  for (auto [Index, S] : llvm::enumerate(Run.Steps)) {
    if (S.IsAssumed)
      continue;
    if (std::optional<Hazard::Kind> Lacked = whatCoreLacks(S, Run, Pipes))
      Found.push_back({*Lacked, {&Run, Index}});
    if (!S.isFlag() || Run.HidesFlags || Hangs)
      continue;
    Count &Flag = Flags[S.flag()];
    Flag.Up += S.Is == Step::Set ? 1 : -1;
    if (S.Is == Step::Wait)
      continue;
    if (Flag.Up > 1 && !std::exchange(Flag.WasDoubled, true))
      Found.push_back({Hazard::SetTwice, {&Run, Index}, {&Run, Flag.LastSet}});
    Flag.LastSet = Index;
  }
  for (const Count &Flag : llvm::make_second_range(Flags))
    if (Run.HasReturned && Flag.Up > 0 && !Flag.WasDoubled)
      Found.push_back({Hazard::NeverTaken, {&Run, Flag.LastSet}});
}

Known freeFlagNumber(const Trace &Run, size_t Index, Pipe From, Pipe To) {
  std::array<int, ascend::FlagNumbers> Uses = {}, Up = {};
  for (auto [Position, S] : llvm::enumerate(Run.Steps)) {
    if (!S.isFlag() || S.from() != From || S.to() != To || S.Number < 0 ||
        S.Number >= ascend::FlagNumbers)
      continue;
    ++Uses[S.Number];
    if (Position < Index)
      Up[S.Number] += S.Is == Step::Set ? 1 : -1;
  }
  for (const auto &Counts : {Uses, Up})
    if (const int *Free = llvm::find(Counts, 0); Free != Counts.end())
      return Free - Counts.begin();
  return std::nullopt;
}

} // namespace tilelint::pto
