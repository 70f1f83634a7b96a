// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Follows the seven selection steps of CK's validation guide.

#include "ck/repair/Propose.h"
#include "ck/Templates.h"
#include "ck/repair/Candidates.h"
#include "ck/repair/Quality.h"
#include "ck/repair/Typical.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <cmath>
#include <map>

namespace tilelint::ck {

std::vector<const TemplateInfo *> templatesFor(const Setting &Build,
                                               DataType Type) {
  TargetSet Wanted = Build.WholeList.empty() ? TargetSet(KnownTargets.front())
                                             : Build.WholeList;
  Release CK = Build.CK.Oldest;
  std::vector<const TemplateInfo *> Suited;
  for (const TemplateInfo *Info : allTemplates()) {
    TraitSet Traits = Info->traitsIn(CK);
    // These write f8 only in a build that chooses the OCP encoding.
    bool MayLackType = isFloat8(Type) && Traits.contains(Trait::Xdl) &&
                       Traits.contains(Trait::LacksBf8Output);
    if (CK.contains(Info->Since) && Traits.contains(Trait::Suggested) &&
        !MayLackType &&
        Wanted.within(targetsRunning(*Info, CK, Wanted) | OtherTargets))
      Suited.push_back(Info);
  }
  // The GPU's own instruction comes first, and then the newer pipelines. DL is
  // the last resort.
  auto Rank = [](const TemplateInfo *Info) {
    return std::tuple(Info->has(Trait::Dl), !Info->has(Trait::Wmma),
                      !Info->has(Param::BlockPipeline), Info);
  };
  llvm::sort(Suited, [&](auto *A, auto *B) { return Rank(A) < Rank(B); });
  while (Suited.size() > 1 && Suited.back()->has(Trait::Dl))
    Suited.pop_back();
  return Suited;
}

std::vector<const TemplateInfo *>
templatesFor(const Setting &Build, std::vector<const TemplateInfo *> Forward,
             const Problem &Sizes) {
  if (Forward.empty() || Sizes.Tasks.contains(Task::Forward))
    return Forward;
  bool IsWmma = Forward.front()->has(Trait::Wmma);
  const TemplateInfo *Info = templateNamed(
      Sizes.isGemm() ? (IsWmma ? "DeviceGemm_Wmma_CShuffleV3"
                               : "DeviceGemm_Xdl_CShuffleV3")
      : Sizes.Tasks.contains(Task::BackwardData)
          ? (IsWmma ? "DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffle"
                    : "DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1")
          : (IsWmma ? "DeviceGroupedConvBwdWeight_Wmma_CShuffleV3"
                    : "DeviceGroupedConvBwdWeight_Xdl_CShuffleV3"));
  if (!Build.CK.Oldest.contains(Info->Since))
    return {};
  return {Info};
}

Instance seedFor(const TemplateInfo &Info, Release CK, DataType Type, Int M,
                 Int N, Int K) {
  Instance Set = typicalSet(Info, CK);
  // Quantized models share a scale among 128 elements.
  if (Info.has(Param::ScaleBlockM))
    Set[Param::ScaleBlockK] = Value::of(128);
  DataType Stored = Type == DataType::TF32 ? DataType::F32 : Type;
  setOperandTypes(Set, Stored);
  // The GEMMs for quantized models write a wider type than they read.
  bool Widens = bytesOf(Stored) != 2 &&
                (Info.has(Param::ScaleBlockK) || Info.has(Trait::PreshufflesB));
  DataType Written = Widens ? DataType::F16 : Stored;
  Set[Param::EDataType] = Value::of(Written);
  if (int Index = xdlInstructionFor(Type); Index >= 0)
    Set[Param::AccDataType] = Value::of(XdlInstructions[Index].Accumulator);
  Set[Param::MPerBlock] = Value::of(M);
  Set[Param::NPerBlock] = Value::of(N);
  if (Info.has(Trait::Dl)) {
    // One dot-product instruction takes four bytes.
    Int K1 = Type == DataType::BF16 ? 1 : larger(4 / bytesOf(Type), 1);
    K1 = divides(K1, K) ? K1 : 1;
    Set[Param::AK1] = Value::of(K1);
    Set[Param::K0PerBlock] = Value::of(K / K1);
    return Set;
  }
  if (Info.has(Param::K0PerBlock)) {
    Int K1 = WidestAccess / bytesOf(Stored);
    // The tile needs a step of K1 for each group of lanes.
    while (K1 > 1 && !divides(4 * K1, K))
      K1 /= 2;
    Set[Param::AK1] = Value::of(K1);
    Set[Param::K0PerBlock] = Value::of(K / K1);
  } else {
    Set[Param::KPerBlock] = Value::of(K);
  }
  if (Info.has(Param::CShuffleDataType))
    Set[Param::CShuffleDataType] =
        Value::of(isFloat8(Written) || (Widens && Type == DataType::I8)
                      ? Set[Param::AccDataType][0]
                      : static_cast<Int>(Written));
  if (Info.has(Param::ACompute) &&
      defaultOf(Set, Param::ACompute) != Value::of(Type))
    Set[Param::ACompute] = Value::of(Type);
  return Set;
}

namespace {
class Proposer {
public:
  Proposer(const RepairRequest &Request, bool WantsAll)
      : Request(Request), Seed(Request.Uses.front()), R(Seed, {}),
        WantsAll(WantsAll) {}

