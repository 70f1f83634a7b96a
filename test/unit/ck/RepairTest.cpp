// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Sets.h"
#include "ck/repair/Propose.h"
#include "ck/repair/Quality.h"
#include "ck/repair/Typical.h"
#include "ck/text/RepairText.h"
#include "gtest/gtest.h"

using namespace tilelint::ck;

namespace {

RepairRequest requestFor(const char *Words, ParamSet Locked = {}) {
  ExampleSet Example = buildExample(Words);
  return {{Example.Set}, settingOf(Example), Locked};
}

std::string changesOf(const RepairRequest &Request) {
  std::optional<Repair> Found = findRepair(Request);
  return Found ? listChanges(Request.Uses.front(), *Found) : "none";
}

TEST(Repair, PrefersOneEdit) {
  EXPECT_EQ(changesOf(requestFor("Xdl ck=2024 target=gfx90a BlockSize=128")),
            "BlockSize 128 -> 256");
  EXPECT_EQ(changesOf(requestFor("Xdl ck=2024 target=gfx90a KPerBlock=16")),
            "KPerBlock 16 -> 32");
}

TEST(Repair, KeepsTheTileWhereThatTakesNoMoreEdits) {
  EXPECT_EQ(changesOf(requestFor("Xdl ck=2024 target=gfx90a NPerBlock=64")),
            "NXdlPerWave 2 -> 1");
}

TEST(Repair, PrefersSquareWavesAndMatchingCopies) {
  // 8x2 repeats would take as few edits.
  std::optional<Repair> Found = findRepair(
      requestFor("Xdl ck=2024 target=gfx90a MPerBlock=256 NPerBlock=256 "
                 "MXdlPerWave=1 NXdlPerWave=1",
                 {Param::BlockSize, Param::MPerBlock, Param::NPerBlock}));
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Result[Param::MRepeat], Value::of(4));
  EXPECT_EQ(Found->Result[Param::NRepeat], Value::of(4));

  Found = findRepair(
      requestFor("Xdl ck=2024 target=gfx90a BBlockTransferSrcScalarPerVector=3 "
                 "ABlockTransferSrcScalarPerVector=4"));
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Result[Param::BSrcWidth], Value::of(4));
}

constexpr ParamSet BothSides = {Param::MPerBlock, Param::NPerBlock};

std::pair<Int, Int> wavesOf(const char *Words) {
  RepairRequest Request = requestFor(Words, BothSides);
  std::optional<Repair> Found = findRepair(Request);
  if (!Found)
    return {};
  Reader R(Found->Result, platformsOf(Found->Result, Request.Build).front());
  Blueprint Plan = coreOf(R);
  return {Plan.WavesM, Plan.WavesN};
}

TEST(Repair, GivesATileTheWavesThatSuitItsTemplate) {
  using Grid = std::pair<Int, Int>;
  EXPECT_EQ(wavesOf("Gemm ck=2024 target=gfx942 MPerBlock=64 NPerBlock=64"),
            Grid(1, 1));
  EXPECT_EQ(wavesOf("GemmV3 ck=2024 target=gfx942 MPerBlock=64 NPerBlock=64"),
            Grid(2, 2));
  EXPECT_EQ(
      wavesOf("GemmWmmaV3 ck=2026 target=gfx1201 MPerBlock=128 NPerBlock=128"),
      Grid(2, 4));
  EXPECT_EQ(
      wavesOf("GemmWmmaV3 ck=2026 target=gfx1201 MPerBlock=32 NPerBlock=64"),
      Grid(1, 2));
}

