// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/repair/Candidates.h"
#include "ck/repair/Quality.h"
#include "ck/repair/Typical.h"
#include "rules/ck/gemm/Rulebooks.h"
#include <algorithm>
#include <cmath>

namespace tilelint::ck {

static Side sideOf(Part Component) {
  return Component == Part::TransferB ? SideB : SideA;
}

Param clusterOf(Part Component) {
  return Component == Part::Output ? Param::ECluster
                                   : onSide(Param::ACluster, sideOf(Component));
}

static Value tileOf(Reader &R, Part Component) {
  return Component == Part::Output ? outputTile(R)
                                   : transferTile(R, sideOf(Component));
}

/// The argument that counts the threads from which a cluster is taken.
static Param poolOf(const Reader &R, Part Component) {
  return Component == Part::Output ? Param::BlockSize : loadersParam(R);
}

/// How many factors of two lie between two sizes.
static double octaves(Int From, Int To) {
  return std::abs(std::log2(static_cast<double>(larger(From, 1)) /
                            static_cast<double>(larger(To, 1))));
}

/// How many vectors the tile of \p Component holds.
static Int vectorsIn(Reader &R, Part Component) {
  Value Tile = tileOf(R, Component);
  if (R.has(Trait::Dl))
    return Tile.product() /
           R.sequence(onSide(Param::ASrcLengths, sideOf(Component))).product();
  if (Component == Part::Output)
    return quotient(Tile.product(), R.width(outputWidthParam(R)));
  Int Widest = larger(R[onSide(Param::ASrcWidth, sideOf(Component))],
                      R[onSide(Param::ADstWidth, sideOf(Component))]);
  return Tile.product() / smaller(Widest, Tile[k1Dim(R)]);
}

static bool usesClusterOf(const Instance &Set, Part Component, Platform Env) {
  Reader R(Set, Env);
  return R.uses(clusterOf(Component)) &&
         (Component == Part::Output || !bypassesLds(R, sideOf(Component)));
}

int idleCost(const Instance &Set, const Instance &Original, Part Component,
             Platform Env) {
  Param Cluster = clusterOf(Component);
  Reader Now(Set, Env), Before(Original, Env);
  if (!usesClusterOf(Set, Component, Env))
    return 0;
  Int Threads = Now.sequence(Cluster).product(),
      Wanted = Now[poolOf(Now, Component)];
  if (Threads >= Wanted)
    return 0;
  Int OldThreads = Before.sequence(Cluster).product(),
      OldBlock = Before[poolOf(Before, Component)];
  if (!Before.hasGuessed()) {
    // A cluster that outgrows the block shows the size that was meant.
    for (Param Other : {Param::ACluster, Param::BCluster, Param::ECluster})
      OldBlock =
          larger(OldBlock, smaller(Before.sequence(Other).product(), Wanted));
    Wanted = smaller(Wanted, Wanted * OldThreads / OldBlock);
  }
  Wanted = smaller(Wanted, vectorsIn(Now, Component));
  if (Threads >= Wanted || Now.hasGuessed())
    return 0;
  return static_cast<int>(EditCost * (5 + 2 * octaves(Threads, Wanted)));
}

int spareThreadCost(const Instance &Set, Part Component, Platform Env) {
  Reader R(Set, Env);
  Int Threads = R.sequence(clusterOf(Component)).product();
  return R.hasGuessed() || !usesClusterOf(Set, Component, Env)
             ? 0
             : static_cast<int>(std::min(
                   30 * octaves(Threads, R[poolOf(R, Component)]), 45.0));
}

Param widthOf(const Instance &Set, Part Component) {
  Reader R(Set, {});
  return Component == Part::Output
             ? outputWidthParam(R)
             : onSide(R.has(Trait::Dl) ? Param::ASrcLengths : Param::ASrcWidth,
                      sideOf(Component));
}

int narrowingCost(const Instance &Set, const Instance &Original, Part Component,
                  Platform Env) {
  Param Width = widthOf(Set, Component);
  if (Set[Width] == Original[Width])
    return 0;
  auto Elements = [&](const Instance &Of) {
    Reader R(Of, Env);
    return kindOf(Width) == Kind::Lengths ? R.sequence(Width).product()
                                          : R.width(Width);
  };
  // A width of 3 was never had, so 2 loses nothing.
  return 5 * EditCost / 2 *
         static_cast<int>(Elements(Set) < Elements(Original)
                              ? octaves(Elements(Original), Elements(Set))
                              : 0);
}

int coreCost(const Instance &Set, const Instance &Original, Platform Env,
             bool Retunes) {
  Reader Now(Set, Env), Before(Original, Env);
  Blueprint Plan = coreOf(Now);
  if (Now.hasGuessed())
    return 0;
  int Cost = 0;
  if (mustSpill(Plan, Now.gpu()) &&
      (Retunes || registersOf(Plan) > registersOf(coreOf(Before))))
    Cost += 4 * EditCost;
  bool IsNew = Retunes && Set[Param::MPerInstr] != Original[Param::MPerInstr];
  for (Param P : GridParams)
    IsNew |= Set[P] != Original[P];
  if (!IsNew || !Now.has(Param::MRepeat))
    return Cost;
  // Where CK ships both, a block keeps its size, and so its clusters.
  double Tolerated =
      Retunes && Set[Param::BlockSize] == Original[Param::BlockSize] ? 0.18 : 0;
  for (const Blueprint &Best : gridsFor(Now, MaxThreadsPerBlock)) {
    if (!Retunes && Best.Threads != Plan.Threads)
      continue;
    double Flaws = std::max(0.0, gridFlaws(Plan, Now.gpu()) - Tolerated -
                                     gridFlaws(Best, Now.gpu()));
    // Of two grids that are as good, the first reads less from LDS.
    bool IsSecond =
        Retunes && Best.Threads == Plan.Threads && Best.WavesM != Plan.WavesM;
    return Cost + static_cast<int>(EditCost * ((Retunes ? 30 : 1.5) * Flaws +
                                               (IsSecond ? 3 : 0)));
  }
  return Cost;
}

/// For an argument of one operand's copy, the value of the other's.
static Value valueOfTwin(const Instance &Set, Param P) {
  for (Param OfA : paramsIn(Part::TransferA))
    if (Param OfB = onSide(OfA, SideB); P == OfA || P == OfB)
      return Set[P == OfA ? OfB : OfA];
  return {};
}

/// What it costs to touch \p P at all, beyond EditCost.
static int reluctance(Param P) {
  switch (P) {
  case Param::DirectLoad:
  case Param::GroupsToMerge:
    return 60;
  case Param::MPerBlock:
  case Param::NPerBlock:
    return 50;
  case Param::KPerBlock:
  case Param::K0PerBlock:
    return 45;
  case Param::ASrcWidth:
  case Param::BSrcWidth:
  case Param::ASrcLengths:
  case Param::BSrcLengths:
  case Param::EWidth:
  case Param::EWidths:
    return 35;
  case Param::AK1:
  case Param::BK1:
  case Param::ADstWidth:
  case Param::BDstWidth:
    return 30;
  case Param::MPerInstr:
  case Param::NPerInstr:
  case Param::BlockPipeline:
  case Param::ALdsPad:
  case Param::BLdsPad:
    return 20;
  case Param::MShuffle:
  case Param::NShuffle:
    return 10;
  default:
    return 0;
  }
}

static std::vector<Int> numbersFor(Reader &R, Param P) {
  const TemplateInfo &Info = R.info();
  switch (P) {
  case Param::NDimSpatial:
    return {1, 2, 3};
  case Param::BlockSize:
    if (Info.has(Trait::Dl))
      return {4, 8, 16, 32, 64, 128, 256};
    return {32, 64, 96, 128, 160, 192, 224, 256, 512, 1024};
  case Param::LoadThreads:
    return {64, 128, 256, 512};
  case Param::MPerBlock:
  case Param::NPerBlock:
    if (Info.has(Trait::Dl))
      return {2, 4, 8, 16, 32, 64, 128, 256};
    return {16, 32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 512};
  case Param::KPerBlock:
    return {4, 8, 16, 32, 48, 64, 96, 128, 256, 512};
  case Param::MRepeat:
  case Param::NRepeat:
    return {1, 2, 3, 4, 5, 6, 7, 8, 12, 14, 16};
  case Param::MPerInstr:
  case Param::NPerInstr:
    if (Info.has(Trait::Dpp))
      return {1, 2, 4, 8, 16, 32};
    return {16, 32};
  case Param::ASrcVectorDim:
  case Param::BSrcVectorDim:
    return {contiguousDim(R, P == Param::ASrcVectorDim ? SideA : SideB)};
  case Param::EVectorDim:
    return {innermostRegisterDim(R, writesAlongN(R) ? SideB : SideA)};
  case Param::ASrcWidth:
  case Param::BSrcWidth:
  case Param::ADstWidth:
  case Param::BDstWidth:
    // Only packed types have the widest.
    if (R.has(Trait::Gemm) &&
        R.type(onSide(Param::ADataType, sideOf(partOf(P)))) == DataType::I4)
      return {2, 4, 8, 16, 32};
    return {1, 2, 4, 8, 16};
  case Param::TransposeSrcWidth:
  case Param::TransposeDstWidth:
    // CK accepts 0 where it does not transpose, but that repairs nothing.
    return {1, 2, 4, 8, 16};
  case Param::ScaleBlockM:
  case Param::ScaleBlockN:
  case Param::ScaleBlockK:
    return {32, 64, 128, 256};
  case Param::PrefetchStages:
    return {1, 2};
  case Param::GroupsToMerge:
    return {1, 2, 4, 8, 16, 32, 64};
  case Param::AK1:
  case Param::BK1:
  case Param::K0PerBlock:
    return {1, 2, 4, 8, 16, 32};
  case Param::ALdsPad:
  case Param::BLdsPad:
    return {0, 1};
  case Param::DirectLoad:
  case Param::TensorDma:
  case Param::NamedBarrier:
    return {0};
  default:
    return kindOf(P) == Kind::Size ? std::vector<Int>{1, 2, 4, 8, 16}
                                   : std::vector<Int>{};
  }
}

/// Appends every list that starts with \p Prefix, whose entries divide those of
/// \p Tile and whose product is at most \p Limit.
static void addDivisors(const Value &Tile, Int Limit, const Value &Prefix,
                        std::vector<Value> &Out) {
  if (Prefix.size() == Tile.size())
    return Out.push_back(Prefix);
  Int Whole = Tile[Prefix.size()];
  for (Int Divisor = 1; Divisor <= smaller(Whole, Limit); ++Divisor) {
    if (Whole % Divisor != 0)
      continue;
    Value Longer = Prefix;
    Longer.push(Divisor);
    addDivisors(Tile, Limit / Divisor, Longer, Out);
  }
}

static std::vector<Value> divisorsOf(const Value &Tile, Int Limit) {
  std::vector<Value> Lists;
  addDivisors(Tile, Limit, Value::list(), Lists);
  return Lists;
}

static double entriesApart(const Value &From, const Value &To) {
  double Apart = 0;
  for (Int I = 0; I < To.size(); ++I)
    Apart += From[I] != To[I];
  return Apart;
}

namespace {
/// Collects candidates with how far each is from the written value.
class CandidateList {
public:
  CandidateList(const Instance &Set, Param P, Platform Env)
      : R(Set, Env), P(P), Written(Set[P]), Twin(valueOfTwin(Set, P)) {}

