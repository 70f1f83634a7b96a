// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/TemplateUses.h"
#include "ck/ast/Binding.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/TypeLoc.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::ck {

void TemplateUses::indexNewTypes() {
  const auto &Types = Context.getTypes();
  for (; Indexed < Types.size(); ++Indexed) {
    std::optional<TemplateId> Id = asTemplateId(*Types[Indexed], Indexed);
    if (!Id)
      continue;
    if (Id->Specialization)
      NamedAt[Id->Specialization->getCanonicalDecl()].push_back(Indexed);
    else if (isa<TypeAliasTemplateDecl>(Id->Template))
      NamedAt[Id->Template->getCanonicalDecl()].push_back(Indexed);
    if (Types[Indexed]->isInstantiationDependentType() &&
        Id->anchor().isValid())
      Patterns.try_emplace(Id->anchor(), Indexed);
  }
}

bool TemplateUses::isDependentAsWritten(const TemplateId &Id,
                                        unsigned Position) {
  auto Found = Patterns.find(Id.anchor());
  if (Found == Patterns.end())
    return false;
  ArrayRef<TemplateArgument> Pattern =
      asTemplateId(*Context.getTypes()[Found->second], 0)->Written;
  return Position >= Pattern.size() ||
         Pattern[Position].isInstantiationDependent() ||
         llvm::any_of(
             Pattern.take_front(Position),
             [](const TemplateArgument &Arg) { return Arg.isPackExpansion(); });
}

std::optional<TemplateId> TemplateUses::useOf(const Decl &Template,
                                              unsigned Order) {
  auto Uses = NamedAt.find(Template.getCanonicalDecl());
  if (Uses == NamedAt.end())
    return std::nullopt;
  // A class is named before it is instantiated, and an alias's type is made
  // just after what it stands for.
  auto At = isa<TypeAliasTemplateDecl>(Template)
                ? llvm::upper_bound(Uses->second, Order)
                : Uses->second.begin();
  if (At == Uses->second.end())
    return std::nullopt;
  return asTemplateId(*Context.getTypes()[*At], *At);
}

/// Clang keeps no location for a list of types, as in `Conv<Traits>`, so such
/// a use is found among the type locations of the user's code.
SourceLocation TemplateUses::placeOfUse(const Decl &Template, unsigned Order) {
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&Template);
      Class && Class->getPointOfInstantiation().isValid())
    return Class->getPointOfInstantiation();
  std::optional<TemplateId> Use = useOf(Template, Order);
  if (!Use || Use->anchor().isValid())
    return Use ? Use->anchor() : SourceLocation();
  if (!TypePlaces) {
    TypePlaces.emplace();
    indexTypePlaces(*Context.getTranslationUnitDecl());
  }
  return TypePlaces->lookup(Context.getTypes()[Use->Order]);
}

void TemplateUses::indexTypePlaces(const DeclContext &Scope) {
  using namespace ast_matchers;
  const SourceManager &SM = Context.getSourceManager();
  for (const Decl *D : Scope.noload_decls()) {
    SourceLocation Loc = SM.getExpansionLoc(D->getLocation());
    if (SM.isInSystemHeader(Loc))
      continue;
    if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(D))
      indexTypePlaces(*cast<DeclContext>(D));
    else if (!isImplementationFile(SM.getFilename(Loc)))
      for (const BoundNodes &Nodes :
           match(decl(forEachDescendant(
                     templateSpecializationTypeLoc().bind("id"))),
                 *D, Context)) {
        const auto *Id = Nodes.getNodeAs<TypeLoc>("id");
        TypePlaces->try_emplace(Id->getTypePtr(), Id->getBeginLoc());
      }
  }
}

} // namespace tilelint::ck
