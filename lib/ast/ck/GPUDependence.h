// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds arguments whose value differs between the passes of a HIP compile.

#ifndef TILELINT_AST_CK_GPUDEPENDENCE_H
#define TILELINT_AST_CK_GPUDEPENDENCE_H

#include "ast/ck/Origin.h"

namespace tilelint::ck {

/// Whether the value at \p O, or a constant, alias or constexpr function that
/// it uses, lies under an `#if` that tests for a GPU.
bool dependsOnGPU(const Origin &O, SourceText &Source);

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_GPUDEPENDENCE_H
