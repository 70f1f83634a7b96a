// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs another program for its output.

#ifndef TILELINT_CORE_PROGRAM_H
#define TILELINT_CORE_PROGRAM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace tilelint {

struct ProgramOutput {
  int Status;
  std::string Output, Errors;
};

/// The first of \p Words is a path, or a name to look for in PATH.
llvm::Expected<ProgramOutput> runProgram(llvm::ArrayRef<llvm::StringRef> Words,
                                         llvm::StringRef Input = "");

} // namespace tilelint

#endif // TILELINT_CORE_PROGRAM_H
