// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Recognises CK's templates.

#ifndef TILELINT_CK_RELEASE_BINDING_H
#define TILELINT_CK_RELEASE_BINDING_H

#include "core/ast/Names.h"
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

/// A template that has rules, with its parameters bound by name.
struct BoundTemplate {
  const TemplateInfo *Info;
  /// By position. Nothing for a parameter that a later release added.
  llvm::SmallVector<std::optional<Param>, 56> Params;

  /// The position of \p P, or past the end.
  unsigned positionOf(Param P) const;
};

/// A test of the name alone, cheap enough for every declaration. It picks the
/// candidates for the matchers.
bool mayBeTunable(const clang::NamedDecl &D);

class Templates {
public:
  explicit Templates(clang::ASTContext &Context) : Context(Context) {}

  /// Null for an interface, a look-alike or a template that is not known.
  const BoundTemplate *bind(const clang::ClassTemplateDecl &D);

  /// The known templates that the translation unit has declared so far.
  llvm::SmallVector<clang::ClassTemplateDecl *> declared();

  /// Whether the translation unit has CK's device operations.
  bool isLibraryDeclared() const;

private:
  clang::ASTContext &Context;
  llvm::DenseMap<const clang::ClassTemplateDecl *,
                 std::unique_ptr<BoundTemplate>>
      Bound;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_RELEASE_BINDING_H
