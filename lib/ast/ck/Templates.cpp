// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/ck/Templates.h"
#include "report/ck/ValueText.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::ck {

unsigned BoundTemplate::positionOf(Param P) const {
  return llvm::find(Params, P) - Params.begin();
}

bool mayBeTunable(const NamedDecl &D) {
  const IdentifierInfo *Name = D.getIdentifier();
  return Name && (Name->getName().starts_with("Device") ||
                  Name->getName().ends_with("Shape"));
}

bool isImplementationFile(StringRef Path) {
  return Path.contains("include/ck_tile/") ||
         (Path.contains("include/ck/") &&
          !Path.contains("/tensor_operation_instance/"));
}

bool isDeclaredIn(const Decl &D, StringRef Namespace) {
  const DeclContext *Scope = D.getDeclContext()->getRedeclContext();
  for (; !Scope->isTranslationUnit();
       Scope = Scope->getParent()->getRedeclContext()) {
    if (Scope->isInlineNamespace())
      continue;
    const auto *Named = dyn_cast<NamespaceDecl>(Scope);
    if (!Named || Named->isAnonymousNamespace() ||
        !Namespace.consume_back(Named->getName()))
      return false;
    if (!Namespace.empty() && !Namespace.consume_back("::"))
      return false;
  }
  return Namespace.empty();
}

bool isDeclaredUnder(const Decl &D, StringRef Namespace) {
  for (const Decl *Scope = &D; !isa<TranslationUnitDecl>(Scope);
       Scope = cast<Decl>(Scope->getDeclContext()))
    if (isDeclaredIn(*Scope, Namespace))
      return true;
  return false;
}

NamedDecl *lookUp(ASTContext &Context, StringRef Namespace, StringRef Name) {
  DeclContext *Scope = Context.getTranslationUnitDecl();
  for (StringRef Step : llvm::split(Namespace, "::")) {
    Scope =
        Scope->lookup(&Context.Idents.get(Step)).find_first<NamespaceDecl>();
    if (!Scope)
      return nullptr;
  }
  return Scope->lookup(&Context.Idents.get(Name)).find_first<NamedDecl>();
}

static bool isImplementation(const ClassTemplateDecl &D, Family F,
                             ASTContext &Context) {
  using namespace ast_matchers;
  std::string Name =
      "::" + std::string(TemplateScope) + "::" + std::string(templateName(F));
  return !D.isInvalidDecl() &&
         !match(classTemplateDecl(hasName(Name)), D, Context).empty();
}

static bool takes(const NamedDecl &Declared, Kind K) {
  if (Declared.isParameterPack())
    return false;
  return isNumeric(K) || isEnumeration(K)
             ? isa<NonTypeTemplateParmDecl>(Declared)
             : isa<TemplateTypeParmDecl>(Declared);
}

static std::unique_ptr<BoundTemplate>
bindParameters(const TemplateParameterList &Declared, Family F) {
  auto Result = std::make_unique<BoundTemplate>();
  Result->Of = F;
  ParamSet Found;
  for (const NamedDecl *One : Declared) {
    std::optional<Param> P = paramNamed(F, One->getName());
    if (One->isParameterPack() || (P && !takes(*One, kindOf(*P))))
      return nullptr;
    Result->Params.push_back(P);
    if (P)
      Found.insert(*P);
  }
  // The rules would not hold for a template with other parameters.
  for (Param P : signatureOf(F).required())
    if (!Found.contains(P))
      return nullptr;
  return Result;
}

const BoundTemplate *Templates::bind(const ClassTemplateDecl &D) {
  auto [Entry, IsNew] = Bound.try_emplace(D.getCanonicalDecl());
  if (!IsNew)
    return Entry->second.get();
  std::optional<Family> F = familyNamed(D.getName());
  if (!F || !isImplementation(D, *F, Context))
    return nullptr;
  // A forward declaration may name its parameters differently, or not at all.
  for (const RedeclarableTemplateDecl *Each : D.redecls())
    if (!Entry->second)
      Entry->second = bindParameters(*Each->getTemplateParameters(), *F);
  return Entry->second.get();
}

SmallVector<ClassTemplateDecl *> Templates::declared() {
  SmallVector<ClassTemplateDecl *> Found;
  for (Family F : AllFamilies)
    if (auto *D = dyn_cast_or_null<ClassTemplateDecl>(
            lookUp(Context, TemplateScope, templateName(F)));
        D && bind(*D))
      Found.push_back(D);
  return Found;
}

bool Templates::isLibraryDeclared() const {
  return lookUp(Context, "ck::tensor_operation", "device") ||
         !Context.getTranslationUnitDecl()
              ->lookup(&Context.Idents.get("ck_tile"))
              .empty();
}

std::optional<Revision> Templates::detectRevision() {
  if (lookUp(Context, TemplateScope, "GetXdlPerWave2"))
    return Revision::Jan2026;
  for (const ClassTemplateDecl *D : declared()) {
    const BoundTemplate &T = *bind(*D);
    if (T.Of == Family::WmmaV3 || T.Of == Family::WmmaLarge ||
        llvm::is_contained(T.Params, Param::DirectLoad))
      return Revision::Jan2026;
  }
  // The OCP 8-bit floats came soon after October 2024.
  if (lookUp(Context, "ck", "f8_ocp_t"))
    return std::nullopt;
  return Revision::Oct2024;
}

} // namespace tilelint::ck
