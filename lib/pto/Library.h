// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// PTO, as the rest of tilelint knows it.

#ifndef TILELINT_PTO_LIBRARY_H
#define TILELINT_PTO_LIBRARY_H

#include "core/Library.h"

namespace tilelint {

const Library &ptoLibrary();

} // namespace tilelint

#endif // TILELINT_PTO_LIBRARY_H
