// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/rows/Ranking.h"
#include "ck/problem/Assumptions.h"
#include "ck/repair/Propose.h"
#include "ck/text/Derived.h"
#include <map>

namespace tilelint::ck {

Fitting::Fitting(const Options &Opts, const Problem &Sizes,
                 const BuiltInstance &Written)
    : Set(Written.Set),
      Assumed(rows::assumeFromProblem(Set, Written.Build.CK.Newest, Sizes)),
      Judge(Opts, Written.Build, &Sizes) {
  Judge.checkArguments(Written.Set, Found, /*OnlyIfFatal=*/true);
  Judge.checkProblem(Set, Found);
  if (fits())
    Merit =
        rows::efficiencyOf(Set, platformsOf(Set, Written.Build).front(), Sizes);
}

bool Standing::ranksBefore(const Standing &Other) const {
  if (Found.IsDecided != Other.Found.IsDecided)
    return Found.IsDecided;
  return Merit && (!Other.Merit || Merit->Cycles < Other.Merit->Cycles);
}

/// \p Seed with each usual tile that leaves its locked arguments alone.
static std::vector<RepairRequest> retiled(const RepairRequest &Seed) {
  Reader R(Seed.Uses.front(), {});
  Int Bytes = bytesOf(R.type(Param::ADataType));
  auto Choices = [&](Param P, const std::vector<Int> &Usual) {
    return Seed.Locked.contains(P) || !R.has(P) ? std::vector<Int>{R[P]}
                                                : Usual;
  };
  std::vector<RepairRequest> All;
  for (Int M : Choices(Param::MPerBlock, {16, 32, 64, 128, 256}))
    for (Int N : Choices(Param::NPerBlock, {16, 32, 64, 128, 256}))
      for (Int K : Choices(Param::KPerBlock, {64 / Bytes, 128 / Bytes,
                                              256 / Bytes, 512 / Bytes})) {
        RepairRequest &Next = All.emplace_back(Seed);
        Next.Uses.erase(Next.Uses.begin() + 1, Next.Uses.end());
        for (auto [P, Size] : {std::pair(Param::MPerBlock, M),
                               {Param::NPerBlock, N},
                               {Param::KPerBlock, K}})
          if (R.has(P))
            Next.Uses.front()[P] = Value::of(Size);
        Next.Locked = Next.Locked | (TileParams & Next.Uses.front().params());
      }
  return All;
}

std::vector<Instance> tuneFor(llvm::ArrayRef<RepairRequest> Seeds,
                              const Problem &Sizes, const Options &Opts) {
  constexpr size_t MaxAnswers = 3;
  std::multimap<double, Instance> Ranked;
  for (const RepairRequest &Seed : Seeds)
    for (const RepairRequest &Tiled : retiled(Seed)) {
      std::optional<std::pair<double, Instance>> Best;
      for (Instance Set : proposeAll(Tiled)) {
        ParamSet Assumed =
            rows::assumeFromProblem(Set, Seed.Build.CK.Newest, Sizes);
        std::optional<Instance> Suited =
            rows::Assessor(Opts, Seed.Build, &Sizes).repair(Set, Tiled.Locked);
        if (!Suited)
          continue;
        for (Param P : Assumed)
          (*Suited)[P] = Seed.Uses.front()[P];
        if (Fitting Tried(Opts, Sizes, {*Suited, Seed.Build});
            Tried.Merit && (!Best || Tried.Merit->Cycles < Best->first))
          Best.emplace(Tried.Merit->Cycles, *Suited);
      }
      if (Best)
        Ranked.insert(*Best);
    }
  std::vector<Instance> Answers;
  for (const auto &Entry : Ranked)
    if (Answers.size() < MaxAnswers)
      Answers.push_back(Entry.second);
  return Answers;
}

} // namespace tilelint::ck
