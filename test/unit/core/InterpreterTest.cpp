// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Interpreter.h"
#include "core/ast/Names.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

namespace tilelint::flow {
namespace {

/// The calls on a path, as far as all its ways agree.
struct CallList : PathState {
  std::unique_ptr<PathState> clone() const override {
    return std::make_unique<CallList>(*this);
  }
  bool join(const PathState &Other, bool /*Widens*/) override {
    const auto &Theirs = static_cast<const CallList &>(Other).Calls;
    auto Differs =
        std::mismatch(Calls.begin(), Calls.end(), Theirs.begin(), Theirs.end())
            .first;
    bool Shrinks = Differs != Calls.end();
    Calls.erase(Differs, Calls.end());
    return Shrinks;
  }
  std::vector<std::string> Calls;
};

/// A library of the one function `op`, and an analysis that lists its calls.
struct Listing : Model, Analysis {
  explicit Listing(clang::ASTContext &Context) : Run(Context, *this) {
    Run.add(*this);
  }
  std::vector<std::string> &calls() {
    return static_cast<CallList &>(Run.stateOf(*this)).Calls;
  }

  bool isForeign(const clang::Decl &) override { return false; }
  std::optional<Value> call(const Invocation &Call) override {
    if (Call.Callee->getName() != "op")
      return std::nullopt;
    Known Number = Run.numberOf(*Call.Given[0]).integer();
    calls().push_back(Number ? llvm::itostr(*Number) : "?");
    return Value();
  }

  std::unique_ptr<PathState> start() override {
    return std::make_unique<CallList>();
  }
  void unseen(const Unseen &Code) override {
    calls().emplace_back(Code.Why == Unseen::TooDeep ? "deep" : "unseen");
  }
  void finish(bool IsComplete) override {
    if (IsComplete && Run.isOnPath())
      Result = llvm::join(calls(), " ");
  }

  Interpreter Run;
  std::string Result;
};

std::string callsOf(const std::string &Code) {
  std::unique_ptr<clang::ASTUnit> Parsed =
      clang::tooling::buildASTFromCode("void op(int);" + Code);
  Listing Watcher(Parsed->getASTContext());
  Watcher.Run.runOnce(*llvm::cast<clang::FunctionDecl>(
      lookUp(Parsed->getASTContext(), "", "kernel")));
  return Watcher.Result;
}

TEST(Interpreter, TellsOfCallsInTheOrderInWhichTheyRun) {
  EXPECT_EQ(callsOf("void twice(int N) { op(N); op(2 * N); }"
                    "void kernel(int X) { for (int I = 1; I < 4; I += 2) "
                    "twice(I); op(X); }"),
            "1 2 3 6 ?");
}

TEST(Interpreter, JoinsTheStatesOfAnAnalysis) {
  EXPECT_EQ(callsOf("void kernel(int X) { if (X) { op(1); op(2); } else { "
                    "op(1); op(3); } op(4); }"),
            "1 4");
  EXPECT_EQ(callsOf("void kernel(int X) { op(1); while (X--) op(2); op(3); }"),
            "1 3");
}

TEST(Interpreter, TellsOfWhatItDoesNotFollow) {
  EXPECT_EQ(callsOf("void other(); void kernel() { other(); kernel(); }"),
            "unseen deep");
}

} // namespace
} // namespace tilelint::flow
