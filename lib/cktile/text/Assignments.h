// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Configs from the names and values that people type.

#ifndef TILELINT_CKTILE_TEXT_ASSIGNMENTS_H
#define TILELINT_CKTILE_TEXT_ASSIGNMENTS_H

#include "cktile/rules/Config.h"
#include "rules/Rule.h"
#include "llvm/Support/Error.h"

namespace tilelint::cktile {

/// Also takes the names of ck4inductor, in any case.
llvm::Expected<Field> parseField(Family Kin, llvm::StringRef Name);
llvm::Expected<Int> parseValue(Field F, llvm::StringRef Text);
/// Applies NAME=VALUE.
llvm::Expected<Field> assign(Config &Set, llvm::StringRef Assignment);

/// 0 if CK Tile has no such kernel with rules. The name may be qualified.
Int kernelNamed(llvm::StringRef Name);
/// Gives A and B this type, and the rest what CK's examples use with it.
void setElementType(Config &Set, DataType Type);

/// Gives \p Set what its kernel and types imply, where it has nothing.
void addImplied(Config &Set);
/// A legal config of the kernel with this number, for gfx942.
Config typicalConfig(Int KernelTag);
/// What a rule's example is given, and then \p Assignments.
Config exampleOf(const Rule &R, llvm::StringRef Assignments);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_TEXT_ASSIGNMENTS_H
