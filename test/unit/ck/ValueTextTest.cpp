// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/ValueText.h"
#include "rules/ck/Target.h"
#include "gtest/gtest.h"

using namespace tilelint;
using namespace tilelint::ck;

static std::string reread(Param P, llvm::StringRef Text) {
  llvm::Expected<Value> V = parseValue(P, Text);
  return V ? display(P, *V) : toString(V.takeError());
}

TEST(ValueText, ReadsCommonSpellings) {
  for (const char *Text : {"S<4,64,1>", " ck::Sequence<4, 64, 1> ", "<4,64,1>",
                           "[4, 64, 1]", "4,64,1"})
    EXPECT_EQ(reread(Param::ACluster, Text), "<4, 64, 1>");
  for (const char *Text : {"F16", "fp16", "half_t", "ck::half_t", "_Float16"})
    EXPECT_EQ(reread(Param::ADataType, Text), "half_t");
  EXPECT_EQ(reread(Param::DsDataType, "ck::Tuple<F32, int8_t>"),
            "Tuple<float, int8_t>");
  EXPECT_EQ(reread(Param::BlockPipeline, "BlockGemmPipelineVersion::v3"), "v3");
}

TEST(ValueText, NamesTheCause) {
  EXPECT_EQ(reread(Param::BlockSize, "2e8"), "'2e8' is not a 32-bit integer");
  EXPECT_EQ(reread(Param::BlockSize, "4294967552"),
            "'4294967552' is not a 32-bit integer");
  EXPECT_EQ(reread(Param::ACluster, "S<4,64"),
            "'S<4,64' is not a sequence such as S<4, 64, 1>");
  EXPECT_EQ(reread(Param::Scheduler, "Inter"),
            "'Inter' is not one of Intrawave, Interwave");
}

TEST(Targets, AreNamedAsClangNamesThem) {
  auto NameOf = [](const char *Processor) {
    return std::string(formatText("{}", targetsNamed(Processor)).view());
  };
  EXPECT_EQ(NameOf("gfx942:sramecc+:xnack-"), "gfx942");
  EXPECT_EQ(NameOf("gfx1151"), "gfx11");
  EXPECT_EQ(NameOf("gfx12-generic"), "gfx12");
  EXPECT_EQ(NameOf("gfx941"), "gfx942");
  EXPECT_EQ(NameOf("gfx1250"), "gfx1250");
  for (const char *Unknown :
       {"gfx1310", "gfx1170", "gfx9-generic", "amdgcnspirv"})
    EXPECT_TRUE(targetsNamed(Unknown) == OtherTargets) << Unknown;
  for (const char *Typo : {"", "gfx", "gfx9", "gxf942", "gfx94z", "a5"})
    EXPECT_TRUE(targetsNamed(Typo).empty()) << Typo;
}
