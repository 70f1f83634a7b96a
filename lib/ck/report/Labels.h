// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks the `// Name` comments beside arguments.

#ifndef TILELINT_CK_REPORT_LABELS_H
#define TILELINT_CK_REPORT_LABELS_H

#include "ck/release/Binding.h"
#include "core/ast/Finder.h"

namespace tilelint::ck {

inline constexpr Rule ArgumentCommentRule = {
    .Name = "tilelint-ck-argument-comment",
    .Summary = "A comment beside an argument names that argument's parameter.",
    .Consequence =
        "An argument is missing or extra, and the list has shifted. It may "
        "well still compile, to another kernel than the one that is meant.",
    .Details = "CK's examples label each argument with a trailing comment. A "
               "comment that names no parameter of the template is ignored.",
    .Upstream = "the labelled argument lists in CK's examples",
    .AppliesTo = "every template that has rules",
    .Given = "Xdl",
    .Illegal = "    256, // MPerBlock\n    128, // NPerBlock",
    .Legal = "    256, // BlockSize\n    128, // MPerBlock"};

/// Reports the first comment, in the list after the template name at \p Name,
/// that names another parameter than the one beside it.
void checkLabels(const Unit &TU, clang::SourceLocation Name,
                 const BoundTemplate &Bound, size_t ArgumentCount);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPORT_LABELS_H
