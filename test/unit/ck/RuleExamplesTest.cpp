// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Every rule's own example: the violation, its legal neighbour and its repair.

#include "Sets.h"
#include "ck/repair/Repair.h"
#include "rules/ck/gemm/ExpertRules.h"
#include "llvm/Support/Regex.h"
#include "gtest/gtest.h"
#include <set>

using namespace tilelint::ck;

namespace {

class RuleExample : public testing::TestWithParam<const ArgumentRule *> {
protected:
  const ArgumentRule &Declared = *GetParam();
  ExampleSet Illegal = buildExample(Declared, Declared.Illegal);
  ExampleSet Legal = buildExample(Declared, Declared.Legal);
};

TEST_P(RuleExample, IllegalSetBreaksThisRuleFirst) {
  Verdict Found = judge(Illegal.Set, settingOf(Illegal));
  ASSERT_FALSE(Found.empty());
  EXPECT_EQ(Found.begin()->Broken, &Declared) << namesIn(Found);
}

TEST_P(RuleExample, LegalNeighbourIsClean) {
  EXPECT_EQ(namesIn(judge(Legal.Set, settingOf(Legal))), "");
}

TEST_P(RuleExample, MessageIsOneClauseOnAnArgumentAndItsValue) {
  llvm::Regex Form("^[A-Z][A-Za-z0-9_]+ is ([-A-Za-z0-9_]+|(Tuple)?<[^>]*>), "
                   "but [^{}]*[^{}. ]$");
  for (const Violation &V : judge(Illegal.Set, settingOf(Illegal))) {
    Wording Words = describe(V, Illegal.Set, Illegal.Env, V.Suspect);
    EXPECT_TRUE(Form.match(Words.Message.view())) << Words.Message.view();
  }
}

TEST_P(RuleExample, RepairIsClean) {
  RepairRequest Request{{Illegal.Set}, settingOf(Illegal)};
  Request.MayChangeMeaning = true;
  std::optional<Repair> Found = findRepair(Request);
  // These need another template, other tensors or another operation.
  std::set<const ArgumentRule *> Unrepairable = {
      &TargetRule,        &DTensorsRule,       &OperationArityRule,
      &TupleOperandRule,  &ReductionCountRule, &DlOperationRule,
      &ExpertTensorsRule, &OperationStateRule};
  ASSERT_EQ(Found.has_value(), Unrepairable.count(&Declared) == 0)
      << "a repair changes only the core, and the part of the rule's scope: "
         "is the scope right?";
  if (Found) {
    EXPECT_EQ(namesIn(judge(Found->Result, Request.Build)), "");
  }
}

INSTANTIATE_TEST_SUITE_P(CK, RuleExample, testing::ValuesIn(allArgumentRules()),
                         [](const auto &Info) {
                           return testNameOf(*Info.param);
                         });

TEST(CKExamplesDeathTest, AWrongWordIsNamed) {
  EXPECT_DEATH(buildExample("Xdl ALdsPad=1"), "is wrong: .*ALdsPad");
  EXPECT_DEATH(buildExample("Xdl target=mi300"), "no target 'mi300'");
  EXPECT_DEATH(buildExample("Mfma"), "short name 'Mfma'");
}

std::string rulesBrokenBy(const char *Words) {
  ExampleSet Example = buildExample(Words);
  return namesIn(checkOn(Example.Set, Example.Env));
}

TEST(CKReductions, TheConvolutionNeedsOneTypeForBothOperations) {
  EXPECT_EQ(rulesBrokenBy("XdlReduce QsElementwiseOperation=Tuple<UnarySquare> "
                          "RsElementwiseOperation=Tuple<UnaryDivide>"),
            "reduction-count");
  EXPECT_EQ(rulesBrokenBy("XdlReduce QsElementwiseOperation=Tuple<UnaryAbs> "
                          "RsElementwiseOperation=Tuple<UnaryAbs>"),
            "");
}

TEST(CKLayouts, OneChannelsFirstTensorNeedsATemplateThatSwapsAxes) {
  EXPECT_EQ(rulesBrokenBy("Xdl ELayout=NGKHW"), "");
  EXPECT_EQ(rulesBrokenBy("Xdl ck=2024 ELayout=NGKHW"), "layout");
  EXPECT_EQ(rulesBrokenBy("XdlV3 ELayout=NGKHW"), "layout");
  // The shuffle count of M then applies to N.
  EXPECT_EQ(rulesBrokenBy("Xdl ELayout=NGKHW NPerBlock=64 NXdlPerWave=1 "
                          "CShuffleMXdlPerWavePerShuffle=2"),
            "shuffle");
}

} // namespace
