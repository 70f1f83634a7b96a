// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/release/Binding.h"
#include "ck/Templates.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace tilelint::ck {

unsigned BoundTemplate::positionOf(Param P) const {
  return llvm::find(Params, P) - Params.begin();
}

bool mayBeTunable(const NamedDecl &D) {
  const IdentifierInfo *Name = D.getIdentifier();
  return Name && Name->getName().starts_with("Device");
}

static bool takes(const NamedDecl &Declared, Kind K) {
  if (Declared.isParameterPack())
    return false;
  return isNumeric(K) || isEnumeration(K)
             ? isa<NonTypeTemplateParmDecl>(Declared)
             : isa<TemplateTypeParmDecl>(Declared);
}

static std::unique_ptr<BoundTemplate>
bindParameters(const TemplateParameterList &Declared,
               const TemplateInfo &Info) {
  auto Result = std::make_unique<BoundTemplate>();
  Result->Info = &Info;
  ParamSet Found;
  for (const NamedDecl *One : Declared) {
    std::optional<Param> P = paramNamed(Info, One->getName());
    if (One->isParameterPack() || (P && !takes(*One, kindOf(*P))))
      return nullptr;
    Result->Params.push_back(P);
    if (P)
      Found.insert(*P);
  }
  // The rules would not hold for a template with other parameters.
  for (Param P : requiredParams(Info))
    if (!Found.contains(P))
      return nullptr;
  return Result;
}

const BoundTemplate *Templates::bind(const ClassTemplateDecl &D) {
  auto [Entry, IsNew] = Bound.try_emplace(D.getCanonicalDecl());
  if (!IsNew)
    return Entry->second.get();
  if (D.isInvalidDecl() || !isDeclaredIn(D, TemplateScope))
    return nullptr;
  auto Unbound = [](const BoundTemplate &Each) {
    return llvm::count(Each.Params, std::nullopt);
  };
  // A forward declaration may name its parameters differently, or not at all.
  for (const TemplateInfo *Info : templatesNamed(D.getName()))
    for (const RedeclarableTemplateDecl *Each : D.redecls())
      if (auto Other = bindParameters(*Each->getTemplateParameters(), *Info);
          Other &&
          (!Entry->second || Unbound(*Other) < Unbound(*Entry->second)))
        Entry->second = std::move(Other);
  return Entry->second.get();
}

SmallVector<ClassTemplateDecl *> Templates::declared() {
  SmallVector<ClassTemplateDecl *> Found;
  for (const TemplateInfo *Info : allTemplates())
    if (auto *D = dyn_cast_or_null<ClassTemplateDecl>(
            lookUp(Context, TemplateScope, Info->Name));
        D && bind(*D) && bind(*D)->Info == Info)
      Found.push_back(D);
  return Found;
}

bool Templates::isLibraryDeclared() const {
  return lookUp(Context, "ck::tensor_operation", "device");
}

} // namespace tilelint::ck
