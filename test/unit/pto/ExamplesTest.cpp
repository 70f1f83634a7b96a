// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs the examples of the rule pages. It calls only \c Finder::finish, as
/// clang-tidy does.

#include "core/ast/Analysis.h"
#include "pto/Library.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

using namespace tilelint;

namespace {

struct Collector : Sink {
  void emit(const Finding &F) override { Names.emplace_back(F.Broken->Name); }
  std::vector<std::string> Names;
};

std::vector<std::string> findingsIn(const std::string &Code,
                                    llvm::StringRef Setting) {
  Options Opts;
  for (llvm::StringRef Each : llvm::split(Setting, ' '))
    if (auto [Key, Value] = Each.split('='); !Key.empty())
      llvm::cantFail(Opts.set(Key, Value));
  std::string Header =
      Setting.contains("target=") ? "pto-ascend.h" : "pto-linx.h";
  clang::IgnoringDiagConsumer Quiet;
  std::unique_ptr<clang::ASTUnit> AST =
      clang::tooling::buildASTFromCodeWithArgs(
          "#include \"" + Header + "\"\n" + Code,
          {"-std=c++17", "-I" TILELINT_TEST_DIR "/Inputs"}, "example.cpp",
          "clang-tool", std::make_shared<clang::PCHContainerOperations>(),
          clang::tooling::getClangStripDependencyFileAdjuster(), {}, &Quiet);
  Collector Host;
  Reporter Out(AST->getSourceManager(), Opts, Host);
  analyze({AST->getASTContext(), AST->getPreprocessor(), Out});
  if (Host.Names.empty() && AST->getDiagnostics().hasErrorOccurred())
    return {"does not compile"};
  return Host.Names;
}

} // namespace

TEST(PTOExamples, TheIllegalOneBreaksItsRuleAloneAndTheLegalOneIsClean) {
  for (const Rule *R : ptoLibrary().Rules) {
    RulePage Page = ptoLibrary().Describe(*R);
    EXPECT_EQ(findingsIn(Page.Illegal, R->Options),
              std::vector{std::string(R->Name)});
    EXPECT_EQ(findingsIn(Page.Legal, R->Options), std::vector<std::string>())
        << R->Name;
  }
}
