// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads a problem from the command line of ckProfiler.

#ifndef TILELINT_CK_PROBLEM_PROFILERCOMMAND_H
#define TILELINT_CK_PROBLEM_PROFILERCOMMAND_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace tilelint::ck {

/// Whether \p Text names ckProfiler, or starts with an operation that is read.
bool isProfilerCommand(llvm::StringRef Text);

/// The same problem as named sizes.
llvm::Expected<std::string> translateProfilerCommand(llvm::StringRef Text);

} // namespace tilelint::ck

#endif // TILELINT_CK_PROBLEM_PROFILERCOMMAND_H
