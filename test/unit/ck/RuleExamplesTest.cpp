// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Every rule's own example: the violation, its legal neighbour and its repair.

#include "repair/Repair.h"
#include "repair/Typical.h"
#include "report/ck/Examples.h"
#include "gtest/gtest.h"
#include <algorithm>
#include <set>

using namespace tilelint::ck;

namespace {

std::vector<const Check *> allChecks() {
  std::vector<const Check *> Checks;
  for (Span<Check> Topic : Topics)
    for (const Check &Rule : Topic)
      Checks.push_back(&Rule);
  return Checks;
}

std::string namesIn(const Verdict &V) {
  std::string Names;
  for (const Violation &One : V)
    Names += std::string(One.Broken->Name) + " ";
  return Names;
}

class RuleExample : public testing::TestWithParam<const Check *> {
protected:
  static Setting settingOf(const ExampleSet &E) {
    return Setting::forList(E.On.Rev, {E.On.GPU});
  }

  const Check &Declared = *GetParam();
  ExampleSet Illegal = buildExample(Declared.Shows, Declared.Shows.Illegal);
  ExampleSet Legal = buildExample(Declared.Shows, Declared.Shows.Legal);
};

TEST_P(RuleExample, IllegalSetBreaksThisRuleFirst) {
  Verdict V = judge(Illegal.Set, settingOf(Illegal));
  ASSERT_FALSE(V.empty());
  EXPECT_EQ(V.begin()->Broken, &Declared) << namesIn(V);
}

TEST_P(RuleExample, LegalNeighbourIsClean) {
  EXPECT_EQ(namesIn(judge(Legal.Set, settingOf(Legal))), "");
}

TEST_P(RuleExample, MessageNamesTheArgumentAndItsValue) {
  for (const Violation &V : judge(Illegal.Set, settingOf(Illegal))) {
    std::string Message(
        describe(V, Illegal.Set, Illegal.On, V.Suspect).Message.view());
    std::string Start(
        tilelint::formatText("{} is {}, but ",
                             nameOf(Illegal.Set.family(), V.Suspect),
                             Shown{kindOf(V.Suspect), Illegal.Set[V.Suspect]})
            .view());
    EXPECT_EQ(Message.substr(0, Start.size()), Start);
    EXPECT_NE(Message.back(), '.');
    EXPECT_EQ(Message.find("{}"), std::string::npos) << Message;
  }
}

TEST_P(RuleExample, RepairIsClean) {
  RepairRequest Request{{Illegal.Set}, settingOf(Illegal)};
  Request.MayChangeMeaning = true;
  std::optional<Repair> Found = findRepair(Request);
  // These need another template, other tensors or another operation.
  std::set<std::string_view> Unrepairable = {
      "tilelint-ck-target",          "tilelint-ck-d-tensors",
      "tilelint-ck-operation-arity", "tilelint-ck-tuple-operand",
      "tilelint-ck-reduction-count", "tilelint-ck-dl-operation"};
  ASSERT_EQ(Found.has_value(), Unrepairable.count(Declared.Name) == 0);
  if (Found) {
    EXPECT_EQ(namesIn(judge(Found->Result, Request.Build)), "");
  }
}

INSTANTIATE_TEST_SUITE_P(CK, RuleExample, testing::ValuesIn(allChecks()),
                         [](const testing::TestParamInfo<const Check *> &Info) {
                           std::string Name(Info.param->Name);
                           std::replace(Name.begin(), Name.end(), '-', '_');
                           return Name;
                         });

std::string rulesBrokenBy(Family F, Platform On, std::string_view Changes) {
  return namesIn(checkOn(buildExample({F, On, {}, {}}, Changes).Set, On));
}

TEST(CKLayouts, OneChannelsFirstTensorNeedsATemplateThatSwapsAxes) {
  EXPECT_EQ(rulesBrokenBy(Family::Xdl, Gfx942In2026, "ELayout=NGKHW"), "");
  EXPECT_EQ(rulesBrokenBy(Family::Xdl, Gfx90aIn2024, "ELayout=NGKHW"),
            "tilelint-ck-layout ");
  EXPECT_EQ(rulesBrokenBy(Family::XdlV3, Gfx942In2026, "ELayout=NGKHW"),
            "tilelint-ck-layout ");
  // The shuffle count of M then applies to N.
  EXPECT_EQ(rulesBrokenBy(Family::Xdl, Gfx942In2026,
                          "ELayout=NGKHW NPerBlock=64 NXdlPerWave=1 "
                          "CShuffleMXdlPerWavePerShuffle=2"),
            "tilelint-ck-shuffle ");
}

TEST(CKTables, ParamsAreInEnumerationOrder) {
  for (int I = 0; I < ParamCount; ++I)
    EXPECT_EQ(static_cast<int>(Params[I].P), I) << Params[I].Name;
}

TEST(CKTables, LayoutNamesFollowTheirKinds) {
  EXPECT_EQ(LayoutNames[(Layout{LayoutKind::NGKHW, 3}.tag())], "NGKDHW");
  EXPECT_EQ(Layout::fromTag(tagNamed(Kind::Layout, "G_K")).Kind,
            LayoutKind::Bias);
}

TEST(CKTables, TypicalSetsAreLegal) {
  for (Family F : AllFamilies)
    for (Revision Rev : {Revision::Oct2024, Revision::Jan2026})
      EXPECT_EQ(namesIn(judge(typicalSet(F), {Rev, {}, {}})), "")
          << templateName(F);
}

} // namespace
