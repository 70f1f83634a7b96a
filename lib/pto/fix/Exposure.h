// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the tile types on which code depends in ways that no rule describes.
/// It lists what is understood, so that any other use counts against a fix.

#ifndef TILELINT_PTO_FIX_EXPOSURE_H
#define TILELINT_PTO_FIX_EXPOSURE_H

#include "core/ast/Visibility.h"
#include "pto/operands/Arguments.h"

namespace tilelint::pto {

/// For each such type, what to check before changing it.
using Exposures = llvm::DenseMap<TileType, llvm::StringRef>;

/// What to check where nothing more particular can be said.
inline constexpr llvm::StringRef OtherUses = "its other uses";

/// A use is understood if it declares a variable or an alias, is an operand of
/// one of \p Calls, or is one of the ties of \p Code.
Exposures findExposures(const Survey &Code, llvm::ArrayRef<FoldedCall> Calls,
                        Headers &Lib, Visibility &Text);

} // namespace tilelint::pto

#endif // TILELINT_PTO_FIX_EXPOSURE_H
