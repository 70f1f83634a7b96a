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

/// \p Edits, which are sorted and do not overlap, with the file's own line
/// ends. Where tokens are padded into columns, further edits to that padding
/// take up the change in length.
std::vector<TextEdit> fitToLayout(llvm::StringRef Old,
                                  llvm::ArrayRef<TextEdit> Edits);

/// The same edits, widened to whole lines.
std::vector<LineChange> changeLines(llvm::StringRef Old,
                                    llvm::ArrayRef<TextEdit> Edits);

std::string applyChanges(llvm::StringRef Old,
                         llvm::ArrayRef<LineChange> Changes);

/// The hunks of a unified diff, without the lines that name the file.
std::string diffHunks(llvm::StringRef Old, llvm::ArrayRef<LineChange> Changes);

} // namespace tilelint

#endif // TILELINT_DRIVER_FIX_REWRITE_H
