// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "rules/Text.h"
#include "gtest/gtest.h"
#include <string>

using namespace tilelint;

static_assert(formatText("{} is {}", "K1", 8).view() == "K1 is 8");

TEST(Text, FormatsTheWholeIntegerRange) {
  EXPECT_EQ(formatText("{} {} {}", INT64_MIN, 0, INT64_MAX).view(),
            "-9223372036854775808 0 9223372036854775807");
}

// The build refuses a constant pattern that does not fit its values.
TEST(Text, ShowsAMissingValueAndAMissingPlaceholder) {
  std::string Pattern = "{} of {}";
  EXPECT_EQ(formatText(std::string_view(Pattern), 1).view(), "1 of {}");
  EXPECT_EQ(formatText(std::string_view(Pattern), 1, 2, 3).view(),
            "1 of 2{} is missing for 3");
}

TEST(Text, StaysTerminatedWhenFull) {
  Text Long = formatText("{}", std::string_view(std::string(1000, 'x')));
  EXPECT_LT(Long.view().size(), 1000U);
  EXPECT_EQ(std::string(Long.cString()), Long.view());
}
