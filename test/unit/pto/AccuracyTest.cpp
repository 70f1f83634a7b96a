// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The tables against pto-isa's own verdicts, and against a snapshot.

#include "../Accuracy.h"
#include "Neighbours.h"
#include "pto/Judge.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <fstream>
#include <map>
#include <set>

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

/// In the notation of \c readOperand.
std::string spell(const Call &C) {
  std::string Text(C.Name);
  for (const Operand &O : C.Operands) {
    const Tile &T = O.Shape;
    Text += formatText(" {}", O.For).view();
    if (O.Integer)
      Text += "=" + itostr(*O.Integer);
    else if (O.For <= Role::Memory)
      Text += formatText("={},{},{},{},{},{},{}", T.Place, T.Type, T.Order,
                         T.Rows, T.Cols, T.ValidRows, T.ValidCols)
                  .view();
  }
  return Text;
}

/// The first letters of the rules that \p C breaks, or "ok".
std::string verdictOn(const Operation &Op, const Call &C, Target For) {
  std::set<StringRef> Names;
  for (const Fault &Each : judge(Op, C, {For}))
    Names.insert(
        StringRef(Each.Broken->Name).substr(strlen("tilelint-pto-"), 4));
  return Names.empty() ? "ok" : join(Names, "+");
}

/// Equal neighbours become one word, as in "ok*3".
std::string compress(ArrayRef<std::string> Verdicts) {
  std::string Line;
  while (!Verdicts.empty()) {
    size_t Count =
        Verdicts.take_while([&](auto &V) { return V == Verdicts[0]; }).size();
    Line += " " + Verdicts[0] + (Count > 1 ? "*" + utostr(Count) : "");
    Verdicts = Verdicts.drop_front(Count);
  }
  return Line;
}

std::vector<std::string> expand(StringRef Line) {
  std::vector<std::string> Verdicts;
  for (StringRef Word : split(Line.trim(), ' ')) {
    auto [Verdict, Count] = Word.split('*');
    Verdicts.insert(Verdicts.end(), Count.empty() ? 1 : std::stoi(Count.str()),
                    Verdict.str());
  }
  return Verdicts;
}

void expectRecorded(ArrayRef<Call> Calls, ArrayRef<std::string> Verdicts,
                    StringRef Row, StringRef Recorded) {
  std::vector<std::string> Old = expand(Recorded);
  ASSERT_EQ(Old.size(), Calls.size())
      << Row.str() << " is new, or has other operands";
  for (auto [C, Was, Is] : zip(Calls, Old, Verdicts))
    if (Was != Is)
      ADD_FAILURE() << Row.str() << ": " << spell(C) << " was " << Was
                    << ", and is " << Is;
}

/// No oracle stands behind these verdicts. They show what a change affects.
TEST(PTOAccuracy, TheNeighboursOfEachLegalCallKeepTheirVerdicts) {
  std::multimap<std::string, std::string> Recorded;
  for (StringRef Line : accuracyRows("pto-neighbours.txt"))
    Recorded.emplace(Line.split(':').first, Line.split(':').second);
  constexpr const char *Path = TILELINT_TEST_OUTPUT_DIR "/pto-neighbours.txt";
  std::ofstream Fresh(Path);
  SCOPED_TRACE(std::string("if each change is meant, copy ") + Path +
               " to test/accuracy");
  auto Compare = [&](const Operation &Op, Target For) {
    std::vector<Call> Calls = neighboursOf(nearlyLegalCall(Op, For));
    std::vector<std::string> Verdicts;
    Verdicts.reserve(Calls.size());
    for (const Call &Each : Calls)
      Verdicts.push_back(verdictOn(Op, Each, For));
    std::string Row = formatText("{} on {}", Op.Names, For).cString();
    Fresh << Row << ':' << compress(Verdicts) << '\n';
    // Overloads share a name, and keep their order.
    auto [First, Last] = Recorded.equal_range(Row);
    expectRecorded(Calls, Verdicts, Row,
                   First == Last ? "" : Recorded.extract(First).mapped());
  };
  for (ArrayRef<Table> Tables :
       {ArrayRef<Table>(SpecTables), ArrayRef<Table>(AscendTables)})
    for (const Table &Rows : Tables)
      for (const Operation &Op : Rows)
        for (Target For : Op.Targets)
          Compare(Op, For);
  for (const auto &Left : Recorded)
    ADD_FAILURE() << Left.first << " is gone";
}

} // namespace
