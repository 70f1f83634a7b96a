// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Proposes the headers of a file's preamble. Clang's preprocessor reads the
/// user's own files for that, and none of the headers themselves, so it may
/// take a wrong branch: \c WrittenOrder decides.

#ifndef TILELINT_DRIVER_PARSE_PREAMBLEHEADERS_H
#define TILELINT_DRIVER_PARSE_PREAMBLEHEADERS_H

#include "driver/parse/Pass.h"

namespace tilelint {

/// The outermost headers of the system and of a library's implementation that
/// each of \p Paths includes before it changes a macro, with angle brackets.
/// None if they are only the system's.
std::vector<std::string> preambleHeaders(const Pass &P,
                                         llvm::ArrayRef<llvm::StringRef> Paths);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_PREAMBLEHEADERS_H
