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

/// Adds the include directories of the CK at \p Root for the file \p Path.
void addCK(llvm::StringRef Root, llvm::StringRef Path, StockCommand &Stock);

/// Adds the folders from which CK Tile's instances take a missing header: the
/// parent of their own, and for generated attention that of its generator.
void addExampleFolders(llvm::StringRef Path, StockCommand &Stock);

/// Adds our own ck/config.h, for the GPUs of \p Stock, unless there is a real
/// one.
void addCKConfig(StockCommand &Stock);

} // namespace tilelint

#endif // TILELINT_DRIVER_TOOLCHAINS_CKTREE_H
