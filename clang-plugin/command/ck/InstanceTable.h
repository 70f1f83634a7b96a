// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Prints an instance's arguments by name, and what CK derives.

#ifndef TILELINT_COMMAND_CK_INSTANCETABLE_H
#define TILELINT_COMMAND_CK_INSTANCETABLE_H

#include "ck/find/Select.h"

namespace tilelint::ck {

void printTable(const Selected &Choice);

} // namespace tilelint::ck

#endif // TILELINT_COMMAND_CK_INSTANCETABLE_H
