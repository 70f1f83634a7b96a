// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The examples that CK's rules declare.

#ifndef TILELINT_REPORT_CK_EXAMPLES_H
#define TILELINT_REPORT_CK_EXAMPLES_H

#include "rules/ck/Judge.h"

namespace tilelint::ck {

/// A comment that names another parameter than the one beside it.
inline constexpr Rule ArgumentComment = {
    "tilelint-ck-argument-comment",
    "A comment beside an argument names that argument's parameter.",
    "CK's examples label each argument with a trailing comment. Where one "
    "names a different parameter of the same "
    "template, an argument above it is missing or extra and the list has "
    "shifted, which may well still compile. Other "
    "comments are ignored.",
    "the labelled argument lists in CK's examples"};

struct ExampleSet {
  Instance Set;
  Platform On;
};

/// \p Changes, which is one of \p Of's two, applied to its typical set.
ExampleSet buildExample(const Example &Of, std::string_view Changes);

} // namespace tilelint::ck

#endif // TILELINT_REPORT_CK_EXAMPLES_H
