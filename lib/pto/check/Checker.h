// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a survey of the user's code into findings.

#ifndef TILELINT_PTO_CHECK_CHECKER_H
#define TILELINT_PTO_CHECK_CHECKER_H

#include "pto/reach/Survey.h"

namespace tilelint::pto {

void check(const Survey &Code, Headers &Lib, const Unit &TU);

} // namespace tilelint::pto

#endif // TILELINT_PTO_CHECK_CHECKER_H
