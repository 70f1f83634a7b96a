// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One naming of a template, as it is written or as a template around it has
/// made it.

#ifndef TILELINT_CORE_ORIGIN_TEMPLATEID_H
#define TILELINT_CORE_ORIGIN_TEMPLATEID_H

#include "clang/AST/DeclTemplate.h"

namespace tilelint {

struct TemplateId {
  const clang::TemplateDecl *Template = nullptr;
  /// Expressions keep their locations here, and types their sugar.
  llvm::ArrayRef<clang::TemplateArgument> Written;
  /// Null while an argument is dependent, and unless the template is a class.
  const clang::ClassTemplateSpecializationDecl *Specialization = nullptr;
  /// Its place in the order in which Clang made its types.
  unsigned Order = 0;

  /// Clang's table of types has neither of these. They are set for a naming
  /// that was found in the code.
  clang::SourceLocation Name = {};
  llvm::ArrayRef<clang::SourceRange> Ranges = {};
  /// Those of the call, if it names a function.
  llvm::ArrayRef<const clang::Expr *> CallArguments = {};

  /// Where its first expression argument is. Substitution keeps that, so it
  /// tells which template-ids come from the same text.
  clang::SourceLocation anchor() const;
};

/// Invalid unless \p D is the specialization of a class or a function.
clang::SourceLocation pointOfInstantiation(const clang::Decl &D);

/// \p T as a template-id, if it is one that keeps its written arguments.
std::optional<TemplateId> asTemplateId(const clang::Type &T, unsigned Order);

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_TEMPLATEID_H
