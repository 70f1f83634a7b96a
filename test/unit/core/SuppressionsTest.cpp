// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Suppressions.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace tilelint;

/// Whether a finding at the `@` is suppressed.
static bool covered(StringRef Text) {
  return Suppressions(Text).covers(Text.find('@'), "tilelint-ck-block-size");
}

TEST(Suppressions, Covering) {
  for (StringRef Text :
       {"@ // NOLINT", "/* NOLINT */ @\n", "@ // NOLINT: tuned by hand",
        "@ // NOLINT(tilelint-ck-block-size)", "@ // NOLINT(ck-block-size)",
        "@ // NOLINT(google-*, tilelint-ck-*)", "@ // NOLINT(*)",
        "@ // NOLINT(other) NOLINT(tilelint-*)", "// NOLINTNEXTLINE\n@",
        "// NOLINTNEXTLINE(tilelint-*)\r\n@\r\n", "// NOLINTNEXTLINE\r@\r",
        "// NOLINTBEGIN\n\n@\n// NOLINTEND",
        ("// NOLINTBEGIN(a, tilelint-*)\n// NOLINTBEGIN(b)\n// NOLINTEND(b)\n"
         "@\n// NOLINTEND(a,tilelint-*)")})
    EXPECT_TRUE(covered(Text)) << Text.str();
}

TEST(Suppressions, CoveringAsInClangTidy) {
  for (StringRef Text :
       {"@ // NOLINT(*, -tilelint-ck-*)", "@ // NOLINT(tile*)",
        "@ // NOLINT(t*-block-*)", "@ // NOLINT(other", "@ // NOLINT(other\n)",
        "@ // NOLINT_x", "@ // NOLINT2", "@ // NOLINT (other)",
        "// NOLINTNEXTLINE_\n@", "// NOLINTBEGIN(a\n@\n// NOLINTEND"})
    EXPECT_TRUE(covered(Text)) << Text.str();
}

TEST(Suppressions, NotCovering) {
  for (StringRef Text :
       {"@", "@\n// NOLINT", "// NOLINT\n@", "@ // NOLINT()", "@ // NOLINT([)",
        "@ // NOLINT(tilelint-pto-*)", "@ // NOLINT(-tilelint-ck-*)",
        "@ // NOLINT(tilelint-ck-block)", "@ // NOLINTED", "@ // NOLINTx",
        "@ // NOLINTNEXTLINE", "// NOLINTNEXTLINE\n\n@", "// NOLINTBEGIN\n@",
        "// NOLINTBEGIN\n// NOLINTEND\n@", "// NOLINTEND\n@\n// NOLINTBEGIN",
        "// NOLINTBEGIN(tilelint-*)\n@\n// NOLINTEND(other)"})
    EXPECT_FALSE(covered(Text)) << Text.str();
}
