// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Recognises CK's templates, and which CK they come from.

#ifndef TILELINT_AST_CK_TEMPLATES_H
#define TILELINT_AST_CK_TEMPLATES_H

#include "rules/ck/Target.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <memory>
#include <optional>

namespace clang {
class ASTContext;
class ClassTemplateDecl;
class Decl;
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

/// A test of the name alone, cheap enough for every declaration. It holds for
/// CK's device operations and for the shapes of CK Tile.
bool mayBeTunable(const clang::NamedDecl &D);

/// Whether the file \p Path is a part of CK that its users do not tune.
bool isImplementationFile(llvm::StringRef Path);

/// What \p Name means in the namespace with this qualified name, or null.
clang::NamedDecl *lookUp(clang::ASTContext &Context, llvm::StringRef Namespace,
                         llvm::StringRef Name);

/// Whether \p D is declared in the namespace with this qualified name.
bool isDeclaredIn(const clang::Decl &D, llvm::StringRef Namespace);

/// The same for that namespace or any scope inside it.
bool isDeclaredUnder(const clang::Decl &D, llvm::StringRef Namespace);
inline bool isInCKNamespace(const clang::Decl &D) {
  return isDeclaredUnder(D, "ck");
}

class Templates {
public:
  explicit Templates(clang::ASTContext &Context) : Context(Context) {}

  /// Null for an interface, a look-alike or a template that is not known.
  const BoundTemplate *bind(const clang::ClassTemplateDecl &D);

  /// The known templates that the translation unit has declared so far.
  llvm::SmallVector<clang::ClassTemplateDecl *> declared();

  /// Whether the translation unit has CK's device operations or CK Tile.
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
