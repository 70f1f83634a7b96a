// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Applies edits to the text of a file, and describes them as a diff.

#ifndef TILELINT_DRIVER_FIX_REWRITE_H
#define TILELINT_DRIVER_FIX_REWRITE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace tilelint {

struct TextEdit {
  size_t Begin, End;
  std::string Text;
};

/// Whole lines of the old text, and what replaces them.
using LineChange = TextEdit;

/// \p Edits are sorted and do not overlap. Where a line is padded into columns,
/// the padding takes up the change in length, and new line ends match the
/// file's own.
std::vector<LineChange> changeLines(llvm::StringRef Old,
                                    llvm::ArrayRef<TextEdit> Edits);

std::string applyChanges(llvm::StringRef Old,
                         llvm::ArrayRef<LineChange> Changes);

/// The hunks of a unified diff, without the lines that name the file.
std::string diffHunks(llvm::StringRef Old, llvm::ArrayRef<LineChange> Changes);

} // namespace tilelint

#endif // TILELINT_DRIVER_FIX_REWRITE_H
