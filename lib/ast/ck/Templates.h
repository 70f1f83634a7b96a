// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Recognises CK's templates, and which CK they come from.

#ifndef TILELINT_AST_CK_TEMPLATES_H
#define TILELINT_AST_CK_TEMPLATES_H

#include "rules/ck/Target.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <memory>
#include <optional>

namespace clang {
class ASTContext;
class ClassTemplateDecl;
class NamedDecl;
} // namespace clang

namespace tilelint::ck {

/// A template of a known family, with its parameters bound by name.
struct BoundTemplate {
  Family Of;
  /// By position. Nothing for a parameter that a later release added.
  llvm::SmallVector<std::optional<Param>, 56> Params;

  /// The position of \p P, or past the end.
  unsigned positionOf(Param P) const;
};

/// A test of the name alone, cheap enough for every declaration.
bool hasConvolutionName(const clang::NamedDecl &D);

/// Whether \p D is declared in the namespace with this qualified name.
bool isDeclaredIn(const clang::NamedDecl &D, llvm::StringRef Namespace);

class Templates {
public:
  explicit Templates(clang::ASTContext &Context) : Context(Context) {}

  /// Null for an interface, a look-alike or a template that is not known.
  const BoundTemplate *bind(const clang::ClassTemplateDecl &D);

  /// The known templates that the translation unit has declared so far.
  llvm::SmallVector<clang::ClassTemplateDecl *> declared();

  /// Whether the translation unit has CK's namespace of device operations.
  bool isLibraryDeclared() const;

  /// Nothing for a release between the two revisions.
  std::optional<Revision> detectRevision();

private:
  clang::ASTContext &Context;
  llvm::DenseMap<const clang::ClassTemplateDecl *,
                 std::unique_ptr<BoundTemplate>>
      Bound;
};

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_TEMPLATES_H
