// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads a problem from the command line of MIOpen's driver, which MIOpen logs
/// for each convolution if MIOPEN_ENABLE_LOGGING_CMD is set.

#ifndef TILELINT_CK_PROBLEM_MIOPENCOMMAND_H
#define TILELINT_CK_PROBLEM_MIOPENCOMMAND_H

#include "rules/ck/problem/Problem.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace tilelint::ck {

/// Whether \p Text names MIOpenDriver or starts with one of its `conv` modes.
bool isMIOpenCommand(llvm::StringRef Text);

/// What precedes the driver's name, such as a log's prefix, is skipped, and so
/// is what a shell would not pass on.
llvm::Expected<Problem> parseMIOpenCommand(llvm::StringRef Text);

} // namespace tilelint::ck

#endif // TILELINT_CK_PROBLEM_MIOPENCOMMAND_H
