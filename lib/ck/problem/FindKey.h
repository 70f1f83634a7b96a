// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads a problem from a key of MIOpen's find database, such as
/// `64-56-56-3x3-64-56-56-32-1x1-1x1-1x1-0-NCHW-FP16-F`.

#ifndef TILELINT_CK_PROBLEM_FINDKEY_H
#define TILELINT_CK_PROBLEM_FINDKEY_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace tilelint::ck {

bool isFindKey(llvm::StringRef Text);

/// The same problem as named sizes. The key's record may follow it.
llvm::Expected<std::string> translateFindKey(llvm::StringRef Text);

} // namespace tilelint::ck

#endif // TILELINT_CK_PROBLEM_FINDKEY_H
