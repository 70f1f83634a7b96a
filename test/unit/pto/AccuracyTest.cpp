// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The tables against pto-isa's own verdicts, and against a snapshot.

#include "../Accuracy.h"
#include "Neighbours.h"
#include "pto/Judge.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"
#include <fstream>
#include <map>

using namespace llvm;
using namespace tilelint;
using namespace tilelint::pto;

namespace {

template <typename Enum> Enum memberNamed(StringRef Name) {
  for (Enum Member : EnumSet<Enum>::all())
    if (StringRef(formatText("{}", Member).view()).trim('\'') == Name)
      return Member;
  ADD_FAILURE() << "unknown word " << Name.str();
  return {};
}

/// As in "dst=Vec,FP32,RowMajor,32,32,32,1", "scalar" or "peer=2".
Operand readOperand(StringRef Word) {
  auto [Name, Rest] = Word.split('=');
  Operand Read{memberNamed<Role>(Name)};
  SmallVector<StringRef> Fields;
  SplitString(Rest, Fields, ",");
  if (Fields.empty())
    return Read;
  if (Fields.size() == 1) {
    Read.Integer = std::stoll(Rest.str());
    return Read;
  }
  auto Number = [&](int I) { return std::stoi(Fields[I].str()); };
  Location Place = memberNamed<Location>(Fields[0]);
  Read.Shape = {memberNamed<DataType>(Fields[1]),
                Number(3),
                Number(4),
                Number(5),
                Number(6),
                memberNamed<Layout>(Fields[2]),
                Place,
                Place == Location::Acc ? 1024 : 512};
  return Read;
}

void expectVerdicts(const char *File, Dialect API) {
  std::vector<std::string> Rows = accuracyRows(File);
  EXPECT_GT(Rows.size(), 300U);
  for (const std::string &Row : Rows) {
    SmallVector<StringRef> Words;
    SplitString(Row, Words);
    Call C{Words[2], {}};
    for (StringRef Word : drop_begin(Words, 3))
      C.Operands.push(readOperand(Word));
    std::vector<Overload> All = overloadsOf(API, true, C.Name);
    // The shortest overload that has these operands.
    sort(All, [](auto &A, auto &B) { return A.Order.size() < B.Order.size(); });
    auto Chosen = find_if(All, [&](const Overload &Each) {
      return C.Operands.size() <= Each.Order.size() &&
             std::equal(C.Operands.begin(), C.Operands.end(),
                        Each.Order.begin(),
                        [](const Operand &O, Role R) { return O.For == R; });
    });
    ASSERT_TRUE(Chosen != All.end()) << Row;
    Target For = memberNamed<Target>((API == Dialect::Linx ? "PTO " : "") +
                                     Words[1].str());
    bool IsQuiet = none_of(judge(*Chosen->Op, C, {For}), [](const Fault &Each) {
      return Each.Broken->OnByDefault;
    });
    EXPECT_EQ(IsQuiet, Words[0] == "accepted" || Words[0] == "missed") << Row;
  }
}

TEST(PTOAccuracy, AscendCallsGetTheVerdictOfTheDeviceHeaders) {
  expectVerdicts("pto-ascend-calls.txt", Dialect::Ascend);
}

TEST(PTOAccuracy, MemoryAndMatrixCallsGetTheVerdictOfTheASL) {
  expectVerdicts("pto-asl-calls.txt", Dialect::Linx);
}

/// How many neighbours of a legal call break each rule.
std::string censusOf(const Operation &Op, Target For) {
  std::map<StringRef, int> Counts;
  for (const Call &Other : neighboursOf(nearlyLegalCall(Op, For))) {
    std::vector<Fault> Faults = judge(Op, Other, {For});
    Counts["legal"] += Faults.empty();
    for (const Fault &Each : Faults)
      ++Counts[StringRef(Each.Broken->Name).substr(13)];
  }
  std::string Line;
  for (auto [Name, Count] : Counts)
    Line += formatv(" {0}={1}", Name, Count);
  return Line;
}

TEST(PTOAccuracy, TheCensusOfEveryOperationIsUnchanged) {
  std::vector<std::string> Actual;
  auto Count = [&](const auto &Tables) {
    for (const Table &Rows : Tables)
      for (const Operation &Op : Rows)
        for (Target For : Op.Targets)
          Actual.push_back(formatText("{} on {}:", Op.Names, For).cString() +
                           censusOf(Op, For));
  };
  Count(SpecTables);
  Count(AscendTables);
  constexpr const char *Fresh = TILELINT_TEST_OUTPUT_DIR "/pto-census.txt";
  std::ofstream(Fresh) << join(Actual, "\n") << '\n';
  EXPECT_TRUE(Actual == accuracyRows("pto-census.txt"))
      << "if you meant this, copy " << Fresh << " to test/accuracy";
}

} // namespace
