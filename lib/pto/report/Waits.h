// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Words the finding for a wait_flag that nothing answers.

#ifndef TILELINT_PTO_REPORT_WAITS_H
#define TILELINT_PTO_REPORT_WAITS_H

#include "pto/flow/Facts.h"

namespace tilelint::pto {

inline constexpr Rule WaitRule = {
    .Name = "tilelint-pto-unmatched-wait",
    .Summary = "Each wait_flag needs a set_flag with the same pipes and event",
    .Consequence = "The simulator ignores flags. On the device the pipe waits "
                   "for ever, and the kernel hangs.",
    .Details =
        "A wait is reported if no flag can be pending when it is reached, and "
        "every way from there to the end of the kernel has more waits than "
        "sets. A wait that merely comes before its set is left alone. The "
        "kernel must be a `__global__` function that is wholly in view: "
        "nothing is reported if it calls a function of yours that another "
        "file defines, or uses pto-isa's `Event` objects.",
    .Upstream = "set_flag and wait_flag of Ascend's compiler",
    .AppliesTo = "Ascend kernels that use tiles",
    .Options = "target=a2a3",
    .Given = "Tile<TileType::Vec, float, 32, 32> a;\nset_flag(PIPE_MTE2, "
             "PIPE_V, EVENT_ID0);",
    .Illegal = "wait_flag(PIPE_MTE2, PIPE_V, EVENT_ID1);\nTEXP(a, a);",
    .Legal = "wait_flag(PIPE_MTE2, PIPE_V, EVENT_ID0);\nTEXP(a, a);"};

/// Adds the message and the notes to \p F.
void describeWait(const UnmatchedWait &Unmatched, const Survey &Code,
                  Finding &F);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_WAITS_H
