// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/fix/Rewrite.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace tilelint;

using Substitutions = std::vector<std::pair<StringRef, std::string>>;

/// Replaces the next occurrence of each text in turn.
static std::vector<LineChange> changes(StringRef Old,
                                       const Substitutions &All) {
  std::vector<TextEdit> Edits;
  for (const auto &[From, To] : All) {
    size_t Begin = Old.find(From, Edits.empty() ? 0 : Edits.back().End);
    Edits.push_back({Begin, Begin + From.size(), To});
  }
  return changeLines(Old, fitToLayout(Old, Edits));
}

static std::string edited(StringRef Old, const Substitutions &All) {
  return applyChanges(Old, changes(Old, All));
}

TEST(Rewrite, KeepsCellsAlignedOnTheRight) {
  EXPECT_EQ(edited("Op<  1,    64,   32>", {{"64", "256"}}),
            "Op<  1,   256,   32>");
  EXPECT_EQ(edited("Op<  1,   256,   32>", {{"256", "8"}}),
            "Op<  1,     8,   32>");
  EXPECT_EQ(edited("Op<  1,   256>", {{"1", "128"}}), "Op<128,   256>");
  EXPECT_EQ(edited("1,    S<4, 8, 1>,   2", {{"4", "16"}, {"8", "64"}}),
            "1,  S<16, 64, 1>,   2");
}

TEST(Rewrite, UsesLaterPaddingWhereTheCellHasNone) {
  EXPECT_EQ(edited("  64,   // BlockSize\n", {{"64", "256"}}),
            "  256,  // BlockSize\n");
  EXPECT_EQ(edited("a,   b, 64,   c", {{"64", "256"}}), "a,   b, 256,  c");
  EXPECT_EQ(edited("a,  1,    c", {{"1", "1024"}}), "a, 1024,  c");
}

TEST(Rewrite, LeavesOrdinarySpacingAlone) {
  EXPECT_EQ(edited("Op<1, 256, 32>", {{"256", "8"}}), "Op<1, 8, 32>");
  EXPECT_EQ(edited("    64,\n    1,   2", {{"64", "256"}}),
            "    256,\n    1,   2");
}

TEST(Rewrite, StringsAndCommentsHaveNoPadding) {
  EXPECT_EQ(edited("f<64>(\"a,   b\") // c,   d", {{"64", "256"}}),
            "f<256>(\"a,   b\") // c,   d");
  EXPECT_EQ(edited("R\"(\na,   )\" 64", {{"64", "256"}}), "R\"(\na,   )\" 256");
}

TEST(Rewrite, NewLinesEndLikeTheOldOnes) {
  EXPECT_EQ(edited("\uFEFFa\r\nb\r\n", {{"a", "x\ny"}}),
            "\uFEFFx\r\ny\r\nb\r\n");
  EXPECT_EQ(edited("a\nb\r\n", {{"a", "x\ny"}}), "x\ny\nb\r\n");
}

TEST(Rewrite, DiffJoinsNearChangesAndSplitsFarOnes) {
  StringRef Old = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl";
  EXPECT_EQ(
      diffHunks(Old, changes(Old, {{"a", "A\nA"}, {"c", "C"}, {"l", "L"}})),
      "@@ -1,6 +1,7 @@\n-a\n+A\n+A\n b\n-c\n+C\n d\n e\n f\n"
      "@@ -9,4 +10,4 @@\n i\n j\n k\n-l\n\\ No newline at end of file\n"
      "+L\n\\ No newline at end of file\n");
}