  std::vector<Candidate> take() {
    if (kindOf(P) == Kind::Order)
      add(usualOrder(R.info(), P), 0);
    else if (kindOf(P) == Kind::Lengths)
      addLengths();
    else if (kindOf(P) == Kind::Widths)
      addWidths();
    else if (isNumeric(kindOf(P)))
      addNumbers();
    else if (!Written.isList())
      addTags();
    return std::move(List);
  }

private:
  void add(const Value &V, double Distance) {
    if (V == Written)
      return;
    if (Twin.isKnown() && V != Twin)
      Distance += 6;
    int Cost =
        EditCost + reluctance(P) + static_cast<int>(std::min(Distance, 39.0));
    auto Dearer =
        std::partition_point(List.begin(), List.end(), [&](const Candidate &C) {
          return C.Cost <= Cost;
        });
    List.insert(Dearer, {V, Cost});
  }

  void addNumbers() {
    for (Int N : numbersFor(R, P))
      if (P != Param::BlockSize || N <= launchBound(R))
        add(Value::of(N),
            5 * octaves(Written[0], N) + (N == 0 || isPowerOfTwo(N) ? 0 : 4));
  }

  /// Whether the D tensor \p Index keeps or needs a width of 1.
  bool isBroadcast(Int Index) {
    return R.has(Feature::ScalarDReads)
               ? Written[Index + 1] == 1
               : R.layout(Param::DsLayout, Index).Kind ==
                     LayoutKind::ColumnMajor;
  }

