// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/FlagBalance.h"
#include "llvm/ADT/STLExtras.h"
#include <limits>

namespace tilelint::pto {

static constexpr int Unbounded = std::numeric_limits<int>::max();

void FlagBalance::Counter::add(int Count) {
  if (Most != Unbounded)
    Most += Count;
  if (MostAfterWait && *MostAfterWait != Unbounded)
    *MostAfterWait += Count;
}

void FlagBalance::set(const Flag &Raised) {
  for (auto [Event, Each] : llvm::enumerate(ByPipes[{Raised.From, Raised.To}]))
    if (Event == Events || !Raised.Event ||
        *Raised.Event == static_cast<std::int64_t>(Event))
      Each.add(1);
}

void FlagBalance::wait(const Flag &Awaited, unsigned Wait) {
  for (auto [Event, Each] :
       llvm::enumerate(ByPipes[{Awaited.From, Awaited.To}])) {
    if (Event != Events && Awaited.Event != static_cast<std::int64_t>(Event))
      continue;
    Each.add(-1);
    if (Each.Most < 0 && !Each.MostAfterWait) {
      Each.MostAfterWait = Each.Most;
      Each.Wait = Wait;
    }
  }
}

bool FlagBalance::join(const PathState &Path, bool Widens) {
  const auto &Other = static_cast<const FlagBalance &>(Path);
  bool Rose = false;
  auto Raise = [&](int &Mine, int Theirs) {
    if (Theirs > Mine) {
      Mine = Widens ? Unbounded : Theirs;
      Rose = true;
    }
  };
  for (const auto &Entry : Other.ByPipes)
    ByPipes.try_emplace(Entry.first);
  const Counters Untouched = {};
  for (auto &[Pipes, Own] : ByPipes) {
    auto Found = Other.ByPipes.find(Pipes);
    for (auto [Mine, Theirs] : llvm::zip(
             Own, Found == Other.ByPipes.end() ? Untouched : Found->second)) {
      Raise(Mine.Most, Theirs.Most);
      if (Mine.MostAfterWait && Theirs.MostAfterWait) {
        Raise(*Mine.MostAfterWait, *Theirs.MostAfterWait);
      } else if (Theirs.MostAfterWait) {
        Mine.MostAfterWait = Theirs.MostAfterWait;
        Mine.Wait = Theirs.Wait;
        Rose = true;
      }
    }
  }
  return Rose;
}

llvm::SmallVector<FlagBalance::Deficit> FlagBalance::deficits() const {
  llvm::SmallVector<Deficit> Result;
  for (const auto &[Pipes, Own] : ByPipes) {
    size_t Before = Result.size();
    for (auto [Event, Each] : llvm::enumerate(Own))
      if (Each.MostAfterWait.value_or(0) < 0 &&
          (Event != Events || Result.size() == Before))
        Result.push_back({Each.Wait, Event == Events});
  }
  return Result;
}

} // namespace tilelint::pto
