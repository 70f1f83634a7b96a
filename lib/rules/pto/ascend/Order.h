// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The rules about the order in which the pipes of an Ascend kernel work.

#ifndef TILELINT_RULES_PTO_ASCEND_ORDER_H
#define TILELINT_RULES_PTO_ASCEND_ORDER_H

#include "../../Rule.h"

namespace tilelint::pto::ascend {

inline constexpr Literal InKernels = "`__global__` functions of a device build "
                                     "for A2/A3 or A5, outside auto mode";

inline constexpr Rule RaceRule = {
    .Name = "tilelint-pto-race",
    .Summary = "A pipe must wait for another pipe's work on the same bytes",
    .Consequence = "The simulator runs one operation at a time, and passes. On "
                   "the device the result is wrong now and then.",
    .Details =
        "Two accesses race if they are on different pipes, share a byte, "
        "one of them writes, and no chain of flags, barriers or signals "
        "leads from one to the other. The command also compares the "
        "cube's accesses with those of the vector cores.",
    .Upstream = "OpPipeEntry in pto-isa; set_flag and wait_flag of Ascend's "
                "compiler",
    .AppliesTo = InKernels,
    .Options = "target=a2a3",
    .Given = "Tile<TileType::Vec, float, 8, 8> a;\nTASSIGN(a, 0);\n"
             "GlobalTensor<float, Shape<1, 1, 1, 8, 8>, Stride<64, 64, 64, 8, "
             "1>> in(nullptr);\nTLOAD(a, in);",
    .Illegal = "TEXP(a, a);",
    .Legal = "set_flag(PIPE_MTE2, PIPE_V, EVENT_ID0);\nwait_flag(PIPE_MTE2, "
             "PIPE_V, EVENT_ID0);\nTEXP(a, a);"};

inline constexpr Rule BarrierRule = {
    .Name = "tilelint-pto-barrier",
    .Summary = "Dependent operations on one pipe need a barrier between them",
    .Consequence = "The second operation may start before the first has "
                   "written its result.",
    .Details =
        "Ascend's manuals ask for a barrier between dependent operations "
        "on V of A2/A3, between transfers with overlapping destinations, "
        "and between products that accumulate fewer than 10 boxes. Working "
        "kernels omit it between large tiles, and `--cce-auto-sync` "
        "inserts some, so the rule is off by default.",
    .Upstream = "PipeBarrier and Mmad in the manual of Ascend C",
    .AppliesTo = InKernels,
    .Options = "target=a2a3 enable=tilelint-pto-barrier",
    .Given = "Tile<TileType::Vec, float, 8, 8> a;\nTASSIGN(a, 0);\nTEXPANDS(a, "
             "1.0f);",
    .Illegal = "TEXP(a, a);",
    .Legal = "pipe_barrier(PIPE_V);\nTEXP(a, a);",
    .OnByDefault = false};

inline constexpr Rule WaitRule = {
    .Name = "tilelint-pto-unmatched-wait",
    .Summary = "Each wait needs a set or a signal that can reach it",
    .Consequence = "The simulator ignores flags. On the device the pipe waits "
                   "for ever, and the kernel hangs.",
    .Details =
        "A wait is reported if the kernel has too few sets for it, or if "
        "its set comes behind work that the wait holds back. A wait that "
        "merely comes before its set is left alone. The command also "
        "matches the waits of each core with the other's signals.",
    .Upstream = "wait_flag, wait_flag_dev and wait_intra_block of Ascend's "
                "compiler",
    .AppliesTo = InKernels,
    .Options = "target=a2a3",
    .Given = "set_flag(PIPE_MTE2, PIPE_V, EVENT_ID0);",
    .Illegal = "wait_flag(PIPE_MTE2, PIPE_V, EVENT_ID1);",
    .Legal = "wait_flag(PIPE_MTE2, PIPE_V, EVENT_ID0);"};

inline constexpr Rule SetRule = {
    .Name = "tilelint-pto-unmatched-set",
    .Summary = "Each set or signal needs a wait of its own",
    .Consequence =
        "A flag is one bit. Two sets can merge, so that a later wait "
        "hangs, and a flag that is left up lets a wait of the next "
        "kernel through too early.",
    .Details =
        "A set is reported if its flag is already up, or is still up when "
        "the kernel returns. The command also reports a signal that the "
        "other core never waits for, or of which more are left than the 15 "
        "that it can count.",
    .Upstream =
        "set_flag, ffts_cross_core_sync and set_intra_block of Ascend's "
        "compiler",
    .AppliesTo = InKernels,
    .Options = "target=a2a3",
    .Given = "set_flag(PIPE_V, PIPE_MTE2, EVENT_ID0);",
    .Illegal = "pipe_barrier(PIPE_ALL);",
    .Legal = "wait_flag(PIPE_V, PIPE_MTE2, EVENT_ID0);"};

inline constexpr Rule PipeRule = {
    .Name = "tilelint-pto-pipe",
    .Summary = "A core can use only the pipes, flags and barriers that it has",
    .Consequence = "The compiler refuses the call, or the kernel hangs.",
    .Details =
        "A vector core has S, MTE2, V and MTE3, and the cube has all but "
        "V. Flags between pipes are numbered 0 to 7, and signals between "
        "cores 0 to 15; only the cube of A5 adds 16, to reach the second "
        "vector core. S takes no barrier, and neither does V on A5. Only A5 "
        "has set_intra_block and wait_intra_block, and only A2/A3 has a "
        "wait_flag_dev that names no pipe.",
    .Upstream = "PipeBarrier in the manual of Ascend C; SyncCodegen in PTOAS",
    .AppliesTo = InKernels,
    .Options = "target=a5",
    .Illegal = "pipe_barrier(PIPE_V);",
    .Legal = "pipe_barrier(PIPE_ALL);"};

inline constexpr Rule UnwrittenRule = {
    .Name = "tilelint-pto-unwritten",
    .Summary = "An operation must not read bytes that nothing has written",
    .Consequence = "The simulator's buffers start as zeros. The device's hold "
                   "what the last kernel left.",
    .Details = "A read is reported if no earlier write, through any tile, may "
               "have reached any byte of the operand.",
    .Upstream = "TASSIGN in pto-isa",
    .AppliesTo = InKernels,
    .Options = "target=a2a3",
    .Given = "Tile<TileType::Vec, float, 8, 8> a;\nTASSIGN(a, 0);",
    .Illegal = "TEXP(a, a);",
    .Legal = "TEXPANDS(a, 1.0f);\nTEXP(a, a);"};

inline constexpr Rule OverwrittenRule = {
    .Name = "tilelint-pto-overwritten",
    .Summary = "A tile must not overwrite part of another that is still needed",
    .Consequence = "The later read gets a mixture of the two tiles.",
    .Details =
        "A write is reported if it reaches across one end of a tile that "
        "was written before and is read afterwards, or if it is a scratch "
        "tile's. A tile that lies within another is taken for a view of "
        "it.",
    .Upstream = "TASSIGN in pto-isa",
    .AppliesTo = InKernels,
    .Options = "target=a2a3",
    .Given =
        "Tile<TileType::Vec, float, 8, 8> a, b;\nTASSIGN(a, 0);\nTEXPANDS(a, "
        "1.0f);",
    .Illegal = "TASSIGN(b, 224);\nTEXPANDS(b, 2.0f);\nTEXP(a, a);",
    .Legal = "TASSIGN(b, 256);\nTEXPANDS(b, 2.0f);\nTEXP(a, a);"};

inline constexpr const Rule *OrderRules[] = {
    &RaceRule, &BarrierRule,   &WaitRule,       &SetRule,
    &PipeRule, &UnwrittenRule, &OverwrittenRule};

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_ORDER_H
