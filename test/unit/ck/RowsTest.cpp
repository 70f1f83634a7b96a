// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Sets.h"
#include "ck/rows/Answer.h"
#include "ck/rows/LineReader.h"
#include "ck/text/ValueText.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace tilelint;

namespace {

json::Object typicalArguments() {
  ck::Instance Set = ck::setOf("XdlV3");
  json::Object Args;
  for (ck::Param P : requiredParams(Set.info()))
    Args[StringRef(Set.info().nameOf(P))] = spell(Set.info(), P, Set[P]);
  return Args;
}

void update(json::Object &Fields, StringRef Changes) {
  json::Value Parsed = cantFail(json::parse(("{" + Changes + "}").str()));
  for (const auto &[Key, V] : *Parsed.getAsObject())
    Fields[Key] = V;
}

std::string answerLine(StringRef Line) {
  std::string Out;
  raw_string_ostream OS(Out);
  rows::answer(Line, 1, {}, {}, OS);
  return Out;
}

/// A typical row with these arguments and other fields.
std::string rowWith(StringRef Arguments, StringRef Others = "") {
  json::Object Args = typicalArguments();
  update(Args, Arguments);
  json::Object Fields{{"template", StringRef(ck::setOf("XdlV3").info().Name)},
                      {"args", std::move(Args)}};
  update(Fields, Others);
  return formatv("{0}", json::Value(std::move(Fields)));
}

std::string answerRow(StringRef Arguments, StringRef Others = "") {
  return answerLine(rowWith(Arguments, Others));
}

testing::AssertionResult has(const std::string &Answer, StringRef Part) {
  return StringRef(Answer).contains(Part)
             ? testing::AssertionSuccess()
             : testing::AssertionFailure() << Answer;
}

constexpr const char *Legal = R"("legal":true,"findings":[]})";

TEST(Rows, UnderstandCommonSpellings) {
  for (
      const char *Arguments :
      {R"("ADataType": "F16", "BDataType": "half_t", "AccDataType": "F32")",
       R"("ALayout": "NHWGC", "DsLayout": [], "DsDataType": "Empty_Tuple")",
       R"("BlockSize": 256.0, "GemmSpec": "MNKPadding", "DirectLoad": false)",
       R"("ABlockTransferSrcAccessOrder": "S<1,0,2>", "AComputeDataType": null)",
       R"("ABlockTransferSrcAccessOrder": [1, 0, 2], "blkgemmpipelinever": "v3")"})
    EXPECT_TRUE(has(answerRow(Arguments), Legal));
  EXPECT_TRUE(
      has(answerRow(
              "", R"("ck": 2024, "target": ["gfx90a", "GFX942"], "mine": {})"),
          Legal));
  EXPECT_TRUE(has(answerLine("\xEF\xBB\xBF" + rowWith("") + "\r"), Legal));
  EXPECT_EQ(answerLine(" \r"), "");
}

TEST(Rows, TakeArgumentsInOrder) {
  json::Object Named = typicalArguments();
  json::Array InOrder;
  const ck::TemplateInfo &Info = ck::setOf("XdlV3").info();
  for (ck::Param P : requiredParams(Info))
    InOrder.push_back(Named[StringRef(Info.nameOf(P))]);
  EXPECT_TRUE(has(
      answerRow(
          "", formatv("\"args\": {0}", json::Value(std::move(InOrder))).str()),
      Legal));
}

TEST(Rows, TakeTheArgumentsOfLaterAndEarlierReleases) {
  auto AnswerFor = [](const char *Words, StringRef Tail) {
    ck::Instance Set = ck::setOf(Words);
    // As merged groups need.
    Set[ck::Param::EWidth] = ck::Value::of(1);
    std::string Args;
    for (ck::Param P : requiredParams(Set.info()))
      Args +=
          (Args.empty() ? "\"" : ",\"") + spell(Set.info(), P, Set[P]) + '"';
    return answerLine(formatv(R"({{"template": "{0}", "args": [{1}, {2}]})",
                              StringRef(Set.info().Name), Args, Tail)
                          .str());
  };
  EXPECT_TRUE(
      has(AnswerFor("WmmaV3", R"("Intrawave", "v1", "F16", "F16", 2)"), Legal));
  EXPECT_TRUE(
      has(AnswerFor("WmmaV3", R"("Intrawave", "v1", false, "F16", "F16", 2)"),
          Legal));
  EXPECT_TRUE(
      has(AnswerFor("WmmaV3", R"("Intrawave", "v1", false, "F16", "F16", 3)"),
          "group-count"));
  EXPECT_TRUE(has(
      AnswerFor("XdlV3", R"("Intrawave", "v1", "F16", "F16", false, 3, true)"),
      "group-count"));

  ck::Instance Old = ck::setOf("Wmma61 K0PerBlock=3");
  json::Object Named;
  for (ck::Param P : requiredParams(Old.info()))
    Named[StringRef(Old.info().nameOf(P))] = spell(Old.info(), P, Old[P]);
  json::Value Row = json::Object{{"template", StringRef(Old.info().Name)},
                                 {"args", std::move(Named)}};
  EXPECT_TRUE(has(answerLine(formatv("{0}", Row).str()), "K0PerBlock is 3"));
}

TEST(Rows, EchoTheirId) {
  for (std::string Id :
       {"7", "18446744073709551615", R"("é\n")", R"([1,{"a":null}])"}) {
    EXPECT_TRUE(has(answerRow("", "\"id\": " + Id), "{\"id\":" + Id + ","));
    EXPECT_TRUE(has(answerLine("{\"id\": " + Id + "}"), "{\"id\":" + Id + ","));
  }
}

TEST(Rows, ListTypesOfTheUsersOwn) {
  EXPECT_TRUE(has(answerRow(R"("EDataType": "my::Fixed")"),
                  R"("legal":true,"findings":[],"unchecked":["EDataType"])"));
}

TEST(Rows, HaveRepairsThatAreLegalAndFit) {
  const char *Question =
      R"("repair": true, "problem": {"C": 3, "K": 20, "input": [9, 9], "filter": 3})";
  const char *Bad = R"("BlockSize": 192, "BlkGemmPipelineVer": "v3")";
  json::Value Answer = cantFail(json::parse(answerRow(Bad, Question)));
  json::Object *Repair = Answer.getAsObject()->getObject("repair");
  ASSERT_TRUE(Repair);
  std::string Changes = formatv("{0}", json::Value(std::move(*Repair)));
  EXPECT_TRUE(has(
      answerRow(Bad + ("," + Changes.substr(1, Changes.size() - 2)), Question),
      Legal));
  EXPECT_TRUE(has(answerRow(R"("ALayout": "NDHWGC")", R"("repair": true)"),
                  R"("repair":null)"));
}

TEST(Rows, NameTheirFault) {
  std::pair<std::string, const char *> Cases[] = {
      {"[]", "must be a JSON object"},
      {R"({"id": [{"a": -1e999}]})", "number that is too large"},
      {"{}", "has no 'template'"},
      {"{'a': 1}", "not JSON at byte"},
      {"[", "one {...} on a line of its own"},
      {R"({"id": 1},)", "one {...} on a line of its own"},
      {"{}\r{}", "carriage return alone"},
      {rowWith(R"("remarks": 1)"), "no parameter 'remarks'\""},
      {rowWith(R"("ABlockTransferThreadClusterLengths": 1)"),
       "did you mean 'ABlockTransferThreadClusterLengths_AK0_M_AK1'"},
      {"{\"id\": \"\xFF\"}", "UTF-8"},
      {std::string("\xFF\xFE{\0}\0", 6), "UTF-16"},
      {std::string(100000, '['), "nest more than 64 deep"},
      {std::string(rows::MaxLineLength + 1, ' '), "longer than"},
      {rowWith("", R"("template": "Gemm")"), "unknown template 'Gemm'"},
      {rowWith("", R"("args": 3)"), "must be an object or an array"},
      {rowWith("", R"("args": {})"), "NDimSpatial, ALayout and 42 more"},
      {rowWith("", R"("ck": 2023)"),
       "must be 2024, 2025, 2025-late, 2026 or latest"},
      {rowWith("", R"("target": "MI300")"), "unknown target 'mi300'"},
      {rowWith("", R"("targets": "gfx942")"), "did you mean 'target'"},
      {rowWith("", R"("repair": 1)"), "true or false"},
      {rowWith("", R"("row_format": 2)"), "reads only format 1"},
      {rowWith("", R"("problem": {"C": 1})"), "problem: K is missing"},
      {rowWith(R"("BlockSize": null)"), "BlockSize is missing"},
      {rowWith(R"("BlokSize": 1)"), "did you mean 'BlockSize'"},
      {rowWith(R"("blocksize": 1)"), "BlockSize is given twice"},
      {rowWith(R"("BlockSize": 1.5)"), "BlockSize: '1.5' is not"},
      {rowWith(R"("BlockSize": 4294967552)"), "not a 32-bit integer"},
      {rowWith(R"("BlockSize": 1e30)"), "not a 32-bit integer"},
      {rowWith(R"("ADataType": 16)"), "16 is not a name in quotes"},
      {rowWith(R"("ADataType": "F61")"), "unknown data type 'F61'"},
      {rowWith(R"("DsLayout": ["NHWKG"])"), "unknown layout 'NHWKG'"},
      {rowWith(R"("ABlockTransferSrcAccessOrder": 1)"), "is not an array"},
      {rowWith(R"("ABlockTransferSrcAccessOrder": [1, "x"])"), "'x' is not"},
      {rowWith(R"("DirectLoad": true)", R"("ck": "2024")"),
       "has no DirectLoad"}};
  for (const auto &[Line, Fault] : Cases) {
    EXPECT_TRUE(has(answerLine(Line), "\"error\":"));
    EXPECT_TRUE(has(answerLine(Line), Fault));
  }
}

TEST(Rows, DoNotNestInStrings) {
  EXPECT_TRUE(
      has(answerRow("", R"("id": "\")" + std::string(99, '[') + '"'), Legal));
}

TEST(LineReader, JoinsPiecesAndCutsLongLines) {
  for (size_t Piece : {1, 3, 100}) {
    StringRef Rest = "ab\n\n0123456789\nlast";
    auto Read = [&](MutableArrayRef<char> Buffer) -> Expected<size_t> {
      StringRef Next = Rest.take_front(Piece);
      Rest = Rest.drop_front(Next.size());
      return copy(Next, Buffer.begin()) - Buffer.begin();
    };
    std::vector<std::string> Lines;
    cantFail(forEachLine(Read, 4,
                         [&](StringRef Line) { Lines.push_back(Line.str()); }));
    EXPECT_EQ(Lines, (std::vector<std::string>{"ab", "", "01234", "last"}));
  }
}

} // namespace
