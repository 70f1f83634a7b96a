// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Walks the template-ids in Clang's table of types, each of them once.

#ifndef TILELINT_CORE_AST_TEMPLATEIDSCAN_H
#define TILELINT_CORE_AST_TEMPLATEIDSCAN_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

namespace tilelint {

class TemplateIdIndex;

class TemplateIdScan {
public:
  /// \p Prepared may be null.
  explicit TemplateIdScan(const clang::ASTContext &Context,
                          const TemplateIdIndex *Prepared = nullptr)
      : Context(Context), Prepared(Prepared) {}

  /// Calls \p Visit with the template and the place in the table of each new
  /// one whose template has a name.
  template <typename Visitor> void forEachNew(Visitor Visit);

  /// How many types it has seen.
  unsigned position() const { return Scanned; }

private:
  const clang::ASTContext &Context;
  const TemplateIdIndex *Prepared;
  unsigned Scanned = 0;
};

/// The outcome of a scan. CK's headers have a million types, and each file that
/// shares them would fetch them all from memory again.
class TemplateIdIndex {
public:
  explicit TemplateIdIndex(const clang::ASTContext &Context) : Scan(Context) {}

  void update() {
    Scan.forEachNew([&](const clang::TemplateDecl &Template, unsigned Order) {
      Entries.emplace_back(&Template, Order);
    });
  }

private:
  friend TemplateIdScan;
  TemplateIdScan Scan;
  std::vector<std::pair<const clang::TemplateDecl *, unsigned>> Entries;
};

template <typename Visitor> void TemplateIdScan::forEachNew(Visitor Visit) {
  if (const TemplateIdIndex *Index = std::exchange(Prepared, nullptr)) {
    for (auto [Template, Order] : Index->Entries)
      Visit(*Template, Order);
    Scanned = Index->Scan.position();
  }
  // Reading from a precompiled header may add types, so this cannot iterate.
  for (const auto &Types = Context.getTypes(); Scanned < Types.size();
       ++Scanned)
    if (const auto *Id =
            llvm::dyn_cast<clang::TemplateSpecializationType>(Types[Scanned]))
      if (const clang::TemplateDecl *Template =
              Id->getTemplateName().getAsTemplateDecl();
          Template && Template->getIdentifier())
        Visit(*Template, Scanned);
}

} // namespace tilelint

#endif // TILELINT_CORE_AST_TEMPLATEIDSCAN_H
