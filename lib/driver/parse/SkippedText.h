// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tells which of a file's commands sees most of it.

#ifndef TILELINT_DRIVER_PARSE_SKIPPEDTEXT_H
#define TILELINT_DRIVER_PARSE_SKIPPEDTEXT_H

#include "driver/parse/Sources.h"

namespace tilelint {

/// The bytes of \p File that its conditionals skip, given only the macros of
/// its command.
size_t skippedBytesOf(const Source &File, const FileView &View);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_SKIPPEDTEXT_H
