// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Holds the interpreter to what random functions do once they are compiled.

#include "Listing.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "gtest/gtest.h"
#include <random>

namespace tilelint::flow {
namespace {

constexpr const char *Helpers = R"(
constexpr unsigned Table[4] = {7, 0, 300, 41};
struct Base { unsigned N = 5; };
struct Left : Base { Left(unsigned X) { N += X; } };
struct Right : Base { unsigned M = N * 2; };
struct Both : Left, Right { Both(unsigned X) : Left(X) {} };
struct Adder {
  unsigned &To, By;
  Adder(unsigned &To, unsigned By) : To(To), By(By) {}
  ~Adder() { To += By; }
};
struct Pair { unsigned A, B[2]; };
void swap(unsigned &A, unsigned *B) { unsigned T = A; A = *B; *B = T; }
unsigned clip(unsigned A, unsigned B = 9) { if (A > B) return B; return A; }
)";

/// Nothing that it writes has undefined behaviour.
class Generator {
public:
  std::string function(int Number) {
    return llvm::formatv(
        "void f{0}(unsigned X, unsigned Y) {{ unsigned A = 3, "
        "B = 200, V[4] = {{1, 2}; Pair P{{4, {{5, 6}}; {1} }\n",
        Number, block(3, false) + block(2, false) + report());
  }

private:
  unsigned below(size_t Count) { return Random() % Count; }
  std::string oneOf(std::initializer_list<const char *> Choices) {
    return Choices.begin()[below(Choices.size())];
  }
  std::string place() {
    return oneOf({"A", "B", "A", "B", "X", "V[1]", "V[A % 4]", "(*(V + 2))",
                  "P.A", "P.B[B & 1]"});
  }
  /// In \p Pattern, @e is an expression, @p a place, @b a block, and @l the
  /// body of a loop.
  std::string fill(llvm::StringRef Pattern, int Depth, bool InLoop = false) {
    std::string Text;
    for (size_t I = 0; I < Pattern.size(); ++I)
      Text += Pattern[I] != '@'     ? std::string(1, Pattern[I])
              : Pattern[++I] == 'e' ? expression(Depth)
              : Pattern[I] == 'p'   ? place()
              : Pattern[I] == 'l'   ? block(Depth, true)
                                    : block(Depth, InLoop);
    return Text;
  }
  std::string expression(int Depth) {
    if (Depth <= 0)
      return below(3) != 0 ? place()
                           : oneOf({"Y", "0u", "1u", "16u", "4000000000u"});
    return "unsigned(" +
           fill(oneOf({"@e + @e",
                       "@e - @e",
                       "@e * @e",
                       "@e / (@e | 1)",
                       "@e % (@e | 1)",
                       "@e & @e",
                       "@e ^ ~@e",
                       "@e << @e % 32",
                       "int(@e) >> @e % 32",
                       "int(@e) < int(@e)",
                       "@e >= @e",
                       "@e && !@e",
                       "@e || @e",
                       "@e ? @e : @e",
                       "(signed char)@e",
                       "(unsigned short)@e / 3",
                       "int(@e) % 7",
                       "(1ULL * @e * @e) >> 20",
                       "Table[@e % 4]",
                       "clip(@e)",
                       "clip(@e, @e)",
                       "Both(@e).Left::N",
                       "Both(@e).M",
                       "@e"}),
                Depth - 1 - static_cast<int>(below(2))) +
           ")";
  }
  std::string report() {
    return "op(" + llvm::utostr(++Sites) + ", " + expression(1) + ");";
  }
  std::string statement(int Depth, bool InLoop) {
    if (Depth == 0 || below(2) == 0)
      return fill(
          InLoop && below(6) == 0
              ? oneOf({"if (@e & 1) break;", "if (@e & 2) continue;"})
              : oneOf({"@p = @e;", "@p += @e;", "@p ^= @e;", "@p++;", "--@p;",
                       "swap(@p, &@p);", "if (@e % 16 == 5) return;",
                       "{ Pair Q = P; Q.A = @e; P.B[0] += Q.A; }",
                       "[&, A] { B += A; }();"}),
          2);
    return fill(
        oneOf({"if (@e) @b", "if (@e & 1) @b else @b",
               "for (unsigned I = 0; I < 3; ++I) { A += I; @l }",
               "for (unsigned I = @e % 4; I--;) @l",
               "{ unsigned I = 0; do @l while (++I < Y % 3); }",
               "for (unsigned &E : P.B) { E += @e; @l }",
               "switch (@e % 4) { case 0: @b case 1: @b break; default: @b }",
               "{ Adder Late(@p, @e); @b }"}),
        Depth - 1, InLoop);
  }
  std::string block(int Depth, bool InLoop) {
    std::string First = statement(Depth, InLoop);
    return "{" + First + statement(Depth, InLoop) + report() + "}";
  }

