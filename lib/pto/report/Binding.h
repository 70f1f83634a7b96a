// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds a tile that the library takes for an event, because the overload that
/// was meant does not exist.

#ifndef TILELINT_PTO_REPORT_BINDING_H
#define TILELINT_PTO_REPORT_BINDING_H

#include "pto/operands/Arguments.h"

namespace tilelint::pto {

/// pto-isa's operations end in any number of events. So a call that lacks a
/// scratch tile which this release has added binds to a shorter overload.
Verdict checkBinding(const FoldedCall &Folded);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_BINDING_H