TEST(Repair, WidensATransposedLoadOnlyWhereNoSizeIsLost) {
  auto WidthWith = [](const std::string &Spec) {
    std::string Words =
        "Gemm ck=2024 target=gfx942 BLayout=RowMajor "
        "BBlockTransferSrcVectorDim=1 "
        "BBlockTransferSrcScalarPerVector=2 NPerBlock=256 GemmSpec=" +
        Spec;
    std::optional<Repair> Found =
        findRepair(requestFor(Words.c_str(), BothSides));
    return Found ? Found->Result[Param::BSrcWidth][0] : 0;
  };
  EXPECT_EQ(WidthWith("Default"), 4);
  EXPECT_EQ(WidthWith("MNKPadding"), 2);
}

TEST(Repair, CountsTheTilesThatV2HoldsInRegisters) {
  // Clang 22 gives this kernel 216 registers.
  ExampleSet Example = buildExample(
      "GemmV3 ck=2026 target=gfx942 MPerBlock=32 KPerBlock=128 MPerXDL=16 "
      "NPerXDL=16 MXdlPerWave=1 NXdlPerWave=4 BlkGemmPipelineVer=v2");
  Reader R(Example.Set, Example.Env);
  EXPECT_NEAR(double(registersOf(coreOf(R))), 216, 22);
}

TEST(Repair, LeavesAPipelineThatWouldSpillTheNewTile) {
  // Clang 22 spills 10 registers of this tile with v3.
  std::optional<Repair> Found =
      findRepair(requestFor("GemmWmmaV3 ck=2026 target=gfx1201 MPerBlock=128 "
                            "NPerBlock=256 KPerBlock=32 BlkGemmPipelineVer=v3",
                            BothSides | ParamSet{Param::KPerBlock}));
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Result[Param::BlockPipeline], Value::of(Pipeline::V1));
}

TEST(Repair, WritesTheRepeatThatCKDerives) {
  EXPECT_EQ(
      changesOf(requestFor(
          "Xdl ck=2026 target=gfx942 MPerBlock=64 NPerBlock=256 NXdlPerWave=4",
          Param::MPerBlock)),
      "MXdlPerWave 2 -> 1");
}

TEST(Repair, ChoosesAPipelineThatSuitsTheTile) {
  // The Interwave scheduler has only v1 and v2, and this tile is small.
  EXPECT_EQ(changesOf(requestFor(
                "XdlV3 ck=2026 target=gfx942 MPerBlock=64 MXdlPerWave=1 "
                "BlkGemmPipeSched=Interwave BlkGemmPipelineVer=v4",
                Param::Scheduler)),
            "BlkGemmPipelineVer v4 -> v2");
}

TEST(Repair, NarrowsATransposition) {
  EXPECT_EQ(changesOf(requestFor(
                "BwdWeightTwoStage ck=2026 target=gfx942 InLayout=NGCHW "
                "OutLayout=NGKHW TransposeTransferSrcScalarPerVector=32")),
            "TransposeTransferSrcScalarPerVector 32 -> 16");
}

TEST(Repair, NeverIdlesThreadsToSaveAnEdit) {
  RepairRequest Request = requestFor(
      "Wmma ck=2026 target=gfx11 MPerBlock=128",
      {Param::MPerBlock, Param::MRepeat, Param::NRepeat, Param::NPerBlock});
  std::optional<Repair> Found = findRepair(Request);
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Result[Param::BlockSize][0], 256);
  for (Param Cluster : {Param::ACluster, Param::BCluster, Param::ECluster})
    EXPECT_EQ(Found->Result[Cluster].product(), 256);
}

TEST(Repair, NarrowsTheDlTile) {
  std::optional<Repair> Found = findRepair(
      requestFor("Dl ck=2024 target=gfx90a NPerBlock=64", {Param::NPerBlock}));
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Result[Param::MPerBlock][0], 128);
  EXPECT_EQ(Found->Result[Param::BCluster].product(),
            Found->Result[Param::BlockSize][0]);
}

