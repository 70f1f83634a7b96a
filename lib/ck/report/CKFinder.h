// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds and checks what a translation unit does with CK.

#ifndef TILELINT_CK_REPORT_CKFINDER_H
#define TILELINT_CK_REPORT_CKFINDER_H

#include "core/ast/Finder.h"

namespace tilelint::ck {

std::unique_ptr<Finder> createFinder(const Unit &TU);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPORT_CKFINDER_H