  void addWidths() {
    Int Count = larger(Written.size(), R.count(Param::DsDataType) + 1);
    for (Int First : {1, 2, 4, 8, 16}) {
      Value Widths = Value::list({First});
      for (Int I = 1; I < Count; ++I)
        Widths.push(isBroadcast(I - 1) ? 1 : First);
      add(Widths, 5 * octaves(Written[0], First));
    }
  }

  void addTags() {
    if (isOpen(kindOf(P)))
      return;
    if (kindOf(P) == Kind::Operation || kindOf(P) == Kind::ConvSpec) {
      if (P != Param::CDEOperation)
        add(Value::of(1), 0); // PassThrough, Default.
      return;
    }
    for (Int Tag = 1; Tag < tagCount(kindOf(P)); ++Tag) {
      if (kindOf(P) == Kind::Layout)
        addLayout(Layout::fromTag(Tag));
      else if (kindOf(P) == Kind::DataType)
        addType(static_cast<DataType>(Tag));
      else if (P == Param::BlockPipeline)
        add(Value::of(Tag),
            Tag == Int(suitedPipeline(R)) ? 0 : static_cast<double>(Tag));
      else if (P != Param::GridPipeline || Written[0] > Int(Pipeline::V2))
        add(Value::of(Tag), static_cast<double>(std::abs(Tag - Written[0])));
    }
  }

