// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Problems as people write them.

#ifndef TILELINT_CK_PROBLEM_PROBLEMTEXT_H
#define TILELINT_CK_PROBLEM_PROBLEMTEXT_H

#include "rules/ck/problem/Problem.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace tilelint::ck {

/// In bytes. An MIOpenDriver command has about 300.
inline constexpr size_t MaxProblemLength = 4096;

/// Reads named sizes, such as "N=32 C=64 K=128 input=56x56 filter=3x3 pad=1"
/// and "M=256 N=128 K=64 split_k=2", a command line of MIOpenDriver or
/// ckProfiler, or a key of MIOpen's find database. The result has passed
/// completeProblem.
llvm::Expected<Problem> parseProblem(llvm::StringRef Text);

/// As named sizes that parseProblem reads back.
std::string spell(const Problem &Sizes);

} // namespace tilelint::ck

#endif // TILELINT_CK_PROBLEM_PROBLEMTEXT_H
