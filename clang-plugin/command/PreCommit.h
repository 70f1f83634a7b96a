// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `check` is to do when pre-commit runs it.

#ifndef TILELINT_COMMAND_PRECOMMIT_H
#define TILELINT_COMMAND_PRECOMMIT_H

#include "command/Subcommand.h"

namespace tilelint {

/// The files to check if pre-commit names \p Named. A change to one file can
/// break any other, so with a \p Revision these are all that git tracks. Leaves
/// in \p Revision the one that pre-commit compares with, if there is one.
/// Unless
/// \p Scope is empty, files outside its paths are left out.
llvm::Expected<SourceSet> sourcesOfHook(llvm::ArrayRef<std::string> Named,
                                        llvm::ArrayRef<std::string> Scope,
                                        std::string &Revision);

} // namespace tilelint

#endif // TILELINT_COMMAND_PRECOMMIT_H
