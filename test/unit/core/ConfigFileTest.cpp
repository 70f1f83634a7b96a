// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ConfigFile.h"
#include "ck/Library.h"
#include "core/Catalog.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <gtest/gtest.h>
#include <random>

using namespace llvm;
using namespace tilelint;

/// The targets, the CK revision and "fail-fast"; or the error.
static std::string describe(Expected<Options> Opts) {
  if (!Opts)
    return toString(Opts.takeError());
  return join(Opts->targets(ckLibrary()), ",") + " " +
         Opts->revision(ckLibrary()).value_or("-").str() +
         (Opts->failFast() ? " fail-fast" : "");
}

static std::string read(StringRef Text) {
  return describe(parseConfig(Text, "f"));
}

TEST(ConfigFile, ReadsWhatPeopleType) {
  for (StringRef Text : {
           "target: [gfx90a, gfx942]\nck: 2024\n",
           "target:\n  - gfx90a\n  - gfx942\nck: '2024'",
           "target:\n- gfx90a\n- gfx942\nck: 2024",
           "target: gfx90a, gfx942\r\nck: 2024\r\n",
           "target: gfx90a gfx942\rck: 2024\r",
           "target: >\n  gfx90a\n  gfx942\nck: 2024",
           "\uFEFFTarget : GFX90A,gfx942  \n\n\nCK:\t2024",
           "target:gfx90a;gfx942\n ck=2024",
           "target: [gfx90a:xnack+, gfx90a:xnack-, gfx942]\nck: 2024",
           "target:\u00A0\u201Cgfx90a gfx942\u201D\nck: 2024",
           "# caf\xE9 {\ntarget:gfx90a,gfx942 # both\nck: 2024 # caf\xE9",
           "---\ntarget: gfx90a,gfx942\nck: 2024\ndisable:\n...\n",
           "{\"target\": [\"gfx90a\", \"gfx942\"],\n ck: 2024}",
       })
    EXPECT_EQ(read(Text), "gfx90a,gfx942 2024") << Text.str();
}

TEST(ConfigFile, ReadsUTF16) {
  std::string Text = "\xFF\xFE";
  for (char C : StringRef("ck: 2026\r\n"))
    Text += {C, '\0'};
  EXPECT_EQ(read(Text), " 2026");
  EXPECT_EQ(read(Text.substr(2)), "f: not a text file; save it as UTF-8");
}

TEST(ConfigFile, EmptySetsNothing) {
  for (StringRef Text : {"", "\n", "# nothing", "---\n", "{}", "fail-fast:"})
    EXPECT_EQ(read(Text), " -") << Text.str();
}

TEST(ConfigFile, GlobsNeedNoQuotes) {
  Expected<Options> Opts =
      parseConfig("disable: *\nenable: [*-block-size]", "f");
  ASSERT_TRUE(bool(Opts)) << toString(Opts.takeError());
  // A file from before the rules on problems had names must not silence `fit`.
  for (const Rule *R : allRules())
    EXPECT_EQ(Opts->isEnabled(*R),
              R->IsQuery || StringRef(R->Name).ends_with("-block-size"));
}

TEST(ConfigFile, ErrorsNameTheLineAndTheCause) {
  for (auto [Text, Start] : std::vector<std::pair<StringRef, StringRef>>{
           {"\ntraget: gfx90a",
            "f:2: unknown option 'traget'; did you mean 'target'?"},
           {"ck: 2024\r\nck: 2026", "f:2: 'ck' is set twice"},
           {"ck: 2023", "f:1: unknown ck revision '2023'"},
           {"ck: [2024, 2026]", "f:1: unknown ck revision '2024,2026'"},
           {"target: [[gfx90a]]", "f:1: 'target' takes a name or a list"},
           {"target: [gfx90a", "f:1: not valid YAML"},
           {"gfx90a", "f:1: expected lines of the form 'key: value'"},
           {"- target", "f:1: expected lines of the form 'key: value'"}})
    EXPECT_EQ(read(Text).substr(0, Start.size()), Start.str());
}

TEST(ConfigFile, RefusesHugeAndDeepInput) {
  EXPECT_EQ(read(std::string(MaxConfigBytes + 1, '\n')),
            "f: larger than the limit of 64 KiB");
  EXPECT_EQ(read("target: " + std::string(60000, '[')).substr(0, 4), "f:1:");
}

TEST(ConfigFile, AnyTextGivesOptionsOrAMessage) {
  static constexpr StringRef Pieces[] = {
      "target", "ck", "disable", ": ", ":",   "\n",     " ",    "- ",  "[", "]",
      "{",      "}",  ",",       "*",  "&a",  "!",      "? ",   "|",   ">", "'",
      "\"",     "\\", "#",       "%",  "---", "gfx90a", "2024", "\xFF"};
  std::mt19937 Random(1);
  for (int Run = 0; Run < 3000; ++Run) {
    std::string Text;
    for (unsigned Length = Random() % 12; Length-- > 0;)
      Text += Pieces[Random() % std::size(Pieces)];
    if (Expected<Options> Opts = parseConfig(Text, "f"); !Opts) {
      EXPECT_EQ(toString(Opts.takeError()).substr(0, 2), "f:") << Text;
    }
  }
}

TEST(ConfigFile, TheNearestAloneCountsAndFlagsWin) {
  vfs::InMemoryFileSystem Files;
  Files.addFile("/a/.tilelint", 0,
                MemoryBuffer::getMemBuffer("ck: 2024\nfail_fast: yes"));
  Files.addFile("/a/b/.tilelint", 0,
                MemoryBuffer::getMemBuffer("target: gfx942"));
  EXPECT_EQ(describe(Options().forFile("/a/c/d/x.cpp", &Files)),
            " 2024 fail-fast");
  EXPECT_EQ(describe(Options().forFile("/a/b/x.cpp", &Files)), "gfx942 -");
  EXPECT_EQ(describe(Options().forFile("/a/b/../../x.cpp", &Files)), " -");

  Options Flags =
      cantFail(Options::fromFlags({"fail-fast=false", "target=gfx90a"}));
  EXPECT_EQ(describe(Flags.forFile("/a/x.cpp", &Files)), "gfx90a 2024");
  EXPECT_EQ(describe(Flags.forFile("/a/b/x.cpp", &Files)), "gfx90a -");
}
