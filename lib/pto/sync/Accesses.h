// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The bytes that an operation reads and writes.

#ifndef TILELINT_PTO_SYNC_ACCESSES_H
#define TILELINT_PTO_SYNC_ACCESSES_H

#include "core/flow/Search.h"
#include "pto/operands/Arguments.h"
#include "pto/sync/Trace.h"

namespace tilelint::pto {

class Kernels;

/// Of the call that \p All is at.
llvm::SmallVector<Access, 0> accessesOf(const FoldedCall &Folded, Kernels &All,
                                        TargetSet Targets);

/// Of \p Bytes from \p Address, which may be unknown.
Access accessAt(Location Place, Value Address, Footprint Bytes,
                flow::Search &Inputs);

} // namespace tilelint::pto

#endif // TILELINT_PTO_SYNC_ACCESSES_H
