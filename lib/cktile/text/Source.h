// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A config as C++.

#ifndef TILELINT_CKTILE_TEXT_SOURCE_H
#define TILELINT_CKTILE_TEXT_SOURCE_H

#include "cktile/rules/Config.h"

namespace tilelint::cktile {

/// The line that declares \p F in a config struct.
std::string spellMember(const Config &Set, Field F);
/// A struct of this name with the numbers and flags of \p Set.
std::string spellConfig(const Config &Set, llvm::StringRef Name);
/// Aliases that make the kernel from the struct \p Name. Empty for a kernel
/// that takes more than a config says.
std::string spellKernel(const Config &Set, llvm::StringRef Name);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_TEXT_SOURCE_H
