// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Repairs in words.

#ifndef TILELINT_CK_TEXT_REPAIRTEXT_H
#define TILELINT_CK_TEXT_REPAIRTEXT_H

#include "ck/repair/Repair.h"
#include <string>

namespace tilelint::ck {

/// "BlockSize 128 -> 256 and MXdlPerWave 2 -> 4"
std::string listChanges(const Instance &Set, const Repair &R);

/// "BlockSize 128 and NPerBlock 64"
std::string listValues(const Instance &Set, ParamSet Params);

} // namespace tilelint::ck

#endif // TILELINT_CK_TEXT_REPAIRTEXT_H
