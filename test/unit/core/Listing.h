// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A library of the one function `op`, and an analysis that lists its calls.

#ifndef TILELINT_TEST_UNIT_CORE_LISTING_H
#define TILELINT_TEST_UNIT_CORE_LISTING_H

#include "core/ast/Names.h"
#include "core/flow/Interpreter.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"

namespace tilelint::flow {

class Listing : Model, Analysis {
public:
  explicit Listing(const std::string &Code)
      : Parsed(clang::tooling::buildASTFromCodeWithArgs(
            "void op(long long, ...);" + Code, {"-std=c++17", "-w"})),
        Run(Parsed->getASTContext(), *this) {
    Run.add(*this);
  }

  /// Each of these has the arguments of a call, joined by colons, with "?" for
  /// one that is not known.
  using Calls = std::vector<std::string>;
  Calls cover(llvm::StringRef Function) {
    Run.cover(named(Function));
    return Seen;
  }
  /// Of each run that the search makes.
  std::vector<Calls> follow(llvm::StringRef Function,
                            llvm::ArrayRef<Known> Fixed = {}) {
    std::vector<Calls> Runs;
    for (Search Inputs(1'000'000); Inputs.next();)
      if (Run.follow(named(Function), Inputs, Fixed) == Ending::Returned)
        Runs.push_back(Seen);
    return Runs;
  }

private:
  const clang::FunctionDecl &named(llvm::StringRef Name) const {
    return *llvm::cast<clang::FunctionDecl>(
        lookUp(Parsed->getASTContext(), "", Name));
  }
  bool isForeign(const clang::Decl &) override { return false; }
  std::optional<Value> call(const Invocation &Call) override {
    if (Call.Callee->getNameAsString() != "op")
      return std::nullopt;
    Calls Numbers;
    for (const clang::Expr *Argument : Call.Given) {
      Known Number = Run.numberOf(*Argument).integer();
      Numbers.push_back(Number ? llvm::itostr(*Number) : "?");
    }
    Seen.push_back(llvm::join(Numbers, ":"));
    return Value();
  }
  void start() override { Seen.clear(); }
  void unseen(const Unseen &Code) override {
    Seen.emplace_back(Code.Why == Unseen::TooDeep ? "deep" : "unseen");
  }

  std::unique_ptr<clang::ASTUnit> Parsed;
  Interpreter Run;
  Calls Seen;
};

} // namespace tilelint::flow

#endif // TILELINT_TEST_UNIT_CORE_LISTING_H
