// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The files in test/accuracy.

#ifndef TILELINT_TEST_UNIT_ACCURACY_H
#define TILELINT_TEST_UNIT_ACCURACY_H

#include "llvm/Support/Error.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include <string>
#include <vector>

namespace tilelint {

/// The lines of the file \p Name that are neither blank nor comments.
inline std::vector<std::string> accuracyRows(llvm::StringRef Name) {
  std::unique_ptr<llvm::MemoryBuffer> File =
      llvm::cantFail(llvm::errorOrToExpected(
          llvm::MemoryBuffer::getFile(TILELINT_TEST_DIR "/accuracy/" + Name)));
  std::vector<std::string> Rows;
  for (llvm::line_iterator Line(*File, true, '#'); !Line.is_at_end(); ++Line)
    Rows.push_back(Line->str());
  return Rows;
}

} // namespace tilelint

#endif // TILELINT_TEST_UNIT_ACCURACY_H
