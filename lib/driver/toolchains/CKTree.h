// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds Composable Kernel for a file, and does for it what CK's build would.

#ifndef TILELINT_DRIVER_TOOLCHAINS_CKTREE_H
#define TILELINT_DRIVER_TOOLCHAINS_CKTREE_H

#include "driver/toolchains/StockCommand.h"

namespace tilelint {

/// The directory that has include/ck or include/ck_tile: a checkout or an
/// installation. Empty if there is none around the file \p Path and the file
/// includes nothing of CK's that \p Stock cannot find.
std::string findCK(llvm::StringRef Path, const StockCommand &Stock);

/// Whether the include path of \p Stock has CK.
bool seesCK(const StockCommand &Stock);

/// The folder above the file \p Path in which a project that was cloned without
/// its submodules would have CK, or an empty string.
std::string emptySubmoduleOfCK(llvm::StringRef Path);

/// Adds the include directories of the CK that \c findCK gives, unless \p Stock
/// sees one already.
void addCK(llvm::StringRef Path, StockCommand &Stock);

/// Adds the folder of the generator of CK Tile's attention, if the file \p Path
/// needs a header from there.
void addAttentionExample(llvm::StringRef Path, StockCommand &Stock);

/// Adds our own ck/config.h, for the GPUs of \p Stock, unless there is a real
/// one.
void addCKConfig(StockCommand &Stock);

} // namespace tilelint

#endif // TILELINT_DRIVER_TOOLCHAINS_CKTREE_H
