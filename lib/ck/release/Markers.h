// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads from CK's headers which features they have.

#ifndef TILELINT_CK_RELEASE_MARKERS_H
#define TILELINT_CK_RELEASE_MARKERS_H

#include "ck/release/Binding.h"
#include "core/ast/Finder.h"

namespace tilelint::ck {

/// What the declarations of \p TU show, as far as it bears on \p Info.
Evidence readFeatures(const Unit &TU, Templates &Known,
                      const TemplateInfo &Info);

} // namespace tilelint::ck

#endif // TILELINT_CK_RELEASE_MARKERS_H
