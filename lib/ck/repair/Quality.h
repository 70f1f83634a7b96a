// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What makes one legal set likely to be faster than another.

#ifndef TILELINT_CK_REPAIR_QUALITY_H
#define TILELINT_CK_REPAIR_QUALITY_H

#include "rules/ck/Reader.h"

namespace tilelint::ck {

/// The 32-bit registers in which a thread holds its share of the output.
Int accumulators(Reader &R);
/// Whether those alone take every register that a thread can have.
bool mustSpill(const Instance &Set, Platform Env);

/// The block pipeline that CK's own instances pair with such a tile.
Pipeline suitedPipeline(Reader &R);

/// How many times as long as wide a wave's part of the tile is.
Int waveAspect(Reader &R);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_QUALITY_H
