// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/repair/Quality.h"
#include "rules/ck/Lds.h"
#include "rules/ck/problem/GemmRules.h"
#include <algorithm>
#include <cmath>

namespace tilelint::ck {

static constexpr Int SimdsOfUnit = 4;

/// That of the GPUs which the template is tuned for.
static Int ownWaveSize(const Reader &R) {
  return R.has(Trait::Xdl) ? 64 : waveSize(R);
}

static Traffic loadsOf(Reader &R, Side S) {
  Traffic Loads{larger(elementBytes(R, onSide(Param::ADataType, S)), 1),
                R.has(Trait::Dl)
                    ? R.sequence(onSide(Param::ASrcLengths, S)).product()
                    : loadWidth(R, S)};
  if (Param Cluster = onSide(Param::ACluster, S);
      R.uses(Cluster) && !bypassesLds(R, S))
    Loads.Busy = std::min(1.0, double(R.sequence(Cluster).product()) /
                                   double(R[loadersParam(R)]));
  return Loads;
}

Blueprint coreOf(Reader &R) {
  Blueprint Plan{{R[Param::MPerBlock], R[Param::NPerBlock], tileDepth(R)}};
  Plan.Threads = larger(R[Param::BlockSize], 1);
  if (R.has(Param::AccDataType) &&
      R.peek(Param::AccDataType) == Value::of(DataType::F64))
    Plan.SumBytes = 8;
  for (auto [Loads, Type] :
       {std::pair(&Plan.A, Param::ADataType), {&Plan.B, Param::BDataType}})
    if (R.peek(Type).isKnown())
      Loads->ElementBytes = larger(elementBytes(R, Type), 1);
  if (R.has(Trait::Matrix)) {
    Tiling Waves(R, ownWaveSize(R));
    Plan.WavesM = larger(Waves.waves(SideA), 1);
    Plan.WavesN = larger(Waves.waves(SideB), 1);
    Plan.StreamsB = R.has(Trait::PreshufflesB);
    // Without a block pipeline, only a large share hides a wave's waiting.
    if (!Plan.StreamsB && !isPipelinedXdl(R))
      Plan.OutputsOfWave = R.has(Trait::Xdl) ? 3072 : 1024;
  }
  if (Value Version =
          R.uses(Param::BlockPipeline) ? R.peek(Param::BlockPipeline) : Value();
      Version.isKnown()) {
    Plan.IsScheduled = Version == Value::of(Pipeline::V3);
    if (!Plan.StreamsB)
      Plan.HeldSteps =
          Version == Value::of(Pipeline::V4) ? 2 : Plan.IsScheduled;
    if (Version == Value::of(Pipeline::V2) && R.has(Trait::Xdl) &&
        !Plan.StreamsB && R.peek(Param::ADataType).isKnown()) {
      Plan.HeldTiles = Plan.Prefetches = prefetchDepth(R, Pipeline::V2);
      Plan.HeldSteps = 1;
    }
  }
  return Plan;
}

Blueprint blueprintOf(Reader &R) {
  Blueprint Plan = coreOf(R);
  Plan.A = loadsOf(R, SideA);
  Plan.B = loadsOf(R, SideB);
  Plan.Output = {bytesOf(R.type(Param::EDataType)),
                 R.width(outputWidthParam(R))};
  if (R.uses(Param::ECluster))
    Plan.Output.Busy =
        std::min(1.0, double(R.sequence(Param::ECluster).product()) /
                          double(Plan.Threads));
  Plan.LdsBytes = ldsBytes(R);
  return Plan;
}

Int accumulators(const Blueprint &Plan) {
  return Plan.Tile.M * Plan.Tile.N * Plan.SumBytes / 4 / Plan.Threads;
}

/// The bytes that all waves together read from LDS in one step.
static Int ldsReads(const Blueprint &Plan) {
  return Plan.Tile.K * (Plan.Tile.M * Plan.WavesN * Plan.A.ElementBytes +
                        Plan.Tile.N * Plan.WavesM * Plan.B.ElementBytes);
}

Int registersOf(const Blueprint &Plan) {
  // With these, it is near what Clang 22 gives v2 and v3.
  constexpr Int Addresses = 24, Percent = 110;
  Int Loaded = Plan.Tile.K * (Plan.Tile.M * Plan.A.ElementBytes +
                              Plan.Tile.N * Plan.B.ElementBytes);
  Int Data = accumulators(Plan) +
             (Plan.HeldTiles * Loaded + Plan.HeldSteps * ldsReads(Plan)) / 4 /
                 Plan.Threads;
  return Data * Percent / 100 + Addresses;
}

static Int registersAllowed(const Blueprint &Plan, const TargetInfo &GPU) {
  if (GPU.WaveSize == 32)
    return GPU.has(Capability::WideWmma) ? 1024 : 256;
  // The waves of a block share the registers of four SIMDs.
  constexpr Int ThreadsAtOnce = SimdsOfUnit * 64;
  return larger(512 / (roundUp(Plan.Threads, ThreadsAtOnce) / ThreadsAtOnce),
                1);
}

bool mustSpill(const Blueprint &Plan, const TargetInfo &GPU) {
  return registersOf(Plan) > registersAllowed(Plan, GPU);
}

bool mustSpill(const Instance &Set, Platform Env) {
  Reader R(Set, Env);
  return mustSpill(coreOf(R), R.gpu()) && !R.hasGuessed();
}

double gridFlaws(const Blueprint &Plan, const TargetInfo &GPU) {
  constexpr double Spilling = 4, WaveSide = 64;
  // RDNA runs two blocks' worth of waves on a pair of compute units.
  bool IsWide = Plan.Threads == 64 * Plan.WavesM * Plan.WavesN;
  double Outputs = double(Plan.Tile.M * Plan.Tile.N),
         Suited = !IsWide && Outputs >= 4 * WaveSide * WaveSide
                      ? 2 * SimdsOfUnit
                      : std::clamp(Outputs / double(Plan.OutputsOfWave), 1.0,
                                   double(SimdsOfUnit)),
         Flaws =
             std::abs(std::log2(double(Plan.WavesM * Plan.WavesN) / Suited));
  for (auto [Tile, Waves] :
       {std::pair(Plan.Tile.M, Plan.WavesM), {Plan.Tile.N, Plan.WavesN}})
    Flaws +=
        1.1 * std::max(0.0, std::log2(double(Tile) / double(Waves) / WaveSide));
  // Each further wave along one side reads all of the other operand again.
  if (Plan.StreamsB)
    Flaws += 1.5 * std::log2(double(Plan.WavesM));
  else
    Flaws += (IsWide ? 1.2 : 0.3) * ((Plan.WavesM > 2) + (Plan.WavesN > 2));
  if (!isPowerOfTwo(Plan.WavesM * Plan.WavesN))
    Flaws += 1;
  return Flaws + (mustSpill(Plan, GPU) ? Spilling : 0);
}

std::vector<Blueprint> gridsFor(Reader &R, Int MaxThreads) {
  Blueprint Plan = coreOf(R);
  Int WaveSize = ownWaveSize(R), Most = MaxThreads / WaveSize;
  std::vector<Blueprint> Grids;
  for (Plan.WavesM = 1; Plan.WavesM <= Most; ++Plan.WavesM)
    for (Plan.WavesN = 1; Plan.WavesM * Plan.WavesN <= Most; ++Plan.WavesN) {
      Plan.Threads = Plan.WavesM * Plan.WavesN * WaveSize;
      if (divides(Plan.WavesM * R[Param::MPerInstr], Plan.Tile.M) &&
          divides(Plan.WavesN * R[Param::NPerInstr], Plan.Tile.N))
        Grids.push_back(Plan);
    }
  auto Rank = [&](const Blueprint &Grid) {
    return std::tuple(gridFlaws(Grid, R.gpu()), ldsReads(Grid), Grid.WavesM);
  };
  std::sort(Grids.begin(), Grids.end(),
            [&](const Blueprint &A, const Blueprint &B) {
              return Rank(A) < Rank(B);
            });
  return Grids;
}

Instance withGrid(Instance Set, const Blueprint &Grid, ParamSet Locked) {
  for (auto [P, Number] :
       {std::pair(Param::BlockSize, Grid.Threads),
        {Param::MRepeat, Grid.Tile.M / Grid.WavesM / Set[Param::MPerInstr][0]},
        {Param::NRepeat, Grid.Tile.N / Grid.WavesN / Set[Param::NPerInstr][0]}})
    if (!Locked.contains(P))
      Set[P] = Value::of(Number);
  return Set;
}

Int suitedLoadWidth(Reader &R, Side S) {
  // A wider square of vectors costs more to transpose than it saves.
  constexpr Int WidestTransposed = 4;
  Int Written = R[onSide(Param::ASrcWidth, S)];
  if (!R.has(Trait::Gemm) || !usesThreadTransfer(R, S) ||
      sourceDim(R, S) != k1Dim(R) - 1 ||
      R.sequence(onSide(Param::ACluster, S))[k1Dim(R)] != 1)
    return Written;
  // Each thread loads a whole K1 of each of its columns.
  Int Columns = transferTile(R, S).product() /
                larger(R[loadersParam(R)] * tileK1(R, S), 1),
      Width = Written;
  Reader Aside = R.aside();
  if (Padded Pads = paddedSizes(Aside); !(S == SideA ? Pads.M : Pads.N)) {
    Int Widest =
        smaller(WidestTransposed,
                quotient(WidestAccess,
                         elementBytes(Aside, onSide(Param::ADataType, S))));
    if (!Aside.hasGuessed())
      Width = larger(Width, Widest);
  }
  while (Width > larger(Columns, 1))
    Width /= 2;
  return Width;
}

/// How many times as many instructions as with the widest vectors and all
/// threads.
static double slowness(const Traffic &T) {
  return double(WidestAccess) /
         double(std::clamp<Int>(T.Vector * T.ElementBytes, 1, WidestAccess)) /
         std::max(T.Busy, 0.01);
}

double cyclesFor(const Blueprint &Plan, const TargetInfo &GPU, GemmShape Shape,
                 Int Count, const Problem &Sizes) {
  // These were fitted to the times of 8-bit GEMMs on gfx950. The rates are in
  // bytes for each cycle of a compute unit.
  constexpr double Latency = 1125, LoadRate = 190, LdsRate = 1600,
                   StoreRate = 2.4, MatrixOverhead = 1.73, Alone = 1.11,
                   Unscheduled = 1.08, Ragged = 1.07;
  constexpr Int MostWavesOfSimd = 8, MostPrefetches = 4;
  auto Tiles = [](Int Size, Int Tile) {
    return std::ceil(double(Size) / double(larger(Tile, 1)));
  };
  auto [M, N, K] = Plan.Tile;
  double Blocks = Tiles(Shape.M, M) * Tiles(Shape.N, N) * double(Count) *
                  double(Sizes.SplitK),
         InTurn =
             std::ceil(Blocks / double(Sizes.ComputeUnits ? Sizes.ComputeUnits
                                                          : GPU.ComputeUnits));
  // Where there is room, the compiler reads ahead in any pipeline.
  Blueprint Eager = Plan;
  Eager.HeldSteps = larger(Plan.HeldSteps, 1);
  Int Waves = larger(Plan.Threads / 64, 1),
      ByRegisters =
          std::clamp<Int>(512 / registersOf(Eager), 1, MostWavesOfSimd) *
          SimdsOfUnit / Waves,
      ByLds = Plan.LdsBytes > 0 && GPU.LdsBytes > 0
                  ? GPU.LdsBytes / Plan.LdsBytes
                  : ByRegisters;
  // The blocks that share a compute unit hide some of each other's waiting.
  double Resident =
             std::min(InTurn, double(larger(smaller(ByRegisters, ByLds), 1))),
         Hiding = std::sqrt(Resident);

  double Spilling =
             std::max(1.0, std::pow(double(registersOf(Plan)) /
                                        double(registersAllowed(Plan, GPU)),
                                    2)),
         BytesOfSimd = GPU.DoubleRateK.Float8 > 0 ? 2048 : 1024,
         Products = MatrixOverhead * double(M * N * K * Plan.A.ElementBytes) /
                    BytesOfSimd /
                    std::min(double(SimdsOfUnit), double(Waves) * Resident) *
                    (Resident == 1 ? Alone : 1),
         Loads = double(K) *
                 (double(M * Plan.A.ElementBytes) * slowness(Plan.A) +
                  double(N * Plan.B.ElementBytes) * slowness(Plan.B)) /
                 LoadRate,
         Waiting =
             Latency / Hiding /
             std::pow(double(smaller(Plan.Prefetches, MostPrefetches)) / 2, 2),
         Step =
             (Products + double(ldsReads(Plan)) / LdsRate + Loads + Waiting) *
             (Plan.IsScheduled ? 1 : Unscheduled) *
             (divides(N, Shape.N) ? 1 : Ragged) * Spilling,
         Stores = double(M * N * Plan.Output.ElementBytes) / StoreRate *
                  std::sqrt(slowness(Plan.Output)) / Hiding;
  return InTurn * (Tiles(Shape.K, K * Sizes.SplitK) * Step + Stores);
}

std::vector<Platform> platformsOf(const Instance &Set, const Setting &Build) {
  Release CK = Build.releasesWith(Set.info()).Newest;
  TargetSet Named = Build.Targets | Build.WholeList;
  TargetSet Running = targetsRunning(Set.info(), CK, Named),
            Wanted = Named & Running;
  std::vector<Platform> All;
  for (Target T : Wanted.empty() ? Running.front() : Wanted)
    All.push_back({CK, T});
  return All;
}

Pipeline suitedPipeline(Reader &R) {
  // A large tile is limited by arithmetic, and a small one by memory.
  bool IsLarge = R[Param::MPerBlock] * R[Param::NPerBlock] >= Int{128} * 128;
  Pipeline Suited = IsLarge ? Pipeline::V3 : Pipeline::V2;
  PipelineSet Versions = R.info().Pipelines.Versions;
  return Versions.contains(Suited) ? Suited
         : Versions.empty()        ? Pipeline::V1
                                   : Versions.front();
}

} // namespace tilelint::ck
