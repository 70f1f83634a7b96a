// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Links a substitution back to the use of the template that caused it, which
/// Clang does not record.

#ifndef TILELINT_CK_AST_TEMPLATEUSES_H
#define TILELINT_CK_AST_TEMPLATEUSES_H

#include "ck/ast/WrittenLists.h"

namespace tilelint::ck {

class TemplateUses {
public:
  explicit TemplateUses(clang::ASTContext &Context) : Context(Context) {}

  /// Reads the types that Clang has made since the last call. Nothing is
  /// indexed before the first, so a file with nothing to trace pays nothing.
  void indexNewTypes();
  /// Makes \c placeOfUse see the declarations that were parsed since it ran.
  void forgetPlaces() { TypePlaces.reset(); }

  /// Whether the argument depended on a template's parameter in the source.
  bool isDependentAsWritten(const TemplateId &Id, unsigned Position);
  /// Where the alias or class \p Template got the arguments with which it made
  /// the type at \p Order.
  std::optional<TemplateId> useOf(const clang::Decl &Template, unsigned Order);
  clang::SourceLocation placeOfUse(const clang::Decl &Template, unsigned Order);

private:
  void indexTypePlaces(const clang::DeclContext &Scope);

  clang::ASTContext &Context;
  unsigned Indexed = 0;
  llvm::DenseMap<const clang::Decl *, std::vector<unsigned>> NamedAt;
  llvm::DenseMap<clang::SourceLocation, unsigned> Patterns;
  std::optional<llvm::DenseMap<const clang::Type *, clang::SourceLocation>>
      TypePlaces;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_AST_TEMPLATEUSES_H
