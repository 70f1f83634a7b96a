// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Links a substitution back to the naming of the template that caused it,
/// which Clang does not record.

#ifndef TILELINT_CORE_ORIGIN_NAMINGS_H
#define TILELINT_CORE_ORIGIN_NAMINGS_H

#include "core/ast/FileDeclarations.h"
#include "core/origin/TemplateId.h"
#include "llvm/Support/Allocator.h"
#include <functional>

namespace tilelint {

struct TemplateParameter {
  /// An alias template, or the specialization of a class or function.
  const clang::Decl *Owner;
  const clang::NamedDecl *Declared;
  unsigned Position;
  /// For a value of a pack, how many follow it.
  std::optional<unsigned> FromEnd = {};
};

/// One step into a template-id or an aggregate.
struct Selector {
  unsigned Index;
  bool IsFromEnd = false;
  /// Null for a template argument.
  const clang::FieldDecl *Field = nullptr;

  /// May be past the written arguments.
  unsigned positionIn(const TemplateId &Id) const {
    return IsFromEnd ? Id.Written.size() - 1 - Index : Index;
  }
};
/// The next step is the last.
using SelectorPath = llvm::SmallVector<Selector, 2>;

struct ParameterSource {
  /// They start at the naming or, if there is one, at the type of \c Deduced.
  SelectorPath Steps;
  /// An argument of the call.
  const clang::Expr *Deduced = nullptr;
  bool IsDeduced = false;
};

/// Where in \p Use the value of \p Parameter stands.
std::optional<ParameterSource> sourceOf(const TemplateParameter &Parameter,
                                        const TemplateId &Use);

/// Nothing is indexed before it is asked for, so a file with nothing to trace
/// pays nothing.
class Namings {
public:
  Namings(clang::ASTContext &Context,
          const std::function<bool(const clang::Decl &)> &IsLibrary)
      : Declarations(Context), Context(Context), IsLibrary(IsLibrary) {}

  /// Call when more has been parsed or instantiated.
  void forgetCode();

  /// Whether the argument depended on a template's parameter in the source.
  bool isDependentAsWritten(const TemplateId &Id, unsigned Position);
  /// Where \p Owner got the arguments with which it made the type at \p Order.
  std::optional<TemplateId> useOf(const clang::Decl &Owner, unsigned Order);
  /// Every use of a specialization, first the one that had it instantiated.
  llvm::ArrayRef<TemplateId> usesOf(const clang::FunctionDecl &Function);
  /// Adds the places to a list that has only types, as `Conv<Traits>` has.
  /// Returns whether it has found them.
  bool locate(TemplateId &Id);

  /// Done when it is needed, but a process that forks can do it once for all.
  void indexNewTypes();

  FileDeclarations Declarations;

private:
  void indexCode(clang::FileID File);
  void addUse(const clang::Expr &Reference, const clang::CallExpr *Call);
  void addPlaces(TemplateId &Id, clang::SourceLocation Name,
                 llvm::ArrayRef<clang::TemplateArgumentLoc> Arguments);

  clang::ASTContext &Context;
  const std::function<bool(const clang::Decl &)> &IsLibrary;
  unsigned Indexed = 0;
  llvm::DenseMap<const clang::Decl *, std::vector<unsigned>> NamedAt;
  llvm::DenseMap<clang::SourceLocation, unsigned> Patterns;

  llvm::DenseSet<clang::FileID> IndexedFiles;
  llvm::DenseSet<const clang::Expr *> References;
  std::map<const clang::Decl *, std::vector<TemplateId>> FunctionUses;
  /// By the arguments of a type.
  llvm::DenseMap<const clang::TemplateArgument *, TemplateId> TypePlaces;
  llvm::BumpPtrAllocator Storage;
};

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_NAMINGS_H
