// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tells from text alone which of a folder's other files are worth a parse.

#ifndef TILELINT_DRIVER_PARSE_LIBRARYUSE_H
#define TILELINT_DRIVER_PARSE_LIBRARYUSE_H

#include "driver/parse/StockCommand.h"

namespace tilelint {

/// Whether the file \p Path may hold instances of CK or tiles of PTO, and is
/// not itself a part of either library's implementation.
bool mayUseLibrary(llvm::StringRef Path, const StockCommand &Command);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_LIBRARYUSE_H
