// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Repairs in words.

#ifndef TILELINT_CK_TEXT_REPAIRTEXT_H
#define TILELINT_CK_TEXT_REPAIRTEXT_H

#include "ck/repair/Repair.h"
#include <string>

namespace tilelint::ck {

enum class Naming {
  /// For arguments that the reader has to find.
  Full,
  /// For those that an edit points at.
  Brief
};

/// "BlockSize 128 -> 256 and MXdlPerWave 2 -> 4"
std::string listChanges(const Instance &Set, const Repair &R,
                        Naming Style = Naming::Full);

/// "BlockSize 128 and NPerBlock 64"
std::string listValues(const Instance &Set, ParamSet Params,
                       Naming Style = Naming::Full);

} // namespace tilelint::ck

#endif // TILELINT_CK_TEXT_REPAIRTEXT_H
