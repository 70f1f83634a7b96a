// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The one walk from a value to what it is made of: its parts, the constants,
/// aliases and functions that it names, and the arguments of its parameters.

#ifndef TILELINT_CORE_ORIGIN_DEFINITIONS_H
#define TILELINT_CORE_ORIGIN_DEFINITIONS_H

#include "core/origin/Namings.h"
#include "llvm/ADT/PointerUnion.h"
#include <functional>

namespace tilelint {

/// A piece of code or a type. May be null.
using Term = llvm::PointerUnion<const clang::Stmt *, const clang::Type *>;

Term termOf(const clang::TemplateArgument &Argument);
/// Without what Clang adds, but with the mark of a substitution.
Term asWritten(Term T);
/// The class before the `::` of a name, or null.
const clang::Type *qualifierOf(Term T);

/// What a name stands for.
struct Definition {
  const clang::NamedDecl *Name;
  /// The initializer, the body or the aliased type, and its text. A template's
  /// parameter has neither.
  Term Value = nullptr;
  clang::SourceRange Text = {};
  std::optional<TemplateParameter> Parameter = {};
};

/// Nothing unless \p T names a constant, an enumerator, an alias, a function
/// or a template's parameter.
std::optional<Definition> definitionOf(Term T);

class Definitions {
public:
  using DeclTest = std::function<bool(const clang::Decl &)>;
  /// \p IsLibrary tells the declarations that the user does not tune.
  Definitions(clang::ASTContext &Context, DeclTest IsLibrary)
      : Context(Context), IsLibrary(std::move(IsLibrary)),
        Uses(Context, this->IsLibrary) {}

  enum class Next : std::uint8_t {
    /// Go on with the parts of the term, and with its definition.
    Enter,
    /// Go on with its parts alone.
    Pass,
    Skip,
    Stop
  };
  using Visitor = llvm::function_ref<Next(Term, const Definition *)>;

  /// Visits \p Root and all that it leads to, in the order of the text, and
  /// each definition once. \p Order is that of the template-id around \p Root.
  /// Returns whether \p Visit has stopped the walk.
  bool walk(Term Root, unsigned Order, Visitor Visit);
  /// The argument that gives \p Parameter its value, or holds that. It moves
  /// \p Order to the list of that argument.
  Term argumentOf(const TemplateParameter &Parameter, unsigned &Order);

  clang::ASTContext &Context;
  const DeclTest IsLibrary;
  Namings Uses;
};

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_DEFINITIONS_H
