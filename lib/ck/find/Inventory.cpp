// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/Inventory.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include <set>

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

/// The first of \p Candidates that \p U has, and that its row leaves open.
static std::optional<Param> firstPassed(ParamSet Candidates,
                                        const WrittenList &List, const Use &U) {
  for (Param P : Candidates &U.Set.params())
    if (U.Set[P].isKnown() && !List.Uses.front()->Set[P].isKnown())
      return P;
  return std::nullopt;
}

static constexpr ParamSet TileSizes = {Param::BlockSize, Param::MPerBlock,
                                       Param::NPerBlock, Param::KPerBlock};

const Origin &Inventory::tileOf(const WrittenList &List, const Use &U) {
  return Traced.placeOf(
      U, firstPassed(TileSizes, List, U).value_or(Param::BlockSize));
}

SourceLocation Inventory::locationOf(const WrittenList &List, const Use &U) {
  if (!firstPassed(TileSizes, List, U))
    return TU.Context.getSourceManager().getFileLoc(U.Id.anchor());
  const Origin &Tile = tileOf(List, U);
  return Tile.chosenAt().isValid() ? Tile.chosenAt() : Tile.Shown.getBegin();
}

std::vector<WrittenLists::ListUse>
Inventory::addOtherCalls(const WrittenList &List, const Use &U) {
  static constexpr ParamSet Sizes = ParamSet::where(isSize);
  std::vector<WrittenLists::ListUse> Added;
  std::optional<Param> P = firstPassed(Sizes, List, U);
  if (!P)
    return Added;
  std::vector<const Use *> Work = {&U};
  std::set<SourceLocation> Places = {Traced.placeOf(U, *P).chosenAt()};
  llvm::DenseSet<const FunctionDecl *> Forked;
  while (!Work.empty()) {
    const Use &Tried = *Work.back();
    Work.pop_back();
    const Origin &O = Traced.placeOf(Tried, *P);
    if (Places.insert(O.chosenAt()).second)
      Added.push_back(Found.enlist(Tried));
    for (CallChoice Last : O.Forks)
      for (unsigned Number = Forked.insert(Last.Callee).second ? Last.Number
                                                               : 0;
           Number > 0; --Number) {
        std::vector<CallChoice> Route = Tried.Route;
        Route.push_back({Last.Callee, Number});
        Work.push_back(&Found.along(U, std::move(Route)));
      }
  }
  return Added;
}

} // namespace tilelint::ck
