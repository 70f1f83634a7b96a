// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK's lists of instances leave the rank, the layouts and the specialization
/// to the files that use them.

#ifndef TILELINT_CK_PROBLEM_ASSUMPTIONS_H
#define TILELINT_CK_PROBLEM_ASSUMPTIONS_H

#include "rules/ck/Target.h"
#include "rules/ck/problem/Problem.h"

namespace tilelint::rows {

/// Gives those that are unknown in \p Set the values with which the list would
/// be used for \p Sizes, and returns them.
ck::ParamSet assumeFromProblem(ck::Instance &Set, ck::Release CK,
                               const ck::Problem &Sizes);

} // namespace tilelint::rows

#endif // TILELINT_CK_PROBLEM_ASSUMPTIONS_H
