// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The entry points through which hosts run the finders.

#ifndef TILELINT_CORE_AST_ANALYSIS_H
#define TILELINT_CORE_AST_ANALYSIS_H

#include "core/ast/Finder.h"
#include <memory>

namespace clang {
class ASTConsumer;
class CompilerInstance;
} // namespace clang

namespace tilelint {

/// Analyses a translation unit that is already parsed.
void analyze(const Unit &TU);

/// A consumer that analyses while Clang parses, so that findings come before
/// the library's own errors. With \p StopAtFinding, it ends the compile after
/// the first of them.
std::unique_ptr<clang::ASTConsumer>
createAnalysisConsumer(clang::CompilerInstance &CI, Options Opts,
                       std::unique_ptr<Sink> Host, bool StopAtFinding);

} // namespace tilelint

#endif // TILELINT_CORE_AST_ANALYSIS_H
