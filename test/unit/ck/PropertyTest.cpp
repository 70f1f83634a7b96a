// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Seeded properties of the rules and the repair search. A sanitizer build also
/// proves that their arithmetic is defined.

#include "repair/Repair.h"
#include "repair/Typical.h"
#include "report/ck/ValueText.h"
#include "gtest/gtest.h"
#include <random>

using namespace tilelint::ck;

namespace {

class RandomSets {
public:
  Int below(Int Limit) {
    return static_cast<Int>(Engine() % static_cast<std::uint64_t>(Limit));
  }
  Family family() {
    return static_cast<Family>(below(static_cast<Int>(Family::DlPlain) + 1));
  }
  Revision revision() { return static_cast<Revision>(below(2)); }

  Param paramOf(Family F) {
    Span<Param> All = signatureOf(F).inOrder();
    return All[below(static_cast<Int>(All.size()))];
  }

  Value anyValue(Family F, Param P) {
    if (below(20) == 0)
      return below(2) == 0 ? Value::unknown() : Value();
    if (!isSequence(kindOf(P)) && below(20) != 0)
      return Value::of(isNumeric(kindOf(P)) ? anyNumber()
                                            : below(tagCount(kindOf(P)) + 2));
    Value List = Value::list();
    for (Int Left = below(4) == 0 ? below(12) : rankOf(F, P); Left > 0; --Left)
      List.push(anyNumber());
    return List;
  }

  /// \p V with one number doubled, halved or off by one.
  Value nudged(Value V) {
    Int At = below(V.size()), Choices[] = {V[At] * 2, V[At] / 2, V[At] + 1};
    V.set(At, Choices[below(3)]);
    return V;
  }

private:
  Int anyNumber() {
    constexpr Int Edges[] = {INT32_MIN,   -1,          0,       1,
                             3,           MaxSize - 1, MaxSize, MaxSize,
                             MaxSize + 1, INT32_MAX};
    return below(2) == 0 ? Edges[below(std::size(Edges))] : Int{1} << below(16);
  }

  std::mt19937_64 Engine{2026};
};

TEST(CKProperties, RulesAreTotalAndBlameWhatTheyRead) {
  RandomSets Random;
  for (int Round = 0; Round < 1500; ++Round) {
    Instance Set = typicalSet(Random.family());
    for (Int Left = 1 + Random.below(Round % 2 == 0 ? 4 : 60); Left > 0;
         --Left) {
      Param P = Random.paramOf(Set.family());
      Set[P] = Random.anyValue(Set.family(), P);
    }
    Platform On{Random.revision(),
                static_cast<Target>(
                    Random.below(static_cast<Int>(Target::OtherWave32) + 1))};
    for (const Violation &V : checkOn(Set, On, /*AllConsequences=*/true)) {
      for (Param P : V.Reads)
        ASSERT_TRUE(Set[P].isKnown())
            << V.Broken->Name << " guessed " << nameOf(Set.family(), P);
      ASSERT_FALSE(describe(V, Set, On, V.Suspect).Message.empty())
          << V.Broken->Name;
    }
    // The search must be total too.
    if (RepairRequest Request{{Set}, Setting::forList(On.Rev, {On.GPU})};
        Round % 10 == 0) {
      Request.Budget = 300;
      if (std::optional<Repair> Found = findRepair(Request)) {
        ASSERT_TRUE(judge(Found->Result, Request.Build).empty());
      }
    }
  }
}

TEST(CKProperties, ARepairIsLegalRepeatableAndItsOwnRepair) {
  RandomSets Random;
  int Illegal = 0, Repaired = 0;
  for (int Round = 0; Round < 300; ++Round) {
    Instance Set = typicalSet(Random.family());
    for (int Left = 2; Left > 0;) {
      Param P = Random.paramOf(Set.family());
      if (isTuning(P) && Set[P].isKnown()) {
        Set[P] = Random.nudged(Set[P]);
        --Left;
      }
    }
    Revision Rev = Random.revision();
    RepairRequest Request{
        {Set},
        Setting::forList(
            Rev, Round % 3 == 0
                     ? TargetSet()
                     : TargetSet{*targetsRunning(Set.family(), Rev).begin()})};
    if (judge(Set, Request.Build).empty())
      continue;
    ++Illegal;
    std::optional<Repair> Found = findRepair(Request);
    if (!Found)
      continue;
    ++Repaired;
    ASSERT_TRUE(judge(Found->Result, Request.Build).empty()) << spell(Set);
    ASSERT_FALSE(Found->changesMeaning());
    ASSERT_TRUE(findRepair(Request)->Result == Found->Result);
    ASSERT_TRUE(findRepair({{Found->Result}, Request.Build})->Changed.empty());
  }
  EXPECT_GT(Illegal, 200);
  EXPECT_EQ(Repaired, Illegal);
}

TEST(CKProperties, AnUnknownArgumentNeverCausesAFinding) {
  for (Family F : AllFamilies) {
    for (Param P : signatureOf(F).inOrder()) {
      Instance Set = typicalSet(F);
      Set[P] = Value::unknown();
      for (Target T : targetsRunning(F, Revision::Jan2026))
        if (Platform On{Revision::Jan2026, T};
            checkOn(typicalSet(F), On).empty()) {
          EXPECT_TRUE(checkOn(Set, On).empty())
              << templateName(F) << " " << nameOf(F, P);
        }
    }
  }
}

} // namespace
