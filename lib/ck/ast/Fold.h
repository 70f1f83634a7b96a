// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns template arguments into plain values.

#ifndef TILELINT_CK_AST_FOLD_H
#define TILELINT_CK_AST_FOLD_H

#include "ck/ast/Binding.h"
#include "rules/ck/Instance.h"
#include "clang/AST/TemplateBase.h"

namespace clang {
class ClassTemplateSpecializationDecl;
} // namespace clang

namespace tilelint::ck {

/// One naming of a template, as written or as substituted.
struct TemplateId {
  const clang::TemplateDecl *Template = nullptr;
  /// Expressions keep their locations here, and types their sugar.
  llvm::ArrayRef<clang::TemplateArgument> Written;
  /// Null while an argument is dependent, and for an alias template.
  const clang::ClassTemplateSpecializationDecl *Specialization = nullptr;
  /// Its place in the order in which Clang made its types.
  unsigned Order = 0;

  /// Where its first expression argument is. Substitution keeps that, so it
  /// tells which template-ids come from the same text.
  clang::SourceLocation anchor() const;
};

/// The arguments of \p T, if it is CK's variadic template \p Name.
std::optional<llvm::ArrayRef<clang::TemplateArgument>>
itemsOf(clang::QualType T, llvm::StringRef Name);

Instance fold(const TemplateId &Id, const BoundTemplate &Bound,
              const clang::ASTContext &Context);

} // namespace tilelint::ck

#endif // TILELINT_CK_AST_FOLD_H
