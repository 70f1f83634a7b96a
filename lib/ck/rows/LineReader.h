// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads lines from a file or a pipe in constant memory.

#ifndef TILELINT_CK_ROWS_LINEREADER_H
#define TILELINT_CK_ROWS_LINEREADER_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace tilelint {

/// Fills part of a buffer and returns how much; 0 at the end of the input.
using ReadSome =
    llvm::function_ref<llvm::Expected<size_t>(llvm::MutableArrayRef<char>)>;

/// Calls \p Use with each line, without its line break, as soon as it is
/// complete. Of a line longer than \p Limit, it passes Limit + 1 bytes.
llvm::Error forEachLine(ReadSome Read, size_t Limit,
                        llvm::function_ref<void(llvm::StringRef)> Use);

} // namespace tilelint

#endif // TILELINT_CK_ROWS_LINEREADER_H