  std::vector<Instance> run() {
    if (R.has(Trait::Dl))
      tryThreadTiles();
    else
      tryWaves();
    std::vector<Instance> Sets;
    for (const auto &Entry : Ranked)
      if (std::find(Sets.begin(), Sets.end(), Entry.second) == Sets.end())
        Sets.push_back(Entry.second);
    return Sets;
  }

private:
  void set(Instance &Set, Param P, const Value &V) const {
    if (R.has(P) && !Request.Locked.contains(P))
      Set[P] = V;
  }
  void setTwins(Instance &Set, Param OfA, const Value &V) const {
    set(Set, OfA, V);
    set(Set, onSide(OfA, SideB), V);
  }

  /// Steps 1 to 3: the instruction, the waves, and from those the repeats.
  void tryWaves() {
    // No expert would try a grid that is this much worse than the best.
    constexpr double MaxFlaws = 1.3;
    Int Usual =
        bytesOf(R.computeType(SideA)) == 1 || R.has(Trait::Wmma) ? 16 : 32;
    for (Int Instruction : {32, 16}) {
      Instance Set = Seed;
      setTwins(Set, Param::MPerInstr, Value::of(Instruction));
      Reader Tiled(Set, platformsOf(Set, Request.Build).front());
      std::optional<double> Least;
      for (const Blueprint &Grid : gridsFor(Tiled, MaxThreadsPerBlock)) {
        double Flaws = gridFlaws(Grid, Tiled.gpu());
        if (Least && Flaws > *Least + MaxFlaws)
          break;
        Instance Laid = withGrid(Set, Grid, Request.Locked);
        widenOutput(Laid, Grid);
        if (tryK1s(Laid, std::lround(4 * EditCost * Flaws) +
                             (Instruction == Usual ? 0 : EditCost / 2)) &&
            !Least)
          Least = Flaws;
      }
    }
  }

  /// Step 5: so many repeats go through LDS at once that each thread has one
  /// wide vector to store.
  void widenOutput(Instance &Set, const Blueprint &Grid) {
    if (!R.has(Param::ECluster) || Request.Locked.contains(outputWidthParam(R)))
      return;
    Reader Now(Set, {});
    Int Widest = WidestAccess / bytesOf(R.type(Param::EDataType)),
        OfRepeat = Now[Param::MPerInstr] * Now[Param::NPerInstr] * Grid.WavesM *
                   Grid.WavesN / Grid.Threads;
    auto OfThread = [&] {
      return OfRepeat * Now[Param::MShuffle] * Now[Param::NShuffle];
    };
    for (auto [Shuffle, Repeat] : {std::pair(Param::NShuffle, Param::NRepeat),
                                   {Param::MShuffle, Param::MRepeat}})
      if (OfThread() < Widest && divides(2 * Now[Shuffle], Now[Repeat]))
        set(Set, Shuffle, Value::of(2 * Now[Shuffle]));
    setOutputWidth(Set, std::clamp<Int>(OfThread(), 1, Widest));
  }

  /// Turns the copy of an operand the way that its rows run.
  void setLoads(Instance &Set, Side S, Int K1) {
    Reader Now(Set, {});
    Int Width = K1, Dim = contiguousDim(Now, S);
    if (Dim != k1Dim(Now) && R.has(Param::ASrcVectorDim)) {
      // The threads transpose a square of vectors in their registers.
      Int OfThread = Now[onSide(Param::MPerBlock, S)] * tileDepth(Now) /
                     Now[loadersParam(Now)];
      Width = WidestAccess / bytesOf(R.type(onSide(Param::ADataType, S)));
      while (Width > 1 && (!divides(Width, Now[onSide(Param::MPerBlock, S)]) ||
                           Width * smaller(K1, 2) > OfThread))
        Width /= 2;
      set(Set, onSide(Param::ASrcVectorDim, S), Value::of(Dim));
      if (!R.has(Trait::CopiesKBatch))
        for (Param Order : {Param::AArrangeOrder, Param::AAccessOrder})
          set(Set, onSide(Order, S), Value::list({0, 2, 1}));
      if (!R.has(Param::K0PerBlock) && R.has(Param::BK1))
        K1 = std::clamp<Int>(
            Int{1} << llvm::Log2_64(larger(OfThread / Width, 1)), 1, K1);
    }
    set(Set, onSide(Param::AK1, S), Value::of(K1));
    set(Set, onSide(Param::ADstWidth, S), Value::of(K1));
    set(Set, onSide(Param::ASrcWidth, S), Value::of(Width));
    // The pipelined templates permute LDS, which needs no padding.
    if (R.has(Param::BlockPipeline) && R.has(Trait::Xdl))
      set(Set, onSide(Param::ALdsPad, S), Value::of(0));
  }

