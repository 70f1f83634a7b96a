// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint {

NamedDecl *lookUp(ASTContext &Context, StringRef Namespace, StringRef Name) {
  DeclContext *Scope = Context.getTranslationUnitDecl();
  for (StringRef Step : llvm::split(Namespace, "::")) {
    if (!Step.empty())
      Scope =
          Scope->lookup(&Context.Idents.get(Step)).find_first<NamespaceDecl>();
    if (!Scope)
      return nullptr;
  }
  return Scope->lookup(&Context.Idents.get(Name)).find_first<NamedDecl>();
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

StringRef enumeratorName(QualType Type, const llvm::APSInt &Number) {
  if (const auto *Enum = dyn_cast_or_null<EnumDecl>(Type->getAsTagDecl()))
    for (const EnumConstantDecl *Enumerator : Enum->enumerators())
      if (llvm::APSInt::isSameValue(Enumerator->getInitVal(), Number))
        return Enumerator->getName();
  return {};
}

StringRef enumeratorName(const TemplateArgument &Argument) {
  return Argument.getKind() == TemplateArgument::Integral
             ? enumeratorName(Argument.getIntegralType(),
                              Argument.getAsIntegral())
             : StringRef();
}

SmallVector<const FunctionDecl *> callOperators(const CXXRecordDecl &Class) {
  SmallVector<const FunctionDecl *> Result;
  for (const NamedDecl *D :
       Class.lookup(Class.getASTContext().DeclarationNames.getCXXOperatorName(
           OO_Call))) {
    const auto *Generic = dyn_cast<FunctionTemplateDecl>(D);
    if (Generic && !Generic->specializations().empty())
      llvm::append_range(Result, Generic->specializations());
    else if (const FunctionDecl *Function = D->getAsFunction())
      Result.push_back(Function);
  }
  return Result;
}

} // namespace tilelint
