// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Releases that no tree at hand could be compiled for, and uncertain ones.

#include "Sets.h"
#include "ck/repair/Repair.h"
#include "gtest/gtest.h"

using namespace tilelint::ck;

namespace {

const std::string SmallTile =
    " MPerXDL=16 NPerXDL=16 MXdlPerWave=4 NXdlPerWave=4 "
    "CDEBlockTransferScalarPerVector_NPerBlock=4 ";
const std::string Floats = " ADataType=float BDataType=float ";
const std::string Bytes =
    " ADataType=int8_t BDataType=int8_t AccDataType=int32_t "
    "CShuffleDataType=int8_t EDataType=int8_t ";

TEST(CKReleases, TheLatestDiffersFromJanuary) {
  std::pair<std::string, const char *> Cases[] = {
      {"Xdl BlockSize=512 MPerBlock=256", ""},
      {"Xdl BlockSize=2048 MPerBlock=512 NPerBlock=256", "launch-bound"},
      {"Wmma target=gfx12 BlockSize=512 MPerBlock=256", "launch-bound"},
      {"WmmaV3 target=gfx1250 KPerBlock=1024", ""},
      {"WmmaV3 target=gfx1250 KPerBlock=1312", "lds-size"},
      {"WmmaV3 target=gfx1250 KPerBlock=48", "kpack"},
      {"WmmaV3 target=gfx1250" + Bytes, "kpack"},
      {"WmmaV3 target=gfx1250 KPerBlock=64" + Bytes, ""},
      {"WmmaV3 target=gfx1250" + Floats, ""},
      {"WmmaV3 target=gfx12" + Floats, "target-type target-type"},
      {"Xdl target=gfx1250" + SmallTile + Floats, ""},
      {"Xdl target=gfx1250" + Floats, "wave32-shape"},
      {"Xdl target=gfx1250" + SmallTile + Bytes, "kpack"},
      {"Xdl target=gfx1250 KPerBlock=64" + SmallTile + Bytes, ""},
      {"XdlV3 target=gfx1250 DirectLoad=true", ""},
      {"Xdl CShuffleDataType=float EDataType=int32_t", ""},
      {"Xdl EDataType=int32_t", "conversion"},
      {"Xdl NumGroupsToMerge=8", ""},
      {"GemmV3 target=gfx1250", ""},
      {"GemmV3 target=gfx12 MinimumOccupancy=2", ""},
      {"Wavelet TileLoadThreadGroupSize=512", "cluster-size cluster-size"},
      {"Wavelet TileMathThreadGroupSize=1024 MPerBlock=512", "launch-bound"},
      {"Wavelet NXdlPerWave=4", "ignored-repeat"},
      {"Wavelet CShuffleDataType=int32_t", ""},
      {"Wavelet CDEElementwiseOperation=Scale", "dl-operation"},
      {"Wavelet target=gfx12", "wave32-shape"},
      {"Wavelet target=gfx950 DirectLoad=true KPerBlock=128", ""},
      {"Wavelet target=gfx950 DirectLoad=true KPerBlock=192", "lds-size"},
      {"Wavelet target=gfx950 DirectLoad=true UseTdm=true",
       "direct-load-target"}};
  for (const auto &[Words, Rules] : Cases) {
    ExampleSet Example = buildExample(Words + " ck=latest");
    EXPECT_EQ(namesIn(checkOn(Example.Set, Example.Env)), Rules) << Words;
  }
}

TEST(CKReleases, TheGenericCdnaTargetLacksFloat8) {
  for (std::string Name : {"gfx942", "gfx9-4-generic"}) {
    ExampleSet Example = buildExample(
        "GemmV3 ADataType=f8_t BDataType=f8_t ComputeTypeA=f8_t target=" +
        Name);
    EXPECT_EQ(checkOn(Example.Set, Example.Env).empty(), Name == "gfx942");
  }
}

TEST(CKReleases, PresetsAreExactWhereATreeWasMeasured) {
  for (const char *Name : {"2024", "2025-late", "2026", "latest"})
    EXPECT_TRUE(revisionNamed(Name)->releases().isCertain()) << Name;
  EXPECT_FALSE(revisionNamed("2025")->releases().Newest.contains(
      Feature::DerivedRepeat));
}

TEST(CKReleases, ALayoutThatAnOldReleaseLacksLetsNoLaterRuleThrough) {
  // Only since late 2025 does V3 test the kernel of the other wave size.
  Instance Set =
      setOf("XdlV3 ALayout=NGCHW BLayout=GKCYX ELayout=NGKHW KPerBlock=16 "
            "ABlockTransferThreadClusterLengths_AK0_M_AK1=<2,64,1> "
            "BBlockTransferThreadClusterLengths_BK0_N_BK1=<2,64,1> "
            "MPerXDL=32 AK1=8");
  Setting Build = Setting::forList(
      ReleaseRange::between(FirstMeasured, LastMeasured), targetOf("gfx942"));
  EXPECT_EQ(namesIn(judge(Set, Build)), "");
  Set[Param::KPerBlock] = Value::of(0);
  EXPECT_EQ(namesIn(judge(Set, Build)), "size-range");
}

TEST(CKReleases, ARepairSuitsEveryReleaseThatItMayBe) {
  RepairRequest Request{
      {setOf("Xdl BlockSize=64")},
      Setting::forList(ReleaseRange::between(FirstMeasured, LastRead),
                       targetOf("gfx942"))};
  Request.Locked = Param::BlockSize;
  std::optional<Repair> Found = findRepair(Request);
  ASSERT_TRUE(Found);
  Request.Build.CK.forEach([&](Release CK) {
    EXPECT_EQ(namesIn(checkOn(Found->Result, {CK, targetOf("gfx942")})), "");
  });
}

} // namespace
