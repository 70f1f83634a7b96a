// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `suggest FILE:LINE`: what else has to change in a row.

#ifndef TILELINT_COMMAND_CK_RETUNE_H
#define TILELINT_COMMAND_CK_RETUNE_H

#include "ck/repair/Repair.h"
#include "command/Subcommand.h"
#include "command/Wishes.h"

namespace tilelint::ck {

/// Sets and locks what the user asks for.
llvm::Error applyWishes(RepairRequest &Request, const Wishes &Asked,
                        const Options &Opts);

llvm::Expected<ExitStatus> retune(llvm::StringRef Place, const Wishes &How);

void printChanges(const Instance &Written, const Instance &Result);

/// Says why \p Set cannot run the problem of \p How.
ExitStatus explainMisfit(const Instance &Set, const Setting &Build,
                         const Wishes &How, const Options &Opts);
/// Says why \p Request has no repair.
ExitStatus explainConflict(const RepairRequest &Request, llvm::raw_ostream &OS);

} // namespace tilelint::ck

#endif // TILELINT_COMMAND_CK_RETUNE_H
