// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reports the faults of CK Tile's kernels on their configs.

#ifndef TILELINT_CKTILE_REPORT_FINDER_H
#define TILELINT_CKTILE_REPORT_FINDER_H

#include "core/ast/Finder.h"

namespace tilelint::cktile {

std::unique_ptr<Finder> createFinder(const Unit &TU);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_REPORT_FINDER_H
