// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The examples that CK's rules declare.

#ifndef TILELINT_CK_REPORT_EXAMPLES_H
#define TILELINT_CK_REPORT_EXAMPLES_H

#include "core/Library.h"
#include "rules/ck/problem/Fit.h"
#include "llvm/ADT/Twine.h"

namespace tilelint::ck {

struct ExampleSet {
  Instance Set;
  Platform Env;
};

/// Reads words such as "Xdl ck=2024 target=gfx90a BlockSize=128". The first is
/// a template's short name, and the rest change its typical set. A wrong word
/// is a fault of the program, which ends with a message.
ExampleSet buildExample(const llvm::Twine &Words);

/// The example of \p R, followed by \p Changes.
ExampleSet buildExample(const Rule &R, std::string_view Changes = {});

/// One half of the example of a rule on problems, which may end in a target.
struct ExampleProblem : ExampleSet {
  llvm::StringRef Sizes;
};
ExampleProblem buildProblem(const ProblemRule &R, llvm::StringRef Half);

/// The examples show \p Shown, and the arguments in which they differ.
RulePage pageOf(const Rule &R, ParamSet Shown);
RulePage pageOf(const ArgumentRule &R);
RulePage pageOf(const ProblemRule &R);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPORT_EXAMPLES_H
