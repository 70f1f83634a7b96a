// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps Clang from instantiating the insides of CK's device operations. They
/// take nine tenths of a compile, and no rule looks at them.

#ifndef TILELINT_CK_PARSE_SHORTCUTS_H
#define TILELINT_CK_PARSE_SHORTCUTS_H

#include "core/ast/Shortcuts.h"
#include <memory>

namespace tilelint::ck {

std::unique_ptr<Shortcuts> createShortcuts();

} // namespace tilelint::ck

#endif // TILELINT_CK_PARSE_SHORTCUTS_H
