// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a new row of any of CK's tables must satisfy.

#include "Sets.h"
#include "ck/repair/Typical.h"
#include "gtest/gtest.h"
#include <set>

using namespace tilelint::ck;

namespace {

template <typename Table>
void expectIndexedByKey(const char *Name, const Table &Rows) {
  Int Index = 0;
  for (const auto &Row : Rows)
    EXPECT_EQ(static_cast<Int>(Row.Key), Index++)
        << Name << " must list its enumeration in order";
}

TEST(CKTables, AreIndexedByTheirKeys) {
  expectIndexedByKey("Params", Params);
  expectIndexedByKey("DataTypes", DataTypes);
  expectIndexedByKey("Layouts", Layouts);
  expectIndexedByKey("GemmSpecs", GemmSpecs);
  expectIndexedByKey("Features", Features);
  expectIndexedByKey("Effects", Effects);
  for (Kind K : tilelint::EnumSet<Kind>::all())
    expectIndexedByKey("a table of enumerators", enumeratorsOf(K));
  EXPECT_EQ(std::size(Features), static_cast<size_t>(Release::all().size()));
}

TEST(CKTables, LayoutNamesFollowTheirKinds) {
  EXPECT_EQ(tagName(Kind::Layout, Layout{LayoutKind::NGKHW, 3}.tag()),
            "NGKDHW");
  EXPECT_EQ(Layout::fromTag(tagNamed(Kind::Layout, "G_K")).Kind,
            LayoutKind::Bias);
}

TEST(CKTables, ATemplateNamesEachParameterOnce) {
  for (const TemplateInfo *Info : allTemplates()) {
    std::set<std::string_view> Names;
    for (const Slot *Each : Info->Parameters.slots())
      EXPECT_TRUE(Names.insert(Info->nameOf(Each->Holds)).second)
          << Info->ShortName << " repeats " << Info->nameOf(Each->Holds);
  }
}

TEST(CKTables, ShortNamesAreUnique) {
  std::set<std::string_view> Names;
  for (const TemplateInfo *Info : allTemplates())
    EXPECT_TRUE(Names.insert(Info->ShortName).second) << Info->ShortName;
}

TEST(CKTables, ATypicalSetHasOnlyItsTemplatesParameters) {
  for (const TemplateInfo *Info : allTemplates()) {
    Instance Set = typicalSet(*Info);
    for (Param P : ParamSet::all() - Set.params())
      EXPECT_TRUE(Set[P].isOmitted())
          << Info->ShortName << " " << infoOf(P).Name;
  }
}

TEST(CKTables, TypicalSetsAreLegalInEveryRevision) {
  for (const TemplateInfo *Info : allTemplates())
    for (const Revision &Each : Revisions)
      EXPECT_EQ(namesIn(judge(typicalSet(*Info, Each.releases().Newest),
                              {Each.releases()})),
                "")
          << Info->ShortName << " in " << Each.Name;
}

} // namespace
