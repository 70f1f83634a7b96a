// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// clangd drops the bodies of a preamble's functions, and with them each kernel
/// that the user's templates there would make for the open file.

#ifndef TILELINT_CLANGD_USERTEMPLATES_H
#define TILELINT_CLANGD_USERTEMPLATES_H

#include "clang/AST/ASTConsumer.h"
#include <memory>

namespace tilelint::editor {

/// For the preamble: keeps the bodies of the user's templates.
std::unique_ptr<clang::ASTConsumer> createTemplateKeeper();

/// For the open file: leaves out those that only run an instance which they are
/// given. They would make each edit take ten times as long.
std::unique_ptr<clang::ASTConsumer> createRunnerSkipper();

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_USERTEMPLATES_H
