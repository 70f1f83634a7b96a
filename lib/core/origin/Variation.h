// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds values that may be others in another pass or build. Each function
/// looks at the value, and at the constants, aliases, macros and constexpr
/// functions that it uses.

#ifndef TILELINT_CORE_ORIGIN_VARIATION_H
#define TILELINT_CORE_ORIGIN_VARIATION_H

#include "core/Reporter.h"
#include "core/ast/Visibility.h"
#include "core/origin/Origin.h"

namespace tilelint {

/// Whether the value at \p O lies under an `#if` that tests for a GPU.
bool dependsOnGPU(const Origin &O, Definitions &Known, Visibility &Text);

/// Whether the user has just changed a definition behind the value at \p O.
bool restsOnChange(const Origin &O, Definitions &Known, Reporter &Out);

/// Whether another build may give the value at \p O through a flag, another
/// branch of a conditional or, for a header, a definition of its includer's.
bool dependsOnBuild(const Origin &O, Definitions &Known, Visibility &Text);

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_VARIATION_H
