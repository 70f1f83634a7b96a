// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "repair/Propose.h"
#include "repair/Typical.h"
#include "report/ck/Examples.h"
#include "report/ck/RepairText.h"
#include "gtest/gtest.h"

using namespace tilelint::ck;

namespace {

RepairRequest requestFor(Family F, Platform On, std::string_view Changes,
                         ParamSet Locked = {}) {
  return {{buildExample({F, On, {}, {}}, Changes).Set},
          Setting::forList(On.Rev, {On.GPU}),
          Locked};
}

std::string changesOf(const RepairRequest &Request) {
  std::optional<Repair> Found = findRepair(Request);
  return Found ? listChanges(*Found) : "none";
}

TEST(Repair, PrefersOneEdit) {
  EXPECT_EQ(changesOf(requestFor(Family::Xdl, Gfx90aIn2024, "BlockSize=128")),
            "BlockSize to 256");
  EXPECT_EQ(changesOf(requestFor(Family::Xdl, Gfx90aIn2024, "KPerBlock=16")),
            "KPerBlock to 32");
}

TEST(Repair, KeepsTheTileWhereThatTakesNoMoreEdits) {
  EXPECT_EQ(changesOf(requestFor(Family::Xdl, Gfx90aIn2024, "NPerBlock=64")),
            "NXdlPerWave to 1");
}

TEST(Repair, NeverIdlesThreadsToSaveAnEdit) {
  RepairRequest Request = requestFor(
      Family::Wmma, Gfx11In2026, "MPerBlock=128",
      {Param::MPerBlock, Param::MRepeat, Param::NRepeat, Param::NPerBlock});
  std::optional<Repair> Found = findRepair(Request);
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Result[Param::BlockSize][0], 256);
  for (Param Cluster : {Param::ACluster, Param::BCluster, Param::ECluster})
    EXPECT_EQ(Found->Result[Cluster].product(), 256);
}

TEST(Repair, NarrowsTheDlTile) {
  std::optional<Repair> Found = findRepair(
      requestFor(Family::Dl, Gfx90aIn2024, "NPerBlock=64", {Param::NPerBlock}));
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Result[Param::MPerBlock][0], 128);
  EXPECT_EQ(Found->Result[Param::BCluster].product(),
            Found->Result[Param::BlockSize][0]);
}

TEST(Repair, BringsSixWavesUnderTheLaunchBound) {
  RepairRequest Request =
      requestFor(Family::Xdl, Gfx90aIn2024,
                 "BlockSize=384 MPerBlock=192 "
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
  EXPECT_EQ(changesOf(requestFor(Family::XdlV3, Gfx950In2026,
                                 "DirectLoad=true BlkGemmPipeSched=Interwave")),
            "BlkGemmPipeSched to Intrawave");
}

TEST(Repair, SatisfiesEveryConfiguredTarget) {
  // The nearest depth that fits the LDS of gfx950 is too much for gfx90a.
  RepairRequest Request =
      requestFor(Family::Xdl, Gfx942In2026, "KPerBlock=200");
  Request.Build =
      Setting::forList(Revision::Jan2026, {Target::Gfx950, Target::Gfx90a});
  std::optional<Repair> Found = findRepair(Request);
  ASSERT_TRUE(Found);
  for (Target T : Request.Build.Targets)
    EXPECT_TRUE(checkOn(Found->Result, {Revision::Jan2026, T}).empty())
        << infoOf(T).Name;
}

TEST(Repair, ChangesTypesOnlyOnRequest) {
  RepairRequest Request =
      requestFor(Family::Xdl, Gfx942In2026, "AccDataType=half_t");
  EXPECT_EQ(changesOf(Request), "none");
  Request.MayChangeMeaning = true;
  EXPECT_EQ(changesOf(Request), "AccDataType to float");
}

TEST(Repair, LeavesAWaivedRuleBroken) {
  RepairRequest Request = requestFor(Family::Xdl, Gfx90aIn2024,
                                     "BlockSize=512 MXdlPerWave=1 AK1=6");
  for (const Violation &V : judge(Request.Uses.front(), Request.Build))
    if (V.Broken->Name == "tilelint-ck-launch-bound")
      Request.Waived.push_back(V.Broken);
  EXPECT_EQ(changesOf(Request), "AK1 to 8");
}

TEST(Repair, AlternativesKeepWhatTheySay) {
  RepairRequest Request = requestFor(Family::Xdl, Gfx90aIn2024, "NPerBlock=64");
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
  for (Target T : {Target::Gfx90a, Target::Gfx12, Target::Gfx103}) {
    Setting Build = Setting::forList(Revision::Jan2026, {T});
    Family F = familiesFor(Build, DataType::I8).front();
    std::vector<Instance> Sets =
        propose({{seedFor(F, DataType::I8, 64, 32, 64)}, Build, TileParams});
    ASSERT_FALSE(Sets.empty()) << infoOf(T).Name;
    for (const Instance &Set : Sets) {
      EXPECT_TRUE(judge(Set, Build).empty());
      EXPECT_EQ(listValues(Set, {Param::MPerBlock, Param::NPerBlock}),
                "MPerBlock 64 and NPerBlock 32");
    }
  }
}

} // namespace
