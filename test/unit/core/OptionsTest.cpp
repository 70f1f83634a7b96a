// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Options.h"
#include "ck/Library.h"
#include "core/Catalog.h"
#include "pto/Library.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace tilelint;

static Options flags(ArrayRef<std::string> Flags) {
  return cantFail(Options::fromFlags(Flags));
}

static std::string errorFor(const std::string &Flag) {
  return toString(Options::fromFlags(Flag).takeError());
}

static bool enables(const Options &Opts, StringRef Name) {
  return Opts.isEnabled(*cantFail(selectRules(Name)).front());
}

TEST(Options, EachLibraryGetsItsOwnTargets) {
  Options Opts = flags({"target=gfx90a,A5", "target=gfx1100"});
  EXPECT_EQ(Opts.targets(ckLibrary()),
            (std::vector<std::string>{"gfx90a", "gfx1100"}));
  EXPECT_EQ(Opts.targets(ptoLibrary()), std::vector<std::string>{"a5"});
}

TEST(Options, TheMoreSpecificPatternWins) {
  Options OnlyOne = flags({"disable=*", "enable=ck-block-size"});
  EXPECT_TRUE(enables(OnlyOne, "ck-block-size"));
  EXPECT_FALSE(enables(OnlyOne, "pto-dtype"));

  Options AllButCK = flags({"enable=tilelint-*", "disable=tilelint-ck-*"});
  EXPECT_FALSE(enables(AllButCK, "ck-block-size"));
  EXPECT_TRUE(enables(AllButCK, "pto-dtype"));

  EXPECT_FALSE(
      enables(flags({"enable=pto-dtype", "disable=pto-dtype"}), "pto-dtype"));
}

TEST(Options, AFlagOutranksTheFile) {
  Options File = flags({"disable=pto-dtype,ck-block-size"});
  Options Enabling = flags({"enable=pto-*"});
  Enabling.inherit(File);
  EXPECT_TRUE(enables(Enabling, "pto-dtype"));
  EXPECT_FALSE(enables(Enabling, "ck-block-size"));

  Options Clearing = flags({"disable="});
  Clearing.inherit(File);
  EXPECT_TRUE(enables(Clearing, "ck-block-size"));
}

TEST(Options, TyposGetTheNearestName) {
  EXPECT_EQ(errorFor("failfats"),
            "unknown option 'failfats'; did you mean 'fail-fast'? (valid: "
            "target, ck, pto, enable, disable, fail-fast)");
  EXPECT_EQ(errorFor("disable=ck-blocksize"),
            "unknown rule 'tilelint-ck-blocksize'; did you mean "
            "'tilelint-ck-block-size'? ('tilelint rules' lists them)");
  EXPECT_EQ(errorFor("target=gxf942")
                .find("unknown target 'gxf942'; did you mean 'gfx942'?"),
            0U);
  EXPECT_EQ(errorFor("fail-fast=maybe"),
            "unknown fail-fast value 'maybe' (valid: true, false)");
  EXPECT_EQ(errorFor("target"), "the option 'target' needs a value");
}

TEST(Options, AFailedSetChangesNothing) {
  Options Opts = flags({"target=gfx90a"});
  EXPECT_TRUE(errorToBool(Opts.set("target", "gfx942,nonsense")));
  EXPECT_EQ(Opts.targets(ckLibrary()), std::vector<std::string>{"gfx90a"});
}
