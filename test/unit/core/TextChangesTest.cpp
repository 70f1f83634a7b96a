// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/TextChanges.h"
#include "gtest/gtest.h"
#include <random>

namespace tilelint {
namespace {

/// A caret under each changed byte of \p New.
std::string marks(llvm::StringRef Old, llvm::StringRef New) {
  TextChanges Changes(Old, New);
  std::string Marks;
  for (size_t I = 0; I < New.size(); ++I)
    Marks += Changes.touches(I, I + 1) ? '^' : New[I];
  return Marks;
}

TEST(TextChanges, TellsEqualNeighboursApart) {
  EXPECT_EQ(marks("f<256, 128, 128>", "f<256, 256, 128>"), "f<256, ^^^, 128>");
  EXPECT_EQ(marks("a\n1,\n2,\n2,\n", "a\n1,\n1,\n2,\n"), "a\n1,\n^,\n2,\n");
}

TEST(TextChanges, IgnoresPaddingAndLineEnds) {
  EXPECT_EQ(marks("f<1, 2>\r\ng\r\n", "f<1,   2>\ng\n"), "f<1,   2>\ng\n");
}

TEST(TextChanges, ComparesACopyWithItsNeighbour) {
  EXPECT_EQ(marks("f<1, 2>\n", "f<1, 2>\nf<1, 3>\nint x;\n"),
            "f<1, 2>\nf<1, ^>\nint x;\n");
  EXPECT_EQ(marks("", "f<1, 3>\n"), "f<1, 3>\n");
}

TEST(TextChanges, UndoesOnlyWhatWasAskedAbout) {
  TextChanges Changes("f<1>\n\ng<2>\n", "f<3>\n\ng<4>\n");
  EXPECT_TRUE(Changes.touches(2, 3));
  EXPECT_EQ(Changes.withTouchedUndone(), "f<1>\n\ng<4>\n");
}

TEST(TextChanges, FindsARandomEditInATable) {
  std::mt19937 Random(1);
  for (int Trial = 0; Trial < 200; ++Trial) {
    std::string Old;
    for (int Cell = 1; Cell <= 60; ++Cell)
      Old += std::to_string(Random() % 3) + (Cell % 6 == 0 ? "\n" : ",");
    std::string New = Old, Wanted = Old;
    size_t At = Random() % 60 * 2;
    New[At] = Old[At] == '0' ? '1' : '0';
    Wanted[At] = '^';
    ASSERT_EQ(marks(Old, New), Wanted);
  }
}

} // namespace
} // namespace tilelint
