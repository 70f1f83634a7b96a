// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The rules against what the real CK does with the same sets.

#include "../Accuracy.h"
#include "Sets.h"
#include "ck/problem/ProblemText.h"
#include "ck/rows/Assessment.h"
#include "ck/rows/Row.h"
#include "rules/ck/Lds.h"
#include "gtest/gtest.h"
#include <set>

using namespace llvm;
using namespace tilelint;
using namespace tilelint::ck;

namespace {

struct JudgedSet {
  explicit JudgedSet(StringRef Row)
      : Outcome(getToken(Row).first),
        Rules(getToken(getToken(Row).second).first),
        Example(buildExample(getToken(getToken(Row).second).second)) {}

  StringRef Outcome, Rules;
  ExampleSet Example;
};

/// Whether the compiler's \p Outcome bears out \p Claimed.
bool bearsOut(StringRef Outcome, Effect Claimed) {
  switch (Claimed) {
  case Effect::Error:
  case Effect::KernelError:
    return Outcome == "error";
  case Effect::LinkError:
    return Outcome == "undefined";
  case Effect::EmptyKernel:
    return Outcome == "empty";
  case Effect::NeverSelected:
    return Outcome == "empty" || Outcome.starts_with("lds=");
  case Effect::Unusable:
    return true;
  default:
    return Outcome.starts_with("lds=");
  }
}

TEST(CKAccuracy, SetsGetTheVerdictOfTheCompiler) {
  for (const std::string &Row : accuracyRows("ck-sets.txt")) {
    SCOPED_TRACE(Row);
    auto [Outcome, Rules, Example] = JudgedSet(Row);
    Verdict Found = checkOn(Example.Set, Example.Env);
    std::string Names = namesIn(Found);
    std::replace(Names.begin(), Names.end(), ' ', ',');
    EXPECT_EQ(Names.empty() ? "-" : Names, Rules.str());

    Int Bytes = 0;
    bool HasKernel = Outcome.starts_with("lds=") &&
                     !Outcome.substr(4).getAsInteger(10, Bytes);
    if (Found.empty())
      EXPECT_TRUE(HasKernel && Bytes <= infoOf(Example.Env.GPU).LdsBytes);
    else
      EXPECT_TRUE(any_of(Found, [Outcome = Outcome](const Violation &V) {
        return bearsOut(Outcome, V.Happens);
      }));
    // CK may pad a little more than is counted, and never less.
    if (Reader Source(Example.Set, Example.Env); HasKernel) {
      EXPECT_LE(ldsBytes(Source), Bytes);
      EXPECT_GE(ldsBytes(Source), Bytes - Bytes / 64);
    }
  }
}

/// A row of ck-runs.jsonl.
struct RunSet {
  explicit RunSet(StringRef Line)
      : Fields(cantFail(rows::parseObject(Line))),
        Given(cantFail(rows::parseRow(Fields, {}))),
        Build(Setting::forList(Given.CK, Given.Targets)) {}

  json::Object Fields;
  rows::Row Given;
  Setting Build;
};

TEST(CKAccuracy, OnlyWhatRunsRightlyFits) {
  Options Opts;
  for (const std::string &Line : accuracyRows("ck-runs.jsonl")) {
    SCOPED_TRACE(Line);
    RunSet Run(Line);
    bool IsLegal = judge(Run.Given.Set, Run.Build).empty();
    if (Run.Fields.get("error")) {
      EXPECT_FALSE(IsLegal);
    }
    for (StringRef Outcome : {"right", "wrong", "refused"}) {
      const json::Array *Problems = Run.Fields.getArray(Outcome);
      for (const json::Value &Text : Problems ? *Problems : json::Array()) {
        Problem Sizes = cantFail(parseProblem(*Text.getAsString()));
        rows::Assessment Found;
        rows::Assessor(Opts, Run.Build, &Sizes)
            .checkProblem(Run.Given.Set, Found);
        EXPECT_EQ(IsLegal && Found.Findings.empty(), Outcome == "right")
            << Outcome.str() << ": " << Text.getAsString()->str();
      }
    }
  }
}

TEST(CKAccuracy, EveryRuleHasAJudgedSet) {
  // No tree at hand compiles the templates of these rules.
  std::set<const ArgumentRule *> Seen = {&DlOperationRule,
                                         &DirectLoadOptionRule};
  for (const std::string &Row : accuracyRows("ck-sets.txt")) {
    ExampleSet Example = JudgedSet(Row).Example;
    for (const Violation &V : checkOn(Example.Set, Example.Env))
      Seen.insert(V.Broken);
  }
  for (const std::string &Line : accuracyRows("ck-runs.jsonl")) {
    RunSet Run(Line);
    for (const Violation &V : judge(Run.Given.Set, Run.Build))
      Seen.insert(V.Broken);
  }
  for (const ArgumentRule *Declared : allArgumentRules())
    EXPECT_TRUE(Seen.count(Declared))
        << "test/accuracy has no set that breaks " << Declared->Name;
}

} // namespace
