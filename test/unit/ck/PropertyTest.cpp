// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Seeded properties of the rules and the repair search. A sanitizer build also
/// proves that their arithmetic is defined.

#include "Sets.h"
#include "ck/repair/Repair.h"
#include "ck/repair/Typical.h"
#include "ck/text/ValueText.h"
#include "gtest/gtest.h"
#include <random>

using namespace tilelint::ck;

namespace {

class RandomSets {
public:
  Int below(Int Limit) {
    return static_cast<Int>(Engine() % static_cast<std::uint64_t>(Limit));
  }
  const TemplateInfo &info() { return *pick(allTemplates()); }
  Release release() {
    return pick(Span<Revision>(Revisions)).releases().Newest;
  }
  Param paramOf(const TemplateInfo &Info) { return pick(paramsInOrder(Info)); }

  Value anyValue(const TemplateInfo &Info, Param P) {
    if (below(20) == 0)
      return below(2) == 0 ? Value::unknown() : Value();
    if (!isSequence(kindOf(P)) && below(20) != 0)
      return Value::of(isNumeric(kindOf(P)) ? anyNumber()
                                            : below(tagCount(kindOf(P)) + 2));
    Value List = Value::list();
    for (Int Left = below(4) == 0 ? below(12) : Info.rankOf(P); Left > 0;
         --Left)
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
  template <typename Range>
  auto pick(const Range &From) -> std::decay_t<decltype(From[0])> {
    return From[below(static_cast<Int>(From.size()))];
  }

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
    Instance Set = typicalSet(Random.info());
    for (Int Left = 1 + Random.below(Round % 2 == 0 ? 4 : 60); Left > 0;
         --Left) {
      Param P = Random.paramOf(Set.info());
      Set[P] = Random.anyValue(Set.info(), P);
    }
    Platform Env{Random.release(),
                 static_cast<Target>(Random.below(TargetSet::all().size()))};
    for (const Violation &V : checkOn(Set, Env, /*AllConsequences=*/true)) {
      for (Param P : V.Reads)
        ASSERT_TRUE(Set[P].isKnown())
            << V.Broken->Name << " guessed " << Set.info().nameOf(P);
      // A fault of the template itself has no argument to blame.
      ASSERT_TRUE(V.Reads.contains(V.Suspect) || V.Broken->IsAboutTarget ||
                  Set[V.Suspect].isOmitted() || V.Broken == &IgnoredRepeatRule)
          << V.Broken->Name << " blames " << Set.info().nameOf(V.Suspect);
      std::string Message(describe(V, Set, Env, V.Suspect).Message.view());
      ASSERT_FALSE(Message.empty()) << V.Broken->Name;
      ASSERT_EQ(Message.find("{}"), std::string::npos) << Message;
    }
    // The search must be total too.
    if (RepairRequest Request{{Set}, Setting::forList(Env.CK, {Env.GPU})};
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
  int Illegal = 0;
  for (int Round = 0; Round < 300; ++Round) {
    Release Rev = Random.release();
    Instance Set = typicalSet(Random.info(), Rev);
    for (int Left = 2; Left > 0;) {
      Param P = Random.paramOf(Set.info());
      if (isTuning(P) && Set[P].isKnown()) {
        Set[P] = Random.nudged(Set[P]);
        --Left;
      }
    }
    TargetSet GPUs = targetsRunning(Set.info(), Rev);
    RepairRequest Request{{Set},
                          Setting::forList(Rev, Round % 3 == 0 || GPUs.empty()
                                                    ? TargetSet()
                                                    : TargetSet{GPUs.front()})};
    if (judge(Set, Request.Build).empty())
      continue;
    ++Illegal;
    std::optional<Repair> Found = findRepair(Request);
    ASSERT_TRUE(Found) << spell(Set) << namesIn(judge(Set, Request.Build));
    ASSERT_TRUE(judge(Found->Result, Request.Build).empty()) << spell(Set);
    ASSERT_FALSE(Found->changesMeaning());
    ASSERT_TRUE(findRepair(Request)->Result == Found->Result);
    ASSERT_TRUE(findRepair({{Found->Result}, Request.Build})->Changed.empty());
  }
  EXPECT_GT(Illegal, 200);
}

TEST(CKProperties, AnUnknownArgumentNeverCausesAFinding) {
  for (const TemplateInfo &Info : llvm::make_pointee_range(allTemplates())) {
    for (Param P : paramsInOrder(Info)) {
      Instance Set = typicalSet(Info);
      Set[P] = Value::unknown();
      for (Target T : targetsRunning(Info, DefaultRelease))
        if (Platform Env{DefaultRelease, T};
            checkOn(typicalSet(Info), Env).empty()) {
          EXPECT_TRUE(checkOn(Set, Env).empty())
              << Info.Name << " " << Info.nameOf(P);
        }
    }
  }
}

} // namespace
