// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK Tile, as the rest of tilelint sees it.

#ifndef TILELINT_CKTILE_LIBRARY_H
#define TILELINT_CKTILE_LIBRARY_H

#include "core/Library.h"

namespace tilelint {

const Library &ckTileLibrary();

} // namespace tilelint

#endif // TILELINT_CKTILE_LIBRARY_H
