// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The syntax that Ascend's device compiler adds to C++, where no macro can
/// stand in for it. The text of a file is never changed.

#ifndef TILELINT_DIALECTS_ASCENDSYNTAX_H
#define TILELINT_DIALECTS_ASCENDSYNTAX_H

namespace clang {
class Preprocessor;
} // namespace clang

namespace tilelint::ascend {

/// Makes \p PP hide `[aicore]`, and the `<<<...>>>` of a launch, from the
/// parser.
void acceptDeviceSyntax(clang::Preprocessor &PP);

} // namespace tilelint::ascend

#endif // TILELINT_DIALECTS_ASCENDSYNTAX_H