TEST(Repair, BringsSixWavesUnderTheLaunchBound) {
  RepairRequest Request =
      requestFor("Xdl ck=2024 target=gfx90a BlockSize=384 MPerBlock=192 "
                 "ABlockTransferThreadClusterLengths_AK0_M_AK1=<4,96,1>");
  Verdict Before = judge(Request.Uses.front(), Request.Build);
  ASSERT_EQ(Before.size(), 1U);
  EXPECT_EQ(Before.begin()->Broken->Name, "tilelint-ck-launch-bound");
  std::optional<Repair> Found = findRepair(Request);
  ASSERT_TRUE(Found);
  EXPECT_LE(Found->Result[Param::BlockSize][0], 256);
  EXPECT_EQ(Found->Result[Param::MPerBlock][0], 192);
}

TEST(Repair, GivesDirectLoadItsScheduler) {
  EXPECT_EQ(changesOf(requestFor("XdlV3 ck=2026 target=gfx950 DirectLoad=true "
                                 "BlkGemmPipeSched=Interwave")),
            "BlkGemmPipeSched Interwave -> Intrawave");
}

TEST(Repair, SatisfiesEveryConfiguredTarget) {
  // The nearest depth that fits the LDS of gfx950 is too much for gfx90a.
  RepairRequest Request = requestFor("Xdl ck=2026 target=gfx942 KPerBlock=200");
  Request.Build = Setting::forList(DefaultRelease,
                                   {targetOf("gfx950"), targetOf("gfx90a")});
  std::optional<Repair> Found = findRepair(Request);
  ASSERT_TRUE(Found);
  for (Target T : Request.Build.Targets)
    EXPECT_TRUE(checkOn(Found->Result, {DefaultRelease, T}).empty())
        << infoOf(T).Name;
}

TEST(Repair, ChangesTypesOnlyOnRequest) {
  RepairRequest Request =
      requestFor("Xdl ck=2026 target=gfx942 AccDataType=half_t");
  EXPECT_EQ(changesOf(Request), "none");
  Request.MayChangeMeaning = true;
  EXPECT_EQ(changesOf(Request), "AccDataType half_t -> float");
}

TEST(Repair, LeavesAWaivedRuleBroken) {
  RepairRequest Request =
      requestFor("Xdl ck=2024 target=gfx90a BlockSize=512 MXdlPerWave=1 AK1=6");
  for (const Violation &V : judge(Request.Uses.front(), Request.Build))
    if (V.Broken->Name == "tilelint-ck-launch-bound")
      Request.Waived.push_back(V.Broken);
  EXPECT_EQ(changesOf(Request), "AK1 6 -> 8");
}

TEST(Repair, AlternativesKeepWhatTheySay) {
  RepairRequest Request = requestFor("Xdl ck=2024 target=gfx90a NPerBlock=64");
  std::vector<Alternative> Others =
      findAlternatives(Request, *findRepair(Request));
  ASSERT_FALSE(Others.empty());
  EXPECT_LE(Others.size(), 2U);
  for (const Alternative &Other : Others) {
    EXPECT_TRUE((Other.Edits.Changed & Other.Keeps).empty());
    EXPECT_TRUE(judge(Other.Edits.Result, Request.Build).empty());
  }
}

TEST(Propose, EverySetIsLegalAndHasTheTile) {
  for (Target T :
       {targetOf("gfx90a"), targetOf("gfx12"), targetOf("gfx1030")}) {
    Setting Build = Setting::forList(DefaultRelease, {T});
    const TemplateInfo &Info = *templatesFor(Build, DataType::I8).front();
    std::vector<Instance> Sets =
        propose({{seedFor(Info, DefaultRelease, DataType::I8, 64, 32, 64)},
                 Build,
                 TileParams});
    ASSERT_FALSE(Sets.empty()) << infoOf(T).Name;
    for (const Instance &Set : Sets) {
      EXPECT_TRUE(judge(Set, Build).empty());
      EXPECT_EQ(listValues(Set, {Param::MPerBlock, Param::NPerBlock}),
                "MPerBlock 64 and NPerBlock 32");
    }
  }
}

} // namespace
