// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns the types of a kernel into a config.

#ifndef TILELINT_CKTILE_FIND_READING_H
#define TILELINT_CKTILE_FIND_READING_H

#include "cktile/rules/Release.h"
#include "core/origin/Namings.h"
#include <map>

namespace tilelint::cktile {

struct Reading {
  Config Set;
  /// The way from the template's arguments to each value.
  std::map<Field, SelectorPath> Paths;
  const clang::Decl *PipelineClass = nullptr;
};

/// Reads a kernel that has rules or, if \p Class is a pipeline, what that alone
/// shows. Arguments are known by the names of their parameters, so that those
/// which a release adds or drops do no harm.
std::optional<Reading>
readKernel(const clang::ClassTemplateSpecializationDecl &Class);

/// DataType::Other for a type that the rules do not know.
DataType dataTypeOf(clang::QualType T, clang::ASTContext &Context);

Release readRelease(clang::ASTContext &Context);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_FIND_READING_H
