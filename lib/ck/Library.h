// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Composable Kernel, as the rest of tilelint knows it.

#ifndef TILELINT_CK_LIBRARY_H
#define TILELINT_CK_LIBRARY_H

#include "core/Library.h"

namespace tilelint {

const Library &ckLibrary();

} // namespace tilelint

#endif // TILELINT_CK_LIBRARY_H
