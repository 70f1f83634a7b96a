// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Collects every naming of CK's templates.
///
/// Clang keeps a type for each template-id that was written or substituted,
/// with the expressions that it was written with. Reading the new ends of that
/// table finds instances wherever they are named, even in a declaration that is
/// still being parsed, and never walks CK's huge AST.

#ifndef TILELINT_CK_FIND_WRITTENLISTS_H
#define TILELINT_CK_FIND_WRITTENLISTS_H

#include "ck/find/Fold.h"
#include "core/ast/Finder.h"
#include "core/ast/TemplateIdScan.h"
#include "core/origin/Origin.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>
#include <vector>

namespace tilelint::ck {

struct Use {
  TemplateId Id;
  const BoundTemplate *Bound;
  Instance Set;
  /// Tells apart the calls that give a function the same arguments.
  std::vector<CallChoice> Route = {};
};

/// One written argument list, and what templates around it have made of it.
struct WrittenList {
  const BoundTemplate *Bound;
  /// In the order of their making, so as written first. Addresses are stable.
  std::vector<const Use *> Uses;

  /// The uses whose arguments are all known or, failing those, whose numbers
  /// are.
  std::vector<const Use *> instances() const;
};

class WrittenLists {
public:
  WrittenLists(const Unit &TU, Templates &Known)
      : Context(TU.Context), Known(Known), Ids(Context, TU.SharedIds) {}

  using ListUse = std::pair<const WrittenList *, const Use *>;

  /// The uses that have appeared since the last call.
  std::vector<ListUse> scan();
  /// Adds an explicit instantiation, for which Clang makes no type.
  void
  addExplicit(const clang::ClassTemplateSpecializationDecl &Specialization);
  /// Makes a copy of \p U that takes \p Route, and is in no list yet.
  const Use &along(const Use &U, std::vector<CallChoice> Route);
  ListUse enlist(const Use &U);
  bool
  hasUseOf(const clang::ClassTemplateSpecializationDecl &Specialization) const;

  const std::deque<WrittenList> &all() const { return AllLists; }
  /// The namings of templates that may be tunable, and are not known.
  llvm::ArrayRef<TemplateId> others() const { return Others; }

private:
  std::optional<ListUse> add(const TemplateId &Id);
  void noteConditional(const TemplateId &Id, const clang::Expr *Condition);

  clang::ASTContext &Context;
  Templates &Known;
  TemplateIdScan Ids;
  std::deque<Use> AllUses;
  std::deque<WrittenList> AllLists;
  llvm::DenseMap<std::pair<clang::SourceLocation, const BoundTemplate *>,
                 WrittenList *>
      ByAnchor;
  llvm::DenseSet<const clang::Decl *> Used, Explicit;
  std::vector<TemplateId> Others;
  std::deque<std::vector<clang::TemplateArgument>> ExplicitArguments;
  /// Template-ids of the current scan, and those that a conditional rejects.
  std::vector<std::pair<TemplateId, const clang::Type *>> Pending;
  llvm::DenseSet<const clang::Type *> Rejected;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_FIND_WRITTENLISTS_H