  std::mt19937 Random{20270103};
  unsigned Sites = 0;
};

/// What the program \p Code prints.
std::string outputOf(const std::string &Code) {
  llvm::SmallString<128> Source;
  EXPECT_FALSE(llvm::sys::fs::createTemporaryFile("native", "cpp", Source));
  std::string Program = (Source + ".run").str(),
              Output = (Source + ".txt").str();
  const llvm::FileRemover Removers[] = {llvm::FileRemover(Source),
                                        llvm::FileRemover(Program),
                                        llvm::FileRemover(Output)};
  std::error_code Failure;
  llvm::raw_fd_ostream(Source, Failure) << Code;
  EXPECT_EQ(llvm::sys::ExecuteAndWait(TILELINT_TEST_COMPILER,
                                      {TILELINT_TEST_COMPILER, "-std=c++17",
                                       "-w", Source, "-o", Program}),
            0);
  EXPECT_EQ(llvm::sys::ExecuteAndWait(Program, {Program}, std::nullopt,
                                      {std::nullopt, Output, std::nullopt}),
            0);
  auto Printed = llvm::MemoryBuffer::getFile(Output);
  return Printed ? (*Printed)->getBuffer().str() : "";
}

TEST(Interpreter, AgreesWithNativeRuns) {
  constexpr int Functions = 150;
  const std::vector<Known> Arguments[] = {{0, 0}, {5, 2}, {4294967295, 1000}};
  Generator Random;
  std::vector<std::string> Texts;
  std::string Code = Helpers, Main;
  for (int I = 0; I < Functions; ++I) {
    Code += Texts.emplace_back(Random.function(I));
    for (const std::vector<Known> &Given : Arguments)
      Main += llvm::formatv("f{0}({1}, {2}); std::puts(\"\");", I, *Given[0],
                            *Given[1]);
  }
  std::string Printed =
      outputOf("#include <cstdio>\nvoid op(int Site, unsigned N) { "
               "std::printf(\" %d:%u\", Site, N); }" +
               Code + "int main() {" + Main + "}");

  Listing Interpreted(Code);
  llvm::StringRef Rest = Printed;
  size_t Calls = 0, Certain = 0;
  for (int I = 0; I < Functions; ++I) {
    std::string Name = "f" + llvm::itostr(I);
    Listing::Calls Covered = Interpreted.cover(Name);
    for (const std::vector<Known> &Given : Arguments) {
      llvm::StringRef Native;
      std::tie(Native, Rest) = Rest.split('\n');
      std::vector<Listing::Calls> Runs = Interpreted.follow(Name, Given);
      ASSERT_FALSE(Runs.empty()) << Name;
      EXPECT_EQ(llvm::join(Runs.front(), " "), Native.trim().str()) << Texts[I];
      // Without the arguments, a value may be unknown, but not another.
      for (const std::string &Call : Runs.front()) {
        std::string Unknown = Call.substr(0, Call.find(':')) + ":?";
        ++Calls;
        Certain += llvm::is_contained(Covered, Call);
        EXPECT_TRUE(llvm::is_contained(Covered, Call) ||
                    llvm::is_contained(Covered, Unknown))
            << Call << " in " << Texts[I];
      }
    }
  }
  EXPECT_GT(Certain, Calls / 10);
  EXPECT_GT(Calls, size_t{Functions} * 10);
}

} // namespace
} // namespace tilelint::flow
