// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// When a preamble is used. test/command/cache*.test show that it changes no
/// answer.

#include "InFolder.h"
#include "driver/check/Scheduler.h"
#include "clang/Lex/Preprocessor.h"

using namespace llvm;
using namespace tilelint;

namespace {

class PreambleTest : public InFolder {
protected:
  void SetUp() override {
    InFolder::SetUp();
    write("include/ck/ck.hpp", "#pragma once\nstruct Base {};\n");
    write(Table, "#pragma once\n#include \"ck/ck.hpp\"\nusing Row = Base;\n");
  }

  /// How a file that includes the table, between two texts, is parsed.
  std::string parseOf(const Twine &Before, const Twine &After,
                      std::vector<std::string> Flags = {}) {
    Flags.push_back("-I" + pathTo("include"));
    Source File{
        write("a.cpp", (Before + "\n#include \"" +
                        Table.substr(Table.find("ck/")) + "\"\n" + After + "\n")
                           .str()),
        {std::string(Root), "c++", Flags, {}, {}}};
    CheckSettings Settings;
    Settings.Cached.emplace(pathTo("cache"));
    Settings.View.Texts = Unsaved;
    Settings.Inspect = {
        "test", [](const Unit &TU) {
          return std::vector<Record>(
              TU.PP.getSourceManager().loaded_sloc_entry_size() ? 1 : 0);
        }};
    std::string Outcome;
    checkAll(&File, Settings, [&](const Source &, const FileResult &Result) {
      Outcome += !Result.Failure.empty()  ? "fails"
                 : Result.Records.empty() ? "whole"
                                          : "after a preamble";
    });
    return Outcome;
  }

  std::string secondParseOf(const Twine &Before, const Twine &After,
                            const std::vector<std::string> &Flags = {}) {
    parseOf(Before, After, Flags);
    return parseOf(Before, After + "\nint Edit;", Flags);
  }

  Overlay Unsaved;
  static constexpr StringRef Table =
      "include/ck/library/tensor_operation_instance/table.hpp";
};

TEST_F(PreambleTest, OutlivesEditsOfTheFileAndItsTable) {
  EXPECT_EQ(parseOf("", ""), "whole");
  EXPECT_EQ(parseOf("", "Row A;"), "after a preamble");
  write(Table, "#pragma once\n#include \"ck/ck.hpp\"\nusing Other = Base;\n");
  EXPECT_EQ(parseOf("", "Other A;"), "after a preamble");
  EXPECT_EQ(parseOf("", "Row A;"), "fails");
}

TEST_F(PreambleTest, IsMadeAgainAfterAnEditOfTheLibrary) {
  parseOf("", "");
  write("include/ck/ck.hpp", "#pragma once\nstruct Base { int New; };\n");
  EXPECT_EQ(parseOf("", "int A = Row().New;"), "whole");
  EXPECT_EQ(parseOf("", "int B = Row().New;"), "after a preamble");
}

TEST_F(PreambleTest, IsMadeForAnUnsavedTableButNotOfAnUnsavedLibrary) {
  const std::string Library = pathTo("include/ck/ck.hpp");
  Unsaved[Library] = "#pragma once\nstruct Base { int New; };\n";
  EXPECT_EQ(secondParseOf("", "int A = Row().New;"), "whole");
  Unsaved = {{pathTo(Table), "#include \"ck/ck.hpp\"\nusing Other = Base;\n"}};
  EXPECT_EQ(secondParseOf("", "Other A;"), "after a preamble");
  EXPECT_EQ(parseOf("", "int A = Other().New;"), "fails");
  Unsaved = {{Library, "#pragma once\nstruct Base { int New; };\n"}};
  EXPECT_EQ(parseOf("", "int A = Row().New;"), "whole");
}

TEST_F(PreambleTest, MayFollowTheUsersCodeButDoesNotServeIt) {
  EXPECT_EQ(secondParseOf("struct Mine {};", ""), "after a preamble");
  for (StringRef Early : {"Base A;", "namespace n { using ::Base; }",
                          "template <class T> void f() { T(sizeof(Base)); }"})
    EXPECT_EQ(secondParseOf(Early, ""), "fails") << Early.str();
}

TEST_F(PreambleTest, FollowsConditionsAndEndsAtAChangedMacro) {
  const std::vector<std::string> Flags = {"-DROCM", "-DHALF"};
  EXPECT_EQ(secondParseOf("#ifdef ROCM\n#undef NEVER_DEFINED", "#endif", Flags),
            "after a preamble");
  EXPECT_EQ(secondParseOf("#ifndef GUARD\n#define GUARD", "#endif", Flags),
            "after a preamble");
  EXPECT_EQ(secondParseOf("#if 0", "#endif", Flags), "whole");
  EXPECT_EQ(secondParseOf("#undef HALF", "", Flags), "whole");
}

TEST_F(PreambleTest, HoldsNoCodeOfTheUser) {
  std::string Header = write("forced.h", "#define MINE 1\n");
  EXPECT_EQ(secondParseOf("", "", {"-include", Header}), "after a preamble");
  write("forced.h", "struct Mine {};\n");
  EXPECT_EQ(secondParseOf("", "", {"-include", Header}), "whole");
}

TEST_F(PreambleTest, KeepsAMacroOfTheCommandUndefined) {
  write("include/ck/ck.hpp", "#pragma once\n#undef GIVEN\nstruct Base {};\n");
  EXPECT_EQ(secondParseOf("", "int GIVEN;", {"-DGIVEN=1"}), "after a preamble");
}

// CK chooses its matrix instruction in this way.
TEST_F(PreambleTest, KeepsSpecializationsInAClassTemplateApart) {
  write("include/ck/ck.hpp", R"(#pragma once
    struct Base {};
    template <int N> struct Selector {
      template <int> static constexpr auto get();
      template <> constexpr auto get<16>() { return 1; }
      template <> constexpr auto get<32>() { return 2; }
      static constexpr int Value = get<N>();
    };)");
  EXPECT_EQ(secondParseOf("", "static_assert(Selector<32>::Value == 2);",
                          {"-std=c++20"}),
            "after a preamble");
}

} // namespace