  void addType(DataType Type) {
    if (packingOf(Type) > 1 && !R.has(Trait::Microscaled))
      return;
    if (Type != DataType::TF32 || P == Param::ACompute || P == Param::BCompute)
      add(Value::of(Type), 5 * octaves(bytesOf(R.type(P)), bytesOf(Type)));
  }

  void addLayout(Layout L) {
    if (R.has(Trait::Gemm)) {
      if (L.Rank == 1 &&
          (L.Kind == LayoutKind::RowMajor || L.Kind == LayoutKind::ColumnMajor))
        add(Value::of(L.tag()), 0);
      return;
    }
    bool IsUsual = L.Kind == LayoutKind::NHWGC || L.Kind == LayoutKind::GKYXC ||
                   L.Kind == LayoutKind::NHWGK;
    if (L.Kind == R.layout(P).Kind || IsUsual)
      add(Value::of(L.tag()), (L.Kind == R.layout(P).Kind ? 0 : 5) +
                                  (L.Rank == R[Param::NDimSpatial] ? 0 : 10));
  }

  void addLengths() {
    Side S = sideOf(partOf(P));
    if (partOf(P) == Part::Core) {
      for (const Value &Pair :
           divisorsOf(Value::list({64, 4}), MaxThreadsPerBlock))
        add(Pair, 5 * entriesApart(Written, Pair));
    } else if (P == Param::RCluster || P == Param::NormCluster) {
      Int Threads = smaller(R[Param::BlockSize], HardwareThreadLimit);
      for (const Value &Pair :
           divisorsOf(Value::list({Threads, Threads}), Threads))
        if (Pair.product() == Threads)
          add(Pair,
              3 * entriesApart(Written, Pair) + octaves(Written[1], Pair[1]));
    } else if (P == clusterOf(partOf(P))) {
      addClusters();
    } else if (P == onSide(Param::ASlice, S)) {
      add(sliceOf(transferTile(R, S), R.sequence(clusterOf(partOf(P)))), 0);
    } else {
      Int Before = R.sequence(P).product();
      for (const Value &Lengths :
           divisorsOf(R.sequence(onSide(Param::ASlice, S)), 16))
        add(Lengths, 4 * entriesApart(Written, Lengths) +
                         5 * octaves(Before, Lengths.product()));
    }
  }

  void addClusters() {
    Part Component = partOf(P);
    Value Tile = tileOf(R, Component);
    Int Threads = smaller(R[poolOf(R, Component)], HardwareThreadLimit);
    // Neighbouring threads should touch neighbouring memory.
    Int Contiguous = Component == Part::Output ? Tile.size() - 1
                                               : R.has(Trait::CopiesKBatch);
    // The threads that a DirectLoad leaves over would load past the tile.
    bool NeedsAll = Component != Part::Output && R.has(Trait::Microscaled) &&
                    usesDirectLoad(R);
    for (const Value &Cluster : divisorsOf(Tile, Threads))
      if (!NeedsAll || Cluster.product() == Threads)
        add(Cluster, 12 * octaves(Cluster.product(), Threads) +
                         3 * entriesApart(Written, Cluster) +
                         octaves(Cluster[Contiguous], Tile[Contiguous]));
  }

  Reader R;
  Param P;
  Value Written, Twin;
  std::vector<Candidate> List;
};
} // namespace

std::vector<Candidate> candidatesFor(const Instance &Set, Param P,
                                     Platform Env) {
  return CandidateList(Set, P, Env).take();
}

bool dependsOnOthers(Param P) {
  return P == Param::BlockPipeline ||
         (kindOf(P) == Kind::Lengths && partOf(P) != Part::Core);
}

} // namespace tilelint::ck
