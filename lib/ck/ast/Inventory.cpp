// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/Inventory.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::ck {

const Build &Inventory::build() {
  if (!Built)
    Built.emplace(TU, Known);
  return *Built;
}

/// Reading a declaration from a precompiled header also reads its types.
static void loadDeclarations(const DeclContext &Scope,
                             const SourceManager &SM) {
  for (const Decl *D : Scope.decls())
    if (isa<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(D) &&
        !SM.isInSystemHeader(D->getLocation()))
      loadDeclarations(*cast<DeclContext>(D), SM);
}

bool Inventory::hasUnseenFault() {
  for (ClassTemplateDecl *Template : Known.declared())
    for (const ClassTemplateSpecializationDecl *Each :
         Template->specializations())
      if (Each->isFromASTFile() && !Found.hasUseOf(*Each) &&
          !build()
               .verdictOn(fold({Template, {}, Each}, *Known.bind(*Template),
                               TU.Context),
                          /*IsListed=*/false)
               .empty())
        return true;
  return false;
}

void Inventory::addExplicitInstantiations() {
  SmallVector<ClassTemplateDecl *> Declared = Known.declared();
  if (const auto *Scope = dyn_cast_or_null<NamespaceDecl>(
          lookUp(TU.Context, "ck::tensor_operation", "device")))
    for (const NamespaceDecl *Part : Scope->redecls())
      for (Decl *Member : Part->noload_decls())
        if (auto *Template = dyn_cast<ClassTemplateDecl>(Member);
            Template && mayBeTunable(*Template))
          Declared.push_back(Template);
  for (ClassTemplateDecl *Template : Declared)
    for (const ClassTemplateSpecializationDecl *Each :
         Template->specializations())
      Found.addExplicit(*Each);
}

std::vector<WrittenLists::ListUse> Inventory::scan(bool IsLast) {
  if (IsLast)
    addExplicitInstantiations();
  std::vector<WrittenLists::ListUse> New = Found.scan();
  // Too slow to do on every edit unless there is something to find.
  if (IsLast && hasUnseenFault()) {
    loadDeclarations(*TU.Context.getTranslationUnitDecl(),
                     TU.Context.getSourceManager());
    llvm::append_range(New, Found.scan());
  }
  return New;
}

SourceLocation Inventory::locationOf(const WrittenList &List, const Use &U) {
  if (U.Set[Param::BlockSize].isKnown() &&
      !List.Uses.front()->Set[Param::BlockSize].isKnown())
    return Origins.originOf(List, U, Param::BlockSize).Shown.getBegin();
  return TU.Context.getSourceManager().getFileLoc(U.Id.anchor());
}

} // namespace tilelint::ck
