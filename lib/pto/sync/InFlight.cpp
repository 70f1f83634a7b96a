// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/InFlight.h"
#include "core/flow/Formulas.h"

namespace tilelint::pto {

/// In one buffer or behind one pointer. This keeps the cost of a step constant.
static constexpr size_t MaxEntries = 256;

std::vector<InFlight::Entry> &InFlight::neighboursOf(const Entry &New) {
  const Access &A = *New.By.Touch;
  // A5 moves between the cube's buffers and the first vector core's.
  unsigned Owner = A.Place != Location::Vec ? 0
                   : HasAllCores            ? std::max(New.On.Core, 1U)
                                            : 0;
  return ByRegion[{Owner, A.Place, A.Base,
                   A.Bytes->Start / flow::Formulas::PointerSpacing}];
}

static bool isAlike(const InFlight::Entry &A, const InFlight::Entry &B) {
  const Footprint &X = *A.By.Touch->Bytes, &Y = *B.By.Touch->Bytes;
  return X.Start == Y.Start && X.Lines == Y.Lines && X.Pitch == Y.Pitch &&
         X.LineBytes == Y.LineBytes && A.On.index() == B.On.index() &&
         A.By.Touch->Writes == B.By.Touch->Writes;
}

llvm::SmallVector<InFlight::Entry, 2> InFlight::rivalsOf(const Entry &New,
                                                         const Clock &Now) {
  llvm::SmallVector<Entry, 2> Rivals;
  const Access &Mine = *New.By.Touch;
  for (const Entry &Old : llvm::reverse(neighboursOf(New))) {
    if (Now[Old.On.index()] >= Old.Tick)
      continue;
    const Access &Theirs = *Old.By.Touch;
    if ((Mine.Writes || Theirs.Writes) &&
        Mine.Bytes->Start < Theirs.Bytes->end() &&
        Theirs.Bytes->Start < Mine.Bytes->end() &&
        Mine.Bytes->meets(*Theirs.Bytes))
      Rivals.push_back(Old);
  }
  return Rivals;
}

bool InFlight::isRepeat(const Entry &New) {
  return llvm::any_of(neighboursOf(New),
                      [&](const Entry &Old) { return isAlike(Old, New); });
}

/// Whatever follows the later of two like accesses follows the earlier.
void InFlight::add(const Entry &New) {
  std::vector<Entry> &Others = neighboursOf(New);
  auto Old =
      llvm::find_if(Others, [&](const Entry &E) { return isAlike(E, New); });
  unsigned FirstTick = Old != Others.end() ? Old->FirstTick : New.Tick;
  if (Old != Others.end())
    Others.erase(Old);
  else if (Others.size() == MaxEntries)
    Others.erase(Others.begin());
  Others.emplace_back(New).FirstTick = FirstTick;
}

} // namespace tilelint::pto
