// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The results of `check`, for other programs.

#ifndef TILELINT_COMMAND_FORMATS_H
#define TILELINT_COMMAND_FORMATS_H

#include "driver/check/Summary.h"
#include "llvm/Support/raw_ostream.h"

namespace tilelint {

void writeJSON(const Summary &All, llvm::raw_ostream &OS);
/// The workflow commands of GitHub Actions.
void writeGitHub(const Summary &All, llvm::raw_ostream &OS);
/// SARIF 2.1.0.
void writeSARIF(const Summary &All, llvm::raw_ostream &OS);

} // namespace tilelint

#endif // TILELINT_COMMAND_FORMATS_H
