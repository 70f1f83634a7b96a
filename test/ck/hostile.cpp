// Absurd and erroneous arguments: a finding or silence, and never a crash.
// RUN: %verify -Xclang -verify-ignore-unexpected=note %s
// RUN: %verify -Xclang -verify-ignore-unexpected=note -DCK_2026 %s

#include "ck-rows.hpp"

using Zero = Xdl<FRONT, 256, 128, 128, 32, 0, 8, 32, 32, 2, 2, BACK>; // expected-warning {{AK1 is 0}}
using Negative = Xdl<FRONT, 256, 128, -2147483647 - 1, 32, 8, 8, 32, 32, 2, 2, BACK>; // expected-warning {{NPerBlock is -2147483648}}
using Huge = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2147483647, BACK>; // expected-warning {{NXdlPerWave is 2147483647}}
using Empty = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<>, COPY, S<4, 64, 1>, COPY, OUTPUT>; // expected-warning {{is <>, but it must have 3 entries}}
using Long = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<1, 1, 1, 1, 1, 1, 1, 1, 1, 1>, COPY, S<4, 64, 1>, COPY, OUTPUT>; // expected-warning {{1, ...>, but it must have 3 entries}}
using ZeroEntry = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, S<4, 0, 1>, COPY, S<4, 64, 1>, COPY, OUTPUT>; // expected-warning {{every entry must be between}}
using NoSequence = Xdl<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, void, COPY, S<4, 64, 1>, COPY, OUTPUT>;

// Clang takes the broken alias for an int, which no instruction multiplies.
typedef misspelt_t Broken; // expected-error {{unknown type name}}
using Guess = Xdl<LAYOUTS, Broken, Broken, float, F16, None, F16, OPERATIONS, 1, 256, AFTER_BLOCK>;
