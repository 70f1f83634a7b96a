// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/repair/Search.h"
#include "cktile/rules/Geometry.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>
#include <queue>
#include <set>

using namespace llvm;

namespace tilelint::cktile {

Config Sharer::following(const Config &Changed) const {
  Config Result = Set;
  for (Field F : Shared)
    Result.set(F, Changed[F]);
  return Result;
}

static constexpr FieldSet BlockSides = {TileM,  TileN,  TileK,  TileM0,
                                        TileN0, TileK0, TileN1, TileK1,
                                        TileK2, TileK3, TileK4},
                          WarpSides = {WarpTileM,  WarpTileN,  WarpTileM0,
                                       WarpTileN0, WarpTileM1, WarpTileN1},
                          WarpSteps = {WarpTileK, WarpTileK0, WarpTileK1};

std::vector<Int> candidatesFor(const Config &Set, Field F) {
  const FieldInfo &Info = infoOf(F);
  if (Info.Cost == 0)
    return {};
  if (Info.Holds == Kind::Flag)
    return {0, 1};
  if (Info.Holds == Kind::Scheduler)
    return {DefaultScheduler, Intrawave, Interwave};
  if (Info.Follows && F != OutWaveGroups)
    return {Set[*Info.Follows]};
  if (BlockSides.contains(F))
    return {8, 16, 32, 48, 64, 96, 128, 160, 192, 224, 256, 384, 512};
  if (WarpSides.contains(F))
    return {16, 32};
  if (WarpSteps.contains(F))
    return {4, 8, 16, 32, 64, 128};
  return {1, 2, 4, 8, 16};
}

/// In quarters, so that the nearest value wins among those of one field.
static int costOf(const Config &From, const Config &To) {
  auto Distance = [](Int A, Int B) {
    return static_cast<int>(4 *
                            std::abs(std::log2(double(std::max<Int>(A, 1)) /
                                               double(std::max<Int>(B, 1)))));
  };
  int Cost = 0;
  for (Field F : From.given() | To.given()) {
    if (From[F] == To[F])
      continue;
    // A warp tile is square, so its two sides are one choice.
    Cost += (WarpSides.contains(F) ? 2 : 4) * infoOf(F).Cost;
    if (infoOf(F).Holds == Kind::Number)
      Cost += Distance(From[F], To[F]) + (To[F] > From[F]) +
              3 * !ck::isPowerOfTwo(To[F]);
  }
  // People choose the number of warps for the GPU, and their shape for the
  // tile.
  auto Warps = [](const Config &Set) {
    return Set.has(TileM) ? Set[WarpsM] * Set[WarpsN] : Set[WarpsM0];
  };
  return Cost + 2 * Distance(Warps(From), Warps(To));
}

ck::Blueprint blueprintOf(Checker &C) {
  ck::Blueprint Plan{{C[TileM], C[TileN], C[TileK]},
                     C[WarpsM],
                     C[WarpsN],
                     std::max<Int>(threadsOf(C), 1)};
  Plan.A = {bytesOf(C, AType), vectorOf(C, OperandA)};
  Plan.B = {bytesOf(C, BType), vectorOf(C, OperandB)};
  Plan.Output = {bytesOf(C, CType),
                 C.Set[Epilogue] == CShuffle ? shuffleOf(C).Vector : 1};
  Plan.LdsBytes = ldsBytesOf(C);
  Plan.IsScheduled = C.has(Trait::CountsLoads);
  Plan.StreamsB = C.has(Trait::Preshuffled);
  return Plan;
}

static bool spills(const Config &Set, const Judge &Rules) {
  Checker C(Set, Rules.CK, Rules.gpusOf(Set).front());
  warpRules().front().Check(C);
  return !C.Fault && Set.has(TileM) && ck::mustSpill(blueprintOf(C), C.GPU);
}

Config RepairRequest::with(Config From, Field F, Int Value) const {
  From.set(F, Value);
  if (auto Others = Tied.find(F); Others != Tied.end())
    for (Field Other : Others->second)
      From.set(Other, Value);
  return From;
}

std::optional<FieldSet> blamedFields(const RepairRequest &Request,
                                     const Config &Set, const Judge &Rules) {
  if (std::optional<Violation> V = Rules.faultOf(Set, /*WantsWords=*/false))
    return V->Reads;
  for (const Sharer &Other : Request.Sharers)
    if (auto V = Rules.faultOf(Other.following(Set), /*WantsWords=*/false))
      return V->Reads & Other.Shared;
  return std::nullopt;
}

std::optional<Repair> findRepair(const RepairRequest &Request,
                                 const Judge &Rules) {
  // Each repair that is worth offering is found far sooner.
  constexpr size_t MaxJudged = 6000;
  const Config &Start = Request.Set;
  auto Blamed = [&](const Config &Set) -> std::optional<FieldSet> {
    if (std::optional<FieldSet> Reads = blamedFields(Request, Set, Rules))
      return Reads;
    if (spills(Set, Rules) && !spills(Start, Rules))
      return FieldSet{TileM, TileN, WarpsM, WarpsN};
    return std::nullopt;
  };

  struct Step {
    int Cost;
    size_t Number;
    const Config *Set;
    bool operator<(const Step &Other) const {
      return std::tie(Cost, Number) > std::tie(Other.Cost, Other.Number);
    }
  };
  std::set<Config> Seen = {Start};
  std::priority_queue<Step> Open;
  Open.push({0, 0, &Start});
  for (size_t Judged = 0; !Open.empty() && Judged < MaxJudged; ++Judged) {
    Step Now = Open.top();
    Open.pop();
    std::optional<FieldSet> Reads = Blamed(*Now.Set);
    if (!Reads)
      return Repair{*Now.Set, Now.Cost};
    // Each value of a field is tried at once, so none changes twice.
    for (Field F : (*Reads & Request.Free) - Start.differences(*Now.Set)) {
      for (Int Value : candidatesFor(*Now.Set, F)) {
        if (Value == (*Now.Set)[F])
          continue;
        Config Next = Request.with(*Now.Set, F, Value);
        if (auto [Stored, IsNew] = Seen.insert(Next); IsNew)
          Open.push({costOf(Start, Next), Seen.size(), &*Stored});
      }
    }
  }
  return std::nullopt;
}

std::vector<Config> propose(const Config &Seed, FieldSet Kept,
                            const Judge &Rules) {
  constexpr FieldSet Drawn = {WarpsM, WarpsN, WarpTileM, WarpTileN};
  std::set<Config> Legal;
  for (Int Side : candidatesFor(Seed, WarpTileM))
    for (Int Rows : candidatesFor(Seed, WarpsM))
      for (Int Columns : candidatesFor(Seed, WarpsN)) {
        Config Next = Seed;
        // A step along K then gives a lane as many elements.
        for (auto [F, Value] :
             {std::pair(WarpsM, Rows),
              {WarpsN, Columns},
              {WarpTileM, Side},
              {WarpTileN, Side},
              {WarpTileK, Seed[WarpTileK] * Seed[WarpTileM] / Side}})
          if (!Kept.contains(F))
            Next.set(F, Value);
        if (std::optional<Repair> Best =
                findRepair({Next, FieldSet::all() - Kept - Drawn}, Rules);
            Best && !spills(Best->Result, Rules))
          Legal.insert(Best->Result);
      }
  auto Rank = [&](const Config &Set) {
    Checker C(Set, Rules.CK, Rules.gpusOf(Set).front());
    return std::pair(ck::gridFlaws(blueprintOf(C), C.GPU), Set[WarpTileM]);
  };
  std::vector<Config> Found(Legal.begin(), Legal.end());
  sort(Found, [&](const Config &A, const Config &B) {
    return Rank(A) < Rank(B) || (Rank(A) == Rank(B) && A < B);
  });
  return Found;
}

} // namespace tilelint::cktile
