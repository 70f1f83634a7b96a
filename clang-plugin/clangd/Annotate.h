// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Gathers what hints and hovers show.

#ifndef TILELINT_CLANGD_ANNOTATE_H
#define TILELINT_CLANGD_ANNOTATE_H

#include "clangd/Annotations.h"

namespace tilelint::editor {

Annotations annotate(const Unit &TU);

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_ANNOTATE_H
