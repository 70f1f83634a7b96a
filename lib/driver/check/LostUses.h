// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Counts what the errors on PyTorch's names have cost. Clang does not resolve
/// a call whose argument has an error, and so never forms the instances in it.

#ifndef TILELINT_DRIVER_CHECK_LOSTUSES_H
#define TILELINT_DRIVER_CHECK_LOSTUSES_H

#include "core/ast/Finder.h"

namespace tilelint {

/// Counts as skipped each use of a template of the user's that may hold
/// instances, if the errors at \p Damage have kept Clang from instantiating it.
/// Returns whether there is any.
bool countLostUses(const Unit &TU,
                   llvm::ArrayRef<clang::SourceLocation> Damage);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_LOSTUSES_H
