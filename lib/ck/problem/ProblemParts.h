// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the notations for a problem have in common.

#ifndef TILELINT_CK_PROBLEM_PROBLEMPARTS_H
#define TILELINT_CK_PROBLEM_PROBLEMPARTS_H

#include "rules/ck/problem/Problem.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace tilelint::ck {

/// \p Name is what the user called the number.
llvm::Expected<Int> parseSize(llvm::StringRef Name, llvm::StringRef Text);
/// The kind of an input layout such as NHWC, NHWGC or NCDHW.
llvm::Expected<LayoutKind> parseInputLayout(llvm::StringRef Text);
llvm::Expected<Problem> completed(Problem Sizes);

} // namespace tilelint::ck

#endif // TILELINT_CK_PROBLEM_PROBLEMPARTS_H
