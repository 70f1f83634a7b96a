// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/Hazard.h"
#include <map>

namespace tilelint::pto {
namespace {

/// What one on-chip buffer holds, in the order of the program.
class Buffer {
public:
  void read(Hazard::Party Reader, std::vector<Hazard> &Found) const {
    const Access &A = *Reader.Touch;
    if (A.Base != 0 || !A.Bytes)
      return;
    if (!IsAllWritten && llvm::none_of(Written, [&](const auto &Range) {
          return Range.first < A.Most->end() && A.Most->Start < Range.second;
        }))
      Found.push_back({Hazard::Unwritten, Reader});
    if (auto Held = Tiles.find(A.Bytes->Start);
        Held != Tiles.end() && Held->second.Spoiler.In &&
        Held->second.Bytes.end() == A.Bytes->end() &&
        A.Bytes->meets(*Held->second.Spoiler.Touch->Bytes))
      Found.push_back({Hazard::Overwritten, Held->second.Spoiler, Reader});
  }

  void write(Hazard::Party Writer) {
    const Access &A = *Writer.Touch;
    if (A.Base != 0 || !A.Most)
      return forget();
    if (!IsAllWritten) {
      std::int64_t &End = Written[A.Most->Start];
      End = std::max(End, A.Most->end());
    }
    if (!A.Bytes)
      return;
    std::int64_t Start = A.Bytes->Start, End = A.Bytes->end();
    for (auto It = Tiles.begin(); It != Tiles.end() && It->first < End;) {
      Live &Old = It->second;
      bool Straddles = (Old.Bytes.Start < Start) == (Old.Bytes.end() < End) &&
                       Old.Bytes.Start != Start && Old.Bytes.end() != End;
      if (Old.Bytes.end() > Start && Old.Bytes.meets(*A.Bytes)) {
        // A write through a view may mend what was spoilt.
        if (!A.IsScratch && !Straddles) {
          It = Tiles.erase(It);
          continue;
        }
        if (!Old.Spoiler.In)
          Old.Spoiler = Writer;
      }
      ++It;
    }
    if (!A.IsScratch)
      Tiles[Start] = {*A.Bytes};
  }

  void forget() {
    IsAllWritten = true;
    Tiles.clear();
  }

private:
  struct Live {
    Footprint Bytes;
    Hazard::Party Spoiler = {};
  };
  bool IsAllWritten = false;
  /// The ranges that may have been written, and the tiles that were, each by
  /// its start.
  std::map<std::int64_t, std::int64_t> Written;
  std::map<std::int64_t, Live> Tiles;
};

} // namespace

void checkBytes(const Trace &Run, std::vector<Hazard> &Found) {
  std::array<Buffer, static_cast<int>(GlobalMemory)> Buffers;
  auto Of = [&](Location Place) -> Buffer & {
    return Buffers[static_cast<int>(Place)];
  };
  for (auto [Index, S] : llvm::enumerate(Run.Steps)) {
    // The cores of A5 write to each other's buffers.
    if (S.Is == Step::Await && Run.Targets.contains(Target::A5))
      for (Location Shared : {Location::Vec, Location::Mat})
        Of(Shared).forget();
    for (const Access &A : S.Accesses)
      if (A.Place != GlobalMemory && A.Reads)
        Of(A.Place).read({&Run, Index, &A}, Found);
    // The result is written after the scratch tile.
    for (bool IsScratch : {true, false})
      for (const Access &A : S.Accesses)
        if (A.Place != GlobalMemory && A.Writes && A.IsScratch == IsScratch)
          Of(A.Place).write({&Run, Index, &A});
  }
}

} // namespace tilelint::pto
