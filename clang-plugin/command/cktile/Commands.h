// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK Tile's part of the subcommands.

#ifndef TILELINT_COMMAND_CKTILE_COMMANDS_H
#define TILELINT_COMMAND_CKTILE_COMMANDS_H

#include "cktile/find/Inventory.h"
#include "cktile/text/Assignments.h"
#include "command/ParseFile.h"
#include "command/Subcommand.h"
#include "command/Wishes.h"

namespace tilelint::cktile {

inline bool isKernel(llvm::StringRef Name) { return kernelNamed(Name) != 0; }
void listKernels();
void printTypical(llvm::StringRef Name);

/// `file:line` of the kernel's tile.
std::string placeOf(Inventory &All, const NamedKernel &K);
/// Never empty.
llvm::Expected<std::vector<const NamedKernel *>> selectKernels(Inventory &All,
                                                               FilePlace Where);
/// A table or a row for each.
llvm::Expected<std::vector<std::string>>
describeKernels(Inventory &All, FilePlace Where, bool AsRows);

/// Returns what must then stay as it is.
llvm::Expected<FieldSet> applyWishes(Config &Set, const Wishes &Asked);
ExitStatus explainConflict(const Config &Set, const Judge &Rules,
                           const Wishes &Asked);
llvm::Expected<ExitStatus> retuneConfig(Inventory &All, FilePlace Where,
                                        const Wishes &Asked, Rewriting &Change);

struct Outline {
  llvm::StringRef Kernel;
  Int Type;
  llvm::ArrayRef<ck::Value> Tiles;
  bool WantsAll;
};
llvm::Expected<ExitStatus> suggestConfigs(const Outline &Wanted,
                                          const Wishes &Asked,
                                          const Options &Opts,
                                          ck::TargetSet GPUs);

} // namespace tilelint::cktile

#endif // TILELINT_COMMAND_CKTILE_COMMANDS_H
