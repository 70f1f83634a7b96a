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

/// As \c Library::OnlyRunsInstance.
bool onlyRunsInstance(const clang::FunctionDecl &Function);

/// Code that lets an emptied operation be run, at a hundredth of the cost of
/// its own members. Wrong arguments then give no error, so `check` does without
/// it.
extern const char *const StandInCalls;

} // namespace tilelint::ck

#endif // TILELINT_CK_PARSE_SHORTCUTS_H
