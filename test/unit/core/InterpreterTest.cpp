// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Listing.h"
#include "gtest/gtest.h"
#include <set>

namespace tilelint::flow {
namespace {

std::string covered(const std::string &Code) {
  return llvm::join(Listing(Code).cover("kernel"), " ");
}

using Runs = std::set<std::string>;

Runs followed(const std::string &Code) {
  Runs Result;
  for (const Listing::Calls &Run : Listing(Code).follow("kernel"))
    Result.insert(llvm::join(Run, " "));
  return Result;
}

TEST(Interpreter, TellsOfCallsInTheOrderInWhichTheyRun) {
  EXPECT_EQ(covered("void twice(int N) { op(N); op(2 * N); }"
                    "void kernel(int X) { for (int I = 1; I < 4; I += 2) "
                    "twice(I); op(X); }"),
            "1 2 3 6 ?");
}

TEST(Interpreter, KeepsWhatAllPathsAgreeOn) {
  EXPECT_EQ(covered("void kernel(int X) { int A = 1, B = 2; if (X) A = 1, B = "
                    "3; op(A); op(B); }"),
            "1 ?");
}

TEST(Interpreter, TellsOfWhatItDoesNotFollow) {
  EXPECT_EQ(covered("void other(); void kernel() { other(); kernel(); }"),
            "unseen deep");
}

TEST(Search, TakesEachArmAndNoImpossiblePath) {
  EXPECT_EQ(followed("void kernel(int X) { if (X == 77) op(1); else op(2); if "
                     "(X - 70 != 7) op(3); }"),
            (Runs{"1", "2 3"}));
}

TEST(Search, PartsTwoTestsOfOneInput) {
  EXPECT_EQ(followed("void kernel(int X) { if (X > 2) op(1); if (X > 3) "
                     "op(2); }"),
            (Runs{"", "1", "1 2"}));
}

TEST(Search, KeepsAnIndexWithinItsArray) {
  EXPECT_EQ(followed("void kernel(int X) { int A[2] = {7, 7}; op(A[X]); }"),
            Runs{"7"});
}

bool makesThreePasses(const std::string &Code) {
  return llvm::any_of(followed(Code), [](llvm::StringRef Run) {
    return Run.starts_with("0 1 2");
  });
}

TEST(Search, LengthensALoopThatAHelperEnds) {
  EXPECT_TRUE(makesThreePasses(
      "bool more(int I, int N) { if (I * 512 >= N) return false; return true; "
      "} void kernel(int N) { for (int I = 0; more(I, N); ++I) op(I); }"));
}

TEST(Search, LeavesItsWayToRepeatALoop) {
  EXPECT_TRUE(makesThreePasses(
      "void kernel(int N) { int Step = 4096; if (N <= 1024) Step = 1024; int I "
      "= 0; do op(I); while (++I * Step < N); }"));
}

TEST(Search, GivesALoopAFewPasses) {
  Runs Found = followed(
      "void kernel(int N) { for (int I = 0; I < N; I += 64) op(I / 64 & 1); }");
  for (const char *Wanted : {"0", "0 1", "0 1 0", "0 1 0 1 0"})
    EXPECT_EQ(Found.count(Wanted), 1U) << Wanted;
}

} // namespace
} // namespace tilelint::flow
