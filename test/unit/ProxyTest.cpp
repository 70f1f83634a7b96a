// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/Sets.h"
#include "ck/report/Examples.h"
#include "ck/text/Glossary.h"
#include "clangd/proxy/Hints.h"
#include "clangd/proxy/Session.h"
#include "clangd/proxy/TextLists.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace tilelint::editor {
namespace {

json::Value at(int Line, int Column) {
  return json::Object{{"line", Line}, {"character", Column}};
}

TEST(Proxy, CountsColumnsAsAgreed) {
  const char *Text = "a\r\n\u00E9\U0001F600x\n";
  for (auto [Columns, OfX] : {std::pair(Encoding::UTF8, 6),
                              {Encoding::UTF16, 3},
                              {Encoding::UTF32, 2}}) {
    Document File(Text, Columns);
    EXPECT_EQ(File.offsetOf(at(1, OfX)), 9U);
    EXPECT_TRUE(json::Value(File.positionOf(9)) == at(1, OfX));
    EXPECT_EQ(File.offsetOf(at(0, 99)), 1U);
    EXPECT_EQ(File.offsetOf(at(99, 0)), 11U);
    File.change(json::Object{
        {"range", json::Object{{"start", at(0, 1)}, {"end", at(1, OfX)}}},
        {"text", "\nb"}});
    EXPECT_EQ(File.text(), "a\nbx\n");
    EXPECT_EQ(File.line(1), "bx");
  }
}

TEST(Proxy, LeavesOtherMessagesAlone) {
  Session Between(/*HasPlugin=*/true, Settings());
  Between.fromEditor(
      R"({"id":1,"method":"textDocument/hover","params":{"textDocument":{"uri":7}}})");
  std::string Deep(100000, '[');
  for (
      StringRef Body :
      {"", "nonsense", "[]", Deep.c_str(),
       R"({"id":1,"error":{"code":-32800}})", R"({"id":2,"result":null})",
       R"({"method":"textDocument/publishDiagnostics","params":{"diagnostics":[3,{"message":"Unused"}]}})"}) {
    Between.fromEditor(Body);
    EXPECT_FALSE(Between.fromServer(Body).has_value()) << Body.str();
  }
}

TEST(Proxy, NoUnsafeFixIsPreferred) {
  auto Amended = [](const char *Source, const char *Title) -> std::string {
    json::Value Action = json::Object{
        {"title", Title},
        {"isPreferred", true},
        {"diagnostics", json::Array{json::Object{{"source", Source}}}}};
    amendQuickFix(Action);
    return formatv("{0} {1}", field(Action, {"title"}),
                   field(Action, {"isPreferred"}));
  };
  EXPECT_EQ(Amended("tilelint", "the fix changes A 1 -> 2"),
            R"("Change A 1 -> 2" true)");
  EXPECT_EQ(Amended("tilelint", "pad it, and check B"),
            R"("Pad it, and check B" null)");
  EXPECT_EQ(Amended("tilelint", "to keep A 1, change B 2 -> 4"),
            R"("To keep A 1, change B 2 -> 4" null)");
  EXPECT_EQ(Amended("clang", "pad it, and check B"),
            R"("pad it, and check B" true)");
}

TEST(Proxy, OnlyTheLatestSaveIsChecked) {
  Session Between(/*HasPlugin=*/false, Settings());
  auto Send = [&](StringRef Method) {
    return Between.fromEditor(
        R"({"params":{"textDocument":{"uri":"file:///a.cpp"}},"method":"textDocument/)" +
        Method.str() + "\"}");
  };
  Job Opened = Send("didOpen").at(0), Saved = Send("didSave").at(0);
  EXPECT_FALSE(Between.isLatest(Opened));
  EXPECT_TRUE(Between.isLatest(Saved));
  Send("didClose");
  EXPECT_FALSE(Between.isLatest(Saved));
}

TEST(Proxy, PutsNolintWhereItIsAComment) {
  auto Inserted = [](const char *Line) -> std::string {
    json::Value Finding =
        json::Object{{"source", "tilelint"},
                     {"code", "r"},
                     {"range", json::Object{{"start", at(0, 2)}}}};
    json::Value Action = silence(Finding, Document(Line, Encoding::UTF16), "u")
                             .value_or(json::Object());
    const json::Value &Edit =
        itemsOf(field(Action, {"edit", "changes", "u"}))[0];
    return formatv("{0}:{1}", field(Edit, {"range", "start", "character"}),
                   stringOf(field(Edit, {"newText"})));
  };
  EXPECT_EQ(Inserted("f<1>\r\n"), "4: // NOLINT(r)");
  EXPECT_EQ(Inserted("f<1> \\\n"), "2:/* NOLINT(r) */ ");
  EXPECT_EQ(Inserted("f<1> /* open\n*/"), "2:/* NOLINT(r) */ ");
  EXPECT_EQ(Inserted("f<1>(R\"(a\nb)\")"), "2:/* NOLINT(r) */ ");
  EXPECT_EQ(Inserted("f<1>(\"/*\") // a\n"), "15: // NOLINT(r)");
}

TEST(Proxy, TextOfAHoverIsNoMarkup) {
  EXPECT_EQ(escapeMarkdown("__t__ <b> [a](b) 2*3"),
            "\\_\\_t\\_\\_ \\<b> \\[a\\](b) 2\\*3");
  EXPECT_EQ(escapeMarkdown("AK0_M_AK1 <4, 64, 1>"), "AK0_M_AK1 <4, 64, 1>");
}

TEST(Proxy, CarriesAnInstanceWhole) {
  ck::ExampleSet Example = ck::buildExample("Xdl ck=2024 target=gfx90a");
  Example.Set[ck::Param::ALayout] = ck::Value::unknown();
  ck::Setting Build = settingOf(Example);
  std::string Packed = ck::pack({Example.Set, Build});
  ck::BuiltInstance Back = ck::unpack(Packed).value_or(
      ck::BuiltInstance{ck::Instance(Example.Set.info()), {}});
  EXPECT_TRUE(Back.Set == Example.Set);
  EXPECT_TRUE(Back.Build.CK.Newest == Build.CK.Newest);
  EXPECT_TRUE(Back.Build.Targets == Build.Targets);
  for (size_t Size = 0; Size < Packed.size(); ++Size)
    EXPECT_FALSE(ck::unpack(Packed.substr(0, Size)).has_value());
  // Judging would never reach the oldest release.
  Back.Build.CK = {ck::Release::all(), ck::Feature::Base};
  EXPECT_FALSE(ck::unpack(ck::pack(Back)).has_value());
}

TEST(Proxy, ExplainsEveryNamedParameter) {
  for (const ck::ParamInfo &Each : ck::Params)
    EXPECT_EQ(meaningOf(Each.Key).empty(), Each.Name.empty())
        << std::string_view(Each.Name);
}

} // namespace
TEST(Proxy, FindsNoListAfterTheMarkOfAnotherEncoding) {
  EXPECT_TRUE(listsInText("+/v8 DeviceGemmXdl<1>").empty());
}

} // namespace tilelint::editor
