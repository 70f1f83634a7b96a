// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/ProblemText.h"
#include "cktile/repair/Search.h"
#include "cktile/rows/Rows.h"
#include "cktile/text/Assignments.h"
#include "cktile/text/Description.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "gtest/gtest.h"
#include <random>

namespace tilelint::cktile {
namespace {

using llvm::StringRef;

Judge judgeFor(StringRef GPU) {
  static const Options Defaults;
  return {Release::standard(), Defaults,
          GPU.empty() ? ck::TargetSet() : ck::targetsNamed(GPU)};
}

TEST(TileRules, EachExampleBreaksItsRuleAndIsRepaired) {
  for (const TileRule *R : allTileRules()) {
    SCOPED_TRACE(StringRef(R->Name).str());
    Judge Rules = judgeFor(StringRef(R->Options).split('=').second);
    auto FaultWith = [&](StringRef Text) {
      ck::Problem Sizes =
          R->IsQuery ? llvm::cantFail(ck::parseProblem(Text)) : ck::Problem();
      Judge Asked = Rules;
      Asked.Sizes = R->IsQuery ? &Sizes : nullptr;
      std::optional<Violation> V =
          Asked.faultOf(exampleOf(*R, R->IsQuery ? "" : Text));
      return V ? V->Broken : nullptr;
    };
    EXPECT_EQ(FaultWith(R->Illegal), R);
    EXPECT_EQ(FaultWith(R->Legal), nullptr);
    // A repair changes neither the pipeline nor a layout.
    if (R->IsQuery || StringRef(R->Illegal).starts_with("Pipeline=") ||
        StringRef(R->Illegal).contains("Layout="))
      continue;
    std::optional<Repair> Best = findRepair({exampleOf(*R, R->Illegal)}, Rules);
    EXPECT_TRUE(Best && !Rules.faultOf(Best->Result));
  }
}

TEST(TileRules, AgreeWithKernelsThatWereCompiledAndRun) {
  auto File = llvm::MemoryBuffer::getFile(TILELINT_TEST_DIR
                                          "/accuracy/cktile-runs.txt");
  ASSERT_TRUE(File);
  for (llvm::line_iterator Line(**File, /*SkipBlanks=*/true, '#');
       !Line.is_at_end(); ++Line) {
    llvm::SmallVector<StringRef> Words;
    Line->split(Words, ' ');
    Config Set = typicalConfig(kernelNamed(Words[2]));
    for (StringRef Each : llvm::drop_begin(Words, 3))
      llvm::cantFail(assign(Set, Each));
    std::optional<Violation> V = judgeFor(Words[1]).faultOf(Set);
    EXPECT_EQ(!V, Words[0] == "right") << Line->str() << "\n"
                                       << (V ? V->Message : "");
  }
}

TEST(TileRules, AnyValuesGetAVerdictAndALegalRepairAndSurviveARow) {
  constexpr Int Sizes[] = {-1, 0,  1,  2,  3,   4,   8,    16,       24,
                           32, 48, 64, 96, 128, 256, 8192, INT32_MAX};
  std::mt19937 Random(1);
  int Repaired = 0;
  for (int Round = 0; Round < 200; ++Round) {
    Config Set =
        typicalConfig(static_cast<Int>(1 + Random() % (kernels().size() - 1)));
    for (Field F : Set.given())
      if (infoOf(F).Holds == Kind::Number && Random() % 8 == 0)
        Set.set(F, Sizes[Random() % std::size(Sizes)]);
    Judge Rules =
        judgeFor(std::array{"", "gfx942", "gfx950", "gfx1201"}[Random() % 4]);
    std::string Row;
    llvm::raw_string_ostream OS(Row);
    writeRow(OS, "", Set, Rules);
    auto Read = readBack(Row, Options());
    ASSERT_TRUE(Read && Read->first.differences(Set).empty()) << Row;
    if (std::optional<Repair> Best = findRepair({Set}, Rules)) {
      EXPECT_FALSE(Rules.faultOf(Best->Result)) << Row;
      FieldSet Changed = Set.differences(Best->Result);
      EXPECT_EQ(Changed.empty(), !Rules.faultOf(Set)) << Row;
      EXPECT_FALSE(
          Changed.overlaps({AType, BType, CType, ALayout, BLayout, Head}))
          << Row;
      Repaired += !Changed.empty();
    }
  }
  EXPECT_GT(Repaired, 60);
}

} // namespace
} // namespace tilelint::cktile
