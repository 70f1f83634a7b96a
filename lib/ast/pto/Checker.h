// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a survey of the user's code into findings.

#ifndef TILELINT_AST_PTO_CHECKER_H
#define TILELINT_AST_PTO_CHECKER_H

#include "ast/pto/Survey.h"

namespace tilelint::pto {

void check(const Survey &Code, Headers &Lib, const Unit &TU);

} // namespace tilelint::pto

#endif // TILELINT_AST_PTO_CHECKER_H
