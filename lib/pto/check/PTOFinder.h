// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds and checks what a translation unit does with PTO.

#ifndef TILELINT_PTO_CHECK_PTOFINDER_H
#define TILELINT_PTO_CHECK_PTOFINDER_H

#include "core/ast/Finder.h"

namespace tilelint::pto {

std::unique_ptr<Finder> createFinder(const Unit &TU);

} // namespace tilelint::pto

#endif // TILELINT_PTO_CHECK_PTOFINDER_H