  /// Steps 4 and 6: the widest K1 that works, and vectors to match.
  bool tryK1s(Instance Set, Int Penalty) {
    // Where K0PerBlock is given, K1 is a factor of the tile.
    bool IsFixed = R.has(Param::K0PerBlock);
    Int Widest = IsFixed ? R[Param::AK1]
                         : WidestAccess / bytesOf(R.type(Param::ADataType));
    for (Int K1 = Widest; K1 >= (IsFixed ? Widest : 1);
         K1 /= 2, Penalty += EditCost) {
      for (Side S : {SideA, SideB})
        setLoads(Set, S, K1);
      if (tryPipelines(Set, Penalty))
        return true;
    }
    return false;
  }

  bool tryPipelines(Instance Set, Int Penalty) {
    if (!R.uses(Param::BlockPipeline))
      return complete(Set, Penalty);
    const PipelineChoice &Choice = R.info().Pipelines;
    std::vector<Pipeline> Versions = {suitedPipeline(R)};
    for (Pipeline Other : Choice.Versions - PipelineSet{Versions.front()})
      Versions.push_back(Other);
    bool IsFound = false;
    for (Scheduler Order : {Scheduler::Intrawave, Scheduler::Interwave}) {
      set(Set, Param::Scheduler, Value::of(Order));
      for (Pipeline Version : Versions) {
        if (Order == Scheduler::Interwave &&
            !Choice.Interwave.contains(Version))
          continue;
        set(Set, Param::BlockPipeline, Value::of(Version));
        IsFound |= complete(Set, Penalty++);
        if (IsFound && !WantsAll)
          return true;
      }
    }
    return IsFound;
  }

  void tryThreadTiles() {
    for (Int MPerThread : {4, 8, 2, 1}) {
      for (Int NPerThread : {4, 8, 2, 1}) {
        Int MThreads = R[Param::MPerBlock] / (2 * MPerThread),
            NThreads = R[Param::NPerBlock] / (2 * NPerThread);
        if (MThreads * NThreads == 0 ||
            MThreads * NThreads > MaxThreadsPerBlock)
          continue;
        auto Pair = [](Int Threads) {
          return Threads % 2 == 0 ? Value::list({Threads / 2, 2})
                                  : Value::list({Threads, 1});
        };
        Instance Set = Seed;
        set(Set, Param::BlockSize, Value::of(MThreads * NThreads));
        set(Set, Param::M1PerThread, Value::of(MPerThread));
        set(Set, Param::N1PerThread, Value::of(NPerThread));
        set(Set, Param::M1Cluster, Pair(MThreads));
        set(Set, Param::N1Cluster, Pair(NThreads));
        complete(Set, (MaxThreadsPerBlock / (MThreads * NThreads) +
                       larger(MPerThread, NPerThread) /
                           smaller(MPerThread, NPerThread)) *
                          EditCost);
      }
    }
  }

  /// Step 7: the repair search fills in the clusters, and so checks all rules.
  bool complete(Instance Set, Int Penalty) {
    for (Side S : {SideA, SideB})
      if (!preshufflesB(R) || S == SideA)
        set(Set, onSide(Param::ACluster, S), Value::list());
    if (R.uses(Param::ECluster))
      set(Set, Param::ECluster, Value::list());
    RepairRequest Parts = Request;
    Parts.Uses = {Set};
    Parts.Locked = Request.Locked | (paramsIn(Part::Core) -
                                     ParamSet{Param::ALdsPad, Param::BLdsPad});
    std::optional<Repair> Found = findRepair(Parts);
    if (Found)
      Ranked.emplace(Penalty + Found->Cost, Found->Result);
    return Found.has_value();
  }

  const RepairRequest &Request;
  const Instance &Seed;
  Reader R;
  bool WantsAll;
  std::multimap<Int, Instance> Ranked;
};
} // namespace

std::vector<Instance> propose(const RepairRequest &Request) {
  return Proposer(Request, /*WantsAll=*/false).run();
}

std::vector<Instance> proposeAll(const RepairRequest &Request) {
  return Proposer(Request, /*WantsAll=*/true).run();
}

std::vector<const Rule *> rulesInConflict(RepairRequest Request) {
  std::vector<Violation> Obstacles;
  findRepair(Request, &Obstacles);
  // A rule is part of the conflict if there is a repair without it.
  Request.Budget /= 10;
  std::vector<const Rule *> Decisive;
  for (const Violation &V : Obstacles) {
    Request.Waived.push_back(V.Broken);
    if (findRepair(Request))
      Decisive.push_back(V.Broken);
    Request.Waived.pop_back();
  }
  for (const Violation &V : judge(Request.Uses.front(), Request.Build))
    if (std::find(Decisive.begin(), Decisive.end(), V.Broken) ==
            Decisive.end() &&
        (Decisive.empty() || !(V.Reads & Request.Locked).empty()))
      Decisive.push_back(V.Broken);
  return Decisive;
}

} // namespace tilelint::ck
